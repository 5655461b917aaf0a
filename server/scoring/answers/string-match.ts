import { tokensOf } from '../words.ts';

// HELM's four string metrics (Liang et al. 2022), on the whole output.

/** Punctuation inside a word is deleted, as in HELM. The sign of "O+" or "HER2-" is part of the answer. */
const spelled = (text: string): string =>
  text
    .replace(/(?<=\p{L})['’./-](?=\p{L})/gu, '')
    .replace(/(?<=[\p{L}\d])[+-](?![\p{L}\d])/gu, (sign) => (sign === '+' ? ' positive' : ' negative'));

/** "a" is an article only before a word, and as a capital only at the start: "A." and "hepatitis A virus" keep it. */
const ARTICLE = /(?<![\p{L}\d])(?:[Tt]he|THE|[Aa]n|AN|a|A(?<=^\W*A)) +(?=[\p{L}\d])/gu;

const quasi = (text: string): string => tokensOf(spelled(text).replace(ARTICLE, '')).join(' ');

/** 15 and 1.5 do not start with 1. */
const startsWith = (given: string, wanted: string): boolean =>
  given.startsWith(wanted) && !(/\d$/.test(wanted) && /^[.,]?\d/.test(given.slice(wanted.length)));

const matching =
  (normalise: (text: string) => string, fits: (given: string, wanted: string) => boolean) =>
  (output: string, reference: string): number | null => {
    if (!output.trim()) return null;
    const wanted = normalise(reference);
    return Number(wanted ? fits(normalise(output), wanted) : output.trim() === reference.trim());
  };

const trimmed = (text: string): string => text.trim();
const equals = (given: string, wanted: string): boolean => given === wanted;

export const exactMatch = matching(trimmed, equals);
export const quasiExactMatch = matching(quasi, equals);
export const prefixExactMatch = matching(trimmed, startsWith);
/** By whole words, or the answer "A" would be the start of "Aspirin". */
export const quasiPrefixExactMatch = matching(quasi, (given, wanted) => `${given} `.startsWith(`${wanted} `));
