import { describe, expect, test } from 'vitest';
import {
  chartOf,
  everything,
  INDEX,
  lab,
  note,
  order,
  patient,
  problem,
  rendered,
  shown,
  visit,
} from './records.ts';

const DAY = '2020-06-20T10:00:00-04:00';
const result = (text, fields) => lab(DAY, 0, { code: { text }, valueQuantity: undefined, ...fields });
const amount = (value, unit) => ({ valueQuantity: { value, unit } });

describe('a result', () => {
  test.each([
    ['Age', amount(92, 'years'), 'Age: 90+ years old'],
    ['Age', amount(1114, 'mo'), 'Age: 90+ years old'],
    ['Age in months', { valueInteger: 1114 }, 'months: 90+ years old'],
    ["Mother's age at death", { valueString: '97' }, 'death: 90+ years old'],
    ['Frailty', { component: [{ code: { text: 'Age' }, ...amount(92, 'a') }] }, 'Age 90+ years old'],
    ['Age at menarche', { valueInteger: 13 }, 'menarche: 13 years old'],
    ['Year of diagnosis', { valueInteger: 2014 }, 'diagnosis: about 6 years ago'],
    ['Current age reported', amount(92, 'year(s)'), 'reported: 90+ years old'],
    [
      'Age band',
      { valueRange: { low: { value: 90, unit: 'a' }, high: { value: 94, unit: 'a' } } },
      '90+ years to 90+ years',
    ],
    ['Next of kin', { valueString: 'Chidi Nwosu' }, 'kin: [name] ('],
    ['ECG', { valueSampledData: { data: '1 2' } }, 'Lab results\nNot available'],
    ['TSH', { dataAbsentReason: { coding: [{ code: 'masked' }] } }, 'Lab results\nNot available'],
    ['TSH', { dataAbsentReason: { coding: [{ code: 'not-performed' }] } }, 'Lab results\nNone recorded'],
    ['MRN', amount(88123456), 'MRN: [id]'],
    ['ZIP code', { valueString: '61761' }, 'code: [id]'],
    ['Age', amount(6, 'mo'), '(mo): 6 '],
    ['Gestational age', { valueInteger: 39 }, 'age: 39 (day'],
    ['Weight for age', { valueInteger: 95 }, 'age: 95 (day'],
    ['Pack years', amount(95, 'years'), '(years): 95 '],
    ['Viral load', amount(12345678), 'load: 12345678 '],
  ])('%s %j shows as "%s"', async (label, fields, expected) => {
    expect(await shown([result(label, fields)])).toContain(expected);
  });

  test('an earlier age is hidden once the patient is 90', async () => {
    const earlier = result('Age', { ...amount(85, 'a'), effectiveDateTime: '2012-06-01' });
    const chart = await chartOf([patient({ birthDate: '1927-03-04' }), earlier]);
    expect(rendered(chart)).toContain('Age: [age] years old');
    expect(rendered(chart, '2013-01-01T00:00:00Z')).toContain('Age: 85 years old');
  });
});

test("an Encounter's label covers its records and inner encounters, unless a need asks for them", async () => {
  const [stay, ward] = [{ reference: 'Encounter/stay' }, { reference: 'https://ehr.example/Encounter/ward' }];
  const resources = [
    patient(),
    problem('Opioid use disorder', { recordedDate: DAY, encounter: stay }),
    order('Buprenorphine', DAY, { encounter: ward }),
    result('Urine fentanyl', { valueString: 'positive', encounter: stay }),
    note(DAY, 'In withdrawal.', { context: { encounter: [ward] } }),
    visit(DAY, DAY, { id: 'ward', partOf: stay, type: [{ text: 'Detox ward' }] }),
    visit(DAY, DAY, { id: 'stay', meta: { security: [{ code: 'ETH' }] } }),
    problem('Gout', { recordedDate: DAY, encounter: { reference: 'Encounter/other' } }),
  ];
  const secrets = /Opioid|Buprenorphine|fentanyl|withdrawal|Detox/g;
  const asking = everything.map((need) => ({ ...need, includeRestricted: true }));
  const whole = await chartOf(resources, asking);
  expect(rendered(whole, INDEX, asking).match(secrets)).toHaveLength(5);
  for (const chart of [whole, await chartOf(resources)]) {
    expect(rendered(chart)).not.toMatch(secrets);
    expect(rendered(chart)).toContain('Gout');
  }
});

test("the chart's own labels survive a namesake, whose name still goes from prose", async () => {
  const text = rendered(
    await chartOf([
      patient({ name: [{ given: ['Here'], family: 'Short' }] }),
      order('Aspirin', DAY, { intent: 'plan' }),
      visit(DAY, DAY, { class: { code: 'SS' } }),
      note(DAY, 'Will Mr Short stay?'),
    ]),
  );
  for (const kept of ['reported, not prescribed here', '- Short stay:', '[name] stay?'])
    expect(text).toContain(kept);
});

test('an age after a name is capped, and a temperature is not', async () => {
  expect(await shown([note(DAY, 'QUILLON,ZOE 92F with a fall. Temp 95F. Afebrile 98F.')])).toContain(
    '90+F with a fall. Temp 95F. Afebrile 98F.',
  );
});

test.each([
  'Addendum 2020-08-14:',
  '** ADDENDED by Dr. Smith on 8/14/2020',
  'Electronically signed on Aug 14, 2020.',
])('a note with "%s" waits for that day', async (heading) => {
  const resources = [
    note(DAY, `Biopsy taken.\n${heading} Lymphoma.`),
    note(DAY, 'Plan:\nReturn on 2020-08-14.'),
  ];
  const before = await shown(resources);
  expect([before.includes('Lymphoma'), before.includes('Return')]).toEqual([false, true]);
  expect(await shown(resources, '2020-08-20T00:00:00Z')).toContain('Lymphoma');
});
