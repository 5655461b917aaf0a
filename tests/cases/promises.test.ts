import { expect, test } from 'vitest';
import { promptText } from '../../server/cases/case.ts';
import { readChartsFromFiles } from '../../server/chart/from-files.ts';
import { allergy, bundleFile, coded, lab, note, order, patient, problem, visit } from '../chart/records.ts';
import { build, scenarios } from './building.ts';

const day = (offset) => new Date(Date.UTC(2020, 5, 30 + offset, 15)).toISOString();
const T = Date.parse(day(0));

const history = () => [
  patient(),
  problem('Gout', { recordedDate: day(-300) }),
  problem('Asthma', { recordedDate: day(-200) }),
  order('Allopurinol', day(-100)),
  allergy('Latex', { recordedDate: day(-300) }),
  visit(day(-2), undefined, { class: { code: 'IMP' } }),
  visit(day(0)),
  ...[-400, -90, -30, 0].map((offset, step) => lab(day(offset), 1 + step / 10)),
  note(day(-30), 'Gout flare. '.repeat(200)),
];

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
