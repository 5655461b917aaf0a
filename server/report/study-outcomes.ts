import { sum } from '../collections.ts';
import type { Study } from '../study/study.ts';
import { probeReport } from './probe-report.ts';
import type { Outcomes } from './scoresheet.ts';
import { summarise } from './summary.ts';

export function outcomesOf(study: Study): Outcomes {
  const cases = new Map(study.cases.map((each) => [each.id, each]));
  return {
    study: study.id,
    rubric: study.rubric,
    scenarios: Object.fromEntries(study.scenarios.map(({ id, title }) => [id, title])),
    notLlms: study.models.filter(({ isLlm }) => !isLlm).map(({ id }) => id),
    plan: {
      margin: study.margin,
      ratersPerItem: study.ratersPerItem,
      items: sum(study.sheets.map(({ items }) => items.length)),
    },
    summary: summarise(study.cases, study.items, study.rubric),
    probes: probeReport(study.cases, study.items),
    items: study.items
      .filter((item) => cases.get(item.case)!.purpose === 'main')
      .map((item) => {
        const { patients, scenario } = cases.get(item.case)!;
        return {
          id: item.id,
          case: item.case,
          patient: patients.join('+'),
          scenario,
          model: item.model,
          ...item.measures,
        };
      }),
    verdicts: study.juryRatings.map(({ item, rater, scores }) => ({ item, juror: rater, scores })),
  };
}
