import type { Case } from '../../cases/case.ts';
import { allOnceSettled } from '../../promises.ts';
import { rougeL } from '../../scoring/answers/rouge.ts';
import type { Hearing, Juror, Verdict } from '../../scoring/juror.ts';
import { wordCount } from '../../scoring/words.ts';
import { meanOf } from '../../stats/mean.ts';
import { juryRating, outputOf, type Item, type Rating } from '../records.ts';
import { jurorsOn } from './further.ts';

export const ratingKey = (juror: string, item: string): string => `${juror} ${item}`;

export interface Jury {
  jurors: Juror[];
  /** By `ratingKey`. It is added to, and a juror is asked only for what is absent or failed. */
  ratings: Map<string, Rating>;
  signal: AbortSignal;
  onAsk: (juror: Juror) => void;
  onRating?: (rating: Rating) => void;
  onVerdict: (item: Item, juror: Juror, verdict: Verdict) => void;
}

/** Resolves to the juror's mean over the criteria; undefined if it turns out to take no images. */
async function hear(
  juror: Juror,
  item: Item,
  hearing: Hearing,
  jury: Jury,
): Promise<number | null | undefined> {
  const key = ratingKey(juror.id, item.id);
  let rating = jury.ratings.get(key);
  if (!rating || rating.failure) {
    jury.onAsk(juror);
    const verdict = await juror.judge(hearing, jury.signal);
    if ('isNotApplicable' in verdict) {
      jury.onVerdict(item, juror, verdict);
      return undefined;
    }
    const { id, criteria } = hearing.rubric;
    rating = juryRating(item, juror, { id, criteria: criteria.map((criterion) => criterion.id) }, verdict);
    jury.ratings.set(key, rating);
    jury.onRating?.(rating);
    jury.onVerdict(item, juror, verdict);
  }
  return meanOf(Object.values(rating.scores).filter((score) => score !== null));
}

/** Gives an item its `jury_score`, on the study's rubric. */
export async function hearJury(
  item: Item,
  evaluationCase: Case,
  hearing: Hearing,
  jury: Jury,
): Promise<void> {
  const { jurors } = jury;
  // The reference is for the last reply; the length is of all that is judged.
  item.measures = {
    rougeL: rougeL(outputOf(item), evaluationCase.reference.text),
    words: wordCount(item.replies.join(' ')),
  };
  const sitting = jurorsOn(evaluationCase, jurors);
  const means = await allOnceSettled(sitting.map((juror) => hear(juror, item, hearing, jury)));
  if (jurors.length > 0 && means.every((mean) => mean === undefined)) {
    delete item.scores.jury_score;
    return;
  }
  // Beside LLM jurors a rule is there for comparison, as in the agreement figures.
  const isCounted = ({ isLlm }: Juror): boolean => isLlm || jurors.every((juror) => !juror.isLlm);
  item.missingVerdicts = means.filter((mean) => mean === null).length || undefined;
  item.scores.jury_score = meanOf(
    means.flatMap((mean, seat) => (typeof mean === 'number' && isCounted(sitting[seat]!) ? mean : [])),
  );
}
