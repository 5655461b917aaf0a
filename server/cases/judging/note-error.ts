import { escapeRegExp } from 'es-toolkit';
import { z } from 'zod';
import { seriesKey } from '../../chart/series.ts';
import { dayOf } from '../../chart/time.ts';
import { isQuantity, type ChartEvent } from '../../chart/timeline.ts';
import type { ChartView } from '../../chart/view.ts';
import { groupBy } from '../../collections.ts';
import { oneOf } from '../../random.ts';
import type { Builder } from '../references/builder.ts';
import { choice } from './answers.ts';
import { doseOf, drugIn, shortName, standingMedicines } from './drugs.ts';
import { isIncomplete, isOpen, justWritten, shown, withoutSections } from './reading.ts';

/** Where a sentence repeats the chart, `pattern` matches just the part to change. */
interface Swap {
  pattern: RegExp;
  wrong: string[];
  evidence: ChartEvent;
}

/** A number that closely follows a word, as in "creatinine is 1.4". */
const numberAfter = (word: string, number: number, gap: number, unit = ''): RegExp =>
  new RegExp(
    String.raw`(?<=\b${escapeRegExp(word)}\b[^\d.,;]{1,${gap}})${escapeRegExp(String(number))}(?:\.?0+(?<=\.\d+))?(?![\d/]|[.,]\d)(?= ?${unit})`,
    'i',
  );

const results = (view: ChartView): Swap[] =>
  [...groupBy(shown(view, 'Observation'), seriesKey).values()].flatMap((series) => {
    const latest = series.at(-1)!;
    const { value } = latest;
    const word = /^[\p{L}\d]{3,}/u.exec(latest.name)?.[0];
    if (!word || !isQuantity(value) || value.comparator || dayOf(latest.happened, view.index) < -1) return [];
    const decimals = String(value.number).split('.')[1]?.length ?? Number(value.number < 10);
    const charted = series.flatMap((each) => (isQuantity(each.value) ? each.value.number : []));
    const wrong = [0.75, 1.3]
      .map((factor) => (value.number * factor).toFixed(decimals))
      .filter((other) => !charted.includes(Number(other)));
    return { pattern: numberAfter(word, value.number, 12), wrong, evidence: latest };
  });

function doses(view: ChartView): Swap[] {
  const orders = shown(view, 'MedicationRequest');
  return standingMedicines(orders).flatMap((order) => {
    const [name, dose] = [shortName(order), doseOf(order)];
    if (!dose || !isOpen(order)) return [];
    const charted = orders.filter((other) => other.name.toLowerCase().includes(name)).map(doseOf);
    const wrong = [dose.amount * 2, dose.amount * 4].filter(
      (other) => !charted.some((each) => each?.amount === other),
    );
    return {
      pattern: numberAfter(name, dose.amount, 16, dose.unit),
      wrong: wrong.map(String),
      evidence: order,
    };
  });
}

/** A drug that was ordered today becomes another of its class that was never ordered. */
function medicines(view: ChartView): Swap[] {
  if (isIncomplete(view, 'MedicationRequest')) return [];
  const orders = shown(view, 'MedicationRequest');
  const everOrdered = orders.map(({ name }) => name.toLowerCase()).join('\n');
  return orders
    .filter(({ happened }) => dayOf(happened, view.index) === 0)
    .flatMap((order) => {
      const { ingredients, classes } = drugIn(order.name);
      if (ingredients.length !== 1) return [];
      // Only where the note itself says that it is begun: elsewhere the name may be history or advice.
      const begun = String.raw`(?<=\b(?:start|started|begin|add|added) )${ingredients[0]}\b`;
      const wrong = classes[0]!.ingredients.filter((other) => !everOrdered.includes(other));
      return { pattern: new RegExp(begun, 'i'), wrong, evidence: order };
    });
}

const kinds = { result: results, dose: doses, medicine: medicines };
type Kind = keyof typeof kinds;

export const noteErrorSchema = z.strictObject({
  builder: z.literal('note-error'),
  errors: z.array(z.enum(Object.keys(kinds) as Kind[])).min(1),
  mostSentences: z.int().positive().default(80),
});

/** Not after a title or a list's number. */
const SENTENCE_BREAK = /\n+|(?<=[.!?])(?<!\b(?:Mr|Mrs|Ms|Dr|St|vs|[A-Z])\.) +(?=[\p{Lu}[])/u;

const sentencesIn = (note: string): string[] =>
  note
    .replace(/^[ #*-]*(?:\d+[.)] )?/gm, '')
    .split(SENTENCE_BREAK)
    .map((sentence) => sentence.trim())
    .filter(Boolean);

/** After MEDEC (Ben Abacha et al. 2024, arXiv:2412.19260). A note is left clean only if it could have had an error. */
export const noteError: Builder<z.infer<typeof noteErrorSchema>> = (
  { errors, mostSentences },
  view,
  random,
) => {
  const note = justWritten(view);
  if (!note) return 'the note is not readable';
  const sentences = sentencesIn(note.text);
  if (sentences.length > mostSentences) return 'the note is too long';
  const byKind = errors.map((kind) =>
    kinds[kind](view).flatMap((swap) =>
      sentences.flatMap((sentence, at) =>
        swap.wrong.length > 0 && swap.pattern.test(sentence) ? { ...swap, at } : [],
      ),
    ),
  );
  const ways = oneOf(
    byKind.filter((each) => each.length > 0),
    random,
  );
  if (!ways) return 'nothing in the note can be checked against the chart';
  const { at, pattern, wrong, evidence } = oneOf(ways, random)!;
  const isPlanted = random() < 0.5;
  if (isPlanted) sentences[at] = sentences[at]!.replace(pattern, oneOf(wrong, random)!);
  const numbers = sentences.map((_, position) => String(position + 1));
  return {
    reference: choice(isPlanted ? numbers[at]! : 'none', ['none', ...numbers]),
    evidence: [note, evidence],
    view: withoutSections(view, 'DocumentReference'),
    material: {
      heading: 'Note to check, written today',
      text: sentences.map((sentence, position) => `${numbers[position]}. ${sentence}`).join('\n'),
    },
  };
};
