import PQueue from 'p-queue';
import { UserError } from '../errors.ts';
import type { FhirConnection } from './connection.ts';
import { ChartDraft, patientOf, type Chart } from './draft.ts';
import { isObject, readFhirFiles, type OnSkipped, type RawResource } from './files.ts';
import { supportingReads, type ChartType, type Need } from './needs.ts';
import { referenceKey } from './readers/datatypes.ts';
import { ingredientReferences } from './readers/medication.ts';
import { gatherIdentifiers, noIdentifiers, PARTY_TYPES, type Identifiers } from './scrub/identifiers.ts';
import { fetchResource, patientUrl, searchAll, searchesFor, searchUrl } from './search.ts';
import { Support } from './support.ts';

export type { Chart };

export const MAX_PATIENTS = 5_000;
const PAGE_SIZE = 200;
const REQUESTS_AT_ONCE = 8;

export const tooManyPatients = (): UserError =>
  new UserError('too-large', `There are over ${MAX_PATIENTS} patients.`, 'Give a smaller sample.');

/** One chart for each Patient in the files, in the order in which they are first named. */
export async function readChartsFromFiles(
  paths: string[],
  needs: Need[],
  onSkipped: OnSkipped = () => {},
): Promise<Chart[]> {
  const drafts = new Map<string, ChartDraft>();
  const parties = new Map<string, Identifiers>();
  const people = new Map<string, string>();
  const support = new Support(needs);
  const mixed = new Set<string>();
  let unowned = 0;

  for await (const resource of readFhirFiles(paths, onSkipped)) {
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
    if (!drafts.has(patient)) drafts.set(patient, new ChartDraft(patient, needs));
    drafts.get(patient)!.add(resource);
  }

  for (const patient of mixed) drafts.delete(patient);
  if (mixed.size > 0)
    onSkipped(
      `${mixed.size} Patient id(s) stand for two people, by birth date or family name. Give files from one system at a time.`,
    );
  const charts = [...drafts.values()].flatMap((draft) => {
    for (const party of draft.identifiers.parties)
      for (const [text, kind] of parties.get(party)?.known ?? []) draft.identifiers.known.set(text, kind);
    return draft.finish(support.lookup) ?? [];
  });
  const missing = drafts.size - charts.length;
  if (missing > 0) onSkipped(`The records of ${missing} patient(s) come without their Patient resource.`);
  if (unowned > 0) onSkipped(`${unowned} resource(s) name no patient.`);
  return charts;
}

/** A search that fails is marked unavailable; only a Patient that cannot be read fails the chart. */
export async function readChartFromServer(
  connection: FhirConnection,
  patientId: string,
  needs: Need[],
  signal?: AbortSignal,
): Promise<Chart> {
  const draft = new ChartDraft(`Patient/${patientId}`, needs);
  const support = new Support(needs);
  const queue = new PQueue({ concurrency: REQUESTS_AT_ONCE });

  const patient = await fetchResource(connection, patientUrl(patientId), signal);
  if (patient.failure || patient.body.resourceType !== 'Patient' || patient.body.id !== patientId)
    throw new UserError(
      patient.failure?.kind === 'refused' ? 'forbidden' : 'unavailable',
      `The patient could not be read: ${patient.failure?.reason ?? 'the server sent something else'}.`,
      'Check that this sign-in may open the chart, and try again.',
    );
  draft.add(patient.body as RawResource);

  async function search(need: Need): Promise<void> {
    const onResource = (resource: RawResource): void => {
      support.add(resource);
      if (resource.resourceType === need.type) draft.add(resource);
    };
    const failure = await searchAll(connection, searchUrl(need, patientId, PAGE_SIZE), onResource, signal);
    if (failure) draft.markUnavailable(need, failure.reason);
  }

  async function readSupport(url: string, wantedBy: ChartType): Promise<void> {
    // A reference can name anything, and only the declared supporting types may be requested.
    const type = supportingReads[wantedBy].find((name) => referenceKey(url).startsWith(`${name}/`));
    if (!type || support.lookup(url)) return;
    const read = await fetchResource(connection, url, signal);
    if (read.failure) draft.noteTrouble(wantedBy, `for ${type}, ${read.failure.reason}`);
    else support.add(read.body as RawResource, url);
  }

  try {
    await queue.addAll(searchesFor(needs).map((need) => () => search(need)));
    const references = [...draft.references()];
    await queue.addAll(
      references.map(
        ([url, type]) =>
          () =>
            readSupport(url, type),
      ),
    );
    const ingredients = new Set(references.flatMap(([url]) => ingredientReferences(support.lookup(url))));
    await queue.addAll(Array.from(ingredients, (url) => () => readSupport(url, 'MedicationRequest')));
  } finally {
    queue.clear();
  }
  return draft.finish(support.lookup)!;
}
