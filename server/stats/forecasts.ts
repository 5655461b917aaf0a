import { average, sum } from './moments.ts';

export interface Forecast {
  probability: number;
  came: boolean;
}

/** Forecasts that are counted together: how many, how many came, and the sum of their probabilities. */
interface Tally {
  count: number;
  came: number;
  expected: number;
}

/** One tally for each probability, lowest first. */
function tiedRuns(forecasts: Forecast[]): Tally[] {
  const runs = new Map<number, Tally>();
  let [run, last] = [{ count: 0, came: 0, expected: 0 }, NaN];
  for (const { probability, came } of forecasts) {
    if (probability !== last) {
      run = runs.get(probability) ?? { count: 0, came: 0, expected: 0 };
      runs.set((last = probability), run);
    }
    run.count++;
    run.came += Number(came);
    run.expected += probability;
  }
  return Array.from(Float64Array.from(runs.keys()).sort(), (probability) => runs.get(probability)!);
}

/** The chance that an event got a higher probability than a non-event, ties counting half. NaN without both. */
export function auroc(forecasts: Forecast[]): number {
  let [below, ordered] = [0, 0];
  for (const { count, came } of tiedRuns(forecasts)) {
    ordered += came * (below + (count - came) / 2);
    below += count - came;
  }
  return ordered / (below * (forecasts.length - below));
}

const BINS = { most: 10, smallest: 5 };

/** Expected calibration error (Naeini et al. 2015) over bins of about equal count. Equal forecasts share a bin. */
export function calibrationError(forecasts: Forecast[]): number {
  const size = Math.max(BINS.smallest, forecasts.length / BINS.most);
  const bins = [{ count: 0, gap: 0 }];
  for (const { count, came, expected } of tiedRuns(forecasts)) {
    if (bins.at(-1)!.count >= size) bins.push({ count: 0, gap: 0 });
    bins.at(-1)!.count += count;
    bins.at(-1)!.gap += came - expected;
  }
  return sum(bins.map(({ gap }) => Math.abs(gap))) / forecasts.length;
}

/** The mean over classes of the share answered rightly. NaN with one class. */
export function balancedAccuracy(answers: { truth: string; answer: string | null }[]): number {
  const classes = [...new Set(answers.map(({ truth }) => truth))];
  const recall = (name: string): number =>
    average(answers.filter(({ truth }) => truth === name).map(({ answer }) => Number(answer === name)));
  return classes.length < 2 ? NaN : average(classes.map(recall));
}
