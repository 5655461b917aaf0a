import { sum, unique } from '../../collections.ts';
import type { Estimate } from '../../stats/estimate.ts';
import { bracketed, counted, labelled, pairsText, percent, someOf } from '../plain-words.ts';
import type { Place, RankAgreement } from './ranks.ts';
import type { Comparison } from './sets.ts';
import type { ContentValidity, ModelValidity, Validity } from './validity.ts';

type Columns<Row> = Record<string, (row: Row) => string>;

const points = (share: number): string => String(Math.round(100 * share) || 0);

const inPercent = (value: Estimate): string => bracketed(value, points, '%');
const inPoints = (value: Estimate): string =>
  bracketed(value, points, ' points').replace(/^(-?1 point)s/, '$1');

export const DROP_COLUMNS: Columns<ModelValidity> = {
  Model: labelled,
  Pairs: pairsText,
  'On the exam': ({ exam }) => inPercent(exam),
  'On charts': ({ chart }) => inPercent(chart),
  Drop: ({ drop }) => inPoints(drop),
  Finding: ({ change }) => change ?? 'too few to tell',
};

export const CRITERION_COLUMNS: Columns<ModelValidity> = {
  Model: labelled,
  'Right on the chart, if right on the exam': ({ criterion }) => inPercent(criterion),
  'Base rate': ({ chart }) => inPercent(chart),
  Difference: ({ lift }) => inPoints(lift),
};

function rankText({ rank, stability }: Place): string {
  if (!stability) return String(rank);
  const { best, worst, held } = stability;
  return `${rank} (${best === worst ? '' : `${best} to ${worst}; `}holds in ${percent(held)})`;
}

const placeText = (place: Place, measure: string): string =>
  `${rankText(place)}, ${measure} ${place.score.toFixed(3)}`;

export const rankColumns = ({ sides: [a, b] }: RankAgreement): Columns<RankAgreement['models'][number]> => ({
  Model: labelled,
  [`Rank: ${a.name}`]: ({ first }) => placeText(first, a.measure),
  [`Rank: ${b.name}`]: ({ second }) => placeText(second, b.measure),
});

export const TASK_COLUMNS: Columns<ContentValidity['tasks'][number]> = {
  Task: ({ task }) => task,
  'MedHELM subcategory': ({ subcategory }) => subcategory ?? 'none',
  'Exam items': ({ items }) => String(items),
  Matched: ({ matched }) => String(matched),
};

export function dropFinding({ models, pairs }: Validity): string {
  if (pairs === 0) return 'No exam item has a matched chart, so the exam cannot be compared with charts.';
  if (models.every(({ change }) => !change))
    return 'The scored pairs are too few to tell whether accuracy drops.';
  const those = (wanted: ModelValidity['change']): string =>
    someOf(
      models
        .filter(({ change }) => change === wanted)
        .map(
          (row) => `${labelled(row)} by ${counted(Number(points(Math.abs(row.drop.estimate!))), 'point')}`,
        ),
    );
  return [
    those('drop')
      ? `Accuracy drops from exam to chart: ${those('drop')}.`
      : 'No drop shown from exam to chart; the intervals say how large one could still be.',
    those('possible drop') && `Possible, but within chance for this many models: ${those('possible drop')}.`,
    those('gain') && `Accuracy is higher on charts: ${those('gain')}.`,
  ]
    .filter(Boolean)
    .join(' ');
}

export function criterionFinding({ models }: Validity): string {
  const tested = models.filter(({ lift }) => lift.lower !== null);
  if (tested.length === 0) return 'These answers cannot show whether a right exam answer predicts the chart.';
  const telling = tested.filter(({ lift }) => lift.lower! > 0);
  return telling.length > 0
    ? `A right exam answer makes a right chart answer more likely for ${someOf(telling.map(labelled))}.`
    : 'A right exam answer is not shown to make a right chart answer more likely.';
}

export function rankFinding({ tau, swaps, models, sides }: RankAgreement): string {
  if (tau.estimate === null) return `Rank agreement is undefined. ${tau.reason}`;
  const agreement = `Kendall’s tau is ${bracketed(tau)} over ${counted(models.length, 'model')}.`;
  const nameOf = (name: string): string => labelled(models.find(({ model }) => model === name)!);
  const listed = (some: typeof swaps): string =>
    someOf(
      some.map(({ rose, fell }) => `${nameOf(rose)} overtakes ${nameOf(fell)}`),
      3,
    );
  const shown = swaps.filter(({ isShown }) => isShown);
  const changing = `${counted(swaps.length, 'pair')} ${swaps.length === 1 ? 'changes' : 'change'} places`;
  if (shown.length > 0)
    return `The ranking reverses from ${sides[0].name} to ${sides[1].name}: ${listed(shown)}. ${agreement}`;
  if (swaps.length === 0) return `No reversal shown: no two models change places. ${agreement}`;
  return swaps[0]!.isShown === null
    ? `${changing}, which tables of scores cannot test: ${listed(swaps)}. ${agreement}`
    : `No reversal shown: ${changing}, but not beyond chance. ${agreement}`;
}

export const rankNotes = ({ tau, models }: RankAgreement): string[] =>
  [
    models.some(({ first, second }) => first.stability ?? second.stability) &&
      'A rank’s brackets hold its 95% range over resampled patients, and how often it stays the same.',
    tau.estimate !== null && tau.reason,
    tau.estimate !== null && models.length < 5 && 'With under five models, tau can take only a few values.',
  ].filter((note) => typeof note === 'string');

export function contentFindings({ content }: Validity): string[] {
  const { items, matched, unmatched, rejected, concepts, subcategories } = content;
  const { inCharts, alsoInExam, share, perExamItem, perChartCase } = concepts;
  const reasons = Object.entries(unmatched).map(([reason, count]) => `${reason} (${count})`);
  const studied = subcategories.covered.length + subcategories.uncovered.length;
  return [
    `Matched to a chart: ${matched} of ${counted(items, 'exam item')}.`,
    reasons.length > 0 && `Unmatched, ${sum(Object.values(unmatched))}: ${reasons.join('; ')}.`,
    rejected > 0 && `Matches that the lead rejected: ${rejected}.`,
    share === null
      ? 'Concept coverage is undefined: the charts hold no clinical concept.'
      : `The exam mentions ${alsoInExam} of the ${counted(inCharts, 'clinical concept')} in these charts (${percent(share)}).`,
    perChartCase !== null &&
      `An exam item holds ${perExamItem.toFixed(1)} concepts on average, and a matched chart ${perChartCase.toFixed(1)}.`,
    studied > 0 &&
      `The exam has items for ${subcategories.covered.length} of the ${counted(studied, 'kind')} of task in this study’s other scenarios.`,
    subcategories.uncovered.length > 0 && `It has none for: ${someOf(subcategories.uncovered)}.`,
  ].filter((sentence) => sentence !== false);
}

export function validityNotes({ pairs, patients, label, models, ranks }: Validity): string[] {
  if (pairs === 0) return [];
  const reasons = models.flatMap(({ drop, criterion, lift }) => [drop.reason, criterion.reason, lift.reason]);
  const scored = models.filter((model) => model.pairs > 0);
  return [
    `${counted(pairs, 'matched pair')} from ${counted(patients, 'patient')}. Brackets hold 95% intervals over ${label ? `exam items and cases, for ${label}` : 'patients and exam items'}.`,
    ...unique(reasons.filter((reason) => reason !== null)),
    ranks.shared < pairs && `Ranks are on the ${counted(ranks.shared, 'pair')} that all ranked models have.`,
    ranks.shared > 0 && ranks.models.length < scored.length && BASELINES_UNRANKED,
  ].filter((note) => note !== false);
}

const BASELINES_UNRANKED =
  'Baselines are not ranked beside LLMs: always coming last would pass for agreement.';

export function comparisonNotes({ ranks, names, unranked, baselines, notes }: Comparison): string[] {
  const renamed = names.pairs.filter(([first, second]) => first !== second);
  const onlyIn = (side: 0 | 1, models: string[]): string | false =>
    models.length > 0 && `Unmatched in ${ranks.sides[side].name}: ${models.join(', ')}.`;
  return [
    renamed.length > 0 && `Taken as one model: ${renamed.map((pair) => pair.join(' = ')).join('; ')}.`,
    onlyIn(0, names.unmatched.first),
    onlyIn(1, names.unmatched.second),
    unranked.length > 0 && `Left out, having no win rate in one set: ${someOf(unranked)}.`,
    baselines.length > 0 && BASELINES_UNRANKED,
    ...rankNotes(ranks),
    ...notes,
  ].filter((note) => note !== false);
}
