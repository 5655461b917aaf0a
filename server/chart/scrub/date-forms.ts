import type { Found } from './spans.ts';
import { anyCase, anyOf, UNITS } from './words.ts';

export const MONTHS =
  'January February March April May June July August September October November December'.split(' ');
export const ORDINALS =
  `first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth thirteenth
  fourteenth fifteenth sixteenth seventeenth eighteenth nineteenth twentieth`.split(/\s+/);

const MONTH_NAMES = [...MONTHS, ...MONTHS.map((month) => month.slice(0, 3)), 'Sept'].join(' ');
const MONTH = String.raw`(?<month>${anyOf(MONTH_NAMES)})(?![a-zA-Z])`;
const DAY = String.raw`(?<day>[0-3]?\d(?!\d)|(?:(?:twenty|thirty)[ -])?(?:${ORDINALS.join('|')})|thirtieth)(?:st|nd|rd|th)?`;
const LAST_DAY = String.raw`(?: ?[-–] ?(?<lastDay>[0-3]?\d)(?:st|nd|rd|th)?)?`;
const YEAR = String.raw`(?<year>(?:19|2[0-2])\d\d)(?!\d)`;
const START = String.raw`(?<![a-zA-Z\d]|\d[./])`;
const END = String.raw`(?![a-zA-Z\d]|[./:]\d| ?${UNITS})`;
const CLOCK = String.raw`(?:T\d\d:\d\d(?::\d\d(?:\.\d{1,9})?)?(?:Z|[+-]\d\d:?\d\d)?)?`;
const GAP = String.raw`\s{1,2}`;
const HOLIDAY =
  anyOf(`Christmas Xmas Thanksgiving Easter Halloween Hanukkah Passover Ramadan Diwali New_Year['’]?s
  Valentine['’]s_Day (?:Memorial|Labor|Independence|Veterans|Boxing|Mother['’]s|Father['’]s)_Day`);

export interface DateForm {
  pattern: RegExp;
  /** Whether, in this setting, the match is a date. */
  applies: (found: Found) => boolean;
}

const form = (source: string, flags = 'i', applies: DateForm['applies'] = () => true): DateForm => ({
  pattern: new RegExp(source, `g${flags}`),
  applies,
});
const leads = (words: string): RegExp => new RegExp(String.raw`\b${anyOf(words)}[:,]?[ -]\(?$`, 'i');

const DAY_LEAD =
  leads(`on since until till through dated? dob dos lmp edd seen admitted discharged started stopped
  scheduled(?:_for)? due as_of (?:mon|tues|wednes|thurs|fri|satur|sun)day`);
const SCORE_BEFORE =
  /\b(?:pain|score[ds]?|strength|power|grade|murmur|gcs|mmse|moca|apgars?|vision|acuity|rated?|ratio|tit(?:er|re)|[bc]i?pap|psv?|reflexes|pulses|nodes|positive|results?|(?:cyto)?keratins?|ck|hpv|types?)\b[^.;\n]{0,14}$/i;
const COUNTED =
  /^[ -](?:of|occasions|bottles|sets|cultures|cores|days|nights|weeks|months|hours|times|strength|pain|power|positive|negative|lymph|nodes|criteria|points|items|words|murmur|systolic|diastolic|scale|normal|ns|ppd|packs?|inch|tsp|cups?)\b/i;

/** A bare 3/14 is a date, and 3/5 a score or a fraction, unless the words around them say otherwise. */
function isDayAndMonth({ text, before, after, parts }: Found): boolean {
  if (COUNTED.test(after) || /^(?:1\/[234]|2\/[23]|3\/4|24\/7)$/.test(text))
    return /\bdated?:? $/i.test(before);
  if (DAY_LEAD.test(before)) return !/\b(?:[bc]i?pap|psv?|vent\w*) on $/i.test(before);
  if (SCORE_BEFORE.test(before)) return false;
  const [month, day] = [Number(parts.first), Number(parts.second)];
  const opensLine = /(?:^|\n)[ *-]{0,4}$/.test(before) && /^(?::| [-–] )/.test(after);
  const isOdd = day > 12 && day % 5 !== 0 && day !== 24;
  return month <= 12 && (opensLine || isOdd || /^0\d\/\d\d$|\/0\d$/.test(text));
}

const YEAR_LEAD =
  leads(`in since until till during circa around early late mid year diagnosed dx quit spring summer
  autumn fall winter born dob yob b\\. (?:spring|summer|autumn|fall|winter|end|beginning|start|as)_of before
  [a-z]{2,20}(?:ectomy|otomy|ostomy|plasty|scopy|gram) repair replacement surgery transplant stent stents cabg pci mi
  cva stroke tia dvt fracture cancer vaccine booster died`);
const EDITION_BEFORE =
  /\b(?:ckd-epi|covid|coronavirus disease|criteria|guidelines?|acc\/aha|who|et al\.?),? \(?$/i;
const EDITION_AFTER = /^\)? (?:novel|ckd|guidelines?|criteria|edition|h(?:ou)?rs)\b|^-ncov|^ ?\/ ?[a-zµμ]/i;

/** Alone, four digits are as often a result, a dose or a time of day. */
function isYear({ before, after, parts }: Found): boolean {
  if (EDITION_BEFORE.test(before) || EDITION_AFTER.test(after)) return false;
  if (YEAR_LEAD.test(before)) return true;
  if (Number(parts.year) > 2049 || Number(parts.year) % 100 === 0) return false;
  return (
    (before.endsWith('(') && after.startsWith(')')) ||
    (/(?:^|\n)[ *-]{0,4}$/.test(before) && /^(?::| [-–] )/.test(after)) ||
    /\b(?:s\/p|h\/o|status post) [^\d.\n]{1,30}$/i.test(before) ||
    (/^ ?(?:[-–]|to|and) ?(?:19|20)\d\d\b(?! ?[a-zµμ]{1,4}\/)/.test(after) &&
      !/\b(?:range|dose)\b/i.test(before)) ||
    /\b(?:19|20)\d\d(?: ?[-–] ?| to |,? and |, )$/.test(before)
  );
}

/** "May" and "dec" are words too. */
const isMonthName = ({ parts }: Found): boolean =>
  !/^(?:may|mar|march|dec|sep|MAR|DEC|OCT)$/.test(parts.month!);
const MONTH_LEAD = anyCase(
  'in since until till last next this early late mid of by from to through during around before after',
);

/** `first` and `second` are a day and a month in either order. Of two forms that overlap, the longer counts. */
export const NUMERIC_FORMS = [
  form(String.raw`(?<!\d)${YEAR}(?<mark>[-/.])(?<month>[01]?\d)\k<mark>(?<day>[0-3]?\d)(?!\d)${CLOCK}`),
  form(String.raw`(?<!\d)${YEAR}年(?<month>[01]?\d)月(?:(?<day>[0-3]?\d)日)?`),
  form(String.raw`(?<!\d)(?<first>[0-3]?\d)(?<mark>[-/.])(?<second>[0-3]?\d)\k<mark>${YEAR}`),
  form(
    String.raw`${START}(?<first>[0-3]?\d)(?<mark>[-/.])(?<second>[0-3]?\d)\k<mark>(?<year>\d\d)${END}`,
    'i',
    ({ before, after }) =>
      !/\b(?:insulin|lispro|aspart|humalog|novolog|apgars?|scores?|version|taper|doses?)\b[a-z :]{0,9}$/i.test(
        before,
      ) && !/^-\d/.test(after),
  ),
  form(String.raw`${START}(?:the )?${DAY}${LAST_DAY}(?: of)?[\s/-]?${MONTH}\.?,?[\s/-]?${YEAR}`),
  form(
    String.raw`${START}(?<day>[0-3]?\d)(?:st|nd|rd|th)?(?<mark>[ /-]?)(?<month>${anyOf(MONTH_NAMES)})\k<mark>['’]?(?<year>\d\d)${END}`,
  ),
  form(String.raw`\b${MONTH}\.?[\s/-]{1,2}${DAY}${LAST_DAY}(?:,\s?|[\s/-]|,? of )${YEAR}`),
  form(String.raw`\b${MONTH}\.?(?: ${DAY})?,? ?['’](?<year>\d\d)${END}`),
  form(String.raw`\b${MONTH}\.?(?:,| of)?[\s/-]?${YEAR}${END}`),
  form(
    String.raw`${START}${YEAR}[ -]${MONTH}(?:[ -]${DAY}${END})?`,
    'i',
    ({ parts }) => parts.day !== undefined,
  ),
  form(String.raw`${START}(?<month>0?[1-9]|1[0-2])[/-]${YEAR}${END}`, 'i', ({ text, before }) =>
    // 1/2000 is a dilution, and 10-2000 a range.
    /^1\/\d\d00$|^[1-9]\d?-/.test(text) ? /\b(?:in|since|on) $/i.test(before) : true,
  ),
  form(
    String.raw`\b(?:in|since(?= \d\d?/(?:3[2-9]|[4-9]))) (?<it>(?<month>0?[1-9]|1[0-2])/(?<year>(?!10)\d\d))${END}`,
    'i',
    ({ after }) => /^(?:[.,;)]|$| (?:and|s?he|with|for|at)\b)/.test(after),
  ),
  form(String.raw`${START}${YEAR}-(?<month>0[1-9]|1[0-2])${END}`),
  form(String.raw`${START}(?<first>[0-3]?\d)/(?<second>[0-3]?\d)${END}`, 'i', isDayAndMonth),
  form(String.raw`${START}${YEAR}${END}`, 'i', isYear),
  form(String.raw`\b(?:in|since) (?<it>['’](?<year>\d\d))${END}`),
  form(String.raw`\bthe (?:early |mid[ -]|late )?(?<decade>(?:19|20)\d)0['’]?s\b`, 'i', ({ before }) =>
    /\b(?:in|since|during) $/i.test(before),
  ),
  form(String.raw`\b(?:on|since|until) (?<it>the [0-3]?\d(?:st|nd|rd|th))(?=[.,;)]|$| (?:at|for|with)\b)`),
];

export const WORDED_FORMS = [
  form(
    String.raw`\b${MONTH}\.?(?:${GAP}|-)(?:the )?${DAY}${LAST_DAY}${END}`,
    'i',
    (found) => isMonthName(found) && !COUNTED.test(found.after),
  ),
  form(String.raw`${START}(?:the )?${DAY}${LAST_DAY}(?: of)?(?:${GAP}|-)${MONTH}`, 'i', isMonthName),
  form(
    String.raw`\b${MONTH_LEAD}[ -](?<it>(?<month>${anyOf(`${MONTHS.join(' ')} Feb Aug Sept Oct Nov Dec`)}))\b(?!['’]s)`,
    '',
  ),
  form(String.raw`\b(?<month>(?:jan|febr)uary|july|(?:septem|octo|novem|decem)ber)\b`),
  form(
    String.raw`\b(?<holiday>${HOLIDAY})(?! (?:disease|factor|tree))(?: Day| Eve)?\b(?:,? (?:of )?${YEAR})?`,
  ),
];
