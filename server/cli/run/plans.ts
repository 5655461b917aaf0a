import { summariseMatching } from '../../cases/matching/summary.ts';
import { infoOfScenario } from '../../cases/scenario-info.ts';
import { loadTaxonomy } from '../../cases/taxonomy.ts';
import { unique } from '../../collections.ts';
import { badInput } from '../../errors.ts';
import { baselines } from '../../models/baselines.ts';
import { smallestContext } from '../../models/candidate.ts';
import { withTeams } from '../../models/catalog.ts';
import type { Meter } from '../../models/meter.ts';
import type { TitledPlan } from '../../report/results/run-results.ts';
import { checklistJury, jurorFor } from '../../scoring/jury.ts';
import { defaultRubric } from '../../scoring/rubric.ts';
import { ruleJurors } from '../../scoring/rule-jurors.ts';
import { withChecklists } from '../../study/run/further.ts';
import type { CaseOptions } from '../case-options.ts';
import { catalogOpener } from '../catalogs.ts';
import { configFrom } from '../config-file.ts';
import { namesBenchmarks } from '../helm/flags.ts';
import type { BenchmarkPlanOptions } from '../helm/plans.ts';
import { jurorsAtWork, rubricFrom, selfJudgingNotices } from '../panel.ts';
import { tell, type Terminal } from '../terminal.ts';

export interface PlanOptions extends CaseOptions, BenchmarkPlanOptions {
  allowProvider?: string[];
}

async function chartPlan(options: PlanOptions, terminal: Terminal, meter?: Meter): Promise<TitledPlan> {
  // A benchmark needs none of the FHIR readers.
  const { casesFromOptions } = await import('../case-options.ts');
  const { areFixtures, requireApprovedFor, sourcesFrom } = await import('../sources.ts');
  const config = await configFrom(options);
  const catalog = withTeams(catalogOpener(options.numThreads)(config.providers, terminal.env), config.teams);
  const candidates = unique(options.model ?? baselines.map(({ id }) => id)).map((id) =>
    catalog.candidate(id, meter),
  );
  const rubric = (await rubricFrom(options)) ?? defaultRubric;
  const named = unique(options.juror ?? ruleJurors.map(({ id }) => id)).map((id) =>
    jurorFor(id, catalog, rubric, meter),
  );
  const jury = options.checklists ? checklistJury(named) : named;
  const models = [...candidates, ...jury];

  const otherwise = [...Object.keys(config.providers), ...(options.allowProvider ?? [])];
  const sources = sourcesFrom(options.fhir, config);
  requireApprovedFor(sources, models, otherwise);

  const built = await casesFromOptions(options, config, smallestContext(models), terminal);
  if (built.cases.length === 0)
    throw badInput('These charts give no case to run.', 'Try other scenarios or charts.');
  const cases = withChecklists(built.cases, options.checklists);
  const jurors = jurorsAtWork(cases, jury);
  for (const notice of selfJudgingNotices(candidates, jurors)) tell(terminal, notice);
  const taxonomy = await loadTaxonomy();
  const scenarios = built.scenarios.map((each) => infoOfScenario(each, taxonomy));
  const source = { charts: built.charts, areFixtures: areFixtures(sources) };
  const plan = { scenarios, cases, candidates, jurors, rubric, source };
  const { exam } = built;
  if (!exam) return plan;
  const { examInfo } = await import('../../cases/matching/scenario.ts');
  return { ...plan, scenarios: [...scenarios, examInfo(exam)], matching: summariseMatching(exam, cases) };
}

/** Cases that share their models, jurors and rubric are one plan. */
export async function plansFrom(
  options: PlanOptions,
  terminal: Terminal,
  meter?: Meter,
): Promise<TitledPlan[]> {
  if (!namesBenchmarks(options)) return [await chartPlan(options, terminal, meter)];
  return (await import('../helm/plans.ts')).benchmarkPlans(options, terminal, meter);
}
