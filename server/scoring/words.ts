import { stemmer } from 'stemmer';

/** A minus sign counts only where it is no hyphen; a comma only between thousands. */
const TOKEN = /(?<![\p{L}\d])-\d+(?:\.\d+)?|\d{1,3}(?:,\d{3})+(?:\.\d+)?|\d*\.?\d+|\p{L}[\p{L}\d]*|[<>≤≥%]/gu;

export const isNumber = (token: string): boolean => /^-?[\d.]/.test(token);

/** Words in lower case, and numbers by value: 4.0 is 4, but 1.5 is not 15 and -5 is not 5. */
export const tokensOf = (text: string): string[] =>
  (text.normalize('NFKC').toLowerCase().replaceAll('\u2212', '-').match(TOKEN) ?? []).map((token) =>
    isNumber(token) ? String(Number(token.replaceAll(',', ''))) : token,
  );

/** As `tokensOf`, with inflections and British spellings folded. */
export const stemsOf = (text: string): string[] =>
  tokensOf(text).map((token) =>
    token.length > 3 && !isNumber(token) ? stemmer(token.replace(/[ao]e(?=\p{L}{2})/gu, 'e')) : token,
  );

const ARTICLES = new Set(['a', 'an', 'the']);

/** An article alone stays, since "A" can be the answer. */
export function normalised(text: string): string {
  const tokens = tokensOf(text);
  const kept = tokens.filter((token, place) => !ARTICLES.has(token) || place === tokens.length - 1);
  return kept.join(' ');
}

export const wordCount = (text: string): number => text.match(/\S+/g)?.length ?? 0;
