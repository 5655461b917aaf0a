import type { Estimate } from '../stats/estimate.ts';

/** Two decimals, and never "-0.00". */
export const figure = (value: number): string => value.toFixed(2).replace(/^-(?=0\.00$)/, '');

export const shown = (value: number | null = null): string => (value === null ? 'undefined' : figure(value));

/** "0.62 (0.48 to 0.73)", or the figure alone where it has no interval. */
export function bracketed({ estimate, lower, upper }: Estimate, show = figure, unit = ''): string {
  if (estimate === null) return 'undefined';
  return `${show(estimate)}${unit}${lower === null || upper === null ? '' : ` (${show(lower)} to ${show(upper)})`}`;
}

export const labelled = ({ model, isLlm }: { model: string; isLlm: boolean }): string =>
  isLlm ? model : `${model} (not an LLM)`;

export const pairsText = ({ pairs, missing }: { pairs: number; missing: number }): string =>
  missing > 0 ? `${pairs}, ${missing} missing` : String(pairs);

export const whole = (count: number): string => count.toLocaleString('en-US');

export const counted = (count: number, noun: string): string =>
  `${whole(count)} ${noun}${count === 1 ? '' : 's'}`;

export const duration = (minutes: number): string =>
  minutes < 120 ? counted(Math.ceil(minutes), 'minute') : counted(Math.round(minutes / 60), 'hour');

export { percent } from '../percent.ts';

/** The first few of a long list. */
export const someOf = (names: string[], most = 4): string =>
  names.length > most
    ? `${names.slice(0, most).join(', ')} and ${names.length - most} more`
    : names.join(', ');

export const latency = (ms: number): string =>
  ms < 1000 ? `${Math.round(ms)} ms` : `${(ms / 1000).toFixed(1)} s`;
