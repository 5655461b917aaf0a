import { z } from 'zod';
import { whenOver } from '../time.ts';
import { bareCodes, codesOf, concept, joined, maybe, nameOf, period, string, time } from '../datatypes.ts';
import { defineReader, ownStatus } from './reader.ts';

/** Its picture is read by pictures.ts. The attachment's title is often a file name, and is not read. */
export const media = defineReader({
  schema: z.object({
    status: string,
    type: maybe(concept),
    modality: maybe(concept),
    view: maybe(concept),
    bodySite: maybe(concept),
    createdDateTime: time,
    createdPeriod: period,
    issued: time,
    content: z.object({ creation: time }),
  }),
  search: { category: 'type', code: 'modality' },
  coded: ({ type, modality }) => ({ categories: bareCodes(type), codes: codesOf(modality) }),
  statuses: ownStatus,
  notDone: ['preparation', 'not-done'],
  read({ modality, view, bodySite, createdDateTime, createdPeriod, issued, content }) {
    const happened = createdDateTime ?? createdPeriod?.start ?? content.creation ?? issued;
    if (!happened) return 'undated';
    return {
      name: joined([modality, bodySite, view].map(nameOf), ', ') ?? 'Picture',
      happened,
      known: whenOver(happened, createdPeriod?.end, issued, content.creation),
    };
  },
});
