import { describe, expect, test } from 'vitest';
import { ruleSchema } from '../../../server/cases/calculators/rules.ts';
import { promptText } from '../../../server/cases/case.ts';
import { coded, order, record, visit } from '../../chart/records.ts';
import { askedToday, day, diagnosis, result } from './charts.ts';

const seen = visit(day(0), day(0, 10));
const a1c = (value, offset = 0) => result(['4548-4', value, '%'], day(offset));
const pressure = (value, offset) => result(['8480-6', value, 'mmHg'], day(offset));
const creatinine = (value, offset) => result(['2160-0', value, 'mg/dL'], day(offset));
const gout = diagnosis('Gout');
const undated = diagnosis('Asthma', undefined, { recordedDate: undefined });

const screened = (trials, records, options = {}) =>
  askedToday('trial-eligibility', [seen, gout, ...records], { reference: { trials }, ...options });
const truthOf = async (rule, records, person) => {
  const asked = await screened([{ name: 'a trial', include: [rule] }], records, { person });
  return asked.reference?.text ?? asked;
};

const HIGH = { latest: 'hba1c', withinDays: 90, atLeast: 7 };
const [TRUE, FALSE, UNKNOWN] = [{ sex: 'female' }, { sex: 'male' }, { has: 'cirrhosis' }];
const ended = { dispenseRequest: { validityPeriod: { end: day(-5) } } };

test.each([
  [{ has: 'diabetes' }, [diagnosis('T2DM', 'E11.9')], 'yes'],
  [{ has: 'diabetes' }, [diagnosis('Diabetes', undefined, { abatementDateTime: day(-5) })], 'no'],
  [{ has: 'diabetes' }, [diagnosis('Pre-diabetes')], 'unknown'],
  [{ has: 'diabetes' }, [diagnosis('Diabetes', undefined, { recordedDate: day(2) })], 'unknown'],
  [{ has: 'diabetes' }, [diagnosis('Pre-existing diabetes without complications')], 'yes'],
  [
    { has: 'heart-failure' },
    [diagnosis('Hypertensive heart disease without heart failure', 'I11.9')],
    'unknown',
  ],
  [{ listed: 'diabetes' }, [], 'no'],
  [{ listed: 'diabetes' }, [undated], 'unknown'],
  [{ has: 'diuretic' }, [order('Furosemide 20 MG', day(-50))], 'yes'],
  [
    { has: 'diuretic' },
    [order('Furosemide 20 MG', day(-90)), order('Furosemide 20 MG', day(-50), ended)],
    'no',
  ],
  [{ listed: 'diuretic' }, [order('Furosemide 20 MG', day(-50), { doNotPerform: true })], 'no'],
  [HIGH, [a1c(7, -90)], 'yes'],
  [HIGH, [a1c(7, -91)], 'unknown'],
  [HIGH, [a1c(9, -60), a1c(6.9, -30)], 'no'],
  [HIGH, [result(['59261-8', 64, 'mmol/mol'])], 'yes'],
  [HIGH, [result(['4548-4', 14, '%', '>'])], 'a result is not an exact number in a known unit'],
  [HIGH, [result(['4548-4', 8, '%'], '2020-04')], 'a date is too vague for a window'],
  [{ recorded: 'hba1c', daysAgo: { atLeast: 30, atMost: 60 } }, [a1c(7, -30)], 'yes'],
  [{ recorded: 'hba1c', daysAgo: { atLeast: 30, atMost: 60 } }, [a1c(7, -61), a1c(7, -29)], 'no'],
  [{ all: [TRUE, UNKNOWN] }, [], 'unknown'],
  [{ all: [FALSE, UNKNOWN] }, [], 'no'],
  [{ any: [TRUE, UNKNOWN] }, [], 'yes'],
  [{ any: [FALSE, UNKNOWN] }, [], 'unknown'],
  [{ not: UNKNOWN }, [], 'unknown'],
  [{ not: FALSE }, [], 'yes'],
])('%j, row %#', async (rule, records, expected) => {
  expect(await truthOf(rule, records)).toBe(expected);
});

test.each([
  ['1948-01-01', { atMost: 72 }, 'yes'],
  ['1948-01-01', { atLeast: 73 }, 'no'],
  ['1948', { atLeast: 72 }, 'unknown'],
  ['1925-01-01', { atLeast: 65 }, 'yes'],
  ['1925-01-01', { atMost: 99 }, 'unknown'],
  [undefined, { atLeast: 18 }, 'unknown'],
])('born %s, age %j is %s', async (birthDate, age, expected) => {
  expect(await truthOf({ age }, [], { birthDate })).toBe(expected);
});

test.each([
  { has: 'diabetis' },
  { latest: 'hba1c', withinDays: 90 },
  { age: { atLeast: 80, atMost: 18 } },
  { has: { label: 'gout', type: 'Condition' } },
  { recorded: 'dialysis', daysAgo: { atLeast: 30 } },
])('%j is refused', (rule) => {
  expect(ruleSchema.safeParse(rule).success).toBe(false);
});

describe('trial-eligibility', () => {
  test('an exclusion rules out, and the question states every criterion', async () => {
    const trial = { name: 'a trial', include: [HIGH], exclude: [{ listed: 'heart-failure' }] };
    const asked = await screened([trial], [a1c(8), diagnosis('Heart failure')]);
    expect(asked.reference.text).toBe('no');
    expect(promptText(asked)).toMatch(
      /hemoglobin A1c from day -90 to day 0 is at least 7 %.*Exclusion.*lists heart failure/s,
    );
  });

  test('many trials that exclude the patient do not crowd out the other answers', async () => {
    const trials = [TRUE, UNKNOWN, ...Array(50).fill(FALSE)].map((rule) => ({
      name: 'a trial',
      include: [rule],
    }));
    const drawn = await Promise.all(Array.from({ length: 12 }, (_, seed) => screened(trials, [], { seed })));
    expect(new Set(drawn.map(({ reference }) => reference.text))).toEqual(new Set(['yes', 'no', 'unknown']));
  });
});

test('study-form: what is missing or stale is unknown', async () => {
  const { reference } = await askedToday('study-form', [
    seen,
    diagnosis('Essential hypertension'),
    order('Atorvastatin 20 MG', day(-200), ended),
    result(['29463-7', 176.37, 'lb']),
    result(['14682-9', 106, 'umol/L'], day(-180)),
    a1c(6, -181),
  ]);
  expect(reference.text.split('\n')).toEqual([
    'aged_65_or_over: yes',
    'diabetes: unknown',
    'hypertension: yes',
    'statin: no',
    'ras_blocker: unknown',
    'weight: 80.0',
    'systolic_pressure: unknown',
    'creatinine: 1.20',
    'hba1c: unknown',
    'ldl: unknown',
  ]);
  expect(reference.fields.weight).toEqual(['80.0', '80', '80.0 kg', '80 kg']);
});

test('protocol-deviations: windows hold to the day, and an unknown is no deviation', async () => {
  const { reference } = await askedToday('protocol-deviations', [
    seen,
    pressure(150, -365),
    creatinine(1, -305),
    pressure(150, -89),
    result(['29463-7', 80, 'kg'], day(-14)),
    order('Lisinopril 10 MG', day(-400)),
    order('Naproxen', day(-50), ended),
  ]);
  expect(reference.text).toBe('Answer:\nMidpoint pressure\nPotassium monitoring');
});

describe('overdue-care', () => {
  const vaccine = (text, offset) =>
    record('Immunization', {
      status: 'completed',
      patient: { reference: 'Patient/pat-1' },
      vaccineCode: { text },
      occurrenceDateTime: day(offset),
    });
  const done = (code, offset) =>
    record('Procedure', {
      status: 'completed',
      code: coded(code, 'Screening'),
      performedDateTime: day(offset),
    });

  test('lists what applies and is not met', async () => {
    const asked = await askedToday('overdue-care', [
      seen,
      diagnosis('Diabetes'),
      vaccine('Influenza, seasonal', -366),
      vaccine('Tdap', -3000),
      vaccine('Pneumococcal PCV20', -900),
      done('71651007', -731),
      done('73761001', -2000),
      done('312681000', -2000),
      a1c(7, -100),
      result(['13457-7', 90, 'mg/dL'], day(-900)),
    ]);
    expect(asked.reference.members.map(({ names }) => names[0])).toEqual([
      'Influenza',
      'Zoster',
      'Mammogram',
    ]);
    expect(promptText(asked)).toContain('schedule, version 1');
  });

  test('may be nothing, and is not asked of a child', async () => {
    const records = [seen, vaccine('Influenza', -10), vaccine('Td (adult)', -10)];
    const born = (birthDate) => askedToday('overdue-care', records, { person: { birthDate } });
    expect((await born('1995-01-01')).reference).toEqual({ type: 'set', text: 'Answer: none', members: [] });
    expect(await born('2010-01-01')).toMatch(/not for this patient/);
  });
});

test('yearly-mean: takes only the window, and a result filed in two units once', async () => {
  const records = [
    a1c(12, -365),
    a1c(6, -364),
    a1c(7, -100),
    result(['59261-8', 53, 'mmol/mol'], day(-100)),
    a1c(9.5),
  ];
  expect((await askedToday('yearly-mean', records)).reference).toMatchObject({ value: 7.5, unit: '%' });
  expect(await askedToday('yearly-mean', [a1c(6, -365), a1c(8)])).toBe('too few results');
});
