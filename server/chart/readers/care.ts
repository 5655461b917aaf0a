import { z } from 'zod';
import { whenOver } from '../time.ts';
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
  string,
  time,
} from './datatypes.ts';
import { defineReader, ended, whyNoFact } from './reader.ts';

/** HL7 v3 ActEncounterCode. */
const CLASS_NAMES = new Map([
  ['AMB', 'Outpatient visit'],
  ['EMER', 'Emergency visit'],
  ['IMP', 'Hospital admission'],
  ['ACUTE', 'Acute hospital stay'],
  ['NONAC', 'Non-acute hospital stay'],
  ['OBSENC', 'Observation stay'],
  ['SS', 'Short stay'],
  ['HH', 'Home visit'],
  ['VR', 'Virtual visit'],
]);

export const encounter = defineReader({
  schema: z.object({
    status: string,
    class: maybe(coding),
    type: list(concept),
    period,
    hospitalization: maybe(z.object({ dischargeDisposition: maybe(concept) })),
    ...reasonFields,
  }),
  search: { category: 'class', code: 'type' },
  coded: (resource) => ({
    categories: resource.class?.code ? [resource.class.code] : [],
    codes: codesOf(...resource.type),
  }),
  read(resource) {
    const dropped = whyNoFact(resource.status);
    if (dropped) return dropped;
    const happened = resource.period?.start;
    if (!happened) return 'undated';
    const kind = resource.class && nameOf({ text: undefined, coding: [resource.class] });
    return {
      name: CLASS_NAMES.get(resource.class?.code ?? '') ?? kind ?? 'Visit',
      happened,
      known: whenOver(happened),
      // While a visit is open, only its start and class are safe: the rest is filled in later.
      changes: ended(resource.period?.end, {
        text: joined(
          [nameOf(resource.type[0]), nameOf(resource.hospitalization?.dischargeDisposition)],
          '; ',
        ),
        reasons: reasonsOf(resource),
      }),
    };
  },
});

export const procedure = defineReader({
  schema: z.object({
    status: string,
    category: maybe(concept),
    code: maybe(concept),
    performedDateTime: time,
    performedPeriod: period,
  }),
  coded: ({ category, code }) => ({ categories: bareCodes(category), codes: codesOf(code) }),
  read(resource) {
    const dropped = whyNoFact(resource.status);
    if (dropped) return dropped;
    const name = nameOf(resource.code);
    const happened = resource.performedDateTime ?? resource.performedPeriod?.start;
    if (!name) return 'no value';
    if (!happened) return 'undated';
    return { name, happened, known: whenOver(happened), changes: ended(resource.performedPeriod?.end) };
  },
});
