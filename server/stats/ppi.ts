import { Z_975 } from './distributions.ts';
import { plusOrMinus, type Estimate } from './estimate.ts';
import { average, sumOfProducts, sumOfSquares, varies } from './moments.ts';

export interface PpiSample {
  /** The trusted score and the prediction of each labelled unit. These units are a random draw from all. */
  labels: number[];
  predictions: number[];
  /** The predictions for the other units, of which there is at least one. */
  unlabelled: number[];
}

/** PPI++ (Angelopoulos, Duchi and Zrnic 2023). A `lambda` of 0 ignores the predictions, and 1 is plain PPI. */
export function ppiMean(
  sample: PpiSample,
  lambda = bestLambda(sample),
): Estimate & { se: number; lambda: number } {
  const { labels, predictions, unlabelled } = sample;
  const residuals = labels.map((label, unit) => label - lambda * predictions[unit]!);
  const varianceOfMean = (values: number[]): number => sumOfSquares(values) / values.length ** 2;
  const se = Math.sqrt(varianceOfMean(residuals) + lambda ** 2 * varianceOfMean(unlabelled));
  return { ...plusOrMinus(average(residuals) + lambda * average(unlabelled), Z_975 * se), se, lambda };
}

function bestLambda({ labels, predictions, unlabelled }: PpiSample): number {
  const pooled = [...predictions, ...unlabelled];
  if (!varies(pooled)) return 0;
  const covariance = sumOfProducts(labels, predictions) / labels.length;
  const variance = sumOfSquares(pooled) / (pooled.length - 1);
  return Math.min(1, Math.max(0, covariance / ((1 + labels.length / unlabelled.length) * variance)));
}
