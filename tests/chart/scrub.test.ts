import { expect, test } from 'vitest';
import { chartOf, lab, note, patient, problem, rendered } from './records.ts';

const person = {
  identifier: [{ value: 'MR-88213' }],
  telecom: [{ value: '020 7946 0018' }],
  address: [{ line: ['14 Larkspur Close'], city: 'Tewkesham', postalCode: '01742' }],
  contact: [{ name: { given: ['Ilse'], family: 'Ng' } }],
};

async function scrubbed(text, fields = {}) {
  const written = note('2020-06-20T10:00:00-04:00', `> ${text}`, {
    author: [{ display: 'Dr. Will White' }, { display: 'Parkinson, Ada' }],
    custodian: { display: 'Mercy Vale Hospital' },
    authenticator: { display: 'Emergency Department' },
  });
  return rendered(await chartOf([patient({ ...person, ...fields }), written])).split('\n> ')[1];
}

test.each([
  ["O'HARROW77, ZOE called", '[name] called'],
  ['zoë q. o’harrow and Zo\u200be\u0308 OHarrow', '[name] q. [name] and [name]'],
  ['Ilse Ng drove; White agrees', '[name] drove; [name] agrees'],
  ['Seen by Dr. Amara Osei today with her son Tobias', 'Seen by [name] today with her son [name]'],
  ['Harold is ill. She nurses her husband, Harold.', '[name] is ill. She nurses her husband, [name].'],
  ['Signed: Priya Nair, MD', 'Signed: [name], MD'],
  ['Lives at 14 Larkspur Close, Tewkesham, MA 01742', 'Lives at [place]'],
  ['To MERCY VALE HOSPITAL from 9 Elm Street', 'To [place] from [place]'],
  ['MR88213, MRN: A55012, 123-45-6789, visit 4410023987', '[id], MRN: [id], [id], visit [id]'],
  [
    'Ring 020-7946-0018 or (617) 555-0142, z@mail.example, https://portal.example/z?d=1.',
    'Ring [contact] or [contact], [contact], [link].',
  ],
  [
    'A 93-year-old, aged 101, 95 y/o; spouse is 89 years old',
    'A 90+-year-old, aged 90+, 90+ y/o; spouse is 89 years old',
  ],
  ['DOB 06/15/1950', 'DOB [birth date]'],
  [
    '2020-06-01, 6/2/2020, 6/3/20, June 4th, 2020, 5 Jun 2020, 06-JUN-20',
    'day -29, day -28, day -27, day -26, day -25, day -24',
  ],
  ['At 2020-06-01T10:00:00Z. Return July 10.', 'At day -29. Return day +10.'],
  ['Since March 2020, stent in 2015', 'Since about day -106, stent in about 5 years ago'],
  ['Fell on 3/14, again in April and on December 25', 'Fell on [date], again in [date] and on [date]'],
])('%s', async (text, expected) => {
  expect(await scrubbed(text)).toBe(expected);
});

test.each([
  'BP 120/80, power 3/5, pain 7/10, on 1/2 tablet, insulin 70/30, vision 20/20, epinephrine 1/2000',
  'Metformin 1000 mg, vitamin D 2000 units, in 2000 mL, viral load 1250000 copies, troponin 14 ng/L, NG tube',
  "Parkinson's disease, White cell count, she will wear white, may 10 mg suffice",
  'Family history: Mother, Breast cancer. Father Diabetes.',
  'Emergency Department visit. MS flare. SpO2 93%. Temperature 99 F.',
])('medicine stays: %s', async (text) => {
  expect(await scrubbed(text)).toBe(text);
});

test('outside the US, a day and month that could be swapped are not guessed', async () => {
  expect(await scrubbed('03/04/2020 and 25/06/2020', { address: [{ country: 'GB' }] })).toBe(
    '[date] and day -5',
  );
});

test('labels and values are scrubbed as notes are, already in the timeline', async () => {
  const chart = await chartOf([
    patient(person),
    problem('Quillon, seen 2020-06-01 in Tewkesham', { recordedDate: '2020-06-01' }),
    lab('2020-06-01', 0, {
      valueQuantity: undefined,
      component: [{ code: { text: 'Address of Ilse' }, valueString: '14 Larkspur Close' }],
    }),
  ]);
  expect(JSON.stringify(chart)).not.toMatch(/Quillon|Tewkesham|Ilse|Larkspur|88213|2020-06/);
  expect(rendered(chart)).toContain('- [name], seen day -29 in [place]');
});
