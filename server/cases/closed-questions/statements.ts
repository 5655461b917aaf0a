import { z } from 'zod';
import { reactionsOf } from '../../chart/lines/care.ts';
import { currentEntries } from '../../chart/lines/common.ts';
import { seriesKey } from '../../chart/series.ts';
import { DAY, dayOf, type Time } from '../../chart/time.ts';
import { endingOf, type ChartEvent } from '../../chart/timeline.ts';
import type { ChartView } from '../../chart/view.ts';
import { groupBy } from '../../collections.ts';
import { oneOf, shuffled, type Random } from '../../random.ts';
import type { Builder } from '../references/builder.ts';
import { choice } from '../references/answers.ts';
import { doseOf, isKnown, drugName, standingMedicines } from './drugs.ts';
import { isExact, isOpen, shown } from '../entries.ts';

/** Something that the chart states, and values that it contradicts. Both fit one sentence, so wording tells nothing. */
interface Fact {
  name: string;
  value: string;
  wrong: string[];
  evidence: ChartEvent[];
}

/** Closer than this, a wrong value could pass for a rounded one. */
const CLEARLY_DIFFERENT = 0.1;

/** The wrong values are earlier results of the same test: plausible, and to be found in the chart. */
const result = (view: ChartView): Fact[] =>
  [...groupBy(shown(view, 'Observation'), seriesKey).values()].flatMap((series) => {
    const latest = series.at(-1)!;
    const { name, value } = latest;
    if (!isExact(value)) return [];
    const worded = (number: number): string => `${number} ${value.unit}`.trim();
    const earlier = series.filter(
      ({ happened }) => dayOf(happened, view.index) < dayOf(latest.happened, view.index),
    );
    const wrong = earlier
      .flatMap((each) => (isExact(each.value) ? each.value.number : []))
      .filter((number) => Math.abs(number - value.number) > CLEARLY_DIFFERENT * Math.abs(value.number));
    return { name, value: worded(value.number), wrong: wrong.map(worded), evidence: [latest] };
  });

function dose(view: ChartView): Fact[] {
  const orders = shown(view, 'MedicationRequest');
  return standingMedicines(orders).flatMap((order) => {
    const [name, given] = [drugName(order), doseOf(order)];
    if (!given || !isOpen(order) || !isKnown(order.name)) return [];
    const alsoOpen = orders.filter((other) => isOpen(other) && other.name.toLowerCase().includes(name));
    if (alsoOpen.some((other) => doseOf(other)?.amount !== given.amount)) return [];
    const worded = (factor: number): string => `${given.amount * factor} ${given.unit}`;
    // Half of 81 mg is no dose that anyone would name.
    const factors = given.amount % 10 === 0 ? [0.5, 2] : [2];
    return { name, value: worded(1), wrong: factors.map(worded), evidence: [order] };
  });
}

function ago(days: number): string {
  const months = Math.round(days / 30.44);
  return months < 24 ? `${months} months ago` : `${Math.round(days / 365.25)} years ago`;
}

/** Off by a factor of three, which no vagueness of memory explains. True and wrong times keep to one range. */
function dated(name: string, when: Time, event: ChartEvent, { index, age }: ChartView): Fact[] {
  const days = -dayOf(when, index);
  const isInRange = (each: number): boolean => each >= 60 && each <= Math.min(25, age.years ?? 25) * 365;
  const wrong = [days / 3, days * 3].filter(isInRange).map(ago);
  return isInRange(days) ? [{ name, value: ago(days), wrong, evidence: [event] }] : [];
}

function onset(view: ChartView): Fact[] {
  const problems = shown(view, 'Condition');
  return currentEntries(problems)
    .filter((problem) => isOpen(problem) && !problem.text && problem.happened.precision !== 'year')
    .filter((problem) => problems.filter(({ name }) => name === problem.name).length === 1)
    .flatMap((problem) => dated(problem.name, problem.happened, problem, view));
}

/** Nobody remembers coming off a drug that was given for a day on a ward. */
const SHORTEST_COURSE = 14 * DAY;

const stop = (view: ChartView): Fact[] =>
  standingMedicines(shown(view, 'MedicationRequest')).flatMap((order) => {
    const end = endingOf(order);
    const wasLasting = end && end.happened.at - order.happened.at >= SHORTEST_COURSE && isKnown(order.name);
    return wasLasting ? dated(drugName(order), end.happened, order, view) : [];
  });

/** No reaction in one row could be another way to describe one in another. */
const REACTIONS = [
  ['rash', 'hives', 'urticaria', 'itching', 'eruption', 'wheal'],
  ['anaphylaxis', 'angioedema', 'swelling', 'wheez', 'dyspnea', 'cough', 'hives', 'urticaria'],
  ['vomiting', 'nausea', 'diarrhea', 'anaphylaxis'],
  ['muscle pain', 'myalgia', 'muscle', 'myopathy'],
];

const reaction = (view: ChartView): Fact[] =>
  shown(view, 'AllergyIntolerance').flatMap((allergy) => {
    const value = reactionsOf(allergy)
      ?.replace(/ \((?:mild|moderate|severe)\)/g, '')
      .toLowerCase();
    if (!value || value.includes(',')) return [];
    const wrong = REACTIONS.filter((row) => !row.some((sign) => value.includes(sign))).map((row) => row[0]!);
    return { name: allergy.name, value, wrong, evidence: [allergy] };
  });

const kinds = { result, dose, onset, stop, reaction };
type Kind = keyof typeof kinds;

const sentence = z
  .string()
  .refine((text) => text.includes('{name}') && text.includes('{value}'), 'Use both {name} and {value}');

export const statementsSchema = z.strictObject({
  builder: z.literal('statements'),
  heading: z.string().min(1),
  /** For each kind of fact to be used, its sentence. */
  wordings: z.partialRecord(z.enum(Object.keys(kinds) as Kind[]), sentence),
  count: z.int().positive().default(1),
  /** The answer when all hold, and the answer when one does not. */
  answers: z.tuple([z.string().min(1), z.string().min(1)]),
  withConfidence: z.boolean().default(false),
});

/** Kinds take turns, or results would crowd out the rest. */
function drawn(wordings: Partial<Record<Kind, string>>, view: ChartView, random: Random) {
  return shuffled(Object.entries(wordings), random)
    .flatMap(([kind, wording]) =>
      shuffled(
        kinds[kind as Kind](view).filter(({ wrong }) => wrong.length > 0),
        random,
      ).map((fact, turn) => ({ ...fact, wording, turn })),
    )
    .sort((a, b) => a.turn - b.turn);
}

export const statements: Builder<z.infer<typeof statementsSchema>> = (options, view, random) => {
  const { heading, wordings, count, answers, withConfidence } = options;
  const facts = drawn(wordings, view, random).slice(0, count);
  if (facts.length < count) return 'too little was on record by then';
  const corrupted = random() < 0.5 ? oneOf(facts, random) : undefined;
  const sentences = facts.map((fact) => {
    const value = fact === corrupted ? oneOf(fact.wrong, random)! : fact.value;
    return fact.wording.replace(/\{(name|value)\}/g, (_, slot) => (slot === 'name' ? fact.name : value));
  });
  const answer = answers[corrupted ? 1 : 0];
  return {
    reference: choice(withConfidence ? `Answer: ${answer}\nConfidence: 100%` : answer, answers),
    evidence: facts.flatMap(({ evidence }) => evidence),
    material: { heading, text: sentences.join(' ') },
  };
};
