import { Readable } from 'node:stream';
import { buildCases } from '../../../server/cases/build.ts';
import { promptText } from '../../../server/cases/case.ts';
import { scenarioSchema } from '../../../server/cases/scenario.ts';
import { readCharts } from '../../../server/chart/from-files.ts';
import { allergy, coded, lab, note, order, patient, record } from '../../chart/records.ts';

const common = {
  title: 'Title',
  description: 'Description.',
  subcategory: 'Any',
  risk: 'low',
  measures: 'Anything.',
  needs: [
    { type: 'Observation', categories: ['laboratory'] },
    { type: 'AllergyIntolerance' },
    { type: 'MedicationRequest' },
    { type: 'DocumentReference' },
    { type: 'Communication' },
  ],
  instructions: 'Use the chart.',
  referenceShown: false,
  maxOutputTokens: 100,
};

const groups = [
  { heading: 'Allergies', from: { type: 'AllergyIntolerance' } },
  { heading: 'Results', from: { type: 'Observation', codes: ['2160-0'] } },
];

export const [kidney, trend, reply] = [
  {
    id: 'kidney',
    metric: 'numeric_tolerance',
    index: { of: { type: 'Observation' }, at: 'known' },
    question: 'Calculate the eGFR from the most recent result that the chart has.\nEnd with "Answer: X".',
    reference: { builder: 'calculation', calculators: ['ckd-epi-2021'], waive: ['steady-creatinine'] },
  },
  {
    id: 'trend',
    metric: 'exact_match',
    index: { of: { type: 'Observation' }, at: 'known' },
    question: 'Is the {test} rising, falling or stable?',
    reference: { builder: 'trend', analytes: ['creatinine'], stableWithinPercent: 5 },
  },
  {
    id: 'reply',
    metric: 'jury_score',
    index: { of: { type: 'Communication' }, at: 'known' },
    question: 'Write a reply.',
    reference: { builder: 'message-reply', withinDays: 7, groups },
  },
].map((own) => scenarioSchema.parse({ ...common, ...own }));

const NOTE =
  'This white woman came with her daughter. She takes lisinopril 10 mg daily, and we advised her to continue with that. Cr was 1.1 before. White cells are normal.';

const MESSAGE = 'I am nearly out of my tablets. Could you send a refill? Thanks.';

/** A woman of 70, whose eGFR by CKD-EPI 2021 is 40.5. A man's would be 54.1. */
export async function timelineWith(text = NOTE, message = MESSAGE) {
  const resources = [
    patient(),
    allergy('Allergy to penicillin', { recordedDate: '2019-01-01T09:00:00Z' }),
    order('Lisinopril 10 MG Oral Tablet', '2019-02-01T09:00:00Z'),
    lab('2020-01-10T09:00:00Z', 1.1),
    lab('2020-01-10T09:00:00Z', 55, { code: coded('98979-8', 'Glomerular filtration rate') }),
    lab('2020-01-10T09:00:00Z', 139, { code: coded('2951-2', 'Sodium') }),
    note('2020-03-01T09:00:00Z', text),
    lab('2020-07-01T09:00:00Z', 1.4),
    record('Communication', {
      status: 'completed',
      sender: { reference: 'Patient/pat-1' },
      sent: '2020-07-03T09:00:00Z',
      payload: [{ contentString: message }],
    }),
  ];
  return (await readCharts(Readable.from(resources), kidney.needs))[0].timeline;
}

export const casesOf = (timeline, scenarios, probes, { patients = 1, ...plan } = {}) =>
  buildCases({
    charts: Array.from({ length: patients }, (_, n) => ({ code: `P${n}`, timeline })),
    scenarios,
    perPatient: 9,
    seed: 1,
    contextTokens: null,
    probes,
    ...plan,
  }).cases;

/** The newest main case and its twins, by variant or else kind, each with its prompt. */
export function familyOf(timeline, scenario, kind) {
  const cases = casesOf(timeline, [scenario], [kind]);
  const family = cases.slice(cases.findLastIndex(({ purpose }) => purpose === 'main'));
  return Object.fromEntries(
    family.map((each) => [
      each.probe?.variant ?? each.probe?.kind ?? 'main',
      { ...each, prompt: promptText(each) },
    ]),
  );
}
