import { isQuantity, type Value } from '../timeline.ts';

const PER_YEAR: [unit: RegExp, count: number][] = [
  [/^(?:a|y|yrs?|year(?:s|\(s\))?)(?: old)?$/i, 1],
  [/^(?:mos?|months?)$/i, 12],
  [/^(?:wks?|weeks?)$/i, 52.18],
  [/^(?:d|days?)$/i, 365.25],
];

/** "Age at onset", but not "weight for age", "age score" or a pregnancy's weeks. */
const AGE = /(?<!(?:for|by|gestational|fetal|menstrual)[ -])\bage(?:$| (?:at|of|in|on|when)\b| ?[(,:])/i;
const UNIT_IN_LABEL = /\b(?:month|week|day)s\b/i;
const YEAR = /\b(?:year|yob|date)\b/i;
const IDENTIFIER =
  /\b(?:mrn|ssn|csn|npi|zip|post(?:al )?code|(?:tele)?phone|fax|id|identifier|date|dob|(?:record|account|member|policy|security|serial|lot|licen[cs]e|accession) (?:number|no))\b/i;

/**
 * The scrubber reads words, and a result is a bare number. One that its label shows to be an age or a year is
 * put into words for it, and one that is an identifier is removed.
 */
export function withoutTellingNumber(label: string, value: Value | undefined): Value | undefined {
  const amount =
    typeof value === 'string' && /^\d+(?:\.\d+)?$/.test(value) ? { number: +value, unit: '' } : value;
  const namesAge = /\bage\b/i.test(label);
  // UCUM's year, in a range.
  if (!isQuantity(amount)) return namesAge ? amount?.replace(/(?<=\d) a\b/g, ' years') : amount;
  const { number, comparator = '' } = amount;
  const unit = amount.unit.replace(/^(?:1|\{.*\})$/, '');
  const isAge = AGE.test(label);
  const timeUnit = unit || (isAge ? (UNIT_IN_LABEL.exec(label)?.[0] ?? 'years') : '');
  const perYear = PER_YEAR.find(([spelling]) => spelling.test(timeUnit))?.[1];
  if ((!unit || perYear === 1) && YEAR.test(label) && /^(?:19|2[0-2])\d\d$/.test(String(number)))
    return `in ${number}`;
  const years = perYear ? Math.floor((number / perYear) * 10) / 10 : 0;
  // An infant's age keeps its own unit.
  if ((isAge || (namesAge && perYear === 1)) && years >= 2) return `${comparator}${years} years old`;
  return !unit && Number.isInteger(number) && number > 999 && IDENTIFIER.test(label) ? '[id]' : value;
}
