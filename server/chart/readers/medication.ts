import { z } from 'zod';
import { whenOver, type Time } from '../time.ts';
import { REMARKS } from '../wording.ts';
import {
  bareCodes,
  codesOf,
  concept,
  inWords,
  joined,
  list,
  maybe,
  nameOf,
  oneLine,
  period,
  quantity,
  reasonFields,
  reasonsOf,
  reference,
  referenceKey,
  string,
  time,
} from '../datatypes.ts';
import { dosage, instructionsOf } from './dosage.ts';
import { drugFields, drugOf, drugReferences } from './drugs.ts';
import { defineReader, ended, ownStatus } from './reader.ts';

/** The steps of a taper end with the last of them; one open step leaves the order open. */
function lastOf(ends: (Time | undefined)[]): Time | undefined {
  return ends.every((end) => end !== undefined) ? ends.toSorted((a, b) => a.at - b.at).at(-1) : undefined;
}

export const medicationRequest = defineReader({
  schema: z.object({
    status: string,
    statusReason: maybe(concept),
    intent: string,
    doNotPerform: maybe(z.boolean()),
    reportedBoolean: maybe(z.boolean()),
    category: list(concept),
    authoredOn: time,
    dosageInstruction: list(dosage),
    dispenseRequest: maybe(z.object({ validityPeriod: period })),
    ...drugFields,
    ...reasonFields,
  }),
  coded: ({ category, medicationCodeableConcept }) => ({
    categories: bareCodes(...category),
    codes: codesOf(medicationCodeableConcept),
  }),
  statuses: ({ status, doNotPerform }) => [status, doNotPerform ? 'prohibited' : undefined],
  notDone: ['draft', 'prohibited'],
  refersTo: drugReferences,
  read(resource, lookup) {
    const bounds = resource.dosageInstruction.map(({ timing }) => timing?.repeat?.boundsPeriod);
    const validity = resource.dispenseRequest?.validityPeriod;
    const happened = resource.authoredOn ?? bounds[0]?.start ?? validity?.start;
    if (!happened) return 'undated';
    const reported = resource.reportedBoolean || resource.intent === 'plan';
    return {
      name: drugOf(resource, lookup),
      happened,
      known: whenOver(happened),
      text: joined([
        instructionsOf(resource.dosageInstruction),
        reported && REMARKS.reported,
        // MEDITECH files home medications as proposals.
        !reported && resource.intent === 'proposal' && REMARKS.proposed,
      ]),
      reasons: reasonsOf(resource),
      changes: ended(lastOf(bounds.map((step) => step?.end)) ?? validity?.end, {
        text: nameOf(resource.statusReason),
      }),
    };
  },
});

const taken = z.object({
  status: string,
  category: maybe(concept),
  effectiveDateTime: time,
  effectivePeriod: period,
  ...drugFields,
  ...reasonFields,
});

const codedAsTaken = ({ category, medicationCodeableConcept }: z.infer<typeof taken>) => ({
  categories: bareCodes(category),
  codes: codesOf(medicationCodeableConcept),
});

export const medicationStatement = defineReader({
  schema: taken.extend({ dateAsserted: time, dosage: list(dosage) }),
  coded: codedAsTaken,
  statuses: ownStatus,
  notDone: ['not-taken'],
  refersTo: drugReferences,
  read(resource, lookup) {
    const start = resource.effectiveDateTime ?? resource.effectivePeriod?.start;
    // What a patient takes is as old as the last time that somebody asked.
    const happened = resource.dateAsserted ?? start;
    if (!happened) return 'undated';
    return {
      name: drugOf(resource, lookup),
      happened,
      known: whenOver(happened),
      text: instructionsOf(resource.dosage),
      reasons: reasonsOf(resource),
      changes: ended(resource.effectivePeriod?.end),
    };
  },
});

export const medicationAdministration = defineReader({
  schema: taken.extend({
    request: maybe(reference),
    dosage: maybe(
      z.object({
        text: string,
        route: maybe(concept),
        method: maybe(concept),
        dose: maybe(quantity),
        rateQuantity: maybe(quantity),
      }),
    ),
  }),
  coded: codedAsTaken,
  // MIMIC-IV marks a dose that was not given as completed, and says so in the method.
  statuses: ({ status, dosage }) => [
    status,
    /\bnot given\b/i.test(nameOf(dosage?.method) ?? '') ? 'not-done' : undefined,
  ],
  notDone: ['not-done'],
  refersTo: drugReferences,
  read(resource, lookup) {
    const { dosage: given, effectivePeriod: infusion, medicationCodeableConcept: drug, request } = resource;
    const happened = resource.effectiveDateTime ?? infusion?.start;
    if (!happened) return 'undated';
    const [dose, rate] = [inWords(given?.dose), inWords(given?.rateQuantity)];
    const isBareCode = drug && !drug.text && drug.coding.every(({ display }) => !display);
    return {
      name: drugOf(resource, lookup),
      namedAfter: isBareCode && request?.reference ? referenceKey(request.reference) : undefined,
      happened,
      known: whenOver(happened),
      // How much an infusion gave is known only when it ends.
      text: joined(
        [!infusion && (dose ?? oneLine(given?.text ?? '')), rate && `at ${rate}`, nameOf(given?.route)],
        ' ',
      ),
      reasons: reasonsOf(resource),
      changes: ended(infusion?.end, { text: dose }),
    };
  },
});
