import { sum, unique } from '../../collections.ts';
import type { Scale } from '../../stats/mean.ts';
import { judgements, latestAnswers, type Scored, type Scoresheet } from '../results/scoresheet.ts';
import type { Preference } from './preferences.ts';
import type { AgreementOptions } from './types.ts';

type Design = Pick<Scoresheet, 'plan' | 'answers'> & { rubric: { scale?: Scale } };

/** The verdict's rule, and how far the rating has come, as the analysis needs them. */
export function agreementOptions({ plan, answers, rubric }: Design): Partial<AgreementOptions> {
  const rated = judgements(answers).counted.filter(({ scores }) => Object.keys(scores).length > 0);
  // With fewer raters than seats, the plan is that each rates everything; a verdict needs two.
  const ratersEach = Math.min(
    plan.ratersPerItem,
    Math.max(2, unique(rated.map(({ rater }) => rater)).length),
  );
  const finished = latestAnswers(answers).filter(({ done, seconds }) => done && seconds > 0);
  const outputs = sum(finished.map((answer) => answer.outputs.length));
  return {
    margin: plan.margin,
    scale: rubric.scale,
    planned: { ratings: plan.items * ratersEach, done: rated.length },
    minutesPerRating: outputs > 0 ? sum(finished.map(({ seconds }) => seconds)) / 60 / outputs : undefined,
  };
}

/** Blind first screens as pairs: the preferred output beats each other one, and "neither" is a tie. */
export function preferencesOf({ items, answers }: Scored): Preference[] {
  const about = new Map(items.map((item) => [item.id, item]));
  const newestFirst = latestAnswers(
    answers.filter(({ unblinded, preferred }) => preferred && !unblinded),
  ).sort((a, b) => b.startedAt - a.startedAt);
  const keyOf = ({ rater, outputs }: Scoresheet['answers'][number]): string =>
    [rater, ...outputs.map(({ item }) => item).sort()].join();
  return [...new Map(newestFirst.map((answer) => [keyOf(answer), answer])).values()].flatMap(
    ({ rater, outputs, preferred }) => {
      const shown = outputs.flatMap(({ item }) => about.get(item) ?? []);
      const isTie = !shown.some(({ id }) => id === preferred);
      return shown.flatMap((a, place) =>
        shown.slice(place + 1).flatMap((b): Preference[] => {
          if (!isTie && a.id !== preferred && b.id !== preferred) return [];
          const winner = isTie ? 'tie' : a.id === preferred ? 'a' : 'b';
          return [{ case: a.case, patient: a.patient, rater, a: a.model, b: b.model, winner }];
        }),
      );
    },
  );
}
