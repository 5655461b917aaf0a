import PQueue from 'p-queue';
import { groupBy, unique } from '../../collections.ts';
import { UserError } from '../../errors.ts';
import type { FhirConnection } from './connection.ts';
import { ChartDraft, type Chart } from '../draft.ts';
import type { RawResource } from '../files.ts';
import { supportFor, type ChartType, type Need } from '../needs.ts';
import { binaryUrlOf, type LinkedMedia } from '../pictures.ts';
import { referenceKey } from '../datatypes.ts';
import { ingredientReferences } from '../readers/drugs.ts';
import { isRestricted } from '../restricted.ts';
import { fetchPatient, fetchResource, reasonOf, type Failure } from './request.ts';
import { readSearch, searchesFor } from './search.ts';
import { Support } from '../support.ts';
import type { Timeline } from '../timeline.ts';
import type { ReadOptions } from '../traits.ts';

const REQUESTS_AT_ONCE = 8;

/** A reference can name anything, and only the declared supporting types may be requested. */
const supportingType = (url: string, needs: Need[], wantedBy: ChartType): string | undefined =>
  supportFor(needs, wantedBy).find((name) => referenceKey(url).startsWith(`${name}/`));

async function readPatient(
  connection: FhirConnection,
  id: string,
  signal?: AbortSignal,
): Promise<RawResource> {
  const { read, patient } = await fetchPatient(connection, id, signal);
  if (patient) return patient as RawResource;
  throw new UserError(
    read.failure ? 'forbidden' : 'unavailable',
    `The patient could not be read: ${reasonOf(read)}.`,
    'Check that this sign-in may open the chart, and try again.',
  );
}

/** A search that fails is marked unavailable. The chart fails only if the Patient cannot be read, or the EHR goes down. */
export async function readChartFromServer(
  connection: FhirConnection,
  patientId: string,
  needs: Need[],
  signal?: AbortSignal,
  options?: ReadOptions,
): Promise<Chart> {
  const draft = new ChartDraft(`Patient/${patientId}`, needs, options);
  const support = new Support(needs);
  const queue = new PQueue({ concurrency: REQUESTS_AT_ONCE });
  const failures = new Map<Need, Failure>();
  const drewOn: NonNullable<Timeline['drewOn']> = {};
  const reads = new Map<string, ReturnType<typeof fetchResource>>();

  const patient = await readPatient(connection, patientId, signal);
  draft.add(patient);

  async function search(need: Need, alreadyRead?: string[]): Promise<void> {
    const onResource = (resource: RawResource): void => {
      support.add(resource);
      if (resource.resourceType === need.type) draft.add(resource);
    };
    const failure = await queue.add(() =>
      readSearch(connection, need, patientId, onResource, { alreadyRead, signal }),
    );
    if (failure) failures.set(need, failure);
  }

  /** Whole categories come first, so that a search by code can leave out those that were read. */
  async function searchType(searches: Need[]): Promise<void> {
    const whole = searches.filter(({ codes }) => !codes);
    await Promise.all(whole.map((need) => search(need)));
    const read = whole.flatMap((need) => (failures.has(need) ? [] : (need.categories ?? [])));
    await Promise.all(searches.filter(({ codes }) => codes).map((need) => search(need, read)));
  }

  /** Gives the further references of a mixture or a Media. */
  async function readSupport([url, wantedBy]: [string, ChartType]): Promise<[string, ChartType][]> {
    const type = supportingType(url, needs, wantedBy);
    if (!type) return [];
    if (!support.lookup(url)) {
      // Two types can refer to one Encounter or Medication.
      if (!reads.has(url))
        reads.set(
          url,
          queue.add(() => fetchResource(connection, url, signal)),
        );
      const read = await reads.get(url)!;
      if (!read.failure && read.body.resourceType === type) {
        support.add(read.body as RawResource, url);
        if (type === 'Encounter') draft.restrictedVisits.add(read.body as RawResource);
      } else {
        draft.tallies.noteTrouble(wantedBy, `for ${type}, ${reasonOf(read)}`);
        return [];
      }
    }
    drewOn[wantedBy] = unique([...(drewOn[wantedBy] ?? []), type]);
    const parts = type === 'Medication' ? ingredientReferences(support.lookup(url)) : [];
    const media = type === 'Media' && (support.lookup(url) as LinkedMedia | undefined);
    return [...parts, ...(media && draft.mayFetch(media) ? binaryUrlOf(media) : [])].map((part) => [
      part,
      wantedBy,
    ]);
  }

  const searches = isRestricted(patient) ? [] : searchesFor(needs);
  try {
    await Promise.all(Array.from(groupBy(searches, ({ type }) => type).values(), searchType));
    const ingredients = await Promise.all(draft.references().map(readSupport));
    await Promise.all(ingredients.flat().map(readSupport));
  } finally {
    queue.clear();
  }
  const faults = [...failures.values(), ...(await Promise.all(reads.values())).map(({ failure }) => failure)];
  // One type may fail for good. But if the Patient now fails too, half a chart must not pass for the patient's record.
  if (faults.some((fault) => fault?.kind === 'outage')) await readPatient(connection, patientId, signal);
  for (const need of searches) {
    const failure = failures.get(need);
    if (failure) draft.markUnavailable(need, failure.reason);
  }
  const chart = (await draft.finish(support.lookup))!;
  return { ...chart, timeline: { ...chart.timeline, drewOn } };
}
