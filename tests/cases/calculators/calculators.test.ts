import { describe, expect, test } from 'vitest';
import { calculation, calculationSchema } from '../../../server/cases/calculators/calculation.ts';
import { calculators } from '../../../server/cases/calculators/calculators.ts';
import { promptText } from '../../../server/cases/case.ts';
import { parseTime } from '../../../server/chart/time.ts';
import { viewsOf } from '../../../server/chart/view.ts';
import { seededRandom } from '../../../server/random.ts';
import { chartOf, coded, lab, order, patient, record, visit } from '../../chart/records.ts';
import { askedToday, day, diagnosis, library, result } from './charts.ts';

// The worked examples match MedCalc-Bench Verified. SI values are by the usual printed factors.
const US = {
  cr: ['2160-0', 1.4, 'mg/dL'],
  na: ['2951-2', 130, 'mmol/L'],
  cl: ['2075-0', 96, 'mmol/L'],
  hco3: ['1963-8', 18, 'mmol/L'],
  alb: ['1751-7', 2.8, 'g/dL'],
  glu: ['2345-7', 450, 'mg/dL'],
  bun: ['3094-0', 28, 'mg/dL'],
  ca: ['17861-6', 8, 'mg/dL'],
  una: ['2955-3', 20, 'mmol/L'],
  ucr: ['2161-8', 80, 'mg/dL'],
  tc: ['2093-3', 210, 'mg/dL'],
  hdl: ['2085-9', 45, 'mg/dL'],
  tg: ['2571-8', 160, 'mg/dL'],
  ast: ['1920-8', 60, 'U/L'],
  alt: ['1742-6', 45, 'U/L'],
  plt: ['777-3', 150, '10*3/uL'],
  bili: ['1975-2', 2.5, 'mg/dL'],
  inr: ['6301-6', 1.6, '{INR}'],
  w: ['29463-7', 176.37, '[lb_av]'],
  h: ['8302-2', 64.96, '[in_i]'],
  qt: ['8634-8', 400, 'ms'],
  hr: ['8867-4', 90, '/min'],
  sbp: ['8480-6', 128, 'mm[Hg]'],
  dbp: ['8462-4', 76, 'mm[Hg]'],
};
const SI = {
  cr: ['14682-9', 123.76, 'µmol/L'],
  na: ['2947-0', 130, 'mEq/L'],
  cl: ['2069-3', 96, 'mEq/L'],
  hco3: ['2028-9', 18, 'mEq/L'],
  alb: ['1751-7', 28, 'g/L'],
  glu: ['14749-6', 25, 'mmol/L'],
  bun: ['22664-7', 10, 'mmol/L'],
  ca: ['2000-8', 1.996, 'mmol/L'],
  una: ['2955-3', 20, 'meq/L'],
  ucr: ['14683-7', 7.072, 'mmol/L'],
  tc: ['14647-2', 5.431, 'mmol/L'],
  hdl: ['14646-4', 1.164, 'mmol/L'],
  tg: ['14927-8', 1.806, 'mmol/L'],
  ast: ['1920-8', 1, 'ukat/L'],
  alt: ['1742-6', 45, 'IU/L'],
  plt: ['777-3', 150, '10*9/L'],
  bili: ['14631-6', 42.75, 'umol/L'],
  inr: ['6301-6', 1.6, undefined],
  w: ['29463-7', 80, 'kg'],
  h: ['8302-2', 1.65, 'm'],
  qt: ['8634-8', 0.4, 's'],
  hr: ['8867-4', 90, 'bpm'],
  sbp: ['8480-6', 17.07, 'kPa'],
  dbp: ['8462-4', 10.13, 'kPa'],
};

/** A change is a value, a time, or null for no result. */
const results = (changes = {}, units = US) =>
  Object.entries(units).flatMap(([name, [code, value, unit]]) => {
    const change = changes[name];
    if (change === null) return [];
    return result(
      [code, typeof change === 'number' ? change : value, unit],
      typeof change === 'string' ? change : day(0),
    );
  });

const cirrhosis = diagnosis('Alcoholic cirrhosis', 'K70.30');
const today = (text, code) => diagnosis(text, code, { recordedDate: day(0) });
const admitted = visit(day(-3), undefined, { class: { code: 'IMP' } });
const dialysis = (offset) =>
  record('Procedure', {
    status: 'completed',
    code: coded('302497006', 'Hemodialysis', 'http://snomed.info/sct'),
    performedDateTime: day(offset),
  });

const scenarioOf = (id) =>
  library.find(({ reference, starter }) => !starter && reference.calculators?.includes(id));
const calculated = (id, records, person = {}) =>
  askedToday(scenarioOf(id).id, records, { person, reference: { calculators: [id] } });
const valueOf = async (...given) => (await calculated(...given)).reference?.value;

const EXAMPLES = [
  ['ckd-epi-2021', 39.97],
  ['cockcroft-gault', 45.87],
  ['cockcroft-gault-adjusted', 37.93],
  ['bmi', 29.38],
  ['bsa-mosteller', 1.91],
  ['ideal-weight', 56.91],
  ['adjusted-weight', 66.15],
  ['mean-arterial-pressure', 93.33],
  ['corrected-calcium', 8.96],
  ['anion-gap', 16],
  ['corrected-anion-gap', 19],
  ['corrected-sodium', 138.4],
  ['osmolality', 295],
  ['water-deficit', 3.6, { na: 154 }],
  ['fena', 0.27],
  ['ldl-friedewald', 133],
  ['fib-4', 4.29],
  ['qtc-fridericia', 457.89],
  ['meld-na', 23],
];

describe.each(EXAMPLES)('%s', (id, expected, changes) => {
  test('gives its worked example', async () => {
    expect(await valueOf(id, [cirrhosis, ...results(changes)])).toBe(expected);
  });

  test('gives the same in SI units', async () => {
    expect((await valueOf(id, [cirrhosis, ...results(changes, SI)])) / expected).toBeCloseTo(1, 2.7);
  });

  test('needs every result that it names as evidence, and no other', async () => {
    const { needs } = scenarioOf(id);
    const records = [patient({ birthDate: '1948-01-01' }), cirrhosis, ...results(changes)];
    const view = viewsOf((await chartOf(records, needs)).timeline, needs)(parseTime(day(0)));
    const options = calculationSchema.parse({ builder: 'calculation', calculators: [id] });
    const without = (gone) => ({
      ...view,
      sections: view.sections.map((each) => ({
        ...each,
        events: each.events.filter((event) => event !== gone),
      })),
    });
    const needed = view.sections[0].events.filter(
      (event) => typeof calculation(options, without(event), seededRandom(1)) === 'string',
    );
    expect(new Set(calculation(options, view, seededRandom(1)).evidence)).toEqual(new Set(needed));
  });
});

test('every calculator has a worked example', () => {
  expect(new Set([...EXAMPLES.map(([id]) => id), 'cha2ds2-vasc', 'charlson'])).toEqual(
    new Set(Object.keys(calculators)),
  );
});

test("MedCalc-Bench's two errata are not copied", async () => {
  expect(
    await valueOf('ckd-epi-2021', results({ cr: 0.8 }), { gender: 'male', birthDate: '1970-01-01' }),
  ).toBe(107.82);
  const liver = [cirrhosis, ...results({ cr: 0.9 })];
  expect(await valueOf('meld-na', [...liver, dialysis(-4), dialysis(-1)])).toBe(31);
  expect(await valueOf('meld-na', [...liver, dialysis(-9), dialysis(-1)])).toBe(21);
});

test.each([
  ['cockcroft-gault', {}, 53.97], // 68 x 80 / 100.8
  ['ideal-weight', {}, 61.41],
  ['water-deficit', { na: 154 }, 4], // 0.5 x 80 x 0.1
  ['meld-na', { cr: 0.5, bili: 0.5, inr: 0.9 }, 6], // every input at its floor, and no sodium step
  ['meld-na', { cr: 9, bili: 30, inr: 4 }, 40],
])('for a man, %s with %j is %d', async (id, changes, expected) => {
  expect(await valueOf(id, [cirrhosis, ...results(changes)], { gender: 'male' })).toBe(expected);
});

test('blood pressure is read from its panel', async () => {
  const component = [US.sbp, US.dbp].map(([code, value, unit]) => ({
    code: coded(code, code),
    valueQuantity: { value, unit },
  }));
  const panel = lab(day(0), 0, {
    code: coded('85354-9', 'Blood pressure'),
    valueQuantity: undefined,
    component,
  });
  expect(await valueOf('mean-arterial-pressure', [panel])).toBe(93.33);
});

describe('scores', () => {
  const fibrillation = today('Atrial fibrillation', 'I48.91');

  test.each([
    [[diagnosis('HFrEF', 'I50.22'), diagnosis('HTN', 'I10'), diagnosis('T2DM', 'E11.9')], '1948-01-01', 5],
    [
      [diagnosis('Chronic congestive heart failure'), diagnosis('Hypertension'), diagnosis('Diabetes')],
      '1948-01-01',
      5,
    ],
    [
      [diagnosis('Prediabetes'), diagnosis('Portal hypertension'), diagnosis('Family history of stroke')],
      '1960-01-01',
      1,
    ],
    [[diagnosis('Stroke', 'I63.9', { abatementDateTime: day(-50) })], '1945-01-01', 5],
    [[diagnosis('Stroke', 'I63.9', { verificationStatus: coded('refuted') })], '1945-01-01', 3],
  ])('CHA2DS2-VASc %#', async (problems, birthDate, value) => {
    const { reference } = await calculated('cha2ds2-vasc', [fibrillation, ...problems], { birthDate });
    expect(reference).toMatchObject({ value, tolerance: 0 });
  });

  test.each([
    [['I50.22', 'E11.22', 'N18.4'], '1948-01-01', 8],
    [['I50.22', 'E11.22', 'N18.4', 'E11.9'], '1980-01-01', 5],
    [['K70.30', 'I85.10', 'C50.412', 'C78.7'], '1935-01-01', 13], // 3 + 6 + 4 for age
    [['F03.90', 'N05.2', 'C09.9', 'C44.91'], '1970-01-01', 6], // 1 + 2 + 2 + 1 for age
  ])('Charlson for %j', async (codes, birthDate, value) => {
    expect(
      await valueOf(
        'charlson',
        codes.map((code) => today(`Problem ${code}`, code)),
        { birthDate },
      ),
    ).toBe(value);
  });
});

test.each([
  ['cockcroft-gault', () => results({ w: day(-366) }), /weight is too old/],
  ['cockcroft-gault', () => [admitted, ...results({ w: day(-1, 8) })], /weight is too old/],
  ['cockcroft-gault', () => [...results(), result(['2160-0', 1.1, 'mg/dL'], day(-1))], /not steady/],
  ['cockcroft-gault', () => [dialysis(-2), ...results()], /dialysis/],
  ['anion-gap', () => results({ cl: day(0, 7) }), /one specimen/],
  [
    'anion-gap',
    () => [...results({ hco3: null }), result(['1963-8', 5, 'mmol/L', '<'])],
    /not an exact number/,
  ],
  [
    'qtc-fridericia',
    () => [result(US.qt), result(US.hr, day(0, 10)), result(US.hr, day(0, 11))],
    /one specimen or reading/,
  ],
  ['qtc-fridericia', () => [diagnosis('Atrial fibrillation'), ...results()], /regular rhythm/],
  ['fena', () => [order('Furosemide 40 MG', day(-9)), ...results()], /diuretic/],
  ['fena', () => [...results({ una: day(-2), ucr: day(-2) }), result(US.w, day(1))], /too far apart/],
  ['bmi', () => [diagnosis('Normal pregnancy'), ...results()], /pregnancy/],
  ['bmi', () => results({ h: 165 }), /implausible/],
  ['ideal-weight', () => results({ h: 59 }), /152.4/],
  ['adjusted-weight', () => results({ w: 110 }), /not above the ideal/],
  ['corrected-anion-gap', () => results({ alb: 4.2 }), /not low/],
  ['corrected-sodium', () => results({ glu: 100 }), /not above 100/],
  ['water-deficit', () => results({ na: 145 }), /not above 145/],
  ['ldl-friedewald', () => results({ tg: 400 }), /under 400/],
  ['fib-4', () => [admitted, ...results()], /acute illness/],
  ['meld-na', () => results(), /cirrhosis/],
  ['meld-na', () => [cirrhosis, diagnosis('ESRD', 'N18.6'), ...results()], /dialysis is not known/],
  ['cha2ds2-vasc', () => [today('Hypertension')], /for atrial fibrillation/],
  ['cha2ds2-vasc', () => [today('Atrial fibrillation, CHA2DS2-VASc 2')], /already gives/],
  ['charlson', () => [today('Hypertension')], /ICD-10/],
])('%s gives no case outside its limits: %#', async (id, records, reason) => {
  expect(await calculated(id, records())).toMatch(reason);
});

test('inputs keep for a year outside hospital, 24 hours inside, and a height for longer', async () => {
  expect(await valueOf('cockcroft-gault', results({ w: day(-365) }))).toBe(45.87);
  expect(await valueOf('cockcroft-gault', [admitted, ...results({ w: day(-1) })])).toBe(45.87);
  expect(await valueOf('bmi', [admitted, ...results({ h: day(-2000) })])).toBe(29.38);
});

test('a prompt names the variant and asks for the working, without a charted result or what only sets limits', async () => {
  const records = [
    admitted,
    cirrhosis,
    result(['98979-8', 44.4, 'mL/min']),
    order('Lactulose', day(-9)),
    ...results(),
  ];
  const asked = await calculated('cockcroft-gault', records);
  expect(promptText(asked)).toMatch(/actual body weight.*Show your working.*in mL\/min/s);
  expect(promptText(asked)).not.toMatch(/44\.4|cirrhosis|Lactulose|admission/);
  expect(asked.metrics).toEqual(['numeric_tolerance', 'reasoning_score']);
});

test('sodium is allowed 1 mmol/L, so that the other factor is wrong', async () => {
  expect((await calculated('corrected-sodium', results())).reference.tolerance).toBe(1);
});

test('a scenario draws among the calculators that the chart allows', async () => {
  const records = [US.na, US.cl, US.hco3, US.glu].map((each) => result(each));
  const drawn = await Promise.all(
    [1, 2, 3, 4, 5, 6, 7, 8].map((seed) => askedToday('blood-chemistry', records, { seed })),
  );
  expect(new Set(drawn.map(({ reference }) => reference.value))).toEqual(new Set([16, 138.4]));
});

test('a preferred calculator is taken wherever it can be', async () => {
  const drawn = await Promise.all(
    [1, 2, 3, 4, 5].map((seed) => askedToday('kidney-dosing', results(), { seed })),
  );
  expect(drawn.map(({ reference }) => reference.value)).toEqual(Array(5).fill(0.27));
});
