import { badInput } from '../../errors.ts';
import { below } from './base-url.ts';
import type { Chart } from '../draft.ts';
import { readChartFromServer } from './from-server.ts';
import { MAX_PATIENTS, tooManyPatients } from '../limits.ts';
import type { FhirConnection } from './connection.ts';
import type { Need } from '../needs.ts';
import { searchAll } from './pages.ts';
import type { ReadOptions } from '../traits.ts';
import { createTransport, send, type Transport } from './transport.ts';

const anonymousConnection = (baseUrl: string, transport: Transport): FhirConnection => ({
  baseUrl,
  get: async (url, { signal } = {}) =>
    send(transport, below(baseUrl, url), { headers: { accept: 'application/fhir+json' }, signal }),
});

/** Every patient's chart on a FHIR server that asks for no token. The base has no trailing slash. */
export async function readChartsFromOpenServer(
  baseUrl: string,
  needs: Need[],
  fetch: Transport['fetch'],
  signal: AbortSignal,
  options?: ReadOptions,
): Promise<Chart[]> {
  const connection = anonymousConnection(baseUrl, createTransport({ fetch }));
  const ids = new Set<string>();
  const failure = await searchAll(
    connection,
    'Patient?_elements=id&_count=200',
    ({ resourceType, id }) => {
      if (resourceType === 'Patient' && ids.add(id).size > MAX_PATIENTS) throw tooManyPatients();
    },
    signal,
  );
  if (failure)
    throw badInput(
      `The patients at ${connection.baseUrl} could not be listed: ${failure.reason}.`,
      'Check the URL. For a server that needs a sign-in, add it to the configuration with a backend client: see docs/connecting.md.',
    );
  const charts: Chart[] = [];
  for (const id of ids) charts.push(await readChartFromServer(connection, id, needs, signal, options));
  return charts;
}
