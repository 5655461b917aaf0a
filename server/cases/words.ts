/** Lower-case words between spaces, so that `includes` finds only whole ones. */
export const spaced = (text: string): string =>
  ` ${text
    .toLowerCase()
    .replace(/[^\p{L}\d]+/gu, ' ')
    .trim()} `;

export const mentions = (text: string, phrase: string): boolean => spaced(text).includes(spaced(phrase));

/** Cuts after every stop and line break, and drops nothing: joining the pieces gives the text back. */
export const cutAtStops = (text: string): string[] => text.split(/(?<=[.!?]\s|\n)/);
