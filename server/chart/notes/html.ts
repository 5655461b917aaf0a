import { compile } from 'html-to-text';

let convertHtml: ((html: string) => string) | undefined;

export function fromHtml(html: string): string {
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
