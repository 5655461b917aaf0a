import { groupBy } from '../../collections.ts';
import { counted, whole } from '../plain-words.ts';
import type { RatingRow } from '../ratings/rating-row.ts';
import { namesOf } from './scored-items.ts';
import type { Caveat } from './types.ts';

/** A juror may fail on just the answers that it would get wrong, so a larger share missing forbids a pass. */
const MOST_MISSING = 0.1;

export interface Missing {
  caveats: Caveat[];
  /** Some juror lacks too many of the rated items. */
  isLarge: boolean;
}

/**
 * What the `jurors` lack of the items that clinicians rated in `rows`. For the composite, `parts` are the rows
 * that it was made from.
 */
export function missingScores(rows: RatingRow[], jurors: string[], parts?: RatingRow[]): Missing {
  const rated = new Set(rows.filter(isClinicians).map(({ item }) => item));
  const given = groupBy(
    rows.filter((row) => !isClinicians(row) && rated.has(row.item)),
    ({ rater }) => rater,
  );
  const gaps = jurors
    .map((juror) => ({ juror, items: rated.size - (given.get(juror)?.length ?? 0) }))
    .filter(({ items }) => items > 0);
  const criteria = [...groupBy(parts ?? [], ({ criterion }) => criterion)].map(([name, own]) => ({
    name,
    scoredBy: namesOf(own, 'jury'),
  }));

  const sentences = gaps.map(({ juror, items }) => {
    const lacked = criteria.filter(({ scoredBy }) => !scoredBy.includes(juror)).map(({ name }) => name);
    const cause = lacked.length > 0 ? `: it never scored ${lacked.sort().join(' or ')}` : '';
    return `Juror ${juror} has no ${parts ? 'overall ' : ''}score for ${whole(items)} of the ${counted(rated.size, 'item')} that clinicians rated${cause}.`;
  });
  const effect =
    given.size > 0 ? 'The jury’s figures rest on the scores that are there.' : 'So there is no verdict.';
  const caveats: Caveat[] = [];
  if (gaps.length > 0) caveats.push({ label: 'jury scores missing', text: [...sentences, effect].join(' ') });

  const dropped = parts ? ratingCount(parts) - ratingCount(rows) : 0;
  if (dropped > 0)
    caveats.push({
      label: 'incomplete ratings',
      text: `The overall figures leave out ${counted(dropped, 'rating')} in which a clinician did not score every criterion.`,
    });
  return { caveats, isLarge: gaps.some(({ items }) => items / rated.size > MOST_MISSING) };
}

const isClinicians = ({ role }: RatingRow): boolean => role === 'clinician';

const ratingCount = (rows: RatingRow[]): number =>
  new Set(rows.filter(isClinicians).map(({ item, rater }) => `${item}\0${rater}`)).size;
