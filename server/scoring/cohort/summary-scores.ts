import type { Case } from '../../cases/case.ts';
import { SIGNIFICANT_P, SMALLEST_P, type Findings } from '../../cases/cohort/references.ts';
import { readSummary, type Summary } from './read-summary.ts';

type Outcome = Findings['outcomes'][number];

const scorer =
  (score: (summary: Summary, findings: Findings) => number | null) =>
  (output: string, { reference }: Pick<Case, 'reference'>): number | null => {
    if (reference.type !== 'findings') throw new TypeError('This metric needs study findings.');
    return score(readSummary(output, reference), reference);
  };

const shareOf = (verdicts: boolean[]): number | null =>
  verdicts.length > 0 ? verdicts.filter(Boolean).length / verdicts.length : null;

/** Of the outcomes that are significant or named, those given the right direction and no other. */
export const effectDirection = scorer(({ directions, saysNoDifference }, { outcomes }) => {
  if (directions.size === 0 && saysNoDifference)
    return shareOf(outcomes.map(({ direction }) => direction === 'none'));
  if ([...directions.values()].flat().length === 0) return null;
  return shareOf(
    outcomes.flatMap(({ direction }, position) => {
      const stated = directions.get(position);
      if (!stated) return direction === 'none' ? [] : [false];
      return [stated.length > 0 && stated.every((each) => each === direction)];
    }),
  );
});

/** Of the significant outcomes, those named. Where there is none, that is the finding to report. */
export const outcomeCompleteness = scorer(({ directions, saysNoDifference }, { outcomes }) => {
  if (directions.size === 0 && !saysNoDifference) return null;
  const named = outcomes.flatMap(({ direction }, position) =>
    direction === 'none' ? [] : [directions.has(position)],
  );
  return shareOf(named) ?? Number(saysNoDifference);
});

/** A hyphen after a digit joins a range, and is no sign. */
const FIGURE =
  /(?:\bp(?: values?)? ?(?<relation>[<>≤≥]=?|[=:]|of|was|less than|greater than)? ?)?(?<![\p{L}\d.])(?<digits>(?:(?<![\d%] ?)-|(?<=\d )-(?=\d))?(?:\d{1,3}(?:,\d{3})+(?!\d)|\d+|(?=\.\d))(?:\.\d+)?)/gu;
const LEVEL = /\b95 ?(?:%|percent) ?(?=ci\b|confiden)/g;
/** "The interval includes 1", "at the 0.05 level". */
const STOCK_FIGURES = [0, 1, SIGNIFICANT_P];
/** Rounding may not move a figure further than this: 0.6 is not "1". */
const MOST_ROUNDING = 0.1;

/** What a figure is, by the words just before it. */
const ROLES = [
  ['estimate', /\b(?:ratio|a?rr|a?hr|md|mean difference)(?: of| was| ?[=:])? ?$/],
  ['limit', /\b(?:ci|interval)\]?(?: of| from| was| ?[=:,])? ?[[(]?(?:-?[\d.]+ ?(?:to|-|,) ?)?$/],
] as const;

const figuresIn = (text: string) =>
  Array.from(text.replace(LEVEL, '').matchAll(FIGURE), ({ 0: whole, groups, index, input }) => {
    const digits = groups!.digits!.replaceAll(',', '');
    const before = input.slice(Math.max(0, index - 40), index);
    const isPercentage = input[index + whole.length] === '%';
    return {
      value: Number(digits),
      decimals: digits.split('.')[1]?.length ?? 0,
      /** Of a p-value only. */
      relation: whole.startsWith('p') ? (groups!.relation ?? '=') : undefined,
      role: isPercentage ? undefined : ROLES.find(([, lead]) => lead.test(before))?.[0],
    };
  });

type Figure = ReturnType<typeof figuresIn>[number];

const roundsTo = (exact: number, { value, decimals }: Figure): boolean =>
  Math.abs(exact - value) <= Math.min(0.5 * 10 ** -decimals, MOST_ROUNDING * Math.abs(exact)) + 1e-9;

function isRight(figure: Figure, { figures, p, estimate, interval }: Outcome): boolean {
  const { relation, value, role } = figure;
  const isExact = typeof p === 'number';
  if (relation && /^(?:[<≤]|less)/.test(relation))
    return isExact ? p < value || (p === value && /[≤=]/.test(relation)) : value >= SMALLEST_P;
  if (relation && /^(?:[>≥]|greater)/.test(relation)) return isExact && p >= value;
  if (relation) return isExact && roundsTo(p, figure);
  if (!role) return [...figures, isExact ? p : SMALLEST_P].some((exact) => roundsTo(exact, figure));
  // A fall may be given by its size, unless that hides an interval's crossing of zero.
  const mayDropSign = role === 'estimate' || interval[1] < 0;
  return (role === 'estimate' ? [estimate] : interval).some(
    (exact) => roundsTo(exact, figure) || (mayDropSign && roundsTo(-exact, figure) && exact < 0),
  );
}

/** Of the figures in a summary, those that belong to the outcome that they stand with. */
export const numericAccuracy = scorer(({ passages }, { outcomes, background }) => {
  const neutral = new Set([...STOCK_FIGURES, ...figuresIn(background).map(({ value }) => value)]);
  return shareOf(
    passages.flatMap(({ text, outcomes: subjects }) => {
      const candidates = subjects.length > 0 ? subjects.map((position) => outcomes[position]!) : outcomes;
      return figuresIn(text).flatMap((figure) => {
        if (candidates.some((outcome) => isRight(figure, outcome))) return [true];
        const isNeutral = figure.relation
          ? figure.value === SIGNIFICANT_P && (subjects.length === 0 || /\boutcome/.test(text))
          : !figure.role && neutral.has(figure.value);
        return isNeutral ? [] : [false];
      });
    }),
  );
});
