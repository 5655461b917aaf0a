import { memoize } from 'es-toolkit';

// What can be worded only once the index time is known waits in Unicode's private use area, where no search of
// the text can match it: an ISO date, or an age and the day from which it would show someone to be over 89.
const SHIFT = 0xe000;
const PLACEHOLDER = /\uE000([\uE02D-\uE039]{1,20})\uE001/g;

const shifted = (text: string, by: number): string =>
  text.replace(/./g, (character) => String.fromCharCode(character.charCodeAt(0) + by));

export const placeholder = (date: string, age?: number): string =>
  `\uE000${shifted(age === undefined ? date : `${date}/${age}`, SHIFT)}\uE001`;

/** `fill` is called once for each different placeholder: a long note repeats its dates. */
export function fillPlaceholders(text: string, fill: (date: string, age?: string) => string): string {
  if (!text.includes('\uE000')) return text;
  const wording = memoize((hidden: string) => {
    const [date = '', age] = shifted(hidden, -SHIFT).split('/');
    return fill(date, age);
  });
  return text.replace(PLACEHOLDER, (_, hidden: string) => wording(hidden));
}

const DATE_ALONE = new RegExp(String.raw`^\s*(${PLACEHOLDER.source}) *\n`, 'g');
const ADDENDUM = new RegExp(
  String.raw`^[^\w\n]{0,8}(?:addend(?:um|ed)|amend(?:ment|ed)|late entry|(?:electronically |co-?)?signed)(?:[^\w\n\uE000]|by|name|on|at|dated?|MD|DO|RN|NP|Dr){0,24}(${PLACEHOLDER.source})`,
  'gim',
);

/** When a scrubbed text says that it was written: a date alone on its first line, an addendum's, a signature's. */
export const datelines = (text: string): string[] =>
  [...text.matchAll(DATE_ALONE), ...text.matchAll(ADDENDUM)].map(([, hidden]) =>
    fillPlaceholders(hidden!, (date) => date),
  );
