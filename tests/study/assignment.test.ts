import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { groupBy } from '../../server/collections.ts';
import { seededRandom } from '../../server/random.ts';
import { recordAnswer } from '../../server/study/rating/answers.ts';
import { assignScreen } from '../../server/study/rating/assignment.ts';
import { joinAsRater } from '../../server/study/rating/raters.ts';
import { scored } from '../support/rating.ts';
import { simulatedStudy } from '../support/simulated-study.ts';

const MINUTE = 60_000;

function rate(study, person, now = 0, isAllowed = () => true) {
  const rater = joinAsRater(study, person);
  const screen = assignScreen(study, rater, now, isAllowed);
  if (screen)
    recordAnswer(study, rater, scored({ id: screen.id, outputs: screen.order.map((item) => ({ item })) }, 4));
  return screen;
}

/** For each sheet that anyone rated, in the study's order, who did. */
function panels(study) {
  const seats = study.raters.flatMap(({ code, screens }) =>
    screens.filter((s) => s.answer).map(({ sheet }) => ({ sheet, code })),
  );
  const bySheet = groupBy(seats, ({ sheet }) => sheet);
  return [...bySheet.keys()]
    .sort((a, b) => a - b)
    .map((sheet) => ({ sheet, codes: [...new Set(bySheet.get(sheet).map(({ code }) => code))] }));
}

const tally = (values) => [...groupBy(values, (value) => value).values()].map(({ length }) => length);

describe('assignment', () => {
  it.each([4, 6, 9])('rotates the pairs of %i raters who work in step', (raters) => {
    const study = simulatedStudy({ patients: 120 });
    for (let turn = 0; turn < 1000; turn++) rate(study, `person ${turn % raters}`);
    const pairs = tally(
      panels(study).flatMap(({ codes }) =>
        codes.flatMap((a) => codes.filter((b) => a < b).map((b) => a + b)),
      ),
    );
    expect(pairs).toHaveLength((raters * (raters - 1)) / 2);
    expect(Math.max(...pairs) / Math.min(...pairs)).toBeLessThan(1.35);
  });

  it('never overfills a sheet, and leaves a first part of the order whenever people stop', () => {
    const turns = fc.array(fc.nat(6), { minLength: 1, maxLength: 200, size: 'max' });
    const check = fc.property(turns, (people) => {
      const study = simulatedStudy({ patients: 30 });
      for (const person of people) rate(study, `person ${person}`);
      const rated = panels(study);
      expect(rated.map(({ sheet }) => sheet)).toEqual([...rated.keys()]);
      expect(Math.max(...rated.map(({ codes }) => codes.length))).toBeLessThanOrEqual(3);
    });
    fc.assert(check, { seed: 1, numRuns: 40 });
  });

  it('sends a rater who joins late over what the others have rated', () => {
    const study = simulatedStudy({ patients: 30 });
    for (const person of ['early', 'late']) for (let turn = 0; turn < 12; turn++) rate(study, person);
    expect(panels(study).map(({ codes }) => codes.length)).toEqual(Array(12).fill(2));
  });

  it('gives the seat of a rater who walked away to another, and still takes their late answer', () => {
    const study = { ...simulatedStudy({ patients: 1, perPatient: 1 }), ratersPerItem: 1 };
    const away = joinAsRater(study, 'away');
    const held = assignScreen(study, away, 0, () => true);
    expect(rate(study, 'other', 5 * MINUTE)).toBeUndefined();
    expect(rate(study, 'other', 21 * MINUTE).sheet).toBe(0);
    expect(
      recordAnswer(study, away, scored({ id: held.id, outputs: held.order.map((item) => ({ item })) }, 2)),
    ).toBe('new');
  });

  it.each([2, 3, 4, 5])(
    'spreads over patients first, shows all %i models, and balances the sides',
    (models) => {
      const study = simulatedStudy({ patients: 60, models, random: seededRandom(models) });
      const modelOf = new Map(study.items.map(({ id, model }) => [id, model]));
      const patientOf = new Map(study.cases.map(({ id, patients }) => [id, patients[0]]));
      expect(new Set(study.sheets.slice(0, 60).map((sheet) => patientOf.get(sheet.case))).size).toBe(60);
      expect(study.sheets.flatMap(({ items }) => items).sort()).toEqual([...modelOf.keys()].sort());
      expect(Math.max(...study.sheets.map(({ items }) => items.length))).toBeLessThanOrEqual(4);

      for (let turn = 0; turn < 360; turn++) rate(study, `person ${turn % 3}`);
      const onTheLeft = tally(
        study.raters.flatMap(({ screens }) => screens.map(({ order }) => modelOf.get(order[0]))),
      );
      expect(onTheLeft).toHaveLength(models);
      expect(Math.max(...onTheLeft) / Math.min(...onTheLeft)).toBeLessThan(1.3);
    },
  );
});
