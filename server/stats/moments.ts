export const sum = (values: number[]): number => values.reduce((total, value) => total + value, 0);

export const average = (values: number[]): number => sum(values) / values.length;

export function sumOfSquares(values: number[]): number {
  const centre = average(values);
  return sum(values.map((value) => (value - centre) ** 2));
}

/** A variance this small is rounding error, and dividing by it would turn 0/0 into a number. */
export const withoutNoise = (variance: number): number => (variance < 1e-10 ? 0 : variance);

export const varies = (values: number[]): boolean => withoutNoise(sumOfSquares(values) / values.length) > 0;
