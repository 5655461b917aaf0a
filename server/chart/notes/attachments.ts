import { z } from 'zod';
import type { RawResource } from '../files.ts';
import { string, time } from '../datatypes.ts';
import type { Fact, Lookup } from '../readers/reader.ts';
import { isRestricted } from '../restricted.ts';
import type { Time } from '../time.ts';
import { boundedNoteBody } from './bounded.ts';
import { rankOf } from './formats.ts';

const MAX_NOTE_BYTES = 10 * 2 ** 20;

const payload = z.object({ contentType: string, data: string });
export const attachment = payload.extend({ url: string, creation: time });
export type Attachment = z.infer<typeof attachment>;

interface Payload extends Partial<z.infer<typeof payload>> {
  tooLarge?: boolean;
  restricted?: boolean;
}

/** Data that will not be read is let go at once. */
function readable({ contentType, data = '' }: Payload): Payload {
  const tooLarge = Buffer.byteLength(data, 'base64') > MAX_NOTE_BYTES;
  return { contentType, tooLarge, data: tooLarge || rankOf(contentType) < 0 ? undefined : data };
}

export const binaryOf = (resource: RawResource): Payload => ({
  ...readable(payload.safeParse(resource).data ?? {}),
  restricted: isRestricted(resource),
});

export type Chosen = Payload & { url?: string; creation?: Time };

/** A document's attachments are one text in several formats: take the plainest, inline if possible. */
export function bestAttachment(attachments: Attachment[]): Chosen {
  const ranked = attachments
    .filter(({ contentType }) => rankOf(contentType) >= 0)
    .sort((a, b) => rankOf(a.contentType) - rankOf(b.contentType));
  const inline = ranked.find(({ data }) => data);
  if (inline) return { ...readable(inline), creation: inline.creation };
  return ranked.find(({ url }) => url) ?? { creation: attachments[0]?.creation };
}

/** The text of an attachment, inline or in the Binary that it refers to. */
export async function textOf(
  chosen: Chosen,
  lookup: Lookup,
): Promise<Pick<Fact, 'text' | 'unread' | 'names' | 'restricted'> & { written?: Time }> {
  const source = chosen.url ? (lookup(chosen.url) as Payload | undefined) : chosen;
  const body = source?.data && (await boundedNoteBody(source.data, source.contentType ?? chosen.contentType));
  const restricted = source?.restricted || (body ? body.restricted : undefined);
  if (body && body.text.length <= MAX_NOTE_BYTES) return { ...body, restricted };
  return { unread: body || source?.tooLarge ? 'over 10 MB' : 'not readable', restricted };
}
