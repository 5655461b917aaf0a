import { groupBy } from '../../collections.ts';
import type { Rater, Screen, Study } from '../study.ts';

export interface Seat {
  rater: Rater;
  screen: Screen;
}

// Raters' screens by sheet. It is derived, so the study itself stays plain data with one copy of each fact.
const indexes = new WeakMap<Study, Map<number, Seat[]>>();

export function seatsOf(study: Study): Map<number, Seat[]> {
  if (!indexes.has(study)) {
    const seats = study.raters.flatMap((rater) => rater.screens.map((screen) => ({ rater, screen })));
    indexes.set(
      study,
      groupBy(seats, ({ screen }) => screen.sheet),
    );
  }
  return indexes.get(study)!;
}

export function addScreen(study: Study, rater: Rater, screen: Screen): Screen {
  const seats = seatsOf(study);
  seats.set(screen.sheet, [...(seats.get(screen.sheet) ?? []), { rater, screen }]);
  rater.screens.push(screen);
  return screen;
}

export function takeBackScreen(study: Study, rater: Rater, screen: Screen): void {
  const seats = seatsOf(study);
  seats.set(
    screen.sheet,
    seats.get(screen.sheet)!.filter((seat) => seat.screen !== screen),
  );
  rater.screens = rater.screens.filter((other) => other !== screen);
}

const finished = new WeakMap<Study, Set<number>>();

/** Sheets found to have all their ratings, which assignment need not look at again until one is revised. */
export function finishedSheets(study: Study): Set<number> {
  if (!finished.has(study)) finished.set(study, new Set());
  return finished.get(study)!;
}
