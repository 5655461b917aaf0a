import type { Counts } from '../study/ledger.ts';
import { whole } from './plain-words.ts';

export const LEDGER_HINT =
  'Of a kept resource, only listed fields stay. Names and identifiers are removed, and dates become days.';

export const countsText = (counts: Counts): string =>
  Object.entries(counts)
    .map(([reason, times]) => `${reason}: ${whole(times)}`)
    .join('; ');
