import { partition, uniqBy } from 'es-toolkit';
import { buildCases, type BuiltCases } from '../cases/build.ts';
import { patientCode } from '../cases/case.ts';
import { buildCohortCases, COHORT } from '../cases/cohort/build.ts';
import { evenSample } from '../cases/even-sample.ts';
import { loadScenarios, selectScenarios } from '../cases/library.ts';
import type { Exam } from '../cases/matching/exam.ts';
import { matchCharts } from '../cases/matching/match.ts';
import { loadExam } from '../cases/matching/read-exam.ts';
import { chartScenario } from '../cases/matching/scenario.ts';
import { summariseMatching } from '../cases/matching/summary.ts';
import type { Scenario } from '../cases/scenario.ts';
import type { Chart } from '../chart/draft.ts';
import type { Need } from '../chart/needs.ts';
import { groupBy, unique } from '../collections.ts';
import type { Config } from '../config.ts';
import { badInput } from '../errors.ts';
import { someOf } from '../report/plain-words.ts';
import { chartImagesOf } from '../study/image-approval.ts';
import { matchingLines, evenSampleInPairs, withoutRejected } from './exam.ts';
import { readSources, sourcesFrom, type Sources } from './sources.ts';
import { tell, type Terminal } from './terminal.ts';

export interface CaseOptions {
  fhir?: string[];
  config?: string;
  scenario?: string[];
  exam?: string;
  reject?: string[];
  subgroups?: boolean;
  probe?: string[];
  perPatient: number;
  seed: number;
  limit?: number;
  maxEvalInstances?: number;
}

interface LoadedCases extends BuiltCases {
  scenarios: Scenario[];
  exam?: Exam;
  charts: (Chart & { code: string })[];
}

const MOST_LISTED = 10;

async function readCharts(
  sources: Sources,
  needs: Need[],
  terminal: Terminal,
  { subgroups }: CaseOptions,
): Promise<Chart[]> {
  const skipped: string[] = [];
  const charts = await readSources(sources, needs, (message) => skipped.push(message), terminal, {
    subgroups,
  });
  for (const line of skipped.slice(0, MOST_LISTED)) tell(terminal, `Skipped: ${line}`);
  if (skipped.length > MOST_LISTED) tell(terminal, `Skipped ${skipped.length - MOST_LISTED} more.`);
  if (charts.length > 0) return charts;
  throw badInput('No Patient resource could be used.', 'Give the Patient together with their records.');
}

/** What was lost in reading, and why charts gave no case. */
function report({ charts, skipped, cases, exam }: LoadedCases): string[] {
  const troubles = charts.flatMap(({ code, tally }) =>
    tally.flatMap(({ type, unavailable, dropped }) => [
      ...(unavailable ? [{ code, line: `${type} not available, ${unavailable}` }] : []),
      ...['malformed', 'undated', 'restricted']
        .filter((reason) => dropped[reason])
        .map((reason) => ({ code, line: `Left out ${reason} ${type} entries` })),
    ]),
  );
  const [ofCohort, ofCharts] = partition(skipped, ({ patient }) => patient === COHORT);
  const empty = ofCharts.map(({ scenario, patient, reason }) => ({
    code: patient,
    line: `No ${scenario} case, ${reason}`,
  }));
  return [
    ...Array.from(
      groupBy([...troubles, ...empty], ({ line }) => line),
      ([line, alike]) => {
        const codes = alike.map(({ code }) => code);
        return `${line}: ${someOf(codes, MOST_LISTED)}.`;
      },
    ),
    ...unique(ofCohort.map(({ scenario, reason }) => `Left out of ${scenario}, ${reason}.`)),
    ...(exam ? matchingLines(exam, summariseMatching(exam, cases)) : []),
    `${cases.length} case(s) from ${charts.length} chart(s).`,
  ];
}

const NEEDS_REVIEW =
  'its images leave only after a lead has approved them on Review (run this scenario with chartjury serve)';

/** The command line shows no image, so nobody can have approved one. Twins go with their case. */
function withoutChartImages(built: BuiltCases): BuiltCases {
  const pictured = built.cases.filter((each) => chartImagesOf(each).length > 0);
  const out = new Set(pictured.map(({ id }) => id));
  const skipped = uniqBy(pictured, ({ scenario, patients }) => `${scenario} ${patients[0]}`).map(
    ({ scenario, patients }) => ({ scenario, patient: patients[0]!, reason: NEEDS_REVIEW }),
  );
  return {
    ...built,
    cases: built.cases.filter(({ id, twinOf = id }) => !out.has(id) && !out.has(twinOf)),
    skipped: [...built.skipped, ...skipped],
  };
}

/** Reads only what the chosen scenarios declare, builds the cases, and says on stderr what gave none. */
export async function casesFromOptions(
  options: CaseOptions,
  config: Config,
  contextTokens: number | null,
  terminal: Terminal,
): Promise<LoadedCases> {
  const { perPatient, seed, probe: probes } = options;
  const exam = options.exam === undefined ? undefined : await loadExam(options.exam);
  const chosen = options.scenario ?? (exam ? [] : ['starter']);
  const scenarios = [
    ...selectScenarios(await loadScenarios(config.scenarios, chosen), chosen),
    ...(exam ? [chartScenario] : []),
  ];
  const needs = scenarios.flatMap((scenario) => scenario.needs);
  const read =
    needs.length > 0 ? await readCharts(sourcesFrom(options.fhir, config), needs, terminal, options) : [];
  terminal.signal.throwIfAborted();
  const charts = read.map((chart, index) => ({ ...chart, code: patientCode(index) }));
  const plan = { charts, scenarios, perPatient, seed, probes, contextTokens };
  const [single, cohort] = [withoutChartImages(buildCases(plan)), await buildCohortCases(plan)];
  const matched = exam && matchCharts(exam, plan);
  const paired = matched ? withoutRejected(exam, matched.cases, options.reject ?? []) : [];
  const loaded = {
    cases: [...single.cases, ...cohort.cases, ...paired],
    skipped: [...single.skipped, ...cohort.skipped],
    traces: { ...single.traces, ...cohort.traces, ...matched?.traces },
    exam,
    scenarios,
    charts,
  };
  tell(terminal, report(loaded).join('\n'));
  const limit = options.limit ?? options.maxEvalInstances;
  if (limit === undefined) return loaded;
  const cases = exam ? evenSampleInPairs(exam, loaded.cases, limit) : evenSample(loaded.cases, limit);
  if (cases.length < loaded.cases.length) tell(terminal, `The limit keeps ${cases.length} of them.`);
  return { ...loaded, cases };
}
