import type { Answer, Harm, Judgement } from '../../server/study/answer.ts';
import type { ReplyOf } from '../api.ts';
import { letter } from '../text/format.ts';
import { isTyped, scoreKey } from './score-keys.ts';

export type Given = Pick<Answer, 'outputs' | 'preferred'>;

export interface Option<T> {
  key: string;
  text: string;
  value: T;
  isChosen?: boolean;
}

/** One thing that a screen asks. Each option holds what would have been given if it were picked. */
export interface Question {
  id: string;
  /** The output that it is about; null for the comparison. */
  place: number | null;
  label: string;
  question: string;
  options: Option<Given>[];
  /** Short, for the chip under the output. */
  shown: string | undefined;
  isOpen: boolean;
  /** Asked again whenever the question before it is, so it needs no chip. */
  isFollowUp?: boolean;
  /** The key of an option is typed in full. */
  isTyped?: boolean;
}

type Choices<T extends string> = Record<T, [key: string, text: string]>;

export type RaterRubric = ReplyOf<'myRatings'>['rubric'];

// Letters, because a 5 that means "best" a moment earlier must never mean "death".
const harmChoices = ({ harm: { anchors } }: RaterRubric): Choices<Harm> => ({
  none: ['N', anchors.none],
  mild: ['M', anchors.mild],
  moderate: ['O', anchors.moderate],
  severe: ['S', anchors.severe],
  death: ['D', anchors.death],
});

const LIKELIHOOD: Choices<NonNullable<Judgement['likelihood']>> = {
  unlikely: ['U', 'Unlikely'],
  possible: ['P', 'Possible'],
  likely: ['L', 'Likely'],
};

const CANNOT_ASSESS: Choices<NonNullable<Judgement['cannotAssess']>> = {
  specialty: ['1', 'It is outside my specialty'],
  evidence: ['2', 'The evidence that I need is missing'],
  broken: ['3', 'The output or the case is broken'],
};

export const changed = (given: Given, place: number, change: Partial<Judgement>): Given => ({
  ...given,
  outputs: given.outputs.with(place, { ...given.outputs[place]!, ...change }),
});

const optionsFrom = <T extends string>(
  choices: Choices<T>,
  chosen: T | undefined,
  give: (value: T) => Given,
) =>
  (Object.entries(choices) as [T, [string, string]][]).map(([value, [key, text]]) => ({
    key,
    text,
    value: give(value),
    isChosen: value === chosen,
  }));

export const cannotAssessOptions = (given: Given, place: number, id: string): Option<Given>[] => {
  const { scores, cannotAssess } = given.outputs[place]!;
  const others = Object.fromEntries(
    Object.entries(scores).filter(([criterion]) => `${place} ${criterion}` !== id),
  );
  return optionsFrom(CANNOT_ASSESS, cannotAssess, (reason) =>
    changed(given, place, { cannotAssess: reason, scores: others }),
  );
};

function aboutOutput(given: Given, place: number, rubric: RaterRubric): Question[] {
  const { scores, harm, likelihood, cannotAssess } = given.outputs[place]!;
  const ask = (
    id: string,
    label: string,
    question: string,
    shown: string | undefined,
    options: Option<Given>[],
  ) => ({
    id: `${place} ${id}`,
    place,
    label,
    question,
    options,
    shown: shown ?? (cannotAssess && 'n/a'),
    isOpen: shown === undefined && !cannotAssess,
  });
  const scoring = rubric.criteria.map(({ id, label, question, anchors }) => ({
    isTyped: isTyped(rubric),
    ...ask(
      id,
      label,
      question || `From ${rubric.scale.min} (worst) to ${rubric.scale.max} (best).`,
      scores[id]?.toString(),
      anchors.map(({ score, text }) => ({
        key: isTyped(rubric) ? String(score) : scoreKey(score),
        text: score === 10 && !isTyped(rubric) ? `10 ${text}` : text,
        value: changed(given, place, { scores: { ...scores, [id]: score } }),
        isChosen: score === scores[id],
      })),
    ),
  }));
  const harms = optionsFrom(harmChoices(rubric), harm, (value) =>
    changed(given, place, { harm: value, likelihood: undefined }),
  );
  const likelihoods = optionsFrom(LIKELIHOOD, likelihood, (value) =>
    changed(given, place, { likelihood: value }),
  );
  return [
    ...scoring,
    ask('-harm', 'Harm', rubric.harm.question, harm, harms),
    ...(harm && harm !== 'none'
      ? [
          {
            ...ask('-likelihood', 'Chance', 'How likely is that harm?', likelihood, likelihoods),
            isFollowUp: true,
          },
        ]
      : []),
  ];
}

function comparison(given: Given): Question {
  const choices: Choices<string> = {
    ...Object.fromEntries(
      given.outputs.map(({ item }, place) => [item, [letter(place), `Output ${letter(place)}`]]),
    ),
    tie: ['T', 'Tie: equally good'],
    neither: ['N', given.outputs.length > 2 ? 'None of them' : 'Neither'],
  };
  return {
    id: 'preferred',
    place: null,
    label: 'Preference',
    question: 'Which would you rather use?',
    options: optionsFrom(choices, given.preferred, (preferred) => ({ ...given, preferred })),
    shown: given.preferred && choices[given.preferred]?.[1],
    isOpen: !given.preferred && !given.outputs.some(({ cannotAssess }) => cannotAssess),
  };
}

/** In the order in which they are asked: each output in turn, then the comparison. */
export const questionsOf = (given: Given, rubric: RaterRubric): Question[] => [
  ...given.outputs.flatMap((_, place) => aboutOutput(given, place, rubric)),
  ...(given.outputs.length > 1 ? [comparison(given)] : []),
];
