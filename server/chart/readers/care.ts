import { z } from 'zod';
import { whenOver } from '../time.ts';
import { CLASS_NAMES } from '../wording.ts';
import {
  bareCodes,
  codesOf,
  coding,
  concept,
  joined,
  list,
  maybe,
  nameOf,
  period,
  reasonFields,
  reasonsOf,
  reference,
  string,
  time,
} from '../datatypes.ts';
import { defineReader, ended, endOfVisit, ownStatus } from './reader.ts';

/** SNOMED CT's "Patient encounter procedure", which says nothing. */
const ANY_ENCOUNTER = '308335008';

export const encounter = defineReader({
  schema: z.object({
    status: string,
    class: maybe(coding),
    type: list(concept),
    period,
    partOf: maybe(reference),
    hospitalization: maybe(z.object({ dischargeDisposition: maybe(concept) })),
    ...reasonFields,
  }),
  search: { category: 'class', code: 'type' },
  coded: (resource) => ({
    categories: resource.class?.code ? [resource.class.code] : [],
    codes: codesOf(...resource.type),
  }),
  statuses: ownStatus,
  notDone: ['planned', 'cancelled'],
  read(resource) {
    const happened = resource.period?.start;
    if (!happened) return 'undated';
    const disposition = nameOf(resource.hospitalization?.dischargeDisposition);
    const kind = resource.class && nameOf({ text: undefined, coding: [resource.class] });
    return {
      name: CLASS_NAMES.get(resource.class?.code ?? '') ?? kind ?? 'Visit',
      happened,
      known: whenOver(happened),
      ...(resource.partOf && { isPart: true }),
      // While a visit is open, only its start and class are safe: the rest is filled in later.
      changes: ended(resource.period?.end, {
        text: joined(
          [
            nameOf(resource.type.find((type) => !bareCodes(type).includes(ANY_ENCOUNTER))),
            disposition && `disposition ${disposition}`,
          ],
          '; ',
        ),
        reasons: reasonsOf(resource),
      }),
    };
  },
});

/** A procedure with only ICD codes comes from the bill, and its name may tell how the stay went on. */
function isBilled({ code }: { code?: z.infer<typeof concept> }): boolean {
  const codes = codesOf(code);
  return codes.length > 0 && codes.every((each) => /icd-?(?:9|10)/i.test(each));
}

export const procedure = defineReader({
  schema: z.object({
    status: string,
    category: maybe(concept),
    code: maybe(concept),
    encounter: maybe(reference),
    performedDateTime: time,
    performedPeriod: period,
  }),
  coded: ({ category, code }) => ({ categories: bareCodes(category), codes: codesOf(code) }),
  statuses: ownStatus,
  notDone: ['preparation', 'not-done'],
  refersTo: (resource) => (isBilled(resource) ? [resource.encounter?.reference] : []),
  read(resource, lookup) {
    const name = nameOf(resource.code) ?? 'Procedure (name not available)';
    const happened = resource.performedDateTime ?? resource.performedPeriod?.start;
    if (!happened) return 'undated';
    const visitEnd = isBilled(resource) ? endOfVisit(resource.encounter, lookup) : undefined;
    if (typeof visitEnd === 'string') return visitEnd;
    return {
      name,
      happened,
      known: whenOver(happened, visitEnd),
      changes: ended(resource.performedPeriod?.end),
    };
  },
});

export const immunization = defineReader({
  schema: z.object({ status: string, vaccineCode: maybe(concept), occurrenceDateTime: time, recorded: time }),
  search: { code: 'vaccine-code' },
  coded: ({ vaccineCode }) => ({ categories: [], codes: codesOf(vaccineCode) }),
  statuses: ownStatus,
  notDone: ['not-done'],
  read({ vaccineCode, occurrenceDateTime: happened, recorded }) {
    const name = nameOf(vaccineCode) ?? 'Vaccine (name not available)';
    return happened ? { name, happened, known: whenOver(happened, recorded) } : 'undated';
  },
});
