import { sumOfSquares } from './moments.ts';

/** One score for each model, higher being better; NaN where a model has none. */
export type Column = number[];

/** Means of the same scores, added in another order, differ by less. */
export const TIE = 1e-9;

const defined = (values: number[]): number[] => values.filter((value) => !Number.isNaN(value));

/** NaN where no value is defined. */
export function meanOfDefined<T>(members: T[], valueOf: (member: T) => number): number {
  let [total, count] = [0, 0];
  for (const member of members) {
    const value = valueOf(member);
    if (Number.isNaN(value)) continue;
    total += value;
    count++;
  }
  return total / count;
}

/** HELM's win rate: the share of its rivals that each model beats, a tie counting half. NaN without a rival. */
export function winRates(column: Column): Column {
  const present = defined(column);
  return column.map((own) => {
    if (Number.isNaN(own) || present.length < 2) return NaN;
    // Takes back the model's tie with itself.
    let wins = -0.5;
    for (const other of present) wins += own - other > TIE ? 1 : other - own > TIE ? 0 : 0.5;
    return wins / (present.length - 1);
  });
}

/** MedHELM's win SD: the population SD, over rivals, of the share of benchmarks won outright against each. */
export function winSd(columns: Column[], model: number): number {
  const shareWonAgainst = (rival: number): number =>
    meanOfDefined(columns, (column) => {
      const lead = column[model]! - column[rival]!;
      return rival === model || Number.isNaN(lead) ? NaN : Number(lead > TIE);
    });
  const shares = defined((columns[0] ?? []).map((_, rival) => shareWonAgainst(rival)));
  return Math.sqrt(sumOfSquares(shares) / shares.length);
}

/** The sample SD of a model's scores across benchmarks. */
export function macroSd(columns: Column[], model: number): number {
  const scores = defined(columns.map((column) => column[model]!));
  return scores.length < 2 ? NaN : Math.sqrt(sumOfSquares(scores) / (scores.length - 1));
}
