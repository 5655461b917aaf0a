import { describe, expect, test } from 'vitest';
import { estimateTokens, promptText } from '../../server/cases/case.ts';
import { allergy, coded, lab, note, order, patient, problem, visit } from '../chart/records.ts';
import { build } from './building.ts';

const [MAY, JUNE] = ['2020-05-01T09:00:00Z', '2020-06-30T09:00:00Z'];
const inUnit = (value, unit, comparator) => ({ valueQuantity: { value, unit, comparator } });

describe('egfr', () => {
  // CKD-EPI 2021 (Inker et al.).
  test.each([
    ['female', '1948-01-01', inUnit(1.4, 'mg/dL'), 39.97],
    ['female', '1948-01-01', inUnit(123.76, 'µmol/L'), 39.97],
  ])('%s born %s, %j', async (gender, birthDate, fields, value) => {
    const { cases } = await build([patient({ gender, birthDate }), lab(JUNE, 0, fields)], 'egfr');
    expect(cases[0].reference).toMatchObject({
      value,
      text: String(value),
      tolerance: expect.closeTo(value / 20),
    });
  });

  test.each([
    [{}, [lab(JUNE, 1), lab(JUNE, 2, { code: coded('38483-4') })], /cannot be put in order/],
    [{}, [lab('2020-06-30', 1), lab('2020-06-30', 2)], /cannot be put in order/],
    [{}, [lab(JUNE, 0, inUnit(0.2, 'mg/dL', '<'))], /not an exact number/],
    [{}, [lab(JUNE, 0, inUnit(1, ''))], /known unit/],
    [{}, [lab(JUNE, 88)], /implausible/],
    [{}, [], /no suitable result/],
    [{ birthDate: '1930-01-01' }, [lab(JUNE, 1)], /90\+/],
    [{ birthDate: '1950' }, [lab(JUNE, 1)], /exact age/],
    [{ birthDate: '2005-01-01' }, [lab(JUNE, 1)], /adults/],
    [{ gender: 'unknown' }, [lab(JUNE, 1)], /sex/],
    [{ deceasedDateTime: MAY }, [lab(JUNE, 1)], /no suitable result/],
  ])('no case where there is no one answer: %#', async (person, results, reason) => {
    const { cases, skipped } = await build([patient(person), ...results], 'egfr');
    expect(cases).toEqual([]);
    expect(skipped).toEqual([{ scenario: 'egfr', patient: 'P01', reason: expect.stringMatching(reason) }]);
  });

  test('one result filed twice, in two units, is no conflict', async () => {
    const { cases } = await build([patient(), lab(JUNE, 1), lab(JUNE, 0, inUnit(88.4, 'umol/L'))], 'egfr');
    expect(cases).toHaveLength(1);
  });
});

test.each([
  [inUnit(1.06, 'mg/dL'), 'rising'],
  [inUnit(1.05, 'mg/dL'), 'stable'],
  [inUnit(0.95, 'mg/dL'), 'stable'],
  [inUnit(0.94, 'mg/dL'), 'falling'],
  [inUnit(70, 'umol/L'), 'falling'],
])('lab-trend: 1 mg/dL, then %j, is %s', async (fields, text) => {
  const { cases } = await build([patient(), lab(MAY, 1), lab(JUNE, 0, fields)], 'lab-trend');
  expect(cases.map(({ reference }) => reference.text)).toEqual([text]);
  expect(promptText(cases[0])).toContain('most recent creatinine result');
});

test('explain-results: the key facts are the new results, abnormal first', async () => {
  const potassium = {
    code: coded('2823-3', 'Potassium'),
    ...inUnit(5.9, 'mmol/L'),
    referenceRange: [{ low: { value: 3.5 }, high: { value: 5.1 } }],
  };
  const results = [
    lab(MAY, 1),
    lab(MAY, 9, { code: { text: 'Calcium' } }),
    lab(JUNE, 1.4),
    lab(JUNE, 0, potassium),
  ];
  const { cases } = await build([patient(), ...results], 'explain-results');
  expect(promptText(cases[1])).toContain('came back today: Creatinine; Potassium.');
  expect(cases[1].reference.keyFacts).toEqual([
    'Potassium: 5.9 mmol/L, above the reference range (3.5 to 5.1)',
    'Creatinine: 1.4 mg/dL, up from 1 (day -60)',
  ]);
});

describe('pre-visit-summary', () => {
  const chart = [
    patient(),
    visit(JUNE, JUNE),
    problem('Atrial fibrillation', { recordedDate: '2015-01-01' }),
    problem('Sprain', { recordedDate: '2016-01-01', abatementDateTime: '2016-02-01' }),
    order('Apixaban 5 MG', '2015-01-01'),
    order('Amoxicillin', '2015-01-01'),
    order('Digoxin', '2019-01-01', { dispenseRequest: { validityPeriod: { end: MAY } } }),
    allergy('Latex', { recordedDate: '2010-01-01' }),
    lab(MAY, 1.3),
    note('2020-01-01', `Older. ${'Palpitations. '.repeat(100)}`),
    note(MAY, `Continue apixaban. ${'No bleeding. '.repeat(100)}`),
  ];

  test('the key facts are what stands at the visit', async () => {
    const [{ reference }] = (await build(chart, 'pre-visit-summary')).cases;
    expect(reference.keyFacts).toEqual([
      'Atrial fibrillation',
      'Apixaban 5 MG',
      'Digoxin ended (day -60)',
      'Latex',
      'Creatinine 1.3 mg/dL (day -60)',
    ]);
    expect(reference.text).toContain('may or may not be current:\n- Amoxicillin');
  });

  test('a small context drops the oldest note first, and says so', async () => {
    const [fitted] = (await build(chart, 'pre-visit-summary', { contextTokens: 2200 })).cases;
    const prompt = promptText(fitted);
    expect(estimateTokens(prompt + fitted.reference.text) + fitted.maxOutputTokens).toBeLessThanOrEqual(2200);
    expect(fitted.omitted).toEqual(['Notes: 1 older entry left out for length.']);
    expect(prompt).toMatch(/Sprain.*1 older entry left out.*Continue apixaban/s);
    expect(prompt).not.toContain('Palpitations');
  });

  test('there is no case where the essentials do not fit', async () => {
    expect((await build(chart, 'pre-visit-summary', { contextTokens: 1100 })).skipped[0].reason).toMatch(
      /do not fit/,
    );
  });
});

test('index times follow the seed, never the values', async () => {
  const times = async (valueAt, seed) => {
    const results = Array.from({ length: 20 }, (_, step) =>
      lab(`2020-03-${10 + step}T09:00:00Z`, valueAt(step)),
    );
    const { traces } = await build([patient(), ...results], 'lab-trend', { perPatient: 3, seed });
    return Object.entries(traces).map(([id, { asOf }]) => [id, asOf]);
  };
  const steady = await times(() => 1, 1);
  expect(steady.map(([id]) => id)).toEqual(['lab-trend-P01-1', 'lab-trend-P01-2', 'lab-trend-P01-3']);
  expect(await times((step) => 1 + (step % 3), 1)).toEqual(steady);
  expect(await times(() => 1, 2)).not.toEqual(steady);
});
