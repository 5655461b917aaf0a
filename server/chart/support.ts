import { isDeepStrictEqual } from 'node:util';
import type { RawResource } from './files.ts';
import { supportFor, wantsImages, type Need } from './needs.ts';
import { binaryOf } from './notes/attachments.ts';
import { linkedMediaOf, pictureIn } from './pictures.ts';
import { referenceKey } from './datatypes.ts';
import { medication } from './readers/drugs.ts';

/** What is kept of each supporting type. */
const KEPT: Record<string, (resource: RawResource, withImages: boolean) => unknown> = {
  Binary: (resource, withImages) => ({ ...binaryOf(resource), ...(withImages && pictureIn(resource)) }),
  Encounter: ({ period }) => ({ period }),
  Media: linkedMediaOf,
  Medication: (resource) => medication.safeParse(resource).data,
};

/** Keeps, of the resources that pass by, the parts that readers may look up. */
export class Support {
  private readonly resources = new Map<string, unknown>();
  private readonly types: Set<string>;
  private readonly withImages: boolean;

  constructor(needs: Need[]) {
    this.types = new Set(needs.flatMap(({ type }) => supportFor(needs, type)));
    this.withImages = needs.some(wantsImages);
  }

  add(resource: RawResource, url = `${resource.resourceType}/${resource.id}`): void {
    if (!this.types.has(resource.resourceType)) return;
    const key = referenceKey(url);
    const kept = KEPT[resource.resourceType]!(resource, this.withImages);
    // Two files can use one id for different things. Neither is then trusted: it could be the wrong drug.
    const clashes = this.resources.has(key) && !isDeepStrictEqual(this.resources.get(key), kept);
    this.resources.set(key, clashes ? undefined : kept);
  }

  readonly lookup = (url: string): unknown => this.resources.get(referenceKey(url));
}
