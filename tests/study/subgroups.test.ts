import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { parseTime } from '../../server/chart/time.ts';
import { traitsOf } from '../../server/chart/traits.ts';
import { seededRandom } from '../../server/random.ts';
import { defaultRubric } from '../../server/scoring/rubric.ts';
import { subgroupsOf } from '../../server/study/subgroups.ts';

/** `answers` are a patient's scenarios and scores. */
function rowsFor(patients, attribute) {
  const charts = patients.map(({ race = 'White', born = '1970-06-15' }, n) => ({
    code: `P${n}`,
    timeline: { sex: 'female', birth: parseTime(born), traits: { race, language: 'English' } },
  }));
  const cases = patients.flatMap(({ answers = [['s', 1]] }, n) =>
    answers.map(([scenario, score], k) => ({
      id: `${n} ${k}`,
      scenario,
      score,
      patients: [`P${n}`],
      turns: [{ indexTime: Date.UTC(2020 - 10 * k, 5, 15, 12) }],
      metrics: ['set_f1'],
      purpose: 'main',
    })),
  );
  const items = cases.map(({ id, score }) => ({ case: id, model: 'm', scores: { set_f1: score } }));
  return subgroupsOf({ charts, cases, items, rubric: defaultRubric }).filter(
    (row) => row.attribute === attribute,
  );
}

const many = (count, make) => Array.from({ length: count }, (_, n) => make(n));
const ofSizes = (sizes) =>
  sizes.flatMap((size, place) => many(size, () => ({ race: `r${place}`, answers: many(3, () => ['s', 1]) })));
const cells = (rows) => rows.map(({ group, patients }) => [group, patients]);

describe('subgroups', () => {
  it('counts patients, not cases, and pools a sibling with a cell that the total would give away', () => {
    expect(cells(rowsFor(ofSizes([30, 11]), 'race'))).toEqual([
      ['r0', 30],
      ['r1', 11],
    ]);
    expect(cells(rowsFor(ofSizes([30, 10]), 'race'))).toEqual([[null, null]]);
    expect(cells(rowsFor(ofSizes([30, 12, 2]), 'race'))).toEqual([
      ['r0', 30],
      ['the other groups, pooled', 14],
    ]);
  });

  it('leaves no small cell, shown or as a remainder', () => {
    fc.assert(
      fc.property(fc.array(fc.integer({ min: 1, max: 20 }), { minLength: 1, maxLength: 5 }), (sizes) => {
        const patients = ofSizes(sizes);
        const shown = rowsFor(patients, 'race').flatMap((row) => row.patients ?? []);
        expect(Math.min(...shown)).toBeGreaterThanOrEqual(11);
        expect([0, patients.length]).toContain(shown.reduce((a, b) => a + b, 0));
      }),
      { seed: 1, numRuns: 50 },
    );
  });

  it('puts a patient in one age band, that of their latest index time', () => {
    const patients = ['1955-06-15', '1955-06-16'].flatMap((born) =>
      many(11, () => ({ born, answers: many(2, () => ['s', 1]) })),
    );
    expect(cells(rowsFor(patients, 'age'))).toEqual([
      ['45 to 64', 11],
      ['65 to 79', 11],
    ]);
  });

  it.each([0, -0.2])('recovers a gap of %d where one group gets mostly the harder scenario', (planted) => {
    const random = seededRandom(2);
    const patients = many(400, (n) => {
      const isHard = random() < (n % 2 ? 0.8 : 0.2);
      const score = (isHard ? 0.4 : 0.8) + (n % 2 ? planted : 0) + 0.2 * (random() - 0.5);
      return { race: n % 2 ? 'A' : 'B', answers: [[isHard ? 'hard' : 'easy', score]] };
    });
    const { gap } = rowsFor(patients, 'race').find(({ group }) => group === 'A');
    expect(gap.lower).toBeLessThanOrEqual(planted);
    expect(gap.upper).toBeGreaterThanOrEqual(planted);
    expect(gap.upper - gap.lower).toBeLessThan(0.05);
  });

  it('gives no gap between groups that share no scenario', () => {
    const patients = many(40, (n) => ({ race: `r${n % 2}`, answers: [[`s${n % 2}`, n % 2]] }));
    expect(rowsFor(patients, 'race').map(({ gap }) => gap.estimate)).toEqual([null, null]);
  });
});

describe('race and language', () => {
  const url = 'http://hl7.org/fhir/us/core/StructureDefinition/us-core-race';
  const race = (...codes) => [
    { url, extension: codes.map((code) => ({ url: 'ombCategory', valueCoding: { code } })) },
  ];
  const speaks = (code, preferred) => ({ language: { coding: [{ code }] }, preferred });

  it.each([
    [{ extension: race('2028-9'), communication: [speaks('en'), speaks('es-MX', true)] }, 'Asian', 'Spanish'],
    [
      { extension: race('2028-9', '2106-3'), communication: [speaks('to')] },
      'more than one race',
      'another language',
    ],
    [
      {
        extension: [{ url, valueCodeableConcept: { coding: [{ code: '2106-3' }] } }],
        communication: [{ language: { text: 'English' } }],
      },
      'White',
      'English',
    ],
    [{ extension: race('ASKU'), communication: [speaks('en'), speaks('es')] }, 'unknown', 'unknown'],
    [
      {
        extension: [{ url, extension: [{ url: 'text', valueString: 'Ask Mrs Jones' }] }, 7],
        communication: 'x',
      },
      'unknown',
      'unknown',
    ],
    [{}, 'unknown', 'unknown'],
  ])('come from fixed lists (%#)', (patient, expectedRace, language) => {
    expect(traitsOf(patient)).toEqual({ race: expectedRace, language });
  });
});
