import { monthsOld, OLDEST_AGE, type Time } from '../time.ts';
import { placeholder } from './placeholders.ts';
import { eachMatch, type Span } from './spans.ts';
import { anyOf, RELATIONS, UNITS } from './words.ts';

const ONES = 'one two three four five six seven eight nine'.split(' ');
const TEENS = 'ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen'.split(' ');
const TENS = 'twenty thirty forty fifty sixty seventy eighty ninety'.split(' ');
const ONE = anyOf(`${ONES.join(' ')} first second third fifth ninth`);
const IN_WORDS = String.raw`(?:(?:one|a)[ -])?hundred(?:[ -](?:and[ -])?(?:${TEENS.join('|')}|${ONE}))?|(?:${TENS.join('|')}|ninetie(?=th))(?:[ -]?${ONE})?`;
const AGE = String.raw`(?<it>\d{1,3}(?:\.\d)?|${IN_WORDS})`;
const NOT_YEARS = String.raw`(?![\w+/°%]|[.,]\d|[ -]?(?:${UNITS}|(?:hour|day|week|month|minute|degree|percent|pound|lb|bpm|beat)))`;
const OLD = String.raw`(?=9\d|1[01]\d|ninety|(?:one |a )?hundred)`;

const FORMS = [
  String.raw`(?<![\w.])${AGE}(?=[ -]{0,2}(?:(?:years?|yrs?\.?|y)[ -]{1,2}(?:old|of age|(?:fe)?male|(?:wo)?man)|y/?o[mfw]?\b|y\.o\b|(?:th|st|nd|rd)? birthday))`,
  String.raw`\b(?:aged?(?: of| is| was)?|turn(?:ed|s|ing)) ?[:=]? ?${AGE}${NOT_YEARS}`,
  String.raw`(?:\b(?:s?he|who|patient|pt|${anyOf(RELATIONS)})(?: is| was|['’]s| will be)(?: now| almost| nearly)?|\b(?:died|deceased|passed(?: away)?) at|\blived (?:to|until)(?: be)?) ${OLD}${AGE}${NOT_YEARS}`,
  String.raw`\b(?:${anyOf(RELATIONS)}|(?:fe)?male|(?:wo)?man)(?:, | \()${OLD}${AGE}(?=[,.)])${NOT_YEARS}`,
  String.raw`\bat ${OLD}${AGE}(?=, (?:s?he|(?:her|his) ${anyOf(RELATIONS)})\b)`,
  String.raw`(?<![\w.])${OLD}${AGE}(?=[ -]?(?:years?|yrs?|y)\b(?! ago))`,
].map((source) => new RegExp(source, 'gi'));

/** "93F with a fall", but not a temperature. */
const WITH_SEX = new RegExp(String.raw`(?:^|[.,:>] |\b(?:[Aa]n?|[Tt]his|[Pp]t|is) )${AGE}(?= ?[MF]\b)`, 'gm');
/** "SMITH,ANN 92F". From 96F up it is more often a temperature. */
const AFTER_NAME = /(?<=\b[A-Z][A-Za-z]{1,30} )(?:9[0-5](?= ?F\b)|(?:9|10)\d(?=M\b))/g;
const TEMPERATURE = /\b(?:t|temp\w*|tmax|febrile|vitals|fever|catheter|foley|size)\b[^.\n]{0,16}$/i;
const AT_A_NUMBER = new RegExp(
  String.raw`(?:^|[.;:,] |\b(?:and|but|as|because) )at (?<it>\d{2,3})${NOT_YEARS}`,
  'gim',
);
const OLD_DECADE = /\b(?:(?:her|his|their) (?:early |mid[ -]|late )?(?=9|n))(?<it>90'?s|nineties)\b/gi;
const OLD_PERSON = /\b(?:nonagenarian|(?:super)?centenarian)\b/gi;

function yearsIn(written: string): number {
  const text = written.toLowerCase();
  if (/hundred|ninet[yi]/.test(text)) return OLDEST_AGE + 1;
  const tens = TENS.findIndex((word) => text.startsWith(word));
  return tens < 0 ? Number(text) : 20 + 10 * tens + ONES.findIndex((word) => text.endsWith(word)) + 1;
}

function yearsAfter({ at }: Time, years: number): string {
  const date = new Date(at);
  date.setUTCFullYear(date.getUTCFullYear() + years);
  return date.toISOString().slice(0, 10);
}

/**
 * Ages over 89 become "90+". A younger age is shown only until the patient turns 90, since "85-year-old" in a note
 * from day -2900 would give the age away.
 */
export function ageSpans(text: string, birth: Time | null, written: Time): Span[] {
  const capped = `${OLDEST_AGE + 1}+`;
  const spans: Span[] = [];
  const replace = (pattern: RegExp, wording: (age: string, before: string) => string | false): void =>
    eachMatch(text, pattern, ({ text: age, before }, start) => {
      const replacement = wording(age, before);
      if (replacement) spans.push({ start, end: start + age.length, replacement });
    });
  const stated = (age: string): string | false => {
    const years = yearsIn(age);
    if (years > OLDEST_AGE) return years < 125 && capped;
    const until = birth
      ? yearsAfter(birth, OLDEST_AGE + 1)
      : yearsAfter(written, OLDEST_AGE + 1 - Math.floor(years));
    return placeholder(until, years);
  };
  for (const form of FORMS) replace(form, stated);
  for (const form of [WITH_SEX, AFTER_NAME])
    replace(form, (age, before) => yearsIn(age) > 40 && !TEMPERATURE.test(before) && stated(age));
  // "At 92, a fall is serious" has no other sign of being an age than that it is the patient's.
  const own = birth && String(Math.floor(monthsOld(birth, written).most / 12));
  replace(AT_A_NUMBER, (age) => age === own && stated(age));
  replace(OLD_DECADE, () => `${capped} years`);
  replace(OLD_PERSON, () => `${capped}-year-old`);
  return spans;
}
