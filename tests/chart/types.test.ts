import { Readable } from 'node:stream';
import { describe, expect, test } from 'vitest';
import { readCharts } from '../../server/chart/from-files.ts';
import { needSchema } from '../../server/chart/needs.ts';
import { build, everyType } from '../cases/building.ts';
import {
  allergy,
  chartOf,
  coded,
  INDEX,
  lab,
  note,
  order,
  patient,
  problem,
  record,
  rendered,
  visit,
} from './records.ts';

const { needs } = everyType;
const shown = async (resources, index = INDEX) =>
  rendered(await chartOf([patient(), ...resources], needs), index, needs);
const at = (day, hour = 9) => `2020-06-${day}T${String(hour).padStart(2, '0')}:00:00-04:00`;
const drug = (text) => ({ medicationCodeableConcept: { text } });
const booking = (fields) =>
  record('Appointment', {
    subject: undefined,
    participant: [{ actor: { reference: 'Practitioner/1' } }, { actor: { reference: 'Patient/pat-1' } }],
    serviceType: [{ text: 'Cardiology' }],
    created: at(10),
    ...fields,
  });

test.each([
  [
    record('MedicationStatement', {
      ...drug('Aspirin'),
      dateAsserted: at(20),
      dosage: [{ text: '81 mg daily' }],
    }),
    '## Reported home medications\n- Aspirin: 81 mg daily; reported day -10',
  ],
  [
    record('MedicationAdministration', {
      ...drug('Saline'),
      effectivePeriod: { start: at(20), end: at(21) },
      dosage: { dose: { value: 120, unit: 'ml' }, rateQuantity: { value: 5, unit: 'mL/h' } },
    }),
    '- Saline: 120 mL at 5 mL/h; given day -10 to day -9',
  ],
  [
    record('DiagnosticReport', { code: { text: 'Echo' }, effectiveDateTime: at(20), conclusion: 'EF 35%.' }),
    '## Reports\n- Echo: day -10; EF 35%.',
  ],
  [
    record('Immunization', { vaccineCode: { text: 'MMR' }, occurrenceDateTime: '2017' }),
    '- MMR: about 3 years ago',
  ],
  [
    record('ServiceRequest', {
      code: { text: 'Intubation' },
      authoredOn: at(20),
      doNotPerform: true,
      priority: 'stat',
    }),
    '- Do not perform: Intubation: ordered day -10; stat',
  ],
  [
    order('Ibuprofen', at(20), { intent: 'proposal' }),
    '- Ibuprofen: listed or proposed, not prescribed here;',
  ],
  [problem(undefined, { recordedDate: at(20) }), '- Problem (name not available): since day -10'],
  [order('Warfarin', at(20), { status: 'cancelled' }), '- Warfarin: ordered day -10\n'],
  [
    record('CarePlan', {
      category: [coded('assess-plan'), { text: 'Diabetes plan' }],
      period: { start: at(20) },
      activity: [{ detail: { code: { text: 'Diet' } } }],
      note: [{ text: 'Walks more', time: at(25) }],
    }),
    '- Diabetes plan: since day -10; Diet, Walks more (day -5)',
  ],
  [
    booking({ start: '2020-07-14T09:00:00-04:00', status: 'cancelled' }),
    '- Cardiology: booked for day +14\n',
  ],
  [booking({ start: at(20), status: 'noshow' }), '- Cardiology: booked for day -10; missed'],
  [
    record('Communication', {
      sent: at(29),
      sender: { reference: 'Patient/pat-1' },
      payload: [{ contentString: 'Ankles swollen. Quillon' }],
    }),
    '### Message from the patient, day -1\nAnkles swollen. [name]',
  ],
  [
    record('Claim', {
      created: at(20),
      total: { value: 999 },
      diagnosis: [
        { diagnosisCodeableConcept: coded('E11.9', 'Diabetes', 'http://hl7.org/fhir/sid/icd-10-cm') },
      ],
      item: [{ productOrService: coded('QUILLON', 'Office visit', 'urn:oid:1.2') }],
    }),
    '- Claim: day -10; diagnosis Diabetes (E11.9); service Office visit\n',
  ],
  [
    allergy(undefined, { code: coded('716186003', 'None known'), recordedDate: at(20) }),
    '## Allergies\n- None known: stated day -10',
  ],
  [
    problem(undefined, { code: coded('no-problem-info', 'No information'), recordedDate: at(20) }),
    '## Problems\nNot available',
  ],
  [
    record('Composition', { section: [{ code: coded('48765-2'), emptyReason: coded('notasked') }] }),
    '## Allergies\nNot available',
  ],
])('entry %# reads as it should', async (resource, text) => {
  expect(await shown([resource])).toContain(text);
});

test('hundreds of doses are one line, and one that was not given is not counted', async () => {
  const dose = (hours, value, fields) =>
    record('MedicationAdministration', {
      ...drug('Heparin'),
      effectiveDateTime: new Date(Date.parse(at(10, 0)) + hours * 3_600_000).toISOString(),
      dosage: { dose: { value, unit: 'units' }, route: { text: 'SC' } },
      ...fields,
    });
  const doses = Array.from({ length: 300 }, (_, hour) => dose(hour, hour < 299 ? 5000 : 7500));
  const skipped = [
    dose(400, 1, { status: 'not-done' }),
    dose(401, 1, { dosage: { method: coded('Not Given') } }),
  ];
  expect(await shown([...doses, ...skipped])).toContain(
    '## Medications given\n- Heparin: 300 administrations, day -20 to day -8; last 7500 units SC; earlier 5000 units SC\n\n',
  );
});

test('"no known allergies" gives way to a later allergy', async () => {
  const text = await shown([
    allergy('NKDA', { recordedDate: '2019' }),
    allergy('Latex', { recordedDate: at(20) }),
  ]);
  expect(text).toContain('## Allergies\n- Latex');
});

test('a billed procedure is known only after discharge', async () => {
  const stay = visit(at(20), '2020-07-05T09:00:00Z');
  const billed = record('Procedure', {
    code: coded('5A1955Z', 'Ventilation, over 96 hours', 'http://www.cms.gov/Medicare/Coding/ICD10'),
    performedDateTime: at(29),
    encounter: { reference: `Encounter/${stay.id}` },
  });
  expect(await shown([stay, billed])).not.toContain('Ventilation');
  expect(await shown([stay, billed], '2020-07-06T09:00:00Z')).toContain('Ventilation');
});

test.each(needs.map(({ type }) => type))('a malformed %s is counted, and the rest is read', async (type) => {
  const broken = record(type, { status: 5, code: 5 });
  const chart = await chartOf([patient(), broken, problem('Gout', { recordedDate: '2019' })], needs);
  expect(chart.tally.find((tally) => tally.type === type).dropped).toEqual({ malformed: 1 });
  expect(rendered(chart, INDEX, needs)).toContain('- Gout');
});

const measured = (code, value, unit, day = 20) =>
  lab(at(day), 0, { code: coded(code, 'Test'), valueQuantity: { value, unit } });

describe('units', () => {
  test.each([
    ['29463-7', 72575, 'g', 72.58],
    ['29463-7', 160, 'lbs', 72.57],
    ['8302-2', 70, '[in_i]', 177.8],
    ['8310-5', 98.6, 'F', 37],
    ['2160-0', 88.4, 'µmol/L', 1],
    ['13457-7', 2, 'mmol/l', 77.34],
    ['2823-3', 4.1, 'mEq/L', 4.1],
    ['3016-3', 2.5, 'u[IU]/mL', 2.5],
    ['718-7', 135, 'g/L', 13.5],
    ['4548-4', 53, 'mmol/mol', 7],
  ])('%s of %d %s is %d in its own unit', async (code, value, unit, expected) => {
    const [event] = (await chartOf([patient(), measured(code, value, unit)])).timeline.events;
    expect(event.standard).toBeCloseTo(expected, 1);
  });

  test.each(['kg', 'see note', 'mg//dL', ''])('a creatinine in "%s" is not converted', async (unit) => {
    const [event] = (await chartOf([patient(), measured('2160-0', 1, unit)])).timeline.events;
    expect(event.standard).toBeUndefined();
  });

  test('one unit in two spellings is one series, and a weight is in kilograms', async () => {
    const text = await shown([
      measured('777-3', 250, 'x10e3/uL'),
      measured('777-3', 240, '10*3/uL', 21),
      measured('33914-3', 55, 'mL/min/1.73'),
      measured('33914-3', 50, 'mL/min/{1.73_m2}', 21),
      measured('33914-3', 61, 'mL/min'),
      measured('29463-7', 72500, 'g'),
    ]);
    for (const line of [
      '(10^3/uL): 250 (day -10), 240',
      '(mL/min/1.73 m2): 55 (day -10), 50',
      '(mL/min): 61',
      '(kg): 72.5 ',
    ])
      expect(text).toContain(line);
  });
});

describe('restricted records', () => {
  test.each([
    { securityLabel: [coded('R')] },
    { meta: { security: { code: '42CFRPart2' } } },
    { type: { text: 'Psychotherapy note' } },
    { type: coded('34865-6') },
    { context: { practiceSetting: { text: 'Addiction medicine' } } },
  ])('%j is left out unless a need asks for it', async (fields) => {
    const resources = [patient(), note(at(20), 'In confidence.', fields)];
    const asking = [{ type: 'DocumentReference', includeRestricted: true }];
    expect((await chartOf(resources)).tally.find(({ read }) => read).dropped).toEqual({ restricted: 1 });
    const chart = await chartOf(resources, asking);
    expect(rendered(chart, INDEX, asking)).toContain('In confidence.');
    expect(rendered(chart)).not.toContain('In confidence.');
  });

  test('a restricted Patient gives no case, and that reason', async () => {
    const { cases, skipped } = await build(
      [patient({ meta: { security: [{ code: 'V' }] } }), lab(at(20), 1)],
      'egfr',
    );
    expect([cases, skipped[0].reason]).toEqual([[], 'the whole chart is restricted']);
  });
});

test('a pre-visit summary needs a history, and without a visit is asked a week after the record ends', async () => {
  const results = ['2160-0', '718-7', '4548-4', '3016-3'].map((code) =>
    lab(at(10), 1, { code: coded(code, code) }),
  );
  const history = problem('Gout', { recordedDate: at(21) });
  const indexTimes = async (resources) =>
    (await build([patient(), ...results, ...resources], 'pre-visit-summary')).cases.map(
      ({ turns }) => turns[0].indexTime,
    );
  expect(await indexTimes([visit(at(20)), history, visit(at(25))])).toEqual([Date.parse(at(25))]);
  expect(await indexTimes([history])).toEqual([Date.parse(at(28))]);
});

test('a need that no server can search for is refused', () => {
  expect(needSchema.safeParse({ type: 'Claim', codes: ['E11.9'] }).error.message).toContain(
    'cannot be narrowed',
  );
});

test('a chart of over 200,000 resources is refused', async () => {
  const repeated = problem('Gout', { recordedDate: '2019' });
  const stream = Readable.from([patient(), ...Array(200_001).fill(repeated)]);
  await expect(readCharts(stream, needs)).rejects.toThrow('over 200000 resources');
}, 20_000);
