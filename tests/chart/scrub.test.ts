import fc from 'fast-check';
import { expect, test } from 'vitest';
import { scrubber } from '../../server/chart/scrub/scrub.ts';
import { parseTime } from '../../server/chart/time.ts';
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
  ['zoë q. o’harrow and Zo\u200be\u0308 OHarrow', '[name] and [name]'],
  ['Ilse Ng drove; White agrees', '[name] drove; [name] agrees'],
  ['Seen by Dr. Amara Osei today with her son Tobias', 'Seen by Dr. [name] today with her son [name]'],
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
  ['Since March 2020, stent in 2015', 'Since about day -106, stent about 5 years ago'],
  ['Fell on 3/14, again in April and on December 25', 'Fell on [date], again in about day -75 and on [date]'],
  ['Z. O’Harrow, Z.Q.O. and the OHarrows; NG, ILSE', '[name]. and the [name]; [name]'],
  ["Zoe's disease, Quillon's pain, Will's sister", "[name]'s disease, [name]'s pain, [name]'s sister"],
  ['Back to Mercy Vale, then MVH', 'Back to [place], then [place]'],
  ['Electronically signed by: OKONKWO, ADAEZE on the ward', 'Electronically signed by: [name] on the ward'],
  ['Dr van der Merwe and Mr. He came', 'Dr [name] and Mr. [name] came'],
  ['Daughter Oksana at bedside. Spoke with Tendai Moyo.', 'Daughter [name] at bedside. Spoke with [name].'],
  ['Thandiwe Dube is a 60-year-old. Thandiwe smokes.', '[name] is a 60-year-old. [name] smokes.'],
  [
    'Born in Da Nang, lives in Fall River, works at Raytheon',
    'Born in [place], lives in [place], works at [place]',
  ],
  ["Transferred from St. Brendan's Hospital to CCU", 'Transferred from [place] to CCU'],
  ['Mail to PO Box 12, Ames, IA 50010 or SW1A 2AA', 'Mail to [place] or [place]'],
  ['Host 10.2.33.4, fe80::1c2:3ff:fe4a:5b6c, portal.example.org/a', 'Host [id], [id], [link]'],
  [
    'Acct # 55-1209, licence D4410-22, serial PJN40012H, xxx-xx-4444',
    'Acct # [id], licence [id], serial [id], [id]',
  ],
  ['VIN 1HGCM82633A004352, biopsy S19-48213, pager 41234', 'VIN [id], biopsy [id], pager [contact]'],
  ['Ninety-three years old, 93F; mother died at 101', '90+ years old, 90+F; mother died at 90+'],
  ['A nonagenarian in her 90s, born in 1926', 'A 90+-year-old in her 90+ years, born decades ago'],
  [
    '14 Jun 20, 14JUN2020, June fourteenth, the 14th of June, 6/14',
    'day -16, day -16, day -16, day -16, day -16',
  ],
  [
    "June 3-5, 2020; Mar '20; in 3/19; since 12/25",
    'day -27 to day -25; about day -106; in about day -472; since day -188',
  ],
  [
    'CABG 2011, chemo 2015-2018, last Christmas',
    'CABG about 9 years ago, chemo about 5 years ago-about 2 years ago, last [date]',
  ],
])('%s', async (text, expected) => {
  expect(await scrubbed(text)).toBe(expected);
});

test.each([
  'BP 120/80, power 3/5, pain 7/10, on 1/2 tablet, insulin 70/30, vision 20/20, epinephrine 1/2000',
  'Metformin 1000 mg, vitamin D 2000 units, in 2000 mL, viral load 1250000 copies, troponin 14 ng/L, NG tube',
  "Parkinson's disease, White cell count, she will wear white, may 10 mg suffice",
  'Family history: Mother, Breast cancer. Father Diabetes.',
  'Emergency Department visit. MS flare. SpO2 93%. Temperature 99 F.',
  'ANA 1:320, titre 1/160, GCS 8/15, MoCA 12/30, 2/14 lymph nodes, 2/6 murmur, admitted 2/2 sepsis, G3P2, T2 N0 M0',
  'Norco 5/325, range 135-145, BNP 1950, CK 2013, at 1930 hrs, 10-20 mg, Apgars 8/9/10, Gleason 3+4, 0.0000012',
  'Will recheck in 2 weeks. White matter changes. Wolff-Parkinson-White syndrome. Race: White',
  'Born in Vietnam, lives in Ohio, moved from West Africa. Heart Failure Clinic. Discharged to Home Health.',
  'Charles Bonnet syndrome, Candida, Allegra, mother, Lynch syndrome. CKD-EPI (2021). rs1801133',
  'Temp: 99 F. She is 95% on air, weight 93 kg, a 45-year-old, 16 F catheter, HR in the 90s',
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

test.each([
  ['Stone', 'Stone has a kidney stone. Kidney Stone.', '[name] has a kidney stone. Kidney Stone.'],
  ['May', 'May take with food, says May. Seen May 30.', 'May take with food, says [name]. Seen day -31.'],
  ['Long', 'Long QT. Long-term use. LONG called.', 'Long QT. Long-term use. [name] called.'],
  ['Foley', 'Foley removed; Foley catheter; Foley agrees', 'Foley removed; Foley catheter; [name] agrees'],
  ['Ward', 'Ward is back on the ward', '[name] is back on the ward'],
  ['He', 'He said that Zoe He left', 'He said that [name] left'],
  ['Müller-Łęcka', 'MUELLER, muller and Lecka', '[name] and [name]'],
  ['Иванова', 'пациентка ИВАНОВА', 'пациентка [name]'],
  ['山田', '患者の山田さん', '患者の[name]さん'],
  ['Amy', 'a my amy', 'a my [name]'],
])('a patient called %s', async (family, text, expected) => {
  expect(await scrubbed(text, { name: [{ given: ['Zoe'], family }] })).toBe(expected);
});

test('a younger age is withheld once it would show the patient to be over 89', async () => {
  const chart = await chartOf([
    patient({ birthDate: '1928-03-01' }),
    note('2013-06-01T10:00:00Z', 'An 85-year-old, widowed at age 60. Class of 1928.'),
  ]);
  expect(rendered(chart, '2014-01-01T10:00:00Z')).toContain('An 85-year-old, widowed at age 60.');
  expect(rendered(chart)).toContain('An [age]-year-old, widowed at age [age]. Class of decades ago.');
});

test('identifiers are gathered from answers, extensions, devices and contained resources', async () => {
  const chart = await chartOf([
    patient({ extension: [{ url: 'x/patient-mothersMaidenName', valueString: 'Vasko' }] }),
    lab('2020-06-01', 1, {
      component: [{ code: { text: 'Address' }, valueString: 'Old Mill Farm' }],
      contained: [
        { resourceType: 'Organization', name: 'Brightwater Labs' },
        { resourceType: 'Device', serialNumber: 'QX77B' },
      ],
    }),
    note('2020-06-02T10:00:00Z', '> vasko; old mill farm; brightwater labs; qx77b'),
  ]);
  expect(rendered(chart)).toContain('> [name]; [place]; [place]; [id]');
});

const written = parseTime('2020-06-20');
const scrub = (text, known = []) =>
  scrubber(new Map(known), { birth: null, monthFirst: true })(text, written);

test('no future: one more identifier never uncovers a word', () => {
  const word = fc.constantFrom(
    ...'Vale Mercy Long will May 14 2019 Dr. Ng Hospital son 55012 disease in'.split(' '),
  );
  const phrase = (maxLength) => fc.array(word, { minLength: 1, maxLength }).map((words) => words.join(' '));
  const known = fc.array(fc.tuple(phrase(3), fc.constantFrom('name', 'place', 'id')), { maxLength: 3 });
  const wordsLeft = (text) => text.replace(/\[.*?\]/g, ' ').match(/\w+/g) ?? [];
  fc.assert(
    fc.property(phrase(12), known, known, (text, earlier, later) => {
      const left = wordsLeft(scrub(text, earlier));
      for (const each of wordsLeft(scrub(text, [...later, ...earlier]))) expect(left).toContain(each);
    }),
    { seed: 3, numRuns: 500 },
  );
});

// At this length a quadratic pattern takes minutes, and so fails by the runner's own limit.
test.each([
  'a',
  'A',
  '1',
  ' ',
  'Aa ',
  'A. ',
  '1.',
  '1/',
  '1-',
  'a.',
  'a@',
  'a:',
  'Dr. ',
  'MRN ',
  'www.',
  'e\u0301',
  '\u0301\u0316',
  '山',
])('a long run of %j is scrubbed to its end', (unit) => {
  const run = unit.repeat(200_000 / unit.length);
  expect(scrub(`${run}\n\nsee 617-555-0142`, [[unit.repeat(1000), 'name']]).slice(-14)).toBe(
    '\nsee [contact]',
  );
});

test('a bare number after "at" is an age where it is the patient’s own', async () => {
  const text = 'Good control; at 92, a pressure of 150 is fine. Pulse steady at 92. Sat: at 95, on air.';
  expect(
    rendered(await chartOf([patient({ birthDate: '1928-01-15' }), note('2020-06-01T10:00:00Z', text)])),
  ).toContain('Good control; at 90+, a pressure of 150 is fine. Pulse steady at 92. Sat: at 95, on air.');
});
