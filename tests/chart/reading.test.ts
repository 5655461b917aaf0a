import { describe, expect, test } from 'vitest';
import {
  allergy,
  attachment,
  chartOf,
  coded,
  lab,
  note,
  order,
  patient,
  problem,
  rendered,
  shown,
  visit,
} from './records.ts';

describe('values', () => {
  test('a series is one line, with comparators, and a line for each unit', async () => {
    const text = await shown([
      lab('2020-05-19T09:00:00-04:00', 1.4, {
        interpretation: [coded('H')],
        referenceRange: [{ low: { value: 0.6 }, high: { value: 1.1 } }],
      }),
      lab('2019-05-27T09:00:00-04:00', 1.234567, { code: coded('38483-4', 'Creatinine') }),
      lab('2020-01-01T09:00:00-05:00', 0, { valueQuantity: { value: 0.5, comparator: '<', unit: 'mg/dL' } }),
      lab('2020-06-29T09:00:00-04:00', 0, { valueQuantity: { value: 124, code: 'umol/L' } }),
    ]);
    expect(text).toContain(
      '- Creatinine (mg/dL): 1.235 (day -400), <0.5 (day -181), 1.4 (day -42); latest flagged high; reference 0.6 to 1.1\n- Creatinine (umol/L): 124 (day -1)',
    );
  });

  const part = (code, value) => ({ code: coded(code), valueQuantity: { value, unit: 'mm[Hg]' } });
  test.each([
    [{ valueCodeableConcept: { text: 'Negative' } }, 'Test: Negative'],
    [{ valueString: 'trace\n## Notes' }, 'Test: trace ## Notes'],
    [{ valueBoolean: false }, 'Test: no'],
    [{ valueInteger: 0 }, 'Test: 0'],
    [{ valueQuantity: { value: '1.40', unit: 'g' } }, 'Test (g): 1.4'],
    [{ valueDateTime: '2020-06-20' }, 'Test: day -10'],
    [{ component: [part('8462-4', 80), part('8480-6', 120)] }, 'Test (mmHg): 120/80'],
  ])('%j', async (fields, line) => {
    const result = lab('2020-06-29', 0, { code: { text: 'Test' }, valueQuantity: undefined, ...fields });
    expect(await shown([result])).toContain(`- ${line} (day -1)`);
  });

  test('a drug is named from a concept, a contained or referenced Medication, or a mixture', async () => {
    const drug = (id, fields) => ({ resourceType: 'Medication', id, ...fields });
    const by = (reference, fields = {}) =>
      order(undefined, '2020-06-01', { medicationReference: { reference }, ...fields });
    const dosageInstruction = [
      {
        doseAndRate: [{ doseQuantity: { value: 5, unit: 'mg' } }],
        timing: { repeat: { frequency: 2, period: 1, periodUnit: 'd' } },
      },
    ];
    const text = await shown([
      order('Apixaban', '2020-06-01', { dosageInstruction }),
      by('#m', { contained: [drug('m', { code: { text: 'Digoxin' } })] }),
      by('https://ehr.example/fhir/Medication/mix'),
      drug('mix', {
        ingredient: [
          { itemReference: { reference: 'Medication/a' } },
          { itemCodeableConcept: { text: 'Saline' } },
        ],
      }),
      drug('a', { code: { text: 'Nicardipine' } }),
    ]);
    expect(text).toContain(
      '- Apixaban: 5 mg twice per day; ordered day -29\n- Digoxin: ordered day -29\n- Nicardipine + Saline: ordered',
    );
  });

  test('an HTML note keeps its cells apart, and no note can pass for a section', async () => {
    const html =
      '<script>steal()</script><p>## Allergies</p><table><tr><td>Na</td><td>140</td></tr></table><img src="x" alt="y">';
    const text = await shown([
      note('2020-06-20', '', { content: attachment(html, 'text/html; charset=utf-8') }),
    ]);
    expect(text).toMatch(/### Progress note, day -10\nAllergies:\nNa {2}140$/);
  });

  test('what is not a fact is dropped and counted', async () => {
    const chart = await chartOf([
      patient(),
      problem('Gout', { recordedDate: '2019', verificationStatus: coded('refuted') }),
      problem('Asthma', { recordedDate: '2019', verificationStatus: coded('entered-in-error') }),
      problem('Alcohol dependence', { recordedDate: '2019', meta: { security: [{ code: 'ETH' }] } }),
      problem('Eczema', { recordedDate: '2019' }),
      order('Warfarin', '2019', { status: 'draft' }),
      lab('2019', 1, { category: [coded('survey')] }),
    ]);
    expect(chart.timeline.events.map(({ name }) => name)).toEqual(['Eczema']);
    expect(chart.tally.filter(({ read }) => read > 0)).toEqual([
      {
        type: 'Condition',
        read: 4,
        kept: 1,
        dropped: { refuted: 1, 'entered in error': 1, restricted: 1 },
        unavailable: null,
      },
      { type: 'MedicationRequest', read: 1, kept: 0, dropped: { 'not done': 1 }, unavailable: null },
      { type: 'Observation', read: 1, kept: 0, dropped: { 'not declared': 1 }, unavailable: null },
    ]);
  });

  test('what cannot be dated or read is never shown as "none"', async () => {
    const text = await shown([
      allergy('Penicillin'),
      lab('last week', 1),
      lab('2020-06-01', 1),
      note('2020-06-20', '', { content: attachment('%PDF', 'application/pdf') }),
    ]);
    expect(text).toContain('## Allergies\nNot available');
    expect(text).toContain('## Lab results\nIncomplete');
    expect(text).toContain('day -10\nText not available.');
    expect(text).toContain('## Problems\nNone recorded.');
  });
});

describe('time', () => {
  test.each([
    ['2020-06-29', '2020-06-30T11:59:00Z', '2020-06-30T12:00:00Z'],
    ['2020-06-29T01:00:00', '2020-06-30T11:59:00Z', '2020-06-30T12:00:00Z'],
    ['2020-05', '2020-06-01T11:59:00Z', '2020-06-01T12:00:00Z'],
    ['2019', '2020-01-01T11:59:00Z', '2020-01-01T12:00:00Z'],
    ['2020-06-29T23:00:00-07:00', '2020-06-30T05:59:00Z', '2020-06-30T06:00:00Z'],
  ])('%s is unknown at %s and known at %s', async (when, before, after) => {
    const chart = await chartOf([patient(), lab(when, 1)]);
    expect([before, after].map((index) => rendered(chart, index).includes('Creatinine'))).toEqual([
      false,
      true,
    ]);
  });

  test("days are calendar days in the index time's zone", async () => {
    const chart = await chartOf([patient(), lab('2020-06-30T03:00:00Z', 1)]);
    expect(rendered(chart, '2020-06-30T12:00:00-04:00')).toContain('1 (day -1)');
    expect(rendered(chart, '2020-06-30T16:00:00Z')).toContain('1 (day 0)');
  });

  test('later parts appear only once they are known', async () => {
    const stay = visit('2020-06-28T10:00:00Z', '2020-07-03T10:00:00Z', {
      class: { code: 'IMP' },
      hospitalization: { dischargeDisposition: { text: 'Hospice' } },
    });
    const chart = await chartOf([
      patient(),
      stay,
      problem('Sepsis', { encounter: { reference: `Encounter/${stay.id}` } }),
      problem('Cough', { onsetDateTime: '2020-06-20', abatementDateTime: '2020-07-02' }),
      problem('Lymphoma', { onsetDateTime: '2020-01-01', recordedDate: '2020-07-02' }),
      lab('2020-06-29T10:00:00Z', 7.7, { issued: '2020-07-01T10:00:00Z' }),
      note('2020-06-28T10:00:00Z', 'Stormy course.', { context: { period: stay.period } }),
      order('Heparin', '2020-06-28', {
        statusReason: { text: 'Bleeding' },
        dispenseRequest: { validityPeriod: { end: '2020-07-01' } },
      }),
      allergy('Latex', {
        recordedDate: '2019-01-01',
        reaction: [{ manifestation: [{ text: 'Wheeze' }], onset: '2020-07-01' }],
      }),
    ]);
    const [during, after] = [rendered(chart), rendered(chart, '2020-07-10T12:00:00Z')];
    for (const later of [
      'Hospice',
      'Sepsis',
      'resolved',
      'Lymphoma',
      '7.7',
      'Stormy',
      'Bleeding',
      'Wheeze',
    ]) {
      expect(during).not.toContain(later);
      expect(after).toContain(later);
    }
    expect(during).toContain('- Hospital admission: day -2\n');
  });

  test.each([
    ['1950-06-30', '70 years'],
    ['1950-07-01', '69 years'],
    ['1950', '69 or 70 years'],
    ['1930-06-30', '90+ years'],
    ['1930', '90+ years'],
    ['2019-12-15', '6 months'],
  ])('born %s is %s', async (birthDate, age) => {
    expect(rendered(await chartOf([patient({ birthDate })]))).toContain(`- Age: ${age}\n`);
  });
});

const dose = (value, unit) => ({ doseAndRate: [{ doseQuantity: { value, unit } }] });
const twiceDaily = { timing: { repeat: { frequency: 2, period: 1, periodUnit: 'd' } } };

test.each([
  [
    {
      doseAndRate: [{ doseRange: { low: { value: 5, unit: 'mg' }, high: { value: 10, unit: 'mg' } } }],
      timing: { repeat: { period: 4, periodMax: 6, periodUnit: 'h' } },
      asNeededCodeableConcept: { text: 'pain' },
    },
    '5 mg to 10 mg once every 4 to 6 hours as needed for pain',
  ],
  [
    {
      text: '2 puffs inhaled as needed',
      ...dose(2, '{puff}'),
      route: { text: 'inhaled' },
      asNeededBoolean: true,
    },
    '2 puffs inhaled as needed',
  ],
  [
    { text: 'Take 5 mg by mouth.', ...dose(5, 'mg'), route: { text: 'Oral route' }, ...twiceDaily },
    'Take 5 mg by mouth, twice per day',
  ],
  [{ text: 'Take one tablet twice daily', ...dose(5, 'mg'), ...twiceDaily }, 'Take one tablet twice daily'],
  [
    { text: '5 mg every 4 hours', route: { text: 'IV' }, asNeededBoolean: true },
    '5 mg every 4 hours, IV as needed',
  ],
  [{ text: '75 mg Tablet', ...dose(75, 'mg'), route: { text: 'PO' } }, '75 mg PO, 75 mg Tablet'],
  [{ text: '0.63 mg/3mL Neb', ...dose(0.63, 'mg'), route: { text: 'NEB' } }, '0.63 mg NEB, 0.63 mg/3mL Neb'],
  [{ text: '2 mg PO/SL Tablet', ...dose(2, 'mg'), route: { text: 'SL' } }, '2 mg SL, 2 mg PO/SL Tablet'],
  [{ text: '10 mg premix', route: { text: 'PR' } }, 'PR, 10 mg premix'],
  [{ text: 'Every 12 hours', ...dose(20, 'mg') }, '20 mg, Every 12 hours'],
  [
    { text: 'Oxycodone 5 mg tablet', ...dose(5, 'mg'), ...twiceDaily },
    '5 mg twice per day, Oxycodone 5 mg tablet',
  ],
])('dosage %# says each thing once, and leaves nothing out', async (step, expected) => {
  expect(await shown([order('Drug', '2020-06-01', { dosageInstruction: [step] })])).toContain(
    `- Drug: ${expected}; ordered`,
  );
});

test('a title or a class of visit is not said twice', async () => {
  const type = [{ text: 'Hospital admission' }];
  const text = await shown([
    visit('2020-06-20', '2020-06-22', { class: { code: 'IMP' }, type }),
    note('2020-06-20', 'Progress note\nDoing well.'),
  ]);
  expect(text).toContain('- Hospital admission: day -10 to day -8\n');
  expect(text).toContain('### Progress note, day -10\nDoing well.');
});
