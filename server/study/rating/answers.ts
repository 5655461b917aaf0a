import { withId } from '../../collections.ts';
import type { Rubric } from '../../scoring/rubric.ts';
import type { Answer, Judgement, Notes, SignedAnswer } from '../answer.ts';
import { raterWithCode } from './raters.ts';
import { byStanding } from '../revisions.ts';
import { addScreen, finishedSheets } from './seats.ts';
import type { Rater, Screen, Study } from '../study.ts';

/** Bounds the screens that a tab can add by making up ids. */
const MOST_SHOWINGS = 4;

export const fitsRubric = (scores: Record<string, number>, { criteria, scale }: Rubric): boolean =>
  Object.entries(scores).every(
    ([criterion, score]) =>
      criteria.some(({ id }) => id === criterion) && score >= scale.min && score <= scale.max,
  );

const fitsChecklist = ({ item, checks }: Judgement, { items, caseChecklists }: Study): boolean =>
  !checks || checks.length === caseChecklists?.[withId(items, item)?.case ?? '']?.criteria.length;

/** A study file can be older than the screens that were rated, so an answer is enough to rebuild its screen. */
function restoredScreen(study: Study, rater: Rater, answer: Answer): Screen | undefined {
  const order = answer.outputs.map(({ item }) => item);
  const sheet = study.sheets.findIndex(
    ({ items }) => items.length === order.length && items.every((item) => order.includes(item)),
  );
  const showings = rater.screens.filter((screen) => screen.sheet === sheet).length;
  if (sheet < 0 || showings >= MOST_SHOWINGS) return undefined;
  return addScreen(study, rater, { id: answer.screen, sheet, order, offeredAt: 0, savedAs: 0 });
}

type Outcome = 'new' | 'known' | 'foreign';

export function recordAnswer(study: Study, rater: Rater, answer: Answer): Outcome {
  const items = answer.outputs.map(({ item }) => item);
  const isSound =
    answer.outputs.every(
      (output) => fitsRubric(output.scores, study.rubric) && fitsChecklist(output, study),
    ) && [undefined, 'tie', 'neither', ...items].includes(answer.preferred);
  const screen =
    isSound && (rater.screens.find(({ id }) => id === answer.screen) ?? restoredScreen(study, rater, answer));
  if (!screen || screen.order.join() !== items.join()) return 'foreign';

  // What the lead gave blind is kept beside anything that they give later.
  // The tab says which it is; the times cover a tab that has not yet heard of the unblinding.
  const isUnblinded = answer.unblinded ?? answer.revision > (rater.unblindedAt ?? Infinity);
  const slot = isUnblinded ? 'unblindedAnswer' : 'answer';
  const standing = isUnblinded ? latestAnswer(screen) : screen.answer;
  if (standing && byStanding(answer, standing) <= 0) return 'known';
  screen[slot] = isUnblinded ? { ...answer, unblinded: true } : answer;
  finishedSheets(study).delete(screen.sheet);
  screen.savedAs = ++study.saves;
  return 'new';
}

export const latestAnswer = (screen: Screen): Answer | undefined => screen.unblindedAnswer ?? screen.answer;

export function recordNotes(rater: Rater, notes: Notes): void {
  const screen = rater.screens.find(({ id }) => id === notes.screen);
  if (screen && notes.revision > (screen.notes?.revision ?? 0)) screen.notes = notes;
}

/** From rating files, or the lead's tab. Counts the answers by what became of them. */
export function mergeAnswers(study: Study, answers: SignedAnswer[]): Record<Outcome, number> {
  const outcomes = { new: 0, known: 0, foreign: 0 };
  for (const { rater: code, ...answer } of answers)
    outcomes[recordAnswer(study, raterWithCode(study, code), answer)] += 1;
  return outcomes;
}

/** Those saved after the study's `since`th save. */
export const signedAnswers = (study: Study, since = 0): SignedAnswer[] =>
  study.raters.flatMap(({ code, screens }) =>
    screens
      .filter(({ savedAs }) => savedAs > since)
      .flatMap(({ answer, unblindedAnswer }) =>
        [answer, unblindedAnswer].flatMap((each) => (each ? { ...each, rater: code } : [])),
      ),
  );
