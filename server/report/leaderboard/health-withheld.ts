import { groupBy } from '../../collections.ts';
import { bracketed, figure } from '../plain-words.ts';
import { cellsOf } from './cells.ts';
import { fieldOf, finding, reachOf, type Finding, type Subject } from './health-subject.ts';
import { hasScore, isJuryScored, type BoardItem, type BoardScenario } from './input.ts';
import { contestsOf, estimatorOver, leadOf } from './ranking.ts';

/** A score on 0 to 1 that is worth nothing, with a chart or without. */
const NEGLIGIBLE = 0.25;

/** A model with the chart and without it, ranked as two models on the cases that it answered both ways. */
function ablationOf(scenario: BoardScenario, items: BoardItem[]) {
  const both = items.flatMap((item) => [
    { ...item, model: 'with' },
    { ...item, model: 'without', score: item.withheld!.score, forecast: item.withheld!.forecast },
  ]);
  const { models, contests } = contestsOf({ scenarios: [scenario], items: both, notLlms: [] });
  const [withChart, without] = cellsOf(contests[0]!, models);
  if (withChart!.estimate === null || without!.estimate === null) return [];
  const { verdict } = leadOf(estimatorOver(contests), 0, 1);
  return { model: items[0]!.model, withChart: withChart!, without: without!, verdict };
}

export function withheldCheck(subject: Subject): Finding {
  const { scenario } = subject.contest;
  const { source, metric, guess } = scenario;
  if (source !== 'chart' || !metric) return finding('not checked', 'A benchmark has no chart to withhold.');
  if (isJuryScored(scenario))
    return finding('not checked', 'The "Chart withheld" probe skips scenarios that a jury scores.');
  const asked = subject.items.filter(({ withheld }) => withheld);
  if (asked.length === 0)
    return finding('not checked', 'The "Chart withheld" probe (--probe chart-withheld) was not run on it.');

  const answered = groupBy(
    asked.filter((item) => hasScore(item) && hasScore(item.withheld!)),
    ({ model }) => model,
  );
  const ablations = fieldOf(subject).judged.flatMap(({ model }) =>
    answered.has(model) ? ablationOf(scenario, answered.get(model)!) : [],
  );
  const [best] = ablations;
  if (!best) return finding('not checked', 'No case has a score both with the chart and without it.');

  type Ablation = typeof best;
  const told = ({ model, without, withChart }: Ablation): string =>
    `${model} scores ${bracketed(without)} without the chart, and ${figure(withChart.estimate!)} with it.` +
    (guess === undefined ? '' : ` One answer to every case scores ${figure(guess)}.`);
  const atLeast = ({ without }: Ablation): number => reachOf(without, scenario)?.worst ?? 0;
  // A squared error is small even for a guess, so only the loss without the chart tells.
  const bar = ({ withChart }: Ablation): number =>
    scenario.isLowerBetter ? 1 : (guess ?? Math.max(NEGLIGIBLE, withChart.normalised! / 2));
  const givenAway = ablations.find((each) => atLeast(each) > bar(each));
  if (givenAway) return finding('flagged', told(givenAway));
  if (best.verdict === 'ahead') return finding('passed', told(best));
  // A model that guesses both ways loses nothing either, so its score must also be a fair one.
  const losesNothing = best.verdict !== null && best.without.normalised! >= best.withChart.normalised! - 0.05;
  return finding(losesNothing && atLeast(best) > 0.5 ? 'flagged' : 'unclear', told(best));
}
