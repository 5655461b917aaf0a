import { countBy, minBy } from 'es-toolkit';
import { sum, unique } from '../../collections.ts';
import { randomId } from '../../random.ts';
import { addScreen, finishedSheets, seatsOf, type Seat } from './seats.ts';
import type { Rater, Screen, Study } from '../study.ts';

/** After this, a screen that was handed out and never finished is offered to someone else too. */
const HELD_FOR = 20 * 60_000;
/** How many open sheets are weighed against each other. */
const LOOK_AHEAD = 60;
const REPEAT = { every: 15, distance: 8, most: 5 };

const hasScores = ({ answer }: Screen): boolean =>
  answer?.outputs.some(({ scores }) => Object.keys(scores).length > 0) ?? false;

/** A screen that could not be assessed needs another rater, and so does one that the lead rates unblinded. */
function isFilled({ rater, screen }: Seat, now: number): boolean {
  if (screen.answer?.done || rater.isRevoked || rater.unblindedAt !== null) return hasScores(screen);
  return now - screen.offeredAt < HELD_FOR;
}

const ratersOf = (seats: Seat[] | undefined, now: number): Rater[] =>
  unique((seats ?? []).filter((seat) => isFilled(seat, now)).map(({ rater }) => rater));

/** In the study's random order, the sheets that this rater has not had and that still lack a rater. */
export function* openSheets(
  study: Study,
  rater: Rater,
  now: number,
): Generator<{ sheet: number; others: Rater[] }> {
  const seats = seatsOf(study);
  const had = new Set(rater.screens.map(({ sheet }) => sheet));
  const finished = finishedSheets(study);
  for (let sheet = 0; sheet < study.sheets.length; sheet++) {
    if (finished.has(sheet) || had.has(sheet)) continue;
    const others = ratersOf(seats.get(sheet), now);
    if (others.length < study.ratersPerItem) yield { sheet, others };
    // At the end of time every hold has lapsed, and only ratings fill a seat.
    else if (ratersOf(seats.get(sheet), Infinity).length >= study.ratersPerItem) finished.add(sheet);
  }
}

/**
 * Begun sheets are filled before new ones are opened, so stopping at any time leaves a first part of the
 * random order with full overlap. Among begun sheets, a rater joins the colleagues they have met least.
 */
function chooseSheet(study: Study, rater: Rater, now: number, isAllowed: (sheet: number) => boolean) {
  const seats = seatsOf(study);
  const met = countBy(
    rater.screens.flatMap(({ sheet }) => ratersOf(seats.get(sheet), now)),
    ({ code }) => code,
  );
  const familiarity = (others: Rater[]): number =>
    sum(others.map(({ code }) => met[code] ?? 0)) / others.length;

  const begun: { sheet: number; familiarity: number }[] = [];
  const fresh: number[] = [];
  for (const { sheet, others } of openSheets(study, rater, now)) {
    if (!isAllowed(sheet)) continue;
    if (others.length > 0) begun.push({ sheet, familiarity: familiarity(others) });
    else fresh.push(sheet);
    if (begun.length === LOOK_AHEAD || fresh.length === LOOK_AHEAD) break;
  }
  const best = minBy(begun, (each) => each.familiarity);
  if (!best || fresh.length === 0) return best?.sheet ?? fresh[0];

  const colleagues = study.raters.filter(
    (other) => other !== rater && now - (other.screens.at(-1)?.offeredAt ?? -Infinity) < HELD_FOR,
  );
  const isClique = colleagues.length >= study.ratersPerItem && best.familiarity > familiarity(colleagues);
  return isClique && begun.length < Math.min(colleagues.length, LOOK_AHEAD) ? fresh[0] : best.sheet;
}

/** Now and then a sheet from well back, which measures how far a rater agrees with themselves. */
function sheetToRepeat({ screens }: Rater): number | undefined {
  const turn = (screens.length + 1) / (REPEAT.every + 1);
  if (!Number.isInteger(turn) || turn > REPEAT.most) return undefined;
  return screens.slice(-REPEAT.every, -REPEAT.distance).find(hasScores)?.sheet;
}

/** Hands the rater one more screen, or none if nothing is left that `isAllowed`. */
export function assignScreen(study: Study, rater: Rater, now: number, isAllowed: (sheet: number) => boolean) {
  const chosen = chooseSheet(study, rater, now, isAllowed);
  if (chosen === undefined) return undefined;
  const repeated = sheetToRepeat(rater);
  const sheet = repeated !== undefined && isAllowed(repeated) ? repeated : chosen;

  // Each showing moves the outputs on by one place, which balances the sides.
  const { items } = study.sheets[sheet]!;
  const showings = seatsOf(study).get(sheet)?.length ?? 0;
  const order = items.map((_, place) => items[(place + showings) % items.length]!);
  return addScreen(study, rater, { id: randomId('v'), sheet, order, offeredAt: now, savedAs: 0 });
}
