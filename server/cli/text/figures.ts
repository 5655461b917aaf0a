import { shown } from '../../report/plain-words.ts';
import type { Estimate } from '../../stats/estimate.ts';
import { printable } from '../terminal.ts';

const WIDTH = 100;

export const interval = ({ lower = null, upper = null }: Partial<Estimate>): string =>
  upper === null ? '' : `${shown(lower)} to ${shown(upper)}`;

export const paragraph = (text: string): string =>
  printable(text)
    .replace(/\s+/g, ' ')
    .replace(new RegExp(`(.{1,${WIDTH}})(?: |$)`, 'g'), '$1\n');

export const withInterval = (value?: Estimate): string =>
  value && interval(value) ? `${shown(value.estimate)} (${interval(value)})` : shown(value?.estimate);
