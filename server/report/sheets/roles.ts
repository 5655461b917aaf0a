import { groupBy } from '../../collections.ts';
import { sameName } from '../ratings/merge-ratings.ts';
import type { RatingRow } from '../ratings/rating-row.ts';
import type { Choices } from './choices.ts';
import { namesJudge, namesJuror, namesPerson } from './names.ts';

type Role = RatingRow['role'];

/** Fills in each row's role: as the user chose, else as any row of that rater says, else by the name. */
export function settleRoles(rows: { rater: string; role?: Role }[], choices: Choices['roles'] = []) {
  const chosen = new Map(choices.map(([rater, role]) => [sameName(rater), role]));
  const spellings = groupBy(
    groupBy(rows, ({ rater }) => rater),
    ([rater]) => sameName(rater),
  );
  const areAllJudges = [...spellings.keys()].every(namesJudge);
  const byName = (name: string): Role =>
    namesJuror(name) || (namesJudge(name) && !namesPerson(name) && !areAllJudges) ? 'jury' : 'clinician';

  return [...spellings].map(([key, groups]) => {
    const name = groups[0]![0];
    const own = groups.flatMap(([, each]) => each);
    const stated = chosen.get(key) ?? own.find(({ role }) => role)?.role;
    const role = stated ?? byName(name);
    for (const row of own) row.role = chosen.get(key) ?? row.role ?? role;
    return { name, role, isGuessed: !stated };
  });
}
