import { z } from 'zod';
import { DAY, dayOf } from '../../chart/time.ts';
import { endingOf, type ChartEvent } from '../../chart/timeline.ts';
import { unique } from '../../collections.ts';
import { oneOf } from '../../random.ts';
import type { Builder } from '../references/builder.ts';
import { ranked, setOf } from '../references/answers.ts';
import { doseOf, drugIn, isKnown, drugName, standingMedicines } from './drugs.ts';
import { edited, isFor, isIn, isIncomplete, isOpen, justEnded, keeping, shown } from '../entries.ts';
import { leftAlive } from './stays.ts';

export const newDrugClassSchema = z.strictObject({
  builder: z.literal('new-drug-class'),
  k: z.int().positive(),
});

/** Asked as an order is written. The last day's prescribing is held out, stops too: they tell of a switch. */
export const newDrugClass: Builder<z.infer<typeof newDrugClassSchema>> = ({ k }, view, random) => {
  if (isIncomplete(view, 'MedicationRequest')) return 'the medicine list is incomplete';
  const since = view.index.at - DAY;
  const before = edited(view, (event) =>
    event.type === 'MedicationRequest'
      ? event.known.at <= since && {
          ...event,
          changes: event.changes?.filter(({ known }) => known.at <= since),
        }
      : event,
  );
  const names = shown(before, 'MedicationRequest')
    .filter(isOpen)
    .map(({ name }) => name);
  const taken = new Set(unique(names).flatMap((name) => drugIn(name).classes));
  const newClasses = ({ name }: ChartEvent) => drugIn(name).classes.filter((each) => !taken.has(each));
  const started = shown(view, 'MedicationRequest').filter(
    (order) => order.known.at > since && newClasses(order).length > 0,
  );
  if (started.length === 0) return 'no drug of a new class was started';
  const treated = shown(view, 'Condition').filter(
    (each) => isOpen(each) && started.some((order) => isFor(order, each)),
  );
  if (treated.length === 0) return 'the order names no problem that was on record';
  // Beside a penicillin, all that is new in amoxicillin / clavulanate is the part that nobody would name.
  const partlyNew = started.filter(
    ({ name }) => !isKnown(name) || drugIn(name).classes.some((each) => taken.has(each)),
  );
  const problem = oneOf(
    treated.filter((each) => !partlyNew.some((order) => isFor(order, each))),
    random,
  );
  if (!problem) return 'only part of a combination is known to be new';
  const classes = unique(started.filter((order) => isFor(order, problem)).flatMap(newClasses));
  return {
    reference: ranked(
      classes.map(({ names, ingredients }) => unique([...names, ...ingredients])),
      k,
    ),
    evidence: [problem],
    slots: { problem: problem.name },
    view: before,
  };
};

export const homeMedicinesSchema = z.strictObject({
  builder: z.literal('home-medicines'),
  /** In a chart that never records a stop, an older order may or may not be current. */
  trustedForDays: z.int().positive().default(365),
});

const SALT =
  / (?:hydrochloride|hcl|sodium|potassium|calcium|tartrate|succinate|sulfate|maleate|besylate|mesylate|fumarate)$/;

export const homeMedicines: Builder<z.infer<typeof homeMedicinesSchema>> = ({ trustedForDays }, view) => {
  const stay = justEnded(view);
  if (!stay || !leftAlive(stay)) return 'no discharge';
  if (isIncomplete(view, 'MedicationRequest')) return 'the medicine list is incomplete';
  // A prompt does not show an order's setting, so a ward order that was never closed would pass for a home medicine.
  const visible = keeping(view, (event) => !(isIn(event, ['inpatient']) && isOpen(event)));
  const orders = shown(visible, 'MedicationRequest');
  const forHome = orders.filter((order) => !isIn(order, ['inpatient']));
  const current = standingMedicines(forHome).filter(isOpen);
  if (current.length === 0) return 'no medicine was ordered for home';
  if (current.some((order) => order.happened.at >= stay.happened.at && order.categories.length === 0))
    return 'the orders do not say which are for home';
  if (!orders.some(endingOf) && current.some(({ happened }) => dayOf(happened, view.index) < -trustedForDays))
    return 'old orders have no recorded end';
  const members = current.map((order) => {
    const dose = doseOf(order);
    const names = unique([order.name, drugName(order), drugName(order).replace(SALT, '')]);
    return dose ? { names, detail: `${dose.amount} ${dose.unit}` } : { names };
  });
  return { reference: setOf(members), evidence: [stay, ...current], view: visible };
};
