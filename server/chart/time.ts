const MINUTE = 60_000;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;
/** The zones in which a day begins first and ends last, in minutes east of UTC. */
const FIRST_ZONE = 14 * 60;
const LAST_ZONE = -12 * 60;

/** Milliseconds since the epoch, and the zone in which they were written, in minutes east of UTC. */
export interface Instant {
  at: number;
  offset: number;
}

/** A FHIR date or instant. For a date, `at` is its first midnight as if in UTC: a label, not a moment. */
export interface Time extends Instant {
  precision: 'year' | 'month' | 'day' | 'instant';
}

const FHIR_TIME = /^(\d{4})(?:-(\d\d)(?:-(\d\d)(?:[T ]\d\d:\d\d[\d:.]*(Z|([+-]\d\d):?(\d\d))?)?)?)?$/;

/** A time of day without a zone could be anywhere, so only its date counts. */
export function parseTime(text: string): Time | undefined {
  const [, year, month, day, zone, hours, minutes] = FHIR_TIME.exec(text) ?? [];
  if (!year) return undefined;
  const midnight = new Date(Date.UTC(Number(year), Number(month ?? 1) - 1, Number(day ?? 1)));
  // Year 0001 and its like stand for "unknown"; 30 February rolls into March.
  if (Number(year) < 1800 || midnight.getUTCMonth() !== Number(month ?? 1) - 1) return undefined;
  if (!zone) return { at: midnight.getTime(), offset: 0, precision: day ? 'day' : month ? 'month' : 'year' };
  const at = Date.parse(text);
  const offset = hours ? Number(hours) * 60 + Number(`${hours[0]}${minutes}`) : 0;
  return Number.isNaN(at) ? undefined : { at, offset, precision: 'instant' };
}

function nextMidnight({ at, precision }: Time): number {
  const date = new Date(at);
  if (precision === 'year') return date.setUTCFullYear(date.getUTCFullYear() + 1);
  return precision === 'month' ? date.setUTCMonth(date.getUTCMonth() + 1) : at + DAY;
}

/** The last moment that a time can mean: a date is over only when it is over everywhere. */
export const endOf = (time: Time): Instant =>
  time.precision === 'instant'
    ? { at: time.at, offset: time.offset }
    : { at: nextMidnight(time) - LAST_ZONE * MINUTE - 1, offset: LAST_ZONE };

/** The first moment that a time can mean. */
export const startOf = (time: Time): Instant =>
  time.precision === 'instant' ? endOf(time) : { at: time.at - FIRST_ZONE * MINUTE, offset: FIRST_ZONE };

/** When all of these times were over. */
export const whenOver = (first: Time, ...others: (Time | undefined)[]): Instant =>
  others.reduce((latest, time) => {
    const end = time ? endOf(time) : latest;
    return end.at > latest.at ? end : latest;
  }, endOf(first));

/** Days since the epoch on the instant's own calendar. */
export const localDay = ({ at, offset }: Instant): number => Math.floor((at + offset * MINUTE) / DAY);

/** The last moment of the instant's own calendar day. */
export const endOfDay = (instant: Instant): Instant => ({
  at: (localDay(instant) + 1) * DAY - instant.offset * MINUTE - 1,
  offset: instant.offset,
});

/** Calendar days from the index time, in the index time's zone. A month or a year counts from its middle. */
export function dayOf(time: Time | Instant, index: Instant): number {
  const day =
    'precision' in time && time.precision !== 'instant'
      ? Math.floor((time.at + nextMidnight(time)) / 2 / DAY)
      : localDay({ at: time.at, offset: index.offset });
  return day - localDay(index);
}

/** HIPAA Safe Harbor groups all older ages. */
export const OLDEST_AGE = 89;

export function dayLabel(time: Time, index: Instant): string {
  const day = dayOf(time, index);
  if (day < -OLDEST_AGE * 365) return 'decades ago';
  const label = `day ${day > 0 ? '+' : ''}${day}`;
  if (time.precision === 'month') return `about ${label}`;
  if (time.precision !== 'year') return label;
  const years = new Date(localDay(index) * DAY).getUTCFullYear() - new Date(time.at).getUTCFullYear();
  const nearby = ['next year', 'this year', 'last year'][years + 1];
  return nearby ?? `about ${Math.abs(years)} years ${years > 0 ? 'ago' : 'from now'}`;
}

/** Whole months of age. The two differ where only the year or month of birth is known. */
export function monthsOld(birth: Time, index: Instant): { least: number; most: number } {
  const today = new Date(localDay(index) * DAY);
  const since = (born: Date): number =>
    (today.getUTCFullYear() - born.getUTCFullYear()) * 12 +
    (today.getUTCMonth() - born.getUTCMonth()) -
    Number(today.getUTCDate() < born.getUTCDate());
  const [first, last] = [startOf(birth), endOf(birth)].map((end) => new Date(localDay(end) * DAY));
  return { least: since(last!), most: since(first!) };
}
