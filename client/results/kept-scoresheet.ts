import type { Scoresheet } from '../../server/report/scoresheet.ts';
import { personalValue } from '../tab.ts';

const stored = (study: string) => personalValue<Scoresheet>(`scoresheet.${study}`);
const inMemory = new Map<string, Scoresheet>();

/** The lead's copy of every score in the study, which outlasts the server. */
export const keptScoresheet = (study: string): Scoresheet | null =>
  inMemory.get(study) ?? stored(study).read();

/** False where it is too large for the tab's storage, and so would not outlast a reload. */
export function keepScoresheet(scoresheet: Scoresheet): boolean {
  inMemory.set(scoresheet.study, scoresheet);
  return stored(scoresheet.study).write(scoresheet);
}

export function forgetScoresheet(study: string): void {
  inMemory.delete(study);
  stored(study).forget();
}

/** When the lead chose to see results by model in this tab. A study opened from an older file is told again. */
export const unblindedAt = (study: string) => personalValue<number>(`unblinded.${study}`);
