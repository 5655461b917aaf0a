import { z } from 'zod';
import { whenOver } from '../time.ts';
import {
  codesOf,
  concept,
  list,
  maybe,
  nameOf,
  period,
  reasonsOf,
  reference,
  string,
  time,
} from '../datatypes.ts';
import { defineReader } from './reader.ts';

/** Only what was billed is read: no amount, payer or provider. */
export const claim = defineReader({
  schema: z.object({
    status: string,
    use: string,
    type: maybe(concept),
    created: time,
    billablePeriod: period,
    diagnosis: list(
      z.object({ diagnosisCodeableConcept: maybe(concept), diagnosisReference: maybe(reference) }),
    ),
    procedure: list(z.object({ procedureCodeableConcept: maybe(concept) })),
    item: list(z.object({ productOrService: maybe(concept) })),
  }),
  coded: () => ({ categories: [], codes: [] }),
  statuses: ({ status, use }) => [status, use],
  notDone: ['draft', 'preauthorization', 'predetermination'],
  read({ type, created, billablePeriod, diagnosis, procedure, item }) {
    const happened = billablePeriod?.start ?? created;
    if (!happened || !(created ?? billablePeriod?.end)) return 'undated';
    const billed = [
      ...diagnosis.map((each) => ['diagnosis', each.diagnosisCodeableConcept] as const),
      ...procedure.map((each) => ['procedure', each.procedureCodeableConcept] as const),
      ...item.map((each) => ['service', each.productOrService] as const),
    ];
    return {
      name: `Claim${nameOf(type) ? `, ${nameOf(type)}` : ''}`,
      happened,
      known: whenOver(happened, created, billablePeriod?.end),
      components: billed.flatMap(([role, code]) => {
        const name = nameOf(code);
        return name ? [{ name, codes: codesOf(code), value: role }] : [];
      }),
      reasons: reasonsOf({
        reasonCode: [],
        reasonReference: diagnosis.flatMap((each) => each.diagnosisReference ?? []),
      }),
    };
  },
});
