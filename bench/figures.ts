import { zip } from 'es-toolkit';

/** Every input is made at these two multiples of its size. */
const SCALES = [1, 10] as const;

export interface Target {
  name: string;
  measured: number;
  most: number;
  unit: string;
}

export interface Section {
  table: string[][];
  targets: Target[];
}

/** Milliseconds by the name of the step. */
export type Times = Record<string, number>;

export const whole = (value: number): string => Math.round(value).toLocaleString('en-US');

export const growth = (small: number, large: number): string[] => [
  whole(small),
  whole(large),
  `${(large / small).toFixed(1)}×`,
];

export const TIME_HEADINGS = ['Small, ms', 'Large, ms', 'Growth'];

export const timeRows = (small: Times, large: Times): string[][] =>
  zip(Object.entries(small), Object.values(large)).map(([[name, ms], other]) => [name, ...growth(ms, other)]);

export async function elapsed(work: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

export async function atBothScales<T>(measure: (scale: number) => Promise<T>): Promise<[T, T]> {
  return [await measure(SCALES[0]), await measure(SCALES[1])];
}

export const isMet = ({ measured, most }: Target): boolean => measured <= most;

export const targetTable = (targets: Target[]): string[][] => [
  ['Target', 'At most', 'Measured', 'Result'],
  ...targets.map((target) => [
    target.name,
    ...[target.most, target.measured].map(
      (value) =>
        `${value.toLocaleString('en-US', { maximumFractionDigits: value < 10 ? 1 : 0 })} ${target.unit}`,
    ),
    isMet(target) ? 'met' : 'MISSED',
  ]),
];

export const markdown = ([header, ...rows]: string[][]): string =>
  [header!, header!.map(() => '---'), ...rows].map((cells) => `| ${cells.join(' | ')} |\n`).join('');
