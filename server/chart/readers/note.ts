import { z } from 'zod';
import { whenOver } from '../time.ts';
import {
  bareCodes,
  codesOf,
  concept,
  list,
  maybe,
  nameOf,
  period,
  string,
  time,
  withoutNoise,
} from './datatypes.ts';
import { mediaTypeOf, noteMediaTypes, noteText } from './note-formats.ts';
import { defineReader, whyNoFact } from './reader.ts';

const binary = z.object({ contentType: string, data: string });
const content = list(z.object({ attachment: binary.extend({ url: string, creation: time }) }));

/** A document's attachments are one text in several formats: take the plainest, inline if possible. */
function bestAttachment(contents: z.infer<typeof content>) {
  const readable = noteMediaTypes().flatMap((mediaType) =>
    contents
      .map(({ attachment }) => attachment)
      .filter(({ contentType }) => mediaTypeOf(contentType) === mediaType),
  );
  return readable.find(({ data }) => data) ?? readable.find(({ url }) => url);
}

const tidy = (text: string): string =>
  withoutNoise(text)
    // A sentence wrapped by a template.
    .replace(/(?<=\w)\r?\n (?=[a-z])/g, ' ')
    .split(/[\n\r\u2028\u2029]+/)
    .map((line) => line.replace(/\s+/g, (space) => (space.length > 1 ? '  ' : ' ')).trim())
    .filter(Boolean)
    .join('\n');

export const documentReference = defineReader({
  schema: z.object({
    status: string,
    docStatus: string,
    type: maybe(concept),
    category: list(concept),
    date: time,
    content,
    context: maybe(z.object({ period })),
  }),
  search: { code: 'type' },
  coded: ({ category, type }) => ({ categories: bareCodes(...category), codes: codesOf(type) }),
  refersTo(resource) {
    const attachment = bestAttachment(resource.content);
    return attachment?.data || whyNoFact(resource.status, resource.docStatus) ? [] : [attachment?.url];
  },
  read(resource, lookup) {
    const dropped = whyNoFact(resource.status, resource.docStatus);
    if (dropped) return dropped;
    const attachment = bestAttachment(resource.content);
    const covered = resource.context?.period;
    const happened = resource.date ?? attachment?.creation ?? covered?.end;
    if (!happened) return covered?.start ? 'visit not over' : 'undated';
    const body = attachment?.data ? attachment : binary.safeParse(lookup(attachment?.url ?? '')).data;
    const text = body?.data && noteText(body.data, body.contentType ?? attachment?.contentType);
    return {
      name: nameOf(resource.type) ?? 'Note',
      happened,
      // A note may be dated at the start of a stay and cover all of it.
      known: whenOver(happened, covered?.end, attachment?.creation),
      text: text ? tidy(text) : undefined,
    };
  },
});
