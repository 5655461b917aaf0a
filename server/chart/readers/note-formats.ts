import { compile } from 'html-to-text';

const MAX_NOTE_BYTES = 10 * 2 ** 20;

let convertHtml: ((html: string) => string) | undefined;

function fromHtml(html: string): string {
  convertHtml ??= compile({
    wordwrap: false,
    limits: { maxDepth: 200 },
    selectors: [
      { selector: 'a', options: { ignoreHref: true } },
      { selector: 'ul', options: { itemPrefix: '- ' } },
      // Without this, neighbouring cells run together.
      {
        selector: 'table',
        format: 'dataTable',
        options: { uppercaseHeaderCells: false, maxColumnWidth: 10_000 },
      },
      ...['img', 'head', 'hr'].map((selector) => ({ selector, format: 'skip' })),
      ...[1, 2, 3, 4, 5, 6].map((level) => ({ selector: `h${level}`, options: { uppercase: false } })),
    ],
  });
  return convertHtml(html);
}

/** By media type, in order of preference. */
const FORMATS = new Map<string, (decoded: string) => string>([
  ['text/plain', (text) => text],
  ['text/markdown', (text) => text],
  ['text/html', fromHtml],
  ['application/xhtml+xml', fromHtml],
]);

export const noteMediaTypes = (): string[] => [...FORMATS.keys()];

export const mediaTypeOf = (contentType = 'text/plain'): string =>
  contentType.split(';')[0]!.trim().toLowerCase();

/** Undefined where the format, the character set or the size is beyond us. */
export function noteText(base64: string, contentType: string | undefined): string | undefined {
  const bytes = Buffer.from(base64, 'base64');
  const charset = /charset="?([\w-]+)/i.exec(contentType ?? '')?.[1] ?? 'utf-8';
  if (bytes.length > MAX_NOTE_BYTES) return undefined;
  try {
    // Fatal, because a garbled name would slip past the scrubber.
    return FORMATS.get(mediaTypeOf(contentType))?.(new TextDecoder(charset, { fatal: true }).decode(bytes));
  } catch {
    return undefined;
  }
}
