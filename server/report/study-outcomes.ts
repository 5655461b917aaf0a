import { infoOfScenario } from '../cases/scenario-info.ts';
import type { Taxonomy } from '../cases/taxonomy.ts';
import { sum } from '../collections.ts';
import { withoutJudgePrompt } from '../study/lifetime.ts';
import type { Study } from '../study/study.ts';
import { boardOfRun } from './leaderboard-input.ts';
import { probeReport } from './probe-report.ts';
import type { Outcomes } from './scoresheet.ts';
import { summarise } from './summary.ts';

export function outcomesOf(study: Study, taxonomy: Taxonomy): Outcomes {
  const scenarios = [
    ...study.scenarios.map((each) => infoOfScenario(each, taxonomy)),
    ...(study.benchmarks ?? []),
  ];
  const board = boardOfRun({
    ...study,
    scenarios: scenarios.map((each) => ({ ...each, rubric: study.rubric })),
    ratings: study.juryRatings,
  });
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
    summary: summarise(study.cases, study.items, study.rubric),
    probes: probeReport(study.cases, study.items),
    ranked: board.scenarios,
    items: board.items,
    verdicts: study.juryRatings.map(({ item, rater, scores }) => ({ item, juror: rater, scores })),
  };
}
