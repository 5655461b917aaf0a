import fc from 'fast-check';
import { expect, test } from 'vitest';
import { promptText } from '../../server/cases/case.ts';
import { readChartsFromFiles } from '../../server/chart/from-files.ts';
import { allergy, bundleFile, coded, lab, note, order, patient, problem, visit } from '../chart/records.ts';
import { build, scenarios } from './building.ts';

const day = (offset) => new Date(Date.UTC(2020, 5, 30 + offset, 15)).toISOString();
const T = Date.parse(day(0));

/** One past, in which each argument is something that happens after day 0. */
const history = ({ end, status = 'active', died } = {}) => [
  patient({ deceasedDateTime: died, active: !died }),
  problem('Gout', { recordedDate: day(-300), abatementDateTime: end, clinicalStatus: coded(status) }),
  problem('Asthma', {
    recordedDate: day(-200),
    clinicalStatus: coded(status),
    verificationStatus: coded(end ? 'confirmed' : 'provisional'),
  }),
  order('Allopurinol', day(-100), {
    status,
    statusReason: end && { text: 'Rash' },
    dispenseRequest: { validityPeriod: { end } },
    reasonCode: end && [coded('n18', 'Kidney disease')],
  }),
  allergy('Latex', {
    recordedDate: day(-300),
    clinicalStatus: coded(status),
    reaction: end && [{ description: 'Hives', onset: end }],
  }),
  visit(day(-2), end, {
    class: { code: 'IMP' },
    type: end && [{ text: 'Dialysis' }],
    status: end ? 'finished' : 'in-progress',
  }),
  visit(day(0), end),
  ...[-400, -90, -30, 0].map((offset, step) => lab(day(offset), 1 + step / 10)),
  note(day(-30), 'Gout flare. '.repeat(200), { status: end ? 'superseded' : 'current' }),
];

const later = fc.integer({ min: 1, max: 900 }).map(day);
const anyTime = fc.integer({ min: -500, max: 0 }).map(day);
const laterRecord = fc.tuple(later, anyTime, fc.nat(9)).map(
  ([known, happened, kind]) =>
    [
      lab(happened, 300, {
        issued: known,
        code: coded('2160-0', 'Renamed'),
        valueQuantity: { value: 300, unit: 'umol/L' },
      }),
      lab(happened, 5, { issued: known, referenceRange: [{ high: { value: 1 } }] }),
      lab(known, 5, { code: coded('2823-3', 'Potassium'), valueQuantity: { value: 5, unit: 'mmol/L' } }),
      lab(known, 'malformed'),
      problem('Kidney disease', {
        code: coded('n18', 'Kidney disease'),
        onsetDateTime: happened,
        recordedDate: known,
      }),
      problem('Gout', { recordedDate: known }),
      order('Allopurinol', known.slice(0, 10), { dosageInstruction: [{ text: '300 mg daily' }] }),
      allergy('Sulfa', { onsetDateTime: happened, recordedDate: known }),
      visit(known, known),
      note(happened, 'Discharge summary.', { context: { period: { end: known } } }),
    ][kind],
);

test.each([null, 2000])(
  'no future: nothing after the index time changes a prompt (context %s)',
  async (contextTokens) => {
    const promptsAtT = async (resources) =>
      (await build(resources, undefined, { contextTokens })).cases
        .filter(({ turns }) => turns[0].indexTime === T)
        .map(promptText);
    const before = await promptsAtT(history());
    expect(before).toHaveLength(scenarios.length);
    const changes = fc.record({
      end: fc.option(later, { nil: undefined }),
      status: fc.constantFrom('active', 'resolved', 'stopped'),
      died: later,
    });
    await fc.assert(
      fc.asyncProperty(
        changes,
        fc.array(laterRecord, { maxLength: 12, size: 'max' }),
        async (changed, added) => {
          expect(await promptsAtT([...added, ...history(changed).toReversed()])).toEqual(before);
        },
      ),
      { seed: 3, numRuns: 30 },
    );
  },
);

test("no future: a pre-visit summary holds nothing from the visit's own first instant", async () => {
  const { cases } = await build(
    [...history(), problem('Shingles', { recordedDate: day(0) })],
    'pre-visit-summary',
  );
  expect(JSON.stringify(cases)).toContain('Asthma');
  expect(JSON.stringify(cases)).not.toContain('Shingles');
});

const extras = [
  lab(day(0), 44, { code: coded('98979-8', 'eGFR') }),
  lab(day(-5), 1.2, { component: [{ code: coded('98979-8', 'eGFR'), valueQuantity: { value: 44 } }] }),
  lab(day(-3), 1, { category: [coded('survey')], code: { text: 'Income' } }),
  lab(day(-2000), 6.66),
];

test('minimum necessary: a prompt holds only what its own scenario declares', async () => {
  const { cases } = await build([...history(), ...extras]);
  const words = ['Gout:', 'Allopurinol', 'Latex', 'flare', 'eGFR (', 'eGFR 44', 'Income', '6.66'];
  const held = cases
    .filter(({ turns }) => turns[0].indexTime === T)
    .map((each) => [each.scenario, words.filter((word) => promptText(each).includes(word))]);
  expect(Object.fromEntries(held)).toEqual({
    egfr: [],
    'lab-trend': [],
    'explain-results': ['Gout:', 'Allopurinol', 'eGFR (', 'eGFR 44'],
    'pre-visit-summary': ['Gout:', 'Allopurinol', 'Latex', 'flare', 'eGFR 44'],
  });
});

test('minimum necessary: a chart keeps only what the chosen scenarios declare', async () => {
  const { needs } = scenarios.find(({ id }) => id === 'egfr');
  const kept = JSON.stringify(await readChartsFromFiles([bundleFile([...history(), ...extras])], needs));
  expect(kept).toContain('Creatinine');
  expect(kept).not.toMatch(/Gout|Allopurinol|Latex|Income|Quillon/);
});

test('minimum necessary: no case holds a name, an id, a date or an age over 89', async () => {
  const text = 'Quillon, 94 years old, pat-1, seen 2020-06-01';
  const [, ...records] = history();
  const { cases } = await build([
    patient({ birthDate: '1926-01-01' }),
    ...records,
    problem(text, { recordedDate: day(-9) }),
    order(text, day(-9), { dosageInstruction: [{ text }] }),
    lab(day(0), 1, {
      code: { text },
      referenceRange: [{ text }],
      interpretation: [{ text }],
      valueQuantity: { value: 1, unit: text },
    }),
    visit(day(-9), day(-9), { type: [{ text }] }),
    note(day(-9), text, { type: { text } }),
  ]);
  const sent = cases.map((each) => each.id + promptText(each) + JSON.stringify(each.reference)).join();
  expect(sent).toContain('[name], 90+ years old, [id], seen day -29');
  expect(sent).not.toMatch(/Quillon|\b94\b|pat-1|2020|1926|\p{Co}/iu);
});
