import { withoutNoise } from '../datatypes.ts';
import type { Time } from '../time.ts';
import { decoded } from './characters.ts';
import { fromRtf } from './rtf.ts';

export interface NoteBody {
  text: string;
  /** What a document's own header says: when it was made, whom it names, and whether it is restricted. */
  written?: Time;
  names?: string[];
  restricted?: boolean;
}

type Parser = (bytes: Buffer, charset: string) => NoteBody | undefined | Promise<NoteBody | undefined>;

/** Loads a parser's library when the first such note is met. */
type Format = () => Parser | Promise<Parser>;

const plain: Format = () => (bytes, charset) => ({ text: decoded(bytes, charset) });

const html: Format = async () => {
  const { fromHtml } = await import('./html.ts');
  return (bytes, charset) => ({ text: fromHtml(decoded(bytes, charset)) });
};

const rtf: Format = () => (bytes) => ({ text: fromRtf(bytes) });

const cda: Format = async () => {
  const { fromCda } = await import('./cda.ts');
  return (bytes, charset) => fromCda(decoded(bytes, charset));
};

const pdf: Format = async () => {
  const [{ fromPdf }, { getResolvedPDFJS }] = await Promise.all([import('./pdf.ts'), import('unpdf')]);
  await getResolvedPDFJS();
  return async (bytes) => ({ text: await fromPdf(bytes) });
};

/** By media type, in order of preference. */
const FORMATS = new Map([
  ['text/plain', plain],
  ['text/markdown', plain],
  ['text/html', html],
  ['application/xhtml+xml', html],
  ['application/xhtml', html],
  ['text/rtf', rtf],
  ['application/rtf', rtf],
  ['application/xml', cda],
  ['text/xml', cda],
  ['application/cda+xml', cda],
  ['application/hl7-cda+xml', cda],
  ['application/pdf', pdf],
]);

const mediaTypeOf = (contentType = 'text/plain'): string => contentType.split(';')[0]!.trim().toLowerCase();

/** Lower is plainer; -1 for a format that cannot be read. */
export const rankOf = (contentType: string | undefined): number =>
  [...FORMATS.keys()].indexOf(mediaTypeOf(contentType));

/** Whether a small file of this type can hold a huge text. A C-CDA can wrap a PDF. */
export const mayBeCompressed = (contentType: string | undefined): boolean =>
  [pdf, cda].some((format) => format === FORMATS.get(mediaTypeOf(contentType)));

export const tidy = (text: string): string =>
  withoutNoise(text)
    // A sentence wrapped by a template.
    .replace(/(?<=\w)\r?\n (?=[a-z])/g, ' ')
    .split(/[\n\r\u2028\u2029]+/)
    .map((line) => line.replace(/\s+/g, (space) => (space.length > 1 ? '  ' : ' ')).trim())
    .filter(Boolean)
    .join('\n');

/** Undefined where the format or the character set is beyond us, or there is no text, as in a scan. */
export async function noteBody(
  bytes: Buffer,
  contentType: string | undefined,
): Promise<NoteBody | undefined> {
  const charset = /charset="?([\w-]+)/i.exec(contentType ?? '')?.[1] ?? 'utf-8';
  // A library that fails to load is our fault, and must not pass for an unreadable note.
  const parse = await FORMATS.get(mediaTypeOf(contentType))?.();
  try {
    const body = await parse?.(bytes, charset);
    const text = tidy(body?.text ?? '');
    return text ? { ...body, text } : undefined;
  } catch {
    return undefined;
  }
}
