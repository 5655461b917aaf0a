import { packed, unpacked, type Packed } from '../../server/report/ratings/packed-rows.ts';
import type { Scoresheet } from '../../server/report/results/scoresheet.ts';
import { personalValue } from '../tab.ts';

type Stored = Omit<Scoresheet, 'items' | 'verdicts'> & Record<'items' | 'verdicts', Packed>;

const stored = (study: string) => personalValue<Stored>(`scoresheet.${study}`);
const inMemory = new Map<string, Scoresheet>();

/** The lead's copy of every score in the study, which outlasts the server. */
export function keptScoresheet(study: string): Scoresheet | null {
  if (inMemory.has(study)) return inMemory.get(study)!;
  const kept = stored(study).read();
  return kept && { ...kept, items: unpacked(kept.items), verdicts: unpacked(kept.verdicts) };
}

/** False where it is too large for the tab's storage, and so would not outlast a reload. */
export function keepScoresheet(scoresheet: Scoresheet): boolean {
  inMemory.set(scoresheet.study, scoresheet);
  const { study, items, verdicts } = scoresheet;
  return stored(study).write({ ...scoresheet, items: packed(items), verdicts: packed(verdicts) });
}

export function forgetScoresheet(study: string): void {
  inMemory.delete(study);
  stored(study).forget();
}

/** When the lead chose to see results by model in this tab. A study opened from an older file is told again. */
export const unblindedAt = (study: string) => personalValue<number>(`unblinded.${study}`);
