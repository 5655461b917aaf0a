import { HARMS } from '../../scoring/harm.ts';

const MISSING = /^(|na|n\/a|n\.a\.|#n\/a|<na>|nan|null|none|\\n|[-–—.])$/i;
const NUMBER = /^[+-]?(\d+(?:[.,]\d*)?|[.,]\d+)(e[+-]?\d{1,2})?$/i;
/** A form saves the choice "4 - Good" whole. */
const ANCHOR = /^(\d+)(?:\s*[-–—=:]\s+|\s+[-–—=(])\p{L}\D*$/u;

export const isMissing = (cell: string): boolean => MISSING.test(cell);

export function numberIn(cell: string): number | undefined {
  const text = NUMBER.test(cell) ? cell : cell.normalize('NFKC').replace('−', '-').replace(ANCHOR, '$1');
  return NUMBER.test(text) ? Number(text.replace(',', '.')) : undefined;
}

/** A form may number its choices, and save them with their anchors, as in "1 - Mild: brief symptoms". */
const LEVEL = /^(?:\d+ ?[-–—=:.)] ?)?(no harm|\p{L}+)(?: harm)?(?:\.?$| ?:)/u;

/** The place in `HARMS` of a level such as "severe" or "No harm". */
export function harmIn(cell: string): number | undefined {
  const level = LEVEL.exec(cell.normalize('NFKC').toLowerCase().replace(/\s+/g, ' '))?.[1]?.replace(
    'no harm',
    'none',
  );
  const place = HARMS.findIndex((harm) => harm === level);
  return place < 0 ? undefined : place;
}

/** "None" is a missing value everywhere but as a level of harm. */
export const isFilled = (cell: string, isOfHarm: boolean): boolean =>
  !isMissing(cell) || (isOfHarm && harmIn(cell) !== undefined);
