import { badInput } from '../../errors.ts';
import { scaleHolding, type Scale } from '../../stats/mean.ts';
import { counted } from '../plain-words.ts';
import { place, type SourcedRow } from '../ratings/merge-ratings.ts';

const USUAL: Scale = { min: 1, max: 5 };
/** Any more outside the usual scale, and they are not strays: the scale is another. */
const MOST_STRAYS = 0.1;

const outside = (ratings: SourcedRow[], { min, max }: Scale): SourcedRow[] =>
  ratings.filter(({ row: { score } }) => score < min || score > max);

function isOnUsualScale(ratings: SourcedRow[]): boolean {
  const strays = outside(ratings, USUAL).length;
  return (
    strays <= Math.max(1, MOST_STRAYS * ratings.length) &&
    ratings.some(({ row: { score } }) => score > USUAL.min && score <= USUAL.max)
  );
}

/**
 * Refuses one of `ratings` that is off the scale, and says what was checked. The clinicians among `all` the
 * study's ratings can settle the scale alone, so that no number of a juror's strays passes for another scale.
 */
export function checkScale(ratings: SourcedRow[], all: SourcedRow[], given?: Scale): string {
  const clinicians = all.filter(({ row }) => row.role === 'clinician');
  const scale = given ?? ([ratings, clinicians].some(isOnUsualScale) ? USUAL : undefined);
  if (!scale) {
    const scores = ratings.map(({ row }) => row.score);
    const { min, max } = scaleHolding(scores, { min: Infinity, max: -Infinity });
    return `Scores run from ${min} to ${max}. To have them checked, give the scale (--scale).`;
  }
  const range = `${scale.min} to ${scale.max}`;
  const [stray, ...others] = outside(ratings, scale);
  if (!stray) return `All scores are on the scale of ${range}.`;
  const { score, rater, criterion } = stray.row;
  throw badInput(
    `${place(stray)} has a score of ${score} (${rater}, ${criterion}), outside the scale of ${range}${others.length > 0 ? `; so ${others.length === 1 ? 'is' : 'are'} ${counted(others.length, 'other score')}` : ''}.`,
    'Correct it, empty it if it stands for no rating, or give the right scale (--scale 0-10).',
  );
}
