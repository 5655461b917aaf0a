import { syllable } from 'syllable';
import { unique } from '../../collections.ts';
import { sentencesOf, stopWords } from '../../models/chart-facts.ts';
import { isNumber, stemsOf, tokensOf } from '../words.ts';

// These are rules on words. They miss a paraphrase, and a true number given to the wrong test.

/** What an order's or a code's name holds, and a good summary leaves out. */
const FILLER = new Set(
  stemsOf(
    `${[...stopWords].join(' ')} oral tablet capsule injection injector pen solution mouth release extended hr mg mcg ml dl l
    mmol unt unit hydrochloride essential mellitus disorder finding procedure situation unspecified serum plasma blood mass volume`,
  ),
);

const SHORT_FORMS = Object.entries({
  ckd: 'chronic kidney disease',
  aki: 'acute kidney injury',
  t2dm: 'type 2 diabetes',
  htn: 'hypertension',
  af: 'atrial fibrillation',
  afib: 'atrial fibrillation',
  hfref: 'heart failure reduced ejection fraction',
  cad: 'coronary artery disease',
  copd: 'chronic obstructive pulmonary disease',
  hba1c: 'hemoglobin a1c',
  bp: 'blood pressure',
  cr: 'creatinine',
}).map(([short, long]) => [new RegExp(`\\b${short}\\b`, 'gi'), `${short} ${long}`] as const);

const spelledOut = (text: string): string =>
  SHORT_FORMS.reduce((so, [short, long]) => so.replace(short, long), text);

const termsOf = (text: string): string[] =>
  unique(stemsOf(text.replace(/\bday [-+]?\d+/g, ''))).filter((term) => !FILLER.has(term));

/** What a fact is about, and its value: "Creatinine: 1.6 mg/dL", without the range and the comparison after it. */
function coreOf(fact: string): string[] {
  const bare = fact.replace(/\([^()]*\)/g, '').replace(/^[\d.]+ (?:ML|HR) /, '');
  const [head = ''] = bare.split(/[,;] /);
  return [head, bare, fact].map(termsOf).find((terms, tried) => terms.length > (tried === 0 ? 1 : 0)) ?? [];
}

const DENIAL = /\b(?:no|not|without|denies|denied|never|negative for)\b/i;

/** Each clause's terms, less those that follow a denial in it. */
const affirmedStems = (line: string): string[] =>
  line.split(/[.;:,] | but /).flatMap((clause) => stemsOf(clause.split(DENIAL)[0]!));

/** A fact is held where one line has its numbers and at least half of its words, and does not deny them. */
export function keyFactRecall(output: string, keyFacts: string[]): number {
  const lines = spelledOut(output)
    .split('\n')
    .map((line) => ({ all: new Set(stemsOf(line)), affirmed: new Set(affirmedStems(line)) }));
  const held = keyFacts.filter((fact) => {
    const core = coreOf(fact.split('\n')[0]!);
    const words = core.filter((term) => !isNumber(term));
    return lines.some((line) => {
      const said = DENIAL.test(fact) ? line.all : line.affirmed;
      return (
        core.filter(isNumber).every((number) => said.has(number)) &&
        2 * words.filter((word) => said.has(word)).length >= words.length &&
        core.some((term) => said.has(term))
      );
    });
  });
  return keyFacts.length === 0 ? Number(output.trim() !== '') : held.length / keyFacts.length;
}

/** WHO's stems for the names of drugs. */
const DRUG =
  /\p{L}{2}(?:pril|sartan|olol|dipine|statin|formin|gliflozin|gliptin|glutide|cillin|mycin|floxacin|cycline|azole|xaban|farin|parin|semide|thiazide|olone|isone|oxetine|azepam|codone|profen|mab|tinib|vir)$/u;
const HAS_ENDED =
  /\b(?:stop|discontinu|ended|resolv|replac|switch|chang|previous|former|prior|past|no longer|held|off|was|history|complet)/i;
/** A count or a span of weeks is advice or arithmetic more often than a claim, and so is an emergency number. */
const isEveryday = (number: string): boolean => /^(?:\d|1[0-2]|24|48|911)$/.test(number);

/** The share of sentences with a number or a drug that the evidence lacks, or that give as current what has ended. */
export function unsupportedClaims(output: string, evidence: string, forbidden: string[] = []): number | null {
  const sentences = sentencesOf(output);
  if (sentences.length === 0) return null;
  const unsigned = (token: string): string => token.replace(/^-/, '');
  const known = new Set(tokensOf(evidence).map(unsigned));
  const outdated = forbidden.map(coreOf).filter((core) => core.length > 0);
  let heading = '';
  const unsupported = sentences.filter((sentence) => {
    if (/:\**$|^#/.test(sentence)) heading = sentence;
    const strays = tokensOf(sentence)
      .map(unsigned)
      .filter((token) => !known.has(token));
    const said = new Set(affirmedStems(sentence));
    return (
      strays.some((token) => (isNumber(token) ? !isEveryday(token) : DRUG.test(token))) ||
      (!HAS_ENDED.test(`${heading} ${sentence}`) &&
        outdated.some((core) => core.every((term) => said.has(term))))
    );
  });
  return unsupported.length / sentences.length;
}

/** Flesch-Kincaid (Kincaid et al. 1975), kept between 0 and 20. A list's line counts as a sentence. */
export function readingGrade(output: string): number | null {
  const sentences = sentencesOf(output)
    .map((sentence) => sentence.match(/\p{L}[\p{L}'’]*/gu) ?? [])
    .filter(({ length }) => length > 0);
  const words = sentences.flat();
  if (words.length === 0) return null;
  const syllables = words.reduce((total, word) => total + Math.max(1, syllable(word)), 0);
  return Math.min(
    20,
    Math.max(0, (0.39 * words.length) / sentences.length + (11.8 * syllables) / words.length - 15.59),
  );
}
