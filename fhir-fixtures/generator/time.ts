export const MINUTE = 60_000;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

/** The clock on the clinic's wall, as milliseconds read as if in UTC. */
export type WallTime = number;

const newYork = new Intl.DateTimeFormat('en-US', {
  timeZone: 'America/New_York',
  timeZoneName: 'longOffset',
});

/** With the offset that held in New York. No story has an event in the small hours, when clocks change. */
export function stamp(time: WallTime): string {
  const noon = Date.parse(`${dayOf(time)}T17:00Z`);
  return `${new Date(time).toISOString().slice(0, 16)}:00${newYork.format(noon).slice(-6)}`;
}

export const dayOf = (time: WallTime): string => new Date(time).toISOString().slice(0, 10);

export const writtenDate = (time: WallTime, dateStyle: 'long' | 'numeric'): string =>
  new Date(time).toLocaleDateString('en-US', {
    timeZone: 'UTC',
    ...(dateStyle === 'long' && { dateStyle }),
  });

export function ageOn(date: string, born: string): number {
  const years = Number(date.slice(0, 4)) - Number(born.slice(0, 4));
  return date.slice(5) < born.slice(5) ? years - 1 : years;
}
