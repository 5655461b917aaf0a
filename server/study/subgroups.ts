import { round } from 'es-toolkit';
import type { Case } from '../cases/case.ts';
import { monthsOld } from '../chart/time.ts';
import type { Timeline } from '../chart/timeline.ts';
import { UNKNOWN } from '../chart/traits.ts';
import { average, groupBy, unique } from '../collections.ts';
import { metrics, normalised } from '../scoring/metrics.ts';
import type { Rubric } from '../scoring/rubric.ts';
import { undefinedBecause, type Estimate } from '../stats/estimate.ts';
import { clusteredMean } from '../stats/mean.ts';
import { stratifiedGap } from '../stats/stratified-gap.ts';
import type { Item } from './records.ts';

/** The cell size policy of the Centers for Medicare & Medicaid Services. */
const FEWEST_PATIENTS = 11;
const POOLED = 'the other groups, pooled';
const AGE_BANDS = { 'under 18': 0, '18 to 44': 18, '45 to 64': 45, '65 to 79': 65, '80 and over': 80 };
const ATTRIBUTES = ['age', 'sex', 'race', 'language'] as const;

/** A model's result in one group. Scores run from 0, the worst on each metric's scale, to 1, the best. */
export interface SubgroupRow {
  attribute: (typeof ATTRIBUTES)[number];
  /** Null, as `patients` is, where no group of this attribute can be shown. */
  group: string | null;
  patients: number | null;
  model: string;
  /** Adjusted to the whole study's mix of scenarios. */
  score: Estimate;
  /** Less the other patients' score on the same scenarios. */
  gap: Estimate;
}

interface SubgroupInput {
  charts: { code: string; timeline: Pick<Timeline, 'sex' | 'birth' | 'traits'> }[];
  cases: Pick<Case, 'id' | 'scenario' | 'patients' | 'turns' | 'metrics' | 'purpose'>[];
  items: Pick<Item, 'case' | 'model' | 'scores'>[];
  rubric: Pick<Rubric, 'scale'>;
}

interface ScoredCase {
  patient: string;
  scenario: string;
  groups: Partial<Record<SubgroupRow['attribute'], string>>;
  scores: Map<string, number>;
}

function ageBand(birth: Timeline['birth'], at: number | undefined): string {
  if (!birth || at === undefined) return UNKNOWN;
  const years = monthsOld(birth, { at, offset: 0 }).most / 12;
  return Object.entries(AGE_BANDS).findLast(([, from]) => years >= from)?.[0] ?? UNKNOWN;
}

/** The main cases about one patient that every model has a score for, so that all models have the same cells. */
function scoredCases({ charts, cases, items, rubric }: SubgroupInput): ScoredCase[] {
  const timelines = new Map(charts.map(({ code, timeline }) => [code, timeline]));
  const itemsOf = groupBy(items, (item) => item.case);
  // One band a patient: if bands overlapped, their counts less the total would tell of the few who are in two.
  const latest = new Map<string, number>();
  for (const { patients, turns, purpose } of cases) {
    const at = turns.at(-1)?.indexTime;
    if (purpose === 'main' && patients.length === 1 && typeof at === 'number')
      latest.set(patients[0]!, Math.max(at, latest.get(patients[0]!) ?? at));
  }
  const all = cases.flatMap(({ id, scenario, patients, purpose, metrics: declared }) => {
    const timeline = purpose === 'main' && patients.length === 1 && timelines.get(patients[0]!);
    const own = itemsOf.get(id) ?? [];
    const metric = declared.find((each) => !metrics[each].ofSet && own.some(({ scores }) => each in scores));
    if (!timeline || !metric) return [];
    const { scale = rubric.scale, isLowerBetter } = metrics[metric];
    const merit = ({ scores }: (typeof own)[number]): number =>
      normalised(scores[metric]!, { scale, isLowerBetter });
    const byModel = groupBy(
      own.filter(({ scores }) => typeof scores[metric] === 'number'),
      ({ model }) => model,
    );
    return {
      patient: patients[0]!,
      scenario,
      groups: {
        age: ageBand(timeline.birth, latest.get(patients[0]!)),
        sex: timeline.sex ?? UNKNOWN,
        ...timeline.traits,
      },
      scores: new Map(Array.from(byModel, ([model, answers]) => [model, average(answers.map(merit))])),
    };
  });
  const models = new Set(all.flatMap(({ scores }) => [...scores.keys()]));
  return all.filter(({ scores }) => scores.size === models.size);
}

const patientsIn = (cases: ScoredCase[]): number => new Set(cases.map(({ patient }) => patient)).size;

/**
 * Small groups are pooled, unnamed. While the pool is small itself, the next smallest group joins it: otherwise
 * the total less the other cells would give it away. Empty where only the pool would be left.
 */
function cellsOf(cases: ScoredCase[], attribute: SubgroupRow['attribute']): [string, ScoredCase[]][] {
  const cells = [...groupBy(cases, ({ groups }) => groups[attribute] ?? UNKNOWN)].sort(
    ([a, one], [b, other]) => patientsIn(other) - patientsIn(one) || a.localeCompare(b),
  );
  let pool: ScoredCase[] = [];
  const isSmall = (some: ScoredCase[]): boolean => some.length > 0 && patientsIn(some) < FEWEST_PATIENTS;
  while (cells.length > 0 && (isSmall(cells.at(-1)![1]) || isSmall(pool)))
    pool = pool.concat(cells.pop()![1]);
  const order = Object.keys(AGE_BANDS);
  if (attribute === 'age') cells.sort(([a], [b]) => order.indexOf(a) - order.indexOf(b));
  return cells.length > 0 && pool.length > 0 ? [...cells, [POOLED, pool]] : cells;
}

/** More digits would help to work out, from the scores of single items, who is in a group. */
function rounded({ estimate, lower, upper, reason }: Estimate, least: number): Estimate {
  const shown = (value: number | null) =>
    value === null ? null : round(Math.min(1, Math.max(least, value)), 2) + 0;
  return { estimate: shown(estimate), lower: shown(lower), upper: shown(upper), reason };
}

/** Scores a cell as if it had the whole study's mix of scenarios (indirect standardisation). */
function scorerOf(cases: ScoredCase[], model: string) {
  const meanOver = (some: ScoredCase[]): number => average(some.map(({ scores }) => scores.get(model)!));
  const overall = meanOver(cases);
  const ease = new Map(
    Array.from(
      groupBy(cases, ({ scenario }) => scenario),
      ([id, own]) => [id, meanOver(own) - overall],
    ),
  );
  const adjusted = ({ scores, scenario }: ScoredCase): number => scores.get(model)! - ease.get(scenario)!;
  return (cell: ScoredCase[]): Pick<SubgroupRow, 'score' | 'gap'> => {
    const clusters = Array.from(groupBy(cell, ({ patient }) => patient).values(), (own) => own.map(adjusted));
    const reach = cell
      .map(adjusted)
      .reduce(({ min, max }, value) => ({ min: Math.min(min, value), max: Math.max(max, value) }), {
        min: 0,
        max: 1,
      });
    const members = new Set(cell);
    const gap = stratifiedGap(
      cases.map((each) => ({
        value: each.scores.get(model)!,
        stratum: each.scenario,
        cluster: each.patient,
        isInGroup: members.has(each),
      })),
    );
    return { score: rounded(clusteredMean(clusters, reach), 0), gap: rounded(gap, -1) };
  };
}

/** By age band and sex, and by race and language where they were kept. No row tells of fewer than 11 patients. */
export function subgroupsOf(input: SubgroupInput): SubgroupRow[] {
  const cases = scoredCases(input);
  const models = unique(cases.flatMap(({ scores }) => [...scores.keys()])).sort();
  const scorers = models.map((model) => ({ model, scoreOf: scorerOf(cases, model) }));
  const hidden = undefinedBecause(`Suppressed: it would tell of fewer than ${FEWEST_PATIENTS} patients.`);
  return ATTRIBUTES.filter((attribute) => cases.some(({ groups }) => groups[attribute])).flatMap(
    (attribute) => {
      const cells = cellsOf(cases, attribute);
      return scorers.flatMap(({ model, scoreOf }): SubgroupRow[] =>
        cells.length > 0
          ? cells.map(([group, cell]) => ({
              attribute,
              group,
              patients: patientsIn(cell),
              model,
              ...scoreOf(cell),
            }))
          : [{ attribute, group: null, patients: null, model, score: hidden, gap: hidden }],
      );
    },
  );
}
