import { NO_TWINS } from '../../cases/evolving/stage.ts';
import { infoOfScenario } from '../../cases/scenario-info.ts';
import type { Taxonomy } from '../../cases/taxonomy.ts';
import { groupBy, sum } from '../../collections.ts';
import { pacer } from '../../pacer.ts';
import { matchingOf } from '../../study/set-up/exam.ts';
import { addCounts, type Counts } from '../../study/ledger.ts';
import { cohortFiguresOf, withoutJudgePrompt } from '../../study/lifetime.ts';
import { raterOf } from '../../study/rating/raters.ts';
import { protocolOfStudy } from '../../study/study-protocol.ts';
import type { Study } from '../../study/study.ts';
import { auditReport } from '../audit/audit-report.ts';
import { boardOfRun } from '../leaderboard/input.ts';
import { probeReport } from '../probes/probe-report.ts';
import { dataOf, jurorsWithVersions, withVersions, type Methods } from '../results/methods.ts';
import type { Outcomes } from '../results/scoresheet.ts';
import { summarise, type SummaryRow } from '../results/summary.ts';

function methodsOf(study: Study, data: Methods['data']): Methods {
  const { seed, perPatient, cohort, ledger, spending, ran } = study;
  const skipped: Counts = {};
  for (const counts of Object.values(study.skipped)) addCounts(skipped, counts);
  delete skipped[NO_TWINS];
  return {
    data,
    startedAt: new Date(ran?.from ?? study.createdAt).toISOString(),
    finishedAt: ran?.to === undefined ? undefined : new Date(ran.to).toISOString(),
    wasStopped: study.stopped !== null,
    models: withVersions(study.models, study.items),
    jurors: jurorsWithVersions(study.jurors, study.juryRatings),
    sampling: { seed, perPatient, offered: cohort.offered },
    skipped,
    ledger,
    spending,
    lead: raterOf(study, study.lead)?.code,
  };
}

/** `data` is what is known of the charts in the study's EHR. */
export async function outcomesOf(live: Study, taxonomy: Taxonomy, data: Methods['data']): Promise<Outcomes> {
  // A run may add to these during a pause.
  const study = { ...live, items: [...live.items], juryRatings: [...live.juryRatings] };
  const { audit, jurors, rubric } = study;
  const pause = pacer();
  const { subgroups, synthetic } = cohortFiguresOf(study);
  await pause();
  const summary: SummaryRow[] = [];
  for (const cases of groupBy(study.cases, ({ scenario }) => scenario).values()) {
    summary.push(...summarise(cases, study.items, rubric));
    await pause();
  }
  const scenarios = [
    ...study.scenarios.map((each) => infoOfScenario(each, taxonomy)),
    ...(study.benchmarks ?? []),
  ];
  const board = boardOfRun({
    ...study,
    scenarios: scenarios.map((each) => ({ ...each, rubric: study.rubric })),
    ratings: study.juryRatings,
  });
  await pause();
  return {
    study: study.id,
    rubric: withoutJudgePrompt(study.rubric),
    scenarios: Object.fromEntries(scenarios.map(({ id, title }) => [id, title])),
    notLlms: board.notLlms,
    plan: {
      margin: study.margin,
      ratersPerItem: study.ratersPerItem,
      items: sum(study.sheets.map(({ items }) => items.length)),
    },
    summary,
    probes: probeReport(study.cases, study.items),
    protocol: protocolOfStudy(study),
    subgroups,
    matching: matchingOf(study),
    methods: methodsOf(study, dataOf(study.cases, data, synthetic)),
    audit: audit && !audit.isRunning ? auditReport(audit, jurors, rubric) : null,
    ranked: board.scenarios,
    items: board.items,
    verdicts: study.juryRatings.map(({ item, rater, scores }) => ({ item, juror: rater, scores })),
  };
}
