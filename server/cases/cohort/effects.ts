import { mean, sumBy } from 'es-toolkit';
import jStat from 'jstat';

export interface Effect {
  estimate: number;
  /** At 95%. */
  interval: [number, number];
  p: number;
}

/** With so many degrees of freedom, Student's t is the normal distribution to five decimals. */
const NORMAL = 1e6;

function wald(estimate: number, error: number, df: number): Effect {
  const margin = jStat.studentt.inv(0.975, df) * error;
  const p = jStat.ibeta(df / (df + (estimate / error) ** 2), df / 2, 0.5);
  return { estimate, interval: [estimate - margin, estimate + margin], p };
}

function varianceOfMean(values: number[]): number {
  const centre = mean(values);
  return sumBy(values, (value) => (value - centre) ** 2) / (values.length - 1) / values.length;
}

/** Welch's test. Null where neither group varies. */
export function meanDifference(exposed: number[], others: number[]): Effect | null {
  if (new Set(exposed).size === 1 && new Set(others).size === 1) return null;
  const [a, b] = [varianceOfMean(exposed), varianceOfMean(others)];
  const df = (a + b) ** 2 / (a ** 2 / (exposed.length - 1) + b ** 2 / (others.length - 1));
  return wald(mean(exposed) - mean(others), Math.sqrt(a + b), df);
}

type Count = [events: number, patients: number];

/** Katz's log interval, with the Wald test that agrees with it. No cell may be empty. */
export function riskRatio([a, m]: Count, [b, n]: Count): Effect {
  const log = wald(Math.log(a / m / (b / n)), Math.sqrt(1 / a - 1 / m + 1 / b - 1 / n), NORMAL);
  const [lower, upper] = log.interval;
  return { estimate: Math.exp(log.estimate), interval: [Math.exp(lower), Math.exp(upper)], p: log.p };
}
