import { isDeepStrictEqual } from 'node:util';
import type { RawResource } from './files.ts';
import { supportingReads, type Need } from './needs.ts';
import { referenceKey } from './readers/datatypes.ts';

/** Keeps, of the resources that pass by, those that readers may look up. */
export class Support {
  private readonly resources = new Map<string, unknown>();
  private readonly types: Set<string>;

  constructor(needs: Need[]) {
    this.types = new Set(needs.flatMap(({ type }) => supportingReads[type]));
  }

  add(resource: RawResource, url = `${resource.resourceType}/${resource.id}`): void {
    if (!this.types.has(resource.resourceType)) return;
    const key = referenceKey(url);
    const kept =
      resource.resourceType === 'Encounter' ? { period: resource.period } : { ...resource, meta: null };
    // Two files can use one id for different things. Neither is then trusted: it could be the wrong drug.
    const clashes = this.resources.has(key) && !isDeepStrictEqual(this.resources.get(key), kept);
    this.resources.set(key, clashes ? undefined : kept);
  }

  readonly lookup = (url: string): unknown => this.resources.get(referenceKey(url));
}
