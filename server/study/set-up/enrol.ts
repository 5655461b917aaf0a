import { buildCases, type BuiltCases } from '../../cases/build.ts';
import { patientCode, promptText } from '../../cases/case.ts';
import { asksOfCohort, buildCohortCases, readsCharts, servesCohort } from '../../cases/cohort/build.ts';
import type { Scenario } from '../../cases/scenario.ts';
import type { FhirConnection } from '../../chart/ehr/connection.ts';
import type { Chart } from '../../chart/draft.ts';
import { readChartFromServer } from '../../chart/ehr/from-server.ts';
import { MAX_PATIENTS, tooManyPatients } from '../../chart/limits.ts';
import { UserError } from '../../errors.ts';
import { smallestContext } from '../../models/candidate.ts';
import { pacer } from '../../pacer.ts';
import { seededRandom, shuffled } from '../../random.ts';
import { matchPatient } from './exam.ts';
import { holdBackRejected, withoutImages } from '../image-approval.ts';
import { addCounts, recordChart, type Ledger } from '../ledger.ts';
import { requireOpen } from '../lifetime.ts';
import type { Study } from '../study.ts';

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
    { subgroups: study.subgroups },
  );

const contextOf = ({ models, jurors }: Study): number | null => smallestContext([...models, ...jurors]);

function countSkipped(study: Study, skipped: BuiltCases['skipped']): void {
  for (const { scenario, reason } of skipped) addCounts((study.skipped[scenario] ??= {}), { [reason]: 1 });
}

/** The cases wait for Review. A chart that gives none, and has nothing for a cohort question, is not kept. */
function admit(study: Study, id: string, chart: Chart): boolean {
  // Its end time may have come while the chart was being read.
  requireOpen(study);
  if (study.patients.some((patient) => patient.id === id)) {
    throw new UserError('conflict', 'This patient is already in the study.', 'Launch from another chart.');
  }
  if (study.patients.length >= MAX_PATIENTS) throw tooManyPatients();
  const patient = { code: patientCode(study.patients.length), id, timeline: chart.timeline };
  const { cases, skipped } = buildCases({ ...study, charts: [patient], contextTokens: contextOf(study) });
  cases.push(...matchPatient(study, patient, contextOf(study)));
  countSkipped(study, skipped);
  const isKept = cases.length > 0 || servesCohort(chart.timeline, study.scenarios);
  recordChart(study.ledger, chart, isKept);
  if (isKept) study.patients.push({ ...patient, timeline: withoutImages(chart.timeline) });
  else addCounts(study.ledger.excludedPatients, { 'the chart gave no case': 1 });
  study.pending.push(...cases);
  holdBackRejected(study);
  return isKept;
}

/** Asks about the cohort as it now stands, in place of what was waiting. What has been sent is not asked again. */
async function askOfCohort(study: Study, among: Scenario[]): Promise<void> {
  const scenarios = among.filter(asksOfCohort);
  const charts = [...study.patients];
  const { cases, skipped } = await buildCohortCases({
    ...study,
    scenarios,
    charts,
    contextTokens: contextOf(study),
  });
  // If another patient has come meanwhile, their own build is the one that counts.
  if (study.phase === 'expired' || study.patients.length !== charts.length) return;
  const ids = new Set(scenarios.map(({ id }) => id));
  const sent = new Set(study.cases.filter(({ scenario }) => ids.has(scenario)).map(promptText));
  study.pending = [
    ...study.pending.filter(({ scenario }) => !ids.has(scenario)),
    ...cases.filter((each) => !sent.has(promptText(each))),
  ];
  for (const id of ids) delete study.skipped[id];
  countSkipped(study, skipped);
}

/** After the cohort has grown by charts that were read elsewhere. */
export const askOfGrownCohort = (study: Study): Promise<void> =>
  askOfCohort(study, study.scenarios.filter(readsCharts));

/** Whether the patient's chart was kept. */
export async function enrolPatient(
  study: Study,
  connection: FhirConnection,
  id: string,
  signal: AbortSignal,
) {
  const isFirst = study.pending.length + study.cases.length + study.ledger.excludedCases === 0;
  const reading = study.scenarios.filter(readsCharts);
  const isKept =
    reading.length > 0 &&
    admit(study, id, await readChart(study, ledgered(connection, study.ledger), id, signal));
  // What rests on no chart is built once, so that a case that the lead left out stays out.
  if (isKept || isFirst) await askOfCohort(study, isFirst ? study.scenarios : reading);
  return isKept;
}

/**
 * Draws in a seeded order until the sample is full, so an excluded patient is replaced by the next and no
 * chart is read in vain. An outage ends the draw: passing over patients would change the sample.
 */
async function drawSample(study: Study, connection: FhirConnection, ids: string[], signal: AbortSignal) {
  // One for all charts: what is learnt of a server's ways is kept by connection.
  const counted = ledgered(connection, study.ledger);
  const queue = shuffled(ids.toSorted(), seededRandom(study.seed));
  const refusedAsNull = (error: unknown): null => {
    if (error instanceof UserError && error.code === 'forbidden') return null;
    throw error;
  };
  const pause = pacer();
  while (queue.length > 0 && study.patients.length < study.cohort.size) {
    const drawn = queue.splice(0, Math.min(CHARTS_AT_ONCE, study.cohort.size - study.patients.length));
    const charts = await Promise.all(
      drawn.map((id) => readChart(study, counted, id, signal).catch(refusedAsNull)),
    );
    for (const [index, chart] of charts.entries()) {
      if (chart) admit(study, drawn[index]!, chart);
      else addCounts(study.ledger.excludedPatients, { 'the EHR refused to show the chart': 1 });
      await pause();
    }
  }
}

/** However the draw ends, the cohort is whoever has been read by then. */
export async function enrolSample(
  study: Study,
  connection: FhirConnection,
  ids: string[],
  signal: AbortSignal,
) {
  try {
    if (study.scenarios.some(readsCharts)) await drawSample(study, connection, ids, signal);
  } finally {
    await askOfCohort(study, study.scenarios);
  }
}
