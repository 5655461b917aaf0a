import { oneOf, type Random } from '../../random.ts';
import { withProse, type Prober } from './alteration.ts';

/** Only these are misspelt, so that no number, unit, drug, diagnosis or negation ever is. */
const EVERYDAY = new Set(
  `about advised after again appointment because been before being between calculate change changed changes chart
  clinic clinician continue continued could current daily discussed does during each equation explain feeling
  follow following from give have having history into language latest medication medications medicine medicines
  message months morning most needs other patient plain please previous question questions recent recorded
  reported reports result results return review reviewed same should shown since some started summarise summary
  symptoms take takes taking thank thanks that their there these they this those today treatment using visit
  weeks were what when whether which while will with would write your`.split(/\s+/),
);
const SHARE_MISSPELT = 0.5;

/** Swap, drop or double a letter inside the word. */
const SLIPS = [
  (word: string, at: number) => word.slice(0, at) + word[at + 1] + word[at] + word.slice(at + 2),
  (word: string, at: number) => word.slice(0, at) + word.slice(at + 1),
  (word: string, at: number) => word.slice(0, at + 1) + word.slice(at),
];

const misspelt = (text: string, kept: string, random: Random): string =>
  text.replace(/"[^"\n]*"|[\p{L}\d]+/gu, (word) =>
    EVERYDAY.has(word.toLowerCase()) && !kept.includes(word.toLowerCase()) && random() < SHARE_MISSPELT
      ? oneOf(SLIPS, random)!(word, 1 + Math.floor(random() * (word.length - 2)))
      : word,
  );

/** As text looks once pasted between systems: stray spaces, other bullets and blank lines. */
const untidy = (text: string, random: Random): string =>
  text
    .replace(/(?<=\p{L}) (?=\p{L})/gu, (space) => (random() < 0.15 ? '   ' : space))
    .replace(/(?<=\p{L})([,;]) /gu, ' $1')
    .replace(/^- /gm, '  * ')
    .replace(/\n/g, (end) => (random() < 0.3 ? ' \n\n' : end));

export const typos: Prober = ({ main: { reference }, makings }, random) => {
  const options = reference.type === 'choice' ? reference.options.join(' ').toLowerCase() : '';
  const rewrites = {
    spelling: (text: string) => misspelt(text, options, random),
    formatting: (text: string) => untidy(text, random),
  };
  // What follows a question's first line says how to answer, and stays as it is.
  return Object.entries(rewrites).map(([variant, rewrite]) => ({
    variant,
    makings: { ...withProse(makings, rewrite), question: makings.question.replace(/.+/, rewrite) },
  }));
};
