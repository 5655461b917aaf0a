import { spaced } from '../words.ts';

/** Whether a text holds these whole words in any case, or their plural. */
export function mentionsOrPlural(text: string, words: string): boolean {
  const [within, wanted] = [spaced(text), spaced(words)];
  return within.includes(wanted) || within.includes(`${wanted.trimEnd()}s `);
}

const GENERIC = new Set(
  `allergy allergic intolerance to of in by the and or with substance product containing organism finding
  serum plasma blood urine body total mass moles volume ratio level count rate automated calculated direct`.split(
    /\s+/,
  ),
);

/** The words that tell one test or allergen from another. */
export const keyWords = (name: string): string[] =>
  spaced(name.split(/[[(]/)[0]!)
    .trim()
    .split(' ')
    .filter((word) => word.length > 1 && /\p{L}/u.test(word) && !GENERIC.has(word));
