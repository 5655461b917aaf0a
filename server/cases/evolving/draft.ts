import { isQuantity, type ChartEvent } from '../../chart/timeline.ts';
import type { ChartView, IndexTime } from '../../chart/view.ts';
import { unique } from '../../collections.ts';
import { referenceOf, TOO_LONG, withDates, type Draft, type Setting } from '../draft.ts';
import type { Reference } from '../reference.ts';
import { mentions } from '../words.ts';
import { stagesFrom, type Told } from './conversation.ts';

type Staged = Extract<Reference, { type: 'staged' }>;

export interface StagedDraft extends Omit<Draft, 'origin'> {
  /** The resources that each turn adds. */
  stageSources: string[][];
}

const wordsOf = ({ name, text, value, changes = [] }: ChartEvent): string =>
  [name, text, !isQuantity(value) && value, ...changes.map((change) => change.text)]
    .filter(Boolean)
    .join('\n');

/** What the builder itself shows, it has checked. */
function namesAnswer({ news, answer: { untilRevealed } }: Told, accepted: string[][]): boolean {
  const added = news.filter(
    (event) => untilRevealed && JSON.stringify(untilRevealed(event)) !== JSON.stringify(event),
  );
  return added.some((event) => accepted.flat().some((name) => mentions(wordsOf(event), name)));
}

/** For jurors and raters. */
function described(stages: Staged['stages'], hasOneAnswer: boolean): string {
  const answers = stages.map(({ accepted }) => accepted.map(([name]) => name).join('; or '));
  return hasOneAnswer
    ? `Known in hindsight, and perhaps not to be told at an early stage: ${answers[0]}`
    : answers.map((answer, place) => `Stage ${place + 1}: ${answer}`).join('\n');
}

/** One conversation that begins at an occasion, or why there is none. */
export function draftInStages(
  known: ChartView,
  occasion: { index: IndexTime; anchor?: ChartEvent },
  setting: Setting,
): StagedDraft | string {
  const { index } = known;
  const told: Told[] = [];
  for (const stage of stagesFrom(occasion.index, known, setting)) {
    if (typeof stage !== 'string') told.push(stage);
    // A conversation that the chart cuts short is still a case, but not one that a model's context would.
    else if (told.length < 2 || stage === TOO_LONG) return stage;
  }
  if (told.length < 2) return 'nothing new followed the first stage';

  const stages: Staged['stages'] = [];
  for (const [place, each] of told.entries()) {
    const reference = referenceOf(each.answer, { anchor: occasion.anchor, index }, setting);
    if (typeof reference === 'string') return reference;
    if (reference.type !== 'ranked') throw new TypeError('A stage needs a ranked reference.');
    if (!each.stage.mayNameAnswer && namesAnswer(each, reference.accepted))
      return `the chart names the answer at stage ${place + 1}`;
    stages.push({ ...reference, text: `${reference.text}\nConfidence: 100%` });
  }

  const stageSources = told.map(({ news }) => unique(news.map(({ source }) => source)));
  return {
    index,
    turns: told.map(({ turn }) => turn),
    reference: withDates(
      { type: 'staged', text: described(stages, told[0]!.answer === told[1]!.answer), stages },
      index,
    ),
    omitted: told.flatMap(({ omitted }) => omitted),
    sources: unique(stageSources.flat()),
    stageSources,
  };
}
