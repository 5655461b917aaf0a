import { z } from 'zod';
import { dayOf } from '../../chart/time.ts';
import { endingOf, type ChartEvent } from '../../chart/timeline.ts';
import { oneOf, type Random } from '../../random.ts';
import type { Answer, Builder } from '../references/builder.ts';
import { choice } from '../references/answers.ts';
import { drugIn, drugTermSchema, isAnyOf, isKnown, drugName, standingMedicines } from './drugs.ts';
import { isIn, isIncomplete, isOpen, shown } from '../entries.ts';

const terms = z.array(drugTermSchema);

/** `unclearWith` is what a careful prescriber could argue about, so the drug is then never the safe one. */
const proposals = z
  .array(
    z.strictObject({ drug: z.string().min(1), conflictsWith: terms.min(1), unclearWith: terms.default([]) }),
  )
  .min(2);

export const allergyCheckSchema = z.strictObject({ builder: z.literal('allergy-check'), proposals });
export const interactionCheckSchema = z.strictObject({ builder: z.literal('interaction-check'), proposals });

/** A coin decides the answer, and only where both are possible, so the chart alone never tells which it is. */
function propose(
  all: z.infer<typeof proposals>,
  certain: ChartEvent[],
  possible: ChartEvent[],
  random: Random,
): Answer | string {
  const sure = certain.map(({ name }) => drugIn(name));
  const maybe = possible.map(({ name }) => drugIn(name));
  const unsafe = all.filter(({ conflictsWith }) => sure.some((drug) => isAnyOf(drug, conflictsWith)));
  const safe = all.filter(
    ({ conflictsWith, unclearWith }) =>
      !maybe.some((drug) => isAnyOf(drug, [...conflictsWith, ...unclearWith])),
  );
  if (unsafe.length === 0) return 'no proposed drug conflicts with this chart';
  if (safe.length === 0 || !possible.every(({ name }) => isKnown(name)))
    return 'no proposed drug is known to be free of conflict';
  const conflicts = random() < 0.5;
  return {
    reference: choice(conflicts ? 'yes' : 'no', ['yes', 'no']),
    evidence: possible,
    slots: { drug: oneOf(conflicts ? unsafe : safe, random)!.drug },
  };
}

export const allergyCheck: Builder<z.infer<typeof allergyCheckSchema>> = (options, view, random) => {
  if (isIncomplete(view, 'AllergyIntolerance')) return 'the allergy list is incomplete';
  const toDrugs = shown(view, 'AllergyIntolerance').filter(
    (allergy) => drugIn(allergy.name).classes.length > 0 || !isIn(allergy, ['food', 'environment']),
  );
  return propose(options.proposals, toDrugs, toDrugs, random);
};

/** Fluoxetine, the slowest of the common drugs to clear, interacts for five weeks. */
const WASHOUT_DAYS = 35;

export const interactionCheck: Builder<z.infer<typeof interactionCheckSchema>> = (options, view, random) => {
  if (isIncomplete(view, 'MedicationRequest', 'MedicationStatement'))
    return 'the medicine list is incomplete';
  const all = shown(view, 'MedicationRequest', 'MedicationStatement');
  const possible = all.filter((entry) => {
    const end = endingOf(entry);
    return !end || dayOf(end.happened, view.index) >= -WASHOUT_DAYS;
  });
  const onePerName = [...new Map(possible.map((entry) => [entry.name, entry])).values()];
  // Where a drug is both ordered and reported, a stop counts: the report may be of what was taken until then.
  const ordered = standingMedicines(shown(view, 'MedicationRequest'));
  const onlyReported = standingMedicines(shown(view, 'MedicationStatement')).filter(
    (entry) => !ordered.some((order) => drugName(order) === drugName(entry)),
  );
  const stopped = new Set(standingMedicines(all).filter(endingOf).map(drugName));
  const certain = [...ordered, ...onlyReported].filter(
    (entry) => isOpen(entry) && !stopped.has(drugName(entry)),
  );
  return propose(options.proposals, certain, onePerName, random);
};
