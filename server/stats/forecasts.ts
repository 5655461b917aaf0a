import { average, sum } from './moments.ts';

export interface Forecast {
  probability: number;
  came: boolean;
}

/** Forecasts of one probability, lowest first. */
function tiedRuns(forecasts: Forecast[]): Forecast[][] {
  const runs: Forecast[][] = [];
  for (const forecast of forecasts.toSorted((a, b) => a.probability - b.probability)) {
    if (runs.at(-1)?.[0]!.probability === forecast.probability) runs.at(-1)!.push(forecast);
    else runs.push([forecast]);
  }
  return runs;
}

const cameIn = (forecasts: Forecast[]): number => forecasts.filter(({ came }) => came).length;

/** The chance that an event got a higher probability than a non-event, ties counting half. NaN without both. */
export function auroc(forecasts: Forecast[]): number {
  let [below, ordered] = [0, 0];
  for (const run of tiedRuns(forecasts)) {
    const others = run.length - cameIn(run);
    ordered += cameIn(run) * (below + others / 2);
    below += others;
  }
  return ordered / (below * cameIn(forecasts));
}

const BINS = { most: 10, smallest: 5 };

/** Expected calibration error (Naeini et al. 2015) over bins of about equal count. Equal forecasts share a bin. */
export function calibrationError(forecasts: Forecast[]): number {
  const size = Math.max(BINS.smallest, forecasts.length / BINS.most);
  const bins: Forecast[][] = [[]];
  for (const run of tiedRuns(forecasts)) {
    if (bins.at(-1)!.length >= size) bins.push([]);
    bins[bins.length - 1] = bins.at(-1)!.concat(run);
  }
  const gaps = bins.map((bin) => Math.abs(cameIn(bin) - sum(bin.map(({ probability }) => probability))));
  return sum(gaps) / forecasts.length;
}

/** The mean over classes of the share answered rightly. NaN with one class. */
export function balancedAccuracy(answers: { truth: string; answer: string | null }[]): number {
  const classes = [...new Set(answers.map(({ truth }) => truth))];
  const recall = (name: string): number =>
    average(answers.filter(({ truth }) => truth === name).map(({ answer }) => Number(answer === name)));
  return classes.length < 2 ? NaN : average(classes.map(recall));
}
