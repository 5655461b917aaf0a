import { z } from 'zod';
import { unique } from '../../collections.ts';
import { whenOver, type Time } from '../time.ts';
import {
  bareCodes,
  codesOf,
  concept,
  joined,
  list,
  maybe,
  nameOf,
  number,
  oneLine,
  period,
  quantity,
  quantityOf,
  reasonFields,
  reasonsOf,
  reference,
  string,
  time,
} from './datatypes.ts';
import { defineReader, ended, whyNoFact } from './reader.ts';

const medication = z.object({
  id: string,
  code: maybe(concept),
  identifier: list(z.object({ system: string, value: string })),
  ingredient: list(z.object({ itemCodeableConcept: maybe(concept), itemReference: maybe(reference) })),
});

/** A mixture refers to further Medications. */
export const ingredientReferences = (resource: unknown): string[] =>
  (medication.safeParse(resource).data?.ingredient ?? []).flatMap(
    ({ itemReference }) => itemReference?.reference ?? [],
  );

function drugName(
  link: z.infer<typeof reference> | undefined,
  find: (url: string) => unknown,
  isIngredient = false,
): string | undefined {
  if (link?.display) return oneLine(link.display);
  const drug = medication.safeParse(find(link?.reference ?? '')).data;
  if (!drug) return undefined;
  // MIMIC-IV gives a bare product code, and the name as an identifier.
  const listedName = drug.identifier.find(({ system }) => system?.endsWith('medication-name'))?.value;
  const parts = isIngredient ? [] : drug.ingredient;
  return (
    listedName ??
    nameOf(drug.code) ??
    joined(
      parts.map((part) => nameOf(part.itemCodeableConcept) ?? drugName(part.itemReference, find, true)),
      ' + ',
    )
  );
}

const dosage = z.object({
  text: string,
  asNeededBoolean: maybe(z.boolean()),
  route: maybe(concept),
  doseAndRate: list(z.object({ doseQuantity: maybe(quantity) })),
  timing: maybe(
    z.object({
      code: maybe(concept),
      repeat: maybe(
        z.object({ boundsPeriod: period, frequency: number, period: number, periodUnit: string }),
      ),
    }),
  ),
});

const PERIODS: Record<string, string> = {
  min: 'minute',
  h: 'hour',
  d: 'day',
  wk: 'week',
  mo: 'month',
  a: 'year',
};

function frequencyOf({ timing }: z.infer<typeof dosage>): string | undefined {
  const { frequency = 1, period, periodUnit = '' } = timing?.repeat ?? {};
  if (!period || !Object.hasOwn(PERIODS, periodUnit)) return nameOf(timing?.code);
  const times = ['once', 'twice'][frequency - 1] ?? `${frequency} times`;
  return period === 1
    ? `${times} per ${PERIODS[periodUnit]}`
    : `${times} every ${period} ${PERIODS[periodUnit]}s`;
}

function dosageText(instruction: z.infer<typeof dosage>): string | undefined {
  const text = oneLine(instruction.text ?? '').replace(/\.$/, '');
  // A written instruction that says how often is whole; otherwise it may be only a product or a remark.
  if (
    /\b(?:daily|day|night|nightly|bedtime|morning|evening|week|weekly|month|hours?|once|twice|every|[bt]id|qid|q\d+h)\b/i.test(
      text,
    )
  )
    return text;
  const dose = quantityOf(instruction.doseAndRate[0]?.doseQuantity);
  const asNeeded = instruction.asNeededBoolean && !/needed|prn/i.test(text) && 'as needed';
  const amount = dose && `${dose.number} ${dose.unit || (dose.number === 1 ? 'dose' : 'doses')}`;
  return joined([joined([amount, nameOf(instruction.route), frequencyOf(instruction), asNeeded], ' '), text]);
}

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
    medicationCodeableConcept: maybe(concept),
    medicationReference: maybe(reference),
    contained: list(z.looseObject({ id: string })),
    authoredOn: time,
    dosageInstruction: list(dosage),
    dispenseRequest: maybe(z.object({ validityPeriod: period })),
    ...reasonFields,
  }),
  coded: ({ category, medicationCodeableConcept }) => ({
    categories: bareCodes(...category),
    codes: codesOf(medicationCodeableConcept),
  }),
  refersTo: ({ medicationReference: link }) =>
    link?.display || link?.reference?.startsWith('#') ? [] : [link?.reference],
  read(resource, lookup) {
    const dropped = whyNoFact(resource.status);
    if (dropped) return dropped;
    if (resource.doNotPerform || resource.intent === 'proposal') return 'not done';
    const bounds = resource.dosageInstruction.map(({ timing }) => timing?.repeat?.boundsPeriod);
    const validity = resource.dispenseRequest?.validityPeriod;
    const happened = resource.authoredOn ?? bounds[0]?.start ?? validity?.start;
    if (!happened) return 'undated';
    const find = (url: string): unknown =>
      resource.contained.find(({ id }) => `#${id}` === url) ?? lookup(url);
    const reported = resource.reportedBoolean || resource.intent === 'plan';
    return {
      name:
        nameOf(resource.medicationCodeableConcept) ??
        drugName(resource.medicationReference, find) ??
        'Medicine (name not available)',
      happened,
      known: whenOver(happened),
      text: joined([
        joined(unique(resource.dosageInstruction.map(dosageText)), '; '),
        reported && 'reported, not prescribed here',
      ]),
      reasons: reasonsOf(resource),
      changes: ended(lastOf(bounds.map((step) => step?.end)) ?? validity?.end, {
        text: nameOf(resource.statusReason),
      }),
    };
  },
});
