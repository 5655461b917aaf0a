import { buildCases } from '../cases/build.ts';
import { patientCode } from '../cases/case.ts';
import type { FhirConnection } from '../chart/connection.ts';
import type { Chart } from '../chart/draft.ts';
import { readChartFromServer } from '../chart/from-server.ts';
import { MAX_PATIENTS, tooManyPatients } from '../chart/limits.ts';
import { UserError } from '../errors.ts';
import { smallestContext } from '../models/candidate.ts';
import { seededRandom, shuffled } from '../random.ts';
import { addCounts, recordChart, type Ledger } from './ledger.ts';
import type { Study } from './study.ts';

const CHARTS_AT_ONCE = 4;

/** Counts each request by its resource type. An opaque next link names none. */
export function ledgered(connection: FhirConnection, { requests }: Ledger): FhirConnection {
  return {
    ...connection,
    get(url, options) {
      const type = /^[A-Z][A-Za-z]+/.exec(url.replace(`${connection.baseUrl}/`, ''))?.[0];
      addCounts(requests, { [type ?? 'Further pages']: 1 });
      return connection.get(url, options);
    },
  };
}

const readChart = (
  study: Study,
  connection: FhirConnection,
  id: string,
  signal: AbortSignal,
): Promise<Chart> =>
  readChartFromServer(
    connection,
    id,
    study.scenarios.flatMap(({ needs }) => needs),
    signal,
  );

/** The cases wait for Review. A chart that gives none is not kept. */
function admit(study: Study, id: string, chart: Chart): boolean {
  if (study.patients.some((patient) => patient.id === id)) {
    throw new UserError('conflict', 'This patient is already in the study.', 'Launch from another chart.');
  }
  if (study.patients.length >= MAX_PATIENTS) throw tooManyPatients();
  const patient = { code: patientCode(study.patients.length), id, timeline: chart.timeline };
  const contextTokens = smallestContext([...study.models, ...study.jurors]);
  const { cases, skipped } = buildCases({ ...study, charts: [patient], contextTokens });
  for (const { scenario, reason } of skipped) addCounts((study.skipped[scenario] ??= {}), { [reason]: 1 });
  recordChart(study.ledger, chart, cases.length > 0);
  if (cases.length === 0) addCounts(study.ledger.excludedPatients, { 'the chart gave no case': 1 });
  else study.patients.push(patient);
  study.pending.push(...cases);
  return cases.length > 0;
}

/** Whether the patient's chart gave a case. */
export async function enrolPatient(
  study: Study,
  connection: FhirConnection,
  id: string,
  signal: AbortSignal,
) {
  return admit(study, id, await readChart(study, ledgered(connection, study.ledger), id, signal));
}

/**
 * Draws in a seeded order until the sample is full, so an excluded patient is replaced by the next and no
 * chart is read in vain. An outage ends the draw: passing over patients would change the sample.
 */
export async function enrolSample(
  study: Study,
  connection: FhirConnection,
  ids: string[],
  signal: AbortSignal,
) {
  // One for all charts: what is learnt of a server's ways is kept by connection.
  const counted = ledgered(connection, study.ledger);
  const queue = shuffled(ids.toSorted(), seededRandom(study.seed));
  const refusedAsNull = (error: unknown): null => {
    if (error instanceof UserError && error.code === 'forbidden') return null;
    throw error;
  };
  while (queue.length > 0 && study.patients.length < study.cohort.size) {
    const drawn = queue.splice(0, Math.min(CHARTS_AT_ONCE, study.cohort.size - study.patients.length));
    const charts = await Promise.all(
      drawn.map((id) => readChart(study, counted, id, signal).catch(refusedAsNull)),
    );
    for (const [index, chart] of charts.entries()) {
      if (chart) admit(study, drawn[index]!, chart);
      else addCounts(study.ledger.excludedPatients, { 'the EHR refused to show the chart': 1 });
    }
  }
}
