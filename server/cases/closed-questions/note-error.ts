import { escapeRegExp } from 'es-toolkit';
import { z } from 'zod';
import { seriesKey } from '../../chart/series.ts';
import { dayOf } from '../../chart/time.ts';
import { endingOf, type ChartEvent } from '../../chart/timeline.ts';
import type { ChartView } from '../../chart/view.ts';
import { groupBy } from '../../collections.ts';
import { oneOf } from '../../random.ts';
import type { Builder } from '../references/builder.ts';
import { choice } from '../references/answers.ts';
import { doseOf, drugIn, drugName, standingMedicines } from './drugs.ts';
import { isExact, isIncomplete, isOpen, justWritten, shown, withoutSections } from '../entries.ts';

/** Where a sentence repeats the chart, `pattern` matches just the part to change. */
interface Swap {
  pattern: RegExp;
  wrong: string[];
  evidence: ChartEvent;
}

/** A number that closely follows a word, as in "creatinine is 1.4". */
const numberAfter = (word: string, number: number, gap: number, unit = ''): RegExp =>
  new RegExp(
    String.raw`(?<=\b${escapeRegExp(word)}\b[^\d.,;]{1,${gap}})${escapeRegExp(String(number))}(?:\.?0{1,9}(?<=\.\d{1,20}))?(?![\d/]|[.,]\d)(?= ?${unit})`,
    'i',
  );

/** The share by which a result can be off and still be believed. The body holds a few within narrow limits. */
const stepFor = (test: string): number =>
  /^(?:sodium|chloride|calcium|osmolality|mcv)\b/i.test(test) ? 0.04 : 0.15;

/** A note may rightly speak of how things stood today or yesterday. */
const isFresh = ({ happened }: Pick<ChartEvent, 'happened'>, view: ChartView): boolean =>
  dayOf(happened, view.index) >= -1;

const numbersIn = (events: ChartEvent[]): number[] =>
  events.flatMap(({ value }) => (isExact(value) ? value.number : []));

/** A result becomes an older one that is a step or two away, or else moves by one step. */
const results = (view: ChartView, note: string): Swap[] =>
  [...groupBy(shown(view, 'Observation'), seriesKey).values()].flatMap((series) => {
    const latest = series.at(-1)!;
    const { value } = latest;
    const word = /^[\p{L}\d]{3,}/u.exec(latest.name)?.[0];
    if (!word || !isExact(value) || !isFresh(latest, view)) return [];
    const decimals = String(value.number).split('.')[1]?.length ?? Number(value.number < 10);
    const step = Math.abs(value.number) * stepFor(latest.name);
    // "Creatinine is 1.1, was 1.1" would need no chart.
    const taken = [
      ...numbersIn(series.filter((each) => isFresh(each, view))),
      ...(note.match(/\d+(?:\.\d+)?/g) ?? []).map(Number),
    ];
    const older = numbersIn(series).filter((other) => {
      const distance = Math.abs(other - value.number);
      return distance >= step && distance <= 2 * step && !taken.includes(other);
    });
    const stepped = [value.number - step, value.number + step]
      .filter((other) => value.unit !== '%' || other <= 100)
      .map((other) => other.toFixed(decimals))
      .filter((other) => !taken.includes(Number(other)));
    const wrong = older.length > 0 ? older.map(String) : stepped;
    return { pattern: numberAfter(word, value.number, 12), wrong, evidence: latest };
  });

/** Half of 25 mg is a dose, but not half of 81 mg or of 5 units. */
const canHalve = (amount: number, unit: string): boolean =>
  amount % 2 === 0 || (amount <= 25 && /g$/i.test(unit));

/** A dose becomes one that the patient used to take, or else its half: a multiple is often more than anyone takes. */
function doses(view: ChartView): Swap[] {
  const orders = shown(view, 'MedicationRequest');
  return standingMedicines(orders).flatMap((order) => {
    const [name, dose] = [drugName(order), doseOf(order)];
    if (!dose || !isOpen(order)) return [];
    const { amount, unit } = dose;
    const alike = orders.filter((other) => other.name.toLowerCase().includes(name));
    const inForce = alike.filter((other) => isOpen(other) || isFresh(endingOf(other)!, view)).map(doseOf);
    const isWrong = (other: number): boolean => !inForce.some((each) => each?.amount === other);
    const former = alike
      .filter((other) => drugName(other) === name)
      .map(doseOf)
      .flatMap((each) => (each?.unit === unit ? each.amount : []))
      .filter(isWrong);
    const scaled = [canHalve(amount, unit) ? amount / 2 : amount * 2].filter(isWrong);
    return {
      pattern: numberAfter(name, amount, 16, unit),
      wrong: (former.length > 0 ? former : scaled).map(String),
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

const sentencesToNumber = (note: string): string[] =>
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
  const sentences = sentencesToNumber(note.text);
  if (sentences.length > mostSentences) return 'the note is too long';
  const byKind = errors.map((kind) =>
    kinds[kind](view, note.text).flatMap((swap) =>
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
