import { isDeepStrictEqual } from 'node:util';
import type { RawResource } from './files.ts';
import { supportingReads, type Need } from './needs.ts';
import { binaryOf } from './notes/attachments.ts';
import { referenceKey } from './readers/datatypes.ts';
import { medication } from './readers/drugs.ts';

/** What is kept of each supporting type. */
const KEPT: Record<string, (resource: RawResource) => unknown> = {
  Binary: binaryOf,
  Encounter: ({ period }) => ({ period }),
  Medication: (resource) => medication.safeParse(resource).data,
};

/** Keeps, of the resources that pass by, the parts that readers may look up. */
export class Support {
  private readonly resources = new Map<string, unknown>();
  private readonly types: Set<string>;

  constructor(needs: Need[]) {
    this.types = new Set(needs.flatMap(({ type }) => supportingReads[type]));
  }

  add(resource: RawResource, url = `${resource.resourceType}/${resource.id}`): void {
    if (!this.types.has(resource.resourceType)) return;
    const key = referenceKey(url);
    const kept = KEPT[resource.resourceType]!(resource);
    // Two files can use one id for different things. Neither is then trusted: it could be the wrong drug.
    const clashes = this.resources.has(key) && !isDeepStrictEqual(this.resources.get(key), kept);
    this.resources.set(key, clashes ? undefined : kept);
  }

  readonly lookup = (url: string): unknown => this.resources.get(referenceKey(url));
}
