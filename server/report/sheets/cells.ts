const MISSING = /^(|na|n\/a|n\.a\.|#n\/a|<na>|nan|null|none|\\n|[-–—.])$/i;
const NUMBER = /^[+-]?(\d+(?:[.,]\d*)?|[.,]\d+)(e[+-]?\d{1,2})?$/i;
/** A form saves the choice "4 - Good" whole. */
const ANCHOR = /^(\d+)(?:\s*[-–—=:]\s+|\s+[-–—=(])\p{L}\D*$/u;

export const isMissing = (cell: string): boolean => MISSING.test(cell);

export function numberIn(cell: string): number | undefined {
  const text = NUMBER.test(cell) ? cell : cell.normalize('NFKC').replace('−', '-').replace(ANCHOR, '$1');
  return NUMBER.test(text) ? Number(text.replace(',', '.')) : undefined;
}
