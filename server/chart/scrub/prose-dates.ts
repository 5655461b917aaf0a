import { unique } from '../../collections.ts';
import { dayLabel, localDay, parseTime, type Instant, type Time } from '../time.ts';
import { MONTHS, NUMERIC_FORMS, ORDINALS, WORDED_FORMS } from './date-forms.ts';
import { fillPlaceholders, placeholder } from './placeholders.ts';
import { eachMatch, type Found, type Span } from './spans.ts';
import { UNITS } from './words.ts';

export interface DateContext {
  /** When the text was written, which gives a year to a date without one. */
  written: Time;
  birth: Time | null;
  /** Whether 03/04/2020 is known to be in March. */
  monthFirst: boolean;
}

/** Words the dates and ages of scrubbed text for one index time. */
export const withRelativeDates = (text: string, index: Instant): string =>
  fillPlaceholders(text, (date, age) => {
    const time = parseTime(date);
    if (age === undefined) return dayLabel(time!, index);
    return time && localDay(index) < localDay(time) ? age : '[age]';
  });

const NEARBY_DAYS = 92;
const BIRTH_LEAD =
  /\b(?:d\.?o\.?b\.?|date of birth|birth ?date|birthday(?: is)?(?: on)?|yob|year of birth)[:\s]{0,4}$/i;

const monthNumber = (month: string): number =>
  Number(month) || MONTHS.findIndex((name) => name.toLowerCase().startsWith(month.toLowerCase())) + 1;

function dayNumber(day: string): number {
  const [last = '', tens] = day.toLowerCase().split(/[ -]/).reverse();
  if (last === 'thirtieth') return 30;
  return /\d/.test(day)
    ? Number(day)
    : ORDINALS.indexOf(last) + 1 + (tens ? (tens === 'twenty' ? 20 : 30) : 0);
}

const iso = (...parts: (number | undefined)[]): string =>
  parts.flatMap((part) => (part === undefined ? [] : String(part).padStart(2, '0'))).join('-');

/** The months and days that the written parts can mean. */
function daysIn(
  { first, second, mark, month, day }: Found['parts'],
  monthFirst: boolean,
): (number | undefined)[][] {
  if (!first) return [[month ? monthNumber(month) : undefined, day ? dayNumber(day) : undefined]];
  const orders = [
    [Number(first), Number(second)],
    [Number(second), Number(first)],
  ].filter((order) => parseTime(iso(2000, ...order)));
  return monthFirst && mark !== '.' ? orders.slice(0, 1) : orders;
}

/** Every ISO date that a match can mean. Empty where it cannot be placed. */
function readings({ parts, before }: Found, { written, monthFirst }: DateContext): string[] {
  const thisYear = new Date(written.at).getUTCFullYear();
  let year = Number(parts.decade ? `${parts.decade}5` : parts.year);
  // A two-digit year is the last such year, allowing for plans a few years ahead.
  if (year < 100) year = thisYear + 5 - ((thisYear + 5 - year) % 100);
  const days = daysIn(parts, monthFirst);
  if (year) return unique(days.map((day) => iso(year, ...day))).filter(parseTime);
  if (!parts.month && !parts.first) return [];
  // Without a year, a date is placed by "since" or "until", or else only near the time of writing.
  const [earliest, latest] = /\bsince $/i.test(before)
    ? [-364, 0]
    : /\b(?:until|till) $/i.test(before)
      ? [-NEARBY_DAYS, 364 - NEARBY_DAYS]
      : [-NEARBY_DAYS, /\blast $/i.test(before) ? -NEARBY_DAYS : NEARBY_DAYS];
  const placed = days.map((day) =>
    [-1, 0, 1]
      .map((step) => iso(thisYear + step, ...day))
      .find((date) => {
        const time = parseTime(date);
        const distance = time ? localDay(time) - localDay(written) : NaN;
        return distance >= earliest && distance <= latest;
      }),
  );
  return placed.every((date) => date !== undefined) && !/\bnext $/i.test(before) ? unique(placed) : [];
}

/** A placeholder, or a tag where the match could mean more than one day. Undefined if it is no date. */
function wording(found: Found, context: DateContext): string | undefined {
  const { parts, before } = found;
  // Numbers that fit no calendar, such as a 20/20/15 insulin schedule.
  if (parts.first && parts.year?.length !== 4 && daysIn(parts, true).length === 0) return undefined;
  const dates = readings(found, context);
  const birth = context.birth && new Date(context.birth.at).toISOString().slice(0, 10);
  const century = parts.year?.length === 2 ? 2 : 0;
  const isBirth = (date: string): boolean => date.slice(century) === birth?.slice(century);
  if (BIRTH_LEAD.test(before) || dates.some(isBirth)) return '[birth date]';
  // "Born in '26" could be a century out.
  if (dates.length !== 1 || (century && /\bborn (?:in |on )?$/i.test(before))) return '[date]';
  const [date] = dates as [string];
  const last = parts.lastDay && `${date.slice(0, 8)}${iso(Number(parts.lastDay))}`;
  return last && parseTime(last) ? `${placeholder(date)} to ${placeholder(last)}` : placeholder(date);
}

const OLD_YEAR = new RegExp(String.raw`(?<![\w./-]|\bat )19\d\d(?![\w/-]|\.\d| ?${UNITS})`, 'gi');

export function dateSpans(text: string, context: DateContext): Span[] {
  const spans: Span[] = [];
  const hasDigits = /\d/.test(text);
  for (const { pattern, applies } of hasDigits ? [...NUMERIC_FORMS, ...WORDED_FORMS] : WORDED_FORMS) {
    eachMatch(text, pattern, (found, start) => {
      const replacement = applies(found) && wording(found, context);
      if (!replacement) return;
      // "Stent in 2015" reads "stent about 5 years ago".
      const isYearAlone = /^(?:\d{4}|['’]\d\d)$/.test(found.text) && !replacement.startsWith('[');
      const lead = isYearAlone && /\bin $/i.test(found.before) ? 3 : 0;
      spans.push({ start: start - lead, end: start + found.text.length, replacement });
    });
  }
  // The year of birth needs no lead, though after an abbreviation it is a result: BNP 1950.
  const birthYear = context.birth && String(new Date(context.birth.at).getUTCFullYear());
  if (hasDigits && birthYear && text.includes(birthYear))
    eachMatch(text, OLD_YEAR, ({ text: year, before }, start) => {
      if (year === birthYear && !/[A-Z]{2}:? $/.test(before))
        spans.push({ start, end: start + 4, replacement: placeholder(year) });
    });
  return spans;
}
