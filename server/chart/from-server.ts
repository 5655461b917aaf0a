import PQueue from 'p-queue';
import { UserError } from '../errors.ts';
import type { FhirConnection } from './connection.ts';
import { ChartDraft, type Chart } from './draft.ts';
import type { RawResource } from './files.ts';
import { supportingReads, type ChartType, type Need } from './needs.ts';
import { referenceKey } from './readers/datatypes.ts';
import { ingredientReferences } from './readers/medication.ts';
import { fetchResource, patientUrl, searchAll, searchesFor, searchUrl } from './search.ts';
import { Support } from './support.ts';

const PAGE_SIZE = 200;
const REQUESTS_AT_ONCE = 8;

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
  return (await draft.finish(support.lookup))!;
}
