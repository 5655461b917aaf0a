import { dayLabel, localDay, parseTime, type Instant, type Time } from '../time.ts';
import { UNITS } from './words.ts';

export interface DateContext {
  /** When the text was written, which gives a year to a date without one. */
  written: Time;
  birth: Time | null;
  /** Whether 03/04/2020 is known to be in March. */
  monthFirst: boolean;
}

// A placeholder is an ISO date moved into Unicode's private use area, where no later rule can match it.
const SHIFT = 0xe000;
const PLACEHOLDER = /\uE000([\uE02D-\uE039]+)\uE001/g;
const shifted = (text: string, by: number): string =>
  text.replace(/./g, (character) => String.fromCharCode(character.charCodeAt(0) + by));

export const withRelativeDates = (text: string, index: Instant): string =>
  text.replace(PLACEHOLDER, (_, date: string) => dayLabel(parseTime(shifted(date, -SHIFT))!, index));

const MONTHS = 'January February March April May June July August September October November December'.split(
  ' ',
);
const SHORT_MONTHS = [...MONTHS.map((month) => month.slice(0, 3)), 'Sept'];
const MONTH = String.raw`(?<month>${[...MONTHS, ...SHORT_MONTHS].join('|')})\b\.?`;
const DAY = String.raw`(?<day>[0-3]?\d)(?:st|nd|rd|th)?`;
const YEAR = String.raw`(?<year>(?:19|2[0-2])\d\d)`;
const START = String.raw`(?<![a-z\d]|\d[./])`;
const END = String.raw`(?![a-z\d]|[./:]\d| ?${UNITS})`;
const CLOCK = String.raw`(?:T\d\d:\d\d[\d:.]*(?<!\.)(?:Z|[+-]\d\d:?\d\d)?)?`;
const after = (words: string): string => String.raw`(?<=\b(?:${words}):?[ -])`;

/** Most specific first. `first` and `second` are a day and a month in either order. */
const FORMS = [
  String.raw`(?<!\d)${YEAR}(?<mark>[-/.])(?<month>[01]?\d)\k<mark>(?<day>[0-3]?\d)(?!\d)${CLOCK}`,
  String.raw`(?<!\d)(?<first>[0-3]?\d)(?<mark>[-/.])(?<second>[0-3]?\d)\k<mark>${YEAR}(?!\d)`,
  String.raw`${START}(?<first>[0-3]?\d)(?<mark>[-/])(?<second>[0-3]?\d)\k<mark>(?<year>\d\d)${END}`,
  String.raw`${START}${DAY}(?: of)?[ -]?${MONTH.replace('\\b', '')},?[ -]?${YEAR}(?!\d)`,
  String.raw`${START}${DAY}-${MONTH}-(?<year>\d\d)${END}`,
  String.raw`\b${MONTH} ${DAY}(?:, ?| )${YEAR}(?!\d)`,
  String.raw`\b${MONTH}(?:,| of)?[ -]${YEAR}${END}`,
  String.raw`${START}(?<month>0?[1-9]|1[0-2])/(?!2000)${YEAR}${END}|${after('in|since')}(?<monthIn2000>\d\d?)/2000${END}`,
  String.raw`${START}${YEAR}-(?<month>0[1-9]|1[0-2])${END}`,
].map((source) => new RegExp(source, 'gi'));

/** These need their capital, since "may" and "dec" are words too. */
const FORMS_WITHOUT_YEAR = [
  String.raw`\b${MONTH} ${DAY}${END}`,
  String.raw`${START}${DAY}(?: of)? ${MONTH.replace('\\.?', '')}`,
].map((source) => new RegExp(source, 'g'));

const BARE_YEAR = new RegExp(
  String.raw`(?:${after('in|since|until|during|circa|around|early|late|mid|diagnosed|dx|quit|spring|summer|autumn|fall|winter')}|(?<=\()(?=\d{4}\)))${YEAR}${END}`,
  'gi',
);

/** Dates too vague to place. A bare 3/14 counts only after a word that leads to a date: 3/5 is a score. */
const VAGUE = [
  String.raw`${after('[Oo]n|[Ss]ince|[Uu]ntil|[Dd]ated?|[Ss]een|[Aa]dmitted|[Dd]ischarged')}(?!1/[24] )(?:1[0-2]|0?[1-9])/[0-3]?\d${END}(?! (?:of|occasions|bottles|days|nights|strength|pain)\b)`,
  String.raw`${after('[Ii]n|[Ss]ince|[Uu]ntil|[Ll]ast|[Nn]ext|[Tt]his|[Ee]arly|[Ll]ate|[Mm]id|of|by|from')}(?:${MONTHS.join('|')})\b`,
  String.raw`\b(?:Christmas(?! disease| factor)|Thanksgiving|Easter|New Year's)(?: Day| Eve)?\b`,
].map((source) => new RegExp(source, 'g'));

const monthNumber = (month: string): number =>
  Number(month) ||
  SHORT_MONTHS.findIndex((name) => name.toLowerCase() === month.slice(0, 3).toLowerCase()) + 1;

const iso = (...parts: (number | undefined)[]): string =>
  parts.flatMap((part) => (part === undefined ? [] : String(part).padStart(2, '0'))).join('-');

/** Every ISO date that the written parts can mean. */
function readings(parts: Record<string, string | undefined>, { written, monthFirst }: DateContext): string[] {
  const thisYear = new Date(written.at).getUTCFullYear();
  let year = parts.monthIn2000 ? 2000 : Number(parts.year);
  // A two-digit year is the last such year, allowing for plans a few years ahead.
  if (year < 100) year = thisYear + 5 - ((thisYear + 5 - year) % 100);
  if (parts.first) {
    const [first, second] = [Number(parts.first), Number(parts.second)];
    const orders = [iso(year, first, second), iso(year, second, first)].filter(parseTime);
    return monthFirst && parts.mark !== '.' ? orders.slice(0, 1) : [...new Set(orders)];
  }
  const monthText = parts.month ?? parts.monthIn2000;
  const month = monthText ? monthNumber(monthText) : undefined;
  const day = parts.day ? Number(parts.day) : undefined;
  if (year) return [iso(year, month, day)].filter(parseTime);
  // Without a year, only a date near the time of writing is safe to place.
  return [-1, 0, 1]
    .map((step) => iso(thisYear + step, month, day))
    .filter((date) => parseTime(date) && Math.abs(localDay(parseTime(date)!) - localDay(written)) <= 92);
}

/** Turns dates into placeholders, or into `[date]` where they could mean more than one day. */
export function setDatesAside(text: string, context: DateContext): string {
  const replace = (match: string, ...rest: unknown[]): string => {
    const parts = rest.at(-1) as Record<string, string | undefined>;
    const dates = readings(parts, context);
    // Three numbers that fit no calendar, such as a 20/20/15 insulin schedule.
    if (dates.length === 0 && parts.first && parts.year?.length === 2) return match;
    const isBirth = (date: string): boolean =>
      date.length === 10 && parseTime(date)!.at === context.birth?.at;
    if (dates.some(isBirth)) return '[birth date]';
    return dates.length === 1 ? `\uE000${shifted(dates[0]!, SHIFT)}\uE001` : '[date]';
  };
  const placed = /\d/.test(text)
    ? [...FORMS, ...FORMS_WITHOUT_YEAR, BARE_YEAR].reduce((rest, form) => rest.replace(form, replace), text)
    : text;
  return VAGUE.reduce((rest, form) => rest.replace(form, '[date]'), placed);
}
