import { createHash, createHmac } from 'node:crypto';
import { UserError } from '../../errors.ts';
import type { Rater, Study } from '../study.ts';

/** No letter that looks like a digit, since people read these out. */
const CODE_LETTERS = 'ABCDEFGHJKLMNPQRSTUVWXYZ23456789';

/** Only who holds a study's file can open a study under its id, and so receive its raters' scores. */
export const studyIdFor = (secret: string): string =>
  `s${createHash('sha256').update(secret).digest('hex').slice(0, 20)}`;

/** The same on any server that opens the study's file, also for a person who joined after it was saved. */
function pseudonym({ secret }: Study, person: string): { key: string; code: string } {
  const digest = createHmac('sha256', secret).update(person).digest();
  const letters = Array.from(digest.subarray(0, 6), (byte) => CODE_LETTERS[byte % CODE_LETTERS.length]);
  return { key: digest.toString('hex'), code: `R-${letters.join('')}` };
}

export function raterOf(study: Study, person: string): Rater | undefined {
  const { key } = pseudonym(study, person);
  return study.raters.find((rater) => rater.key === key);
}

/** A rater can be known by their merged scores before they have signed in here. */
export function raterWithCode(study: Study, code: string): Rater {
  let rater = study.raters.find((known) => known.code === code);
  if (!rater) {
    rater = {
      code,
      key: null,
      isRevoked: false,
      hasPractised: false,
      unblindedAt: null,
      denied: [],
      screens: [],
    };
    study.raters.push(rater);
  }
  return rater;
}

export function joinAsRater(study: Study, person: string): Rater {
  const { key, code } = pseudonym(study, person);
  const rater = raterWithCode(study, code);
  if ((rater.key ??= key) !== key) {
    throw new UserError(
      'conflict',
      'By a rare chance, another rater has your code.',
      'Tell the study’s lead.',
    );
  }
  return rater;
}
