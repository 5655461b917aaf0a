import { z } from 'zod';
import { currentEntries } from '../../chart/lines/common.ts';
import type { ChartEvent } from '../../chart/timeline.ts';
import { groupBy, unique } from '../../collections.ts';
import { spaced } from '../words.ts';
import { drugClasses, type DrugClass } from './drug-classes.ts';
import { isOpen } from '../entries.ts';

const terms = new Set(drugClasses.flatMap(({ names, ingredients }) => [names[0]!, ...ingredients]));

export const drugTermSchema = z
  .string()
  .refine((term) => terms.has(term), 'Name a class or an ingredient that is in the table of drug classes');

export interface Drug {
  ingredients: string[];
  classes: DrugClass[];
}

const lookups = drugClasses.map((drugClass) => ({
  drugClass,
  // An allergy is often recorded against a whole class.
  names: drugClass.names.flatMap((name) => [spaced(name), spaced(`${name}s`)]),
  ingredients: drugClass.ingredients.map((ingredient) => ({ ingredient, words: spaced(ingredient) })),
}));

/** What the table knows of a product or an allergen, by its name. */
export function drugIn(name: string): Drug {
  const words = spaced(name);
  const found = lookups.flatMap(({ drugClass, ingredients }) =>
    ingredients
      .filter((each) => words.includes(each.words))
      .map(({ ingredient }) => ({ ingredient, drugClass })),
  );
  const named = lookups.filter(({ names }) => names.some((each) => words.startsWith(each)));
  return {
    // Insulin glargine is not also plain insulin.
    ingredients: found
      .map(({ ingredient }) => ingredient)
      .filter((each, _, all) => !all.some((other) => other.startsWith(`${each} `))),
    classes: unique((found.length > 0 ? found : named).map(({ drugClass }) => drugClass)),
  };
}

export const classesOf = ({ classes }: Drug): string[] => classes.map(({ names }) => names[0]!);

export const isAnyOf = (drug: Drug, wanted: string[]): boolean =>
  [...drug.ingredients, ...classesOf(drug)].some((term) => wanted.includes(term));

/** A unit's slash, as in MG/ML, joins no two drugs. */
const BETWEEN_DRUGS = / (?:[/+&]|and|with) |(?<=\p{L}{4})[/-](?=\p{L}{5})/iu;

/** Whether the table knows every part of a combination. */
export const isKnown = (name: string): boolean =>
  name.split(BETWEEN_DRUGS).every((part) => drugIn(part).classes.length > 0);

/** "24 HR metoprolol succinate 50 MG Oral Tablet" is metoprolol. Outside the table, it is what precedes the strength. */
export function drugName({ name }: ChartEvent): string {
  const known = isKnown(name) && drugIn(name).ingredients.join(' / ');
  return (
    known ||
    name
      .replace(/^[\d.]+ \S+ /, '')
      .split(/ \d/)[0]!
      .toLowerCase()
  );
}

/** For each drug, whatever its strength, the entry that says how things stand. */
export const standingMedicines = (events: ChartEvent[]): ChartEvent[] =>
  Array.from(groupBy(currentEntries(events), drugName).values(), (alike) =>
    alike.reduce((a, b) => ((b.happened.at - a.happened.at || Number(isOpen(b)) - 0.5) > 0 ? b : a)),
  );

/** The amount with which the directions begin, as in "10 mg by mouth daily". */
export function doseOf({ text = '' }: ChartEvent): { amount: number; unit: string } | undefined {
  const [, amount, unit] = /^(?:take )?(\d+(?:\.\d+)?) ?(mg|mcg|g|units?|meq)(?![\w/])/i.exec(text) ?? [];
  // Several steps, as in a taper, have no one dose.
  return unit && !text.includes(';') ? { amount: Number(amount), unit } : undefined;
}
