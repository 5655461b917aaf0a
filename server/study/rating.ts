import { UserError } from '../errors.ts';
import { randomId } from '../random.ts';
import type { Answer } from './answer.ts';
import type { Rater, Screen, Study } from './study.ts';

export function joinAsRater(study: Study, person: string): Rater {
  let rater = study.raters.find((known) => known.person === person);
  if (!rater) {
    rater = { code: `R${study.raters.length + 1}`, person, screens: [] };
    study.raters.push(rater);
  }
  return rater;
}

/** Each further rater of a sheet sees its outputs moved on by one place, which balances the sides. */
export function assignSheet(study: Study, rater: Rater, sheet: number): Screen {
  const { items } = study.sheets[sheet]!;
  const shift = study.raters.filter(({ screens }) => screens.some((seen) => seen.sheet === sheet)).length;
  const order = items.map((_, place) => items[(place + shift) % items.length]!);
  const screen = { id: randomId('v'), sheet, order, answer: null };
  rater.screens.push(screen);
  return screen;
}

export function recordAnswer(study: Study, rater: Rater, answer: Answer): void {
  const screen = rater.screens.find(({ id }) => id === answer.screen);
  const fitsRubric = ([criterion, score]: [string, number]): boolean =>
    study.rubric.criteria.some(
      ({ id, anchors }) => id === criterion && anchors.some((a) => a.score === score),
    );
  if (
    !screen ||
    answer.outputs.map(({ item }) => item).join() !== screen.order.join() ||
    !answer.outputs.every(({ scores }) => Object.entries(scores).every(fitsRubric))
  ) {
    throw new UserError(
      'bad-input',
      'These scores do not fit a screen that you were given.',
      'Reload the page.',
    );
  }
  if (answer.revision > (screen.answer?.revision ?? 0)) screen.answer = answer;
}
