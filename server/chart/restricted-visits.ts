import { isObject } from '../json.ts';
import type { RawResource } from './files.ts';
import { referenceKey } from './datatypes.ts';
import { isRestricted } from './restricted.ts';

/** The encounters that a record belongs to, under each name that R4 gives the link. */
export function visitsOf({ encounter, context, partOf, item }: RawResource): string[] {
  const nested = [context, item].flat().map((part) => isObject(part) && part.encounter);
  return [encounter, context, partOf, ...nested]
    .flat()
    .flatMap((link) => (isObject(link) && typeof link.reference === 'string' ? [link.reference] : []))
    .map(referenceKey);
}

/** A label on an Encounter covers its records, and the encounters within it. */
export class RestrictedVisits {
  private readonly labelled = new Set<string>();
  private readonly within = new Map<string, Set<string>>();

  add(encounter: RawResource): void {
    const key = `Encounter/${encounter.id}`;
    if (isRestricted(encounter)) this.labelled.add(key);
    for (const parent of visitsOf(encounter))
      this.within.set(parent, (this.within.get(parent) ?? new Set<string>()).add(key));
  }

  all(): Set<string> {
    const found = new Set(this.labelled);
    for (const key of found) for (const child of this.within.get(key) ?? []) found.add(child);
    return found;
  }
}
