// What can be worded only once the index time is known waits in Unicode's private use area, where no search of
// the text can match it: an ISO date, or an age and the day from which it would show someone to be over 89.
const SHIFT = 0xe000;
const PLACEHOLDER = /\uE000([\uE02D-\uE039]{1,20})\uE001/g;

const shifted = (text: string, by: number): string =>
  text.replace(/./g, (character) => String.fromCharCode(character.charCodeAt(0) + by));

export const placeholder = (date: string, age?: number): string =>
  `\uE000${shifted(age === undefined ? date : `${date}/${age}`, SHIFT)}\uE001`;

export const fillPlaceholders = (text: string, fill: (date: string, age?: string) => string): string =>
  text.replace(PLACEHOLDER, (_, hidden: string) => {
    const [date, age] = shifted(hidden, -SHIFT).split('/');
    return fill(date!, age);
  });

/** The date that stands alone on a scrubbed text's first line, if one does. */
export function dateline(text: string): string | undefined {
  const [line = ''] = text.trimStart().split('\n', 1);
  return line.replace(PLACEHOLDER, '').trim() === ''
    ? fillPlaceholders(line, (date) => date).trim()
    : undefined;
}
