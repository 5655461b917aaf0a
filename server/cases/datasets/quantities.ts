// MedCalc-Bench's three kinds of value. Its answer key and a model's answer are read by the same rules.

export const quantityKinds = ['date', 'weeks', 'number'] as const;
type QuantityKind = (typeof quantityKinds)[number];

const MONTHS = 'jan feb mar apr may jun jul aug sep oct nov dec'.split(' ');
const MONTH = `(?<month>${MONTHS.join('|')})[a-z]*\\.?`;
const DAY = '(?<day>\\d\\d?)(?:st|nd|rd|th)?';
const YEAR = '(?<year>\\d{4})';
const DATES = [
  `(?<month>\\d\\d?)[/-]${DAY}[/-]${YEAR}`,
  `${YEAR}-(?<month>\\d\\d)-${DAY}`,
  `${MONTH} ${DAY},? ${YEAR}`,
  `${DAY} (?:of )?${MONTH},? ${YEAR}`,
].map((form) => new RegExp(`\\b${form}\\b`, 'gi'));

const DAY_MS = 86_400_000;

function datesIn(text: string): number[] {
  return DATES.flatMap((form) => [...text.matchAll(form)]).map(({ groups }) => {
    const { year, month, day } = groups!;
    const monthIndex = /\d/.test(month!) ? Number(month) - 1 : MONTHS.indexOf(month!.toLowerCase());
    const date = new Date(Date.UTC(Number(year), monthIndex, Number(day)));
    return date.getUTCMonth() === monthIndex ? date.getTime() / DAY_MS : NaN;
  });
}

const WEEKS =
  /(?<![\d.]|\d ?(?:[-–]|to|or) ?)(\d+) ?w(?:ee)?k?s?(?![a-z])(?:[\s,'"+]*(?:and )?(\d+) ?d(?:ays?)?\b)?|^\(?(\d+)(?:, ?| ?\+ ?)([0-6])\)?(?: weeks)?\.?$/gi;

const spansIn = (text: string): number[] =>
  Array.from(
    text.matchAll(WEEKS),
    (found) => 7 * Number(found[1] ?? found[3]) + Number(found[2] ?? found[4] ?? 0),
  );

/** A date as days since 1970, weeks and days as days, or a bare number. Two different values are none. */
export function readQuantity(text: string, kind: QuantityKind): number | null {
  if (kind === 'number')
    return /^[-+]?(?:\d+(?:\.\d+)?|\.\d+)(?:e[-+]?\d+)?$/i.test(text) ? Number(text) : null;
  // "4,2" is a number with a decimal comma.
  if (/^\d+,\d$/.test(text)) return null;
  const [value = NaN, ...others] = new Set(kind === 'date' ? datesIn(text) : spansIn(text));
  return others.length > 0 || Number.isNaN(value) ? null : value;
}
