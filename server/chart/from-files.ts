import { isObject } from '../json.ts';
import { ChartDraft, type Chart } from './draft.ts';
import { readFhirFiles, type OnSkipped, type RawResource } from './files.ts';
import { MAX_PATIENTS, tooManyPatients } from './limits.ts';
import type { Need } from './needs.ts';
import { patientOf } from './patient.ts';
import { gatherIdentifiers, noIdentifiers, PARTY_TYPES, type Identifiers } from './scrub/identifiers.ts';
import { Support } from './support.ts';
import type { ReadOptions } from './traits.ts';

export const readChartsFromFiles = (
  paths: string[],
  needs: Need[],
  onSkipped: OnSkipped = () => {},
  options?: ReadOptions,
): Promise<Chart[]> => readCharts(readFhirFiles(paths, onSkipped), needs, onSkipped, options);

/** One chart for each Patient among the resources, in the order in which they are first named. */
export async function readCharts(
  resources: AsyncIterable<RawResource>,
  needs: Need[],
  onSkipped: OnSkipped = () => {},
  options?: ReadOptions,
): Promise<Chart[]> {
  const drafts = new Map<string, ChartDraft>();
  const parties = new Map<string, Identifiers>();
  const people = new Map<string, string>();
  const support = new Support(needs);
  const mixed = new Set<string>();
  let unowned = 0;

  for await (const resource of resources) {
    const { resourceType, id } = resource;
    support.add(resource);
    if (PARTY_TYPES.has(resourceType)) {
      const identifiers = noIdentifiers();
      gatherIdentifiers(resource, identifiers);
      parties.set(`${resourceType}/${id}`, identifiers);
    }
    const patient = patientOf(resource);
    if (!patient) {
      unowned += Number(needs.some(({ type }) => type === resourceType));
      continue;
    }
    if (resourceType === 'Patient') {
      // Files from two systems can both have a Patient/1, and merging them would mix two people's charts.
      const person = JSON.stringify([resource.birthDate, [resource.name].flat().filter(isObject)[0]?.family]);
      if ((people.get(patient) ?? person) !== person) mixed.add(patient);
      if (people.set(patient, person).size > MAX_PATIENTS) throw tooManyPatients();
    }
    if (!drafts.has(patient)) drafts.set(patient, new ChartDraft(patient, needs, options));
    drafts.get(patient)!.add(resource);
  }

  for (const patient of mixed) drafts.delete(patient);
  if (mixed.size > 0)
    onSkipped(
      `${mixed.size} Patient id(s) stand for two people, by birth date or family name. Give files from one system at a time.`,
    );
  const charts: Chart[] = [];
  for (const draft of drafts.values()) {
    for (const party of draft.identifiers.parties)
      for (const [text, kind] of parties.get(party)?.known ?? []) draft.identifiers.known.set(text, kind);
    const chart = await draft.finish(support.lookup);
    if (chart) charts.push(chart);
  }
  const missing = drafts.size - charts.length;
  if (missing > 0) onSkipped(`The records of ${missing} patient(s) come without their Patient resource.`);
  if (unowned > 0) onSkipped(`${unowned} resource(s) name no patient.`);
  // With nobody else to report on, the reason is the answer.
  return charts.length > 0
    ? charts
    : Array.from(drafts.values(), (draft) => draft.withheld('its Patient resource is missing'));
}
