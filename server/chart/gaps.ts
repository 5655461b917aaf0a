import { z } from 'zod';
import type { RawResource } from './files.ts';
import { declares, type ChartType, type Need } from './needs.ts';
import { bareCodes, codesOf, concept, list, maybe } from './datatypes.ts';
import { endOf, parseTime } from './time.ts';
import type { Gap } from './timeline.ts';

/** As much as can be told of a resource that its reader refused. */
const remains = z.object({ category: list(concept).catch([]), code: maybe(concept).catch(undefined) });

/** So that a broken entry from after an index time does not show in the prompt as a gap. */
function lastDateIn(resource: RawResource): number | null {
  const dates = JSON.stringify({ ...resource, meta: undefined }).match(/(?<=")\d{4}-\d\d[^"]*/g) ?? [];
  const ends = dates.flatMap((date) => parseTime(date) ?? []).map((date) => endOf(date).at);
  return ends.length > 0 ? ends.reduce((a, b) => Math.max(a, b)) : null;
}

export function gapLeftBy(malformed: RawResource, type: ChartType): Gap {
  const { category, code } = remains.parse(malformed);
  return {
    entry: { type, categories: bareCodes(...category), codes: codesOf(code) },
    known: lastDateIn(malformed),
  };
}

/** LOINC's codes for the sections of a patient summary. */
const SECTION_TYPES = new Map<string, ChartType[]>([
  ['48765-2', ['AllergyIntolerance']],
  ['11450-4', ['Condition']],
  ['10160-0', ['MedicationRequest', 'MedicationStatement']],
  ['11369-6', ['Immunization']],
  ['47519-4', ['Procedure']],
  ['30954-2', ['Observation', 'DiagnosticReport']],
]);

const sections = list(z.object({ code: maybe(concept), emptyReason: maybe(concept) })).catch([]);

/** What a summary says that it lacks, for any reason but that there is none. */
export const unfilledSections = (composition: RawResource): Gap[] =>
  sections
    .parse(composition.section)
    .filter(({ emptyReason }) => emptyReason && !bareCodes(emptyReason).includes('nilknown'))
    .flatMap(({ code }) => bareCodes(code).flatMap((each) => SECTION_TYPES.get(each) ?? []))
    .map((type) => ({ entry: { type, categories: [], codes: [] }, known: null }));

/** Whether the gap leaves this need incomplete at the cutoff. */
export function affects(gap: Gap, need: Need, cutoff: number): boolean {
  if ('search' in gap) {
    const { type, categories, codes } = gap.search;
    if (type !== need.type) return false;
    // A search by codes alone serves the needs without categories; one with neither serves them all.
    return categories
      ? categories.some((each) => need.categories?.includes(each))
      : !codes || !need.categories;
  }
  const { entry, known } = gap;
  const isUnlabelled = entry.categories.length + entry.codes.length === 0;
  return (known ?? -Infinity) <= cutoff && (isUnlabelled ? entry.type === need.type : declares(need, entry));
}
