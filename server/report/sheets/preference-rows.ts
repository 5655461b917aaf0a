import { badInput } from '../../errors.ts';
import type { Preference } from '../agreement/preferences.ts';
import { firstSpelling, place, sameName, type Sourced } from '../ratings/merge-ratings.ts';
import type { RatingRow } from '../ratings/rating-row.ts';
import type { Layout } from './layout.ts';
import { words } from './names.ts';
import { recordsOf } from './records.ts';

export type PreferenceRow = Preference & Partial<Pick<RatingRow, 'role' | 'scenario'>>;

const WINNERS: Record<Preference['winner'], RegExp> = {
  a: /^((model|output|response) )?a$|^(left|first)$/,
  b: /^((model|output|response) )?b$|^(right|second)$/,
  tie: /^(tie|tie bothbad|draw|equal|same|both|neither)$/,
};

export function preferencesIn(layout: Layout): Sourced<PreferenceRow>[] {
  return [...recordsOf(layout)].flatMap(({ number, optional, required, role, fault }) => {
    const written = optional('winner');
    if (written === undefined) return [];
    const [a, b] = [required('model_a')!, required('model_b')!];
    const bySide = (['a', 'b', 'tie'] as const).find((side) => WINNERS[side].test(words(written)));
    const byName = (['a', 'b'] as const).find((side) => sameName({ a, b }[side]) === sameName(written));
    if (bySide && byName && bySide !== byName)
      throw fault('has a winner that could be a side or a model’s name', 'Give the models longer names.');
    const winner = bySide ?? byName;
    if (!winner)
      throw fault('has an unreadable winner', 'Write a, b, tie, or the name of one of its models.');
    const row = {
      case: required('case') ?? required('item')!,
      rater: required('rater') ?? layout.rater,
      role: role(),
      a,
      b,
      winner,
      patient: optional('patient'),
      scenario: optional('scenario'),
    };
    return { row, source: layout.source, number };
  });
}

/** Counts a repeated choice once. The same pair shown the other way round is another choice. */
export function mergePreferences(sources: Sourced<PreferenceRow>[]): Preference[] {
  const [cases, raters, models] = [firstSpelling(), firstSpelling(), firstSpelling()];
  const kept = new Map<string, Sourced<Preference>>();
  for (const source of sources) {
    const { winner, patient, ...names } = source.row;
    const choice = {
      case: cases(names.case),
      rater: raters(names.rater),
      a: models(names.a),
      b: models(names.b),
    };
    const key = Object.values(choice).join('\0');
    const earlier = kept.get(key);
    if (!earlier) kept.set(key, { ...source, row: { ...choice, winner, patient } });
    else if (earlier.row.winner !== winner)
      throw badInput(
        `${place(source)} and ${place(earlier)} give a different winner for the same case, rater and models.`,
        'Delete the one that is wrong.',
      );
  }
  return Array.from(kept.values(), ({ row }) => row);
}
