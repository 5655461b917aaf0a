import { bracketed, figure } from '../plain-words.ts';
import type { SummaryRow } from './summary.ts';

export const classNote = ({ majorityBaseline, balancedAccuracy }: SummaryRow): string | null =>
  majorityBaseline === undefined || !balancedAccuracy
    ? null
    : `balanced accuracy ${bracketed(balancedAccuracy)}; majority baseline ${figure(majorityBaseline)}`;
