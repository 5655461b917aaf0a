export const sum = (values: number[]): number => values.reduce((total, value) => total + value, 0);

export const average = (values: number[]): number => sum(values) / values.length;

/** Of the deviations from the means. */
export function sumOfProducts(x: number[], y: number[]): number {
  const centreX = average(x);
  const centreY = average(y);
  return x.reduce((total, value, index) => total + (value - centreX) * (y[index]! - centreY), 0);
}

export const sumOfSquares = (values: number[]): number => sumOfProducts(values, values);

/** A variance this small is rounding error, and dividing by it would turn 0/0 into a number. */
export const withoutNoise = (variance: number): number => (variance < 1e-10 ? 0 : variance);

export const varies = (values: number[]): boolean => withoutNoise(sumOfSquares(values) / values.length) > 0;

/** Interpolates between neighbours, as R and NumPy do by default. */
export function quantile(sorted: Float64Array, p: number): number {
  const position = p * (sorted.length - 1);
  const below = sorted[Math.floor(position)]!;
  return below + (position % 1) * (sorted[Math.ceil(position)]! - below);
}
