import { expect, it } from 'vitest';
import { promptText, textOfRole } from '../../../server/cases/case.ts';
import { findingsIn } from '../../../server/cases/matching/findings.ts';
import { matchCharts } from '../../../server/cases/matching/match.ts';
import { OBJECTIONS } from '../../../server/cases/matching/objections.ts';
import { examFrom, loadExam } from '../../../server/cases/matching/read-exam.ts';
import { chartScenario } from '../../../server/cases/matching/scenario.ts';
import { summariseMatching } from '../../../server/cases/matching/summary.ts';
import { readChartsFromFiles } from '../../../server/chart/from-files.ts';
import { renderChart } from '../../../server/chart/render.ts';
import { DAY } from '../../../server/chart/time.ts';
import { viewsOf } from '../../../server/chart/view.ts';
import { paths } from '../../../server/paths.ts';

const read = await readChartsFromFiles([paths.fixtures], chartScenario.needs);
const charts = read.map(({ timeline }, place) => ({ code: `P${place}`, timeline }));
const settings = { perPatient: 3, seed: 1, contextTokens: null };
const sample = await loadExam('sample');
const matched = matchCharts(sample, { ...settings, charts }).cases.filter(
  ({ patients }) => patients.length > 0,
);

/** A woman of 28 whose first problem is hypothyroidism, found by tests four days before a visit. */
const [{ timeline: erin }] = await readChartsFromFiles(
  [`${paths.fixtures}/oconnell-erin.json`],
  chartScenario.needs,
);
const diagnosis = erin.events.find(({ name }) => name === 'Hypothyroidism');
const VIGNETTE = 'A 30-year-old woman is tired. TSH is 20 mU/L and free T4 is 0.4 ng/dL.';

function entry(type, name, days, fields = {}) {
  const at = diagnosis.known.at + days * DAY;
  const times = { happened: { ...diagnosis.happened, at }, known: { ...diagnosis.known, at } };
  return { type, name, source: `${type}/added`, categories: [], codes: [], ...times, ...fields };
}

function ask({
  vignette = VIGNETTE,
  leadIn = 'What is the most likely diagnosis?',
  options = ['Hypothyroidism', 'Adrenal insufficiency'],
  added = [],
  copies = 1,
  items = 1,
  ...plan
} = {}) {
  const row = JSON.stringify({
    question: `${vignette} ${leadIn}`,
    options: { A: options[0], B: options[1] },
    answer_idx: 'A',
  });
  const exam = examFrom({ name: 'exam.jsonl', text: `${row}\n`.repeat(items) });
  const timeline = {
    ...erin,
    events: [...erin.events, ...added].sort((a, b) => a.happened.at - b.happened.at),
  };
  const cohort = Array.from({ length: copies }, (_, place) => ({ code: `P${place}`, timeline }));
  const { cases } = matchCharts(exam, { ...settings, ...plan, charts: cohort });
  const { unmatched, pairs } = summariseMatching(exam, cases);
  return { pairs, reason: Object.keys(unmatched)[0], prompt: cases[1] && promptText(cases[1]) };
}

it('shows each chart as it would be if nothing after the cut existed', () => {
  expect(matched).toHaveLength(19);
  for (const each of matched) {
    const { timeline } = charts.find(({ code }) => code === each.patients[0]);
    const isPast = ({ known }) => known.at < each.turns[0].indexTime;
    const events = timeline.events
      .filter(isPast)
      .map((event) => ({ ...event, changes: event.changes?.filter(isPast) }));
    const index = timeline.events.find(({ known }) => known.at === each.turns[0].indexTime).known;
    const view = viewsOf(
      { ...timeline, events, diedAt: null },
      chartScenario.needs,
      chartScenario.latest,
    )(index);
    expect(textOfRole(each, 'chart')).toBe(renderChart(view));
  }
});

it('has the answer nowhere in a matched chart', () => {
  const tells = {
    1: /hypothyroid|levothyroxine/i,
    2: /thyroxine sodium|levothyroxine/i,
    3: /ketoacidosis|DKA/,
    4: /pancreatitis/i,
    6: /toxicity|poisoning/i,
    7: /neutropeni/i,
    8: /cefepime/i,
    9: /iron defici|ferrous/i,
    10: /ferrous/i,
    11: /iron defici|ferrous/i,
    12: /heart failure|CHF/i,
    13: /furosemide/i,
    15: /pneumonia/i,
    18: /metformin/i,
    19: /hypernatremia/i,
    20: /kidney injury|AKI/,
  };
  for (const each of matched) expect(textOfRole(each, 'chart')).not.toMatch(tells[/q(\d+)/.exec(each.id)[1]]);
});

it.each([
  ['a note', entry('DocumentReference', 'Note', -1, { text: 'Looks hypothyroid. CANARY' })],
  ['an order for it', entry('MedicationRequest', 'CANARY', -1, { reasons: [diagnosis.source] })],
  [
    'a later remark',
    entry('Encounter', 'Visit', -20, {
      changes: [{ ...entry('', '', -1), kind: 'ended', text: 'Myxedema CANARY' }],
    }),
  ],
])('cuts before %s that gives the answer away', (_, added) => {
  const { prompt } = ask({ added: [added] });
  expect(prompt).toContain('28.4 (day -3)');
  expect(prompt).not.toContain('CANARY');
});

it.each([
  ['told', { added: [entry('DocumentReference', 'Note', -400, { text: 'Treated for Hashimoto disease.' })] }],
  ['noEvidence', { added: [entry('DocumentReference', 'Note', -10, { text: 'Probably hypothyroid.' })] }],
  ['noEvidence', { vignette: 'A 30-year-old woman has no elevated TSH or low free T4.' }],
  [
    'noEvidence',
    { vignette: 'A 30-year-old woman is well. Her mother has an elevated TSH and a low free T4.' },
  ],
  ['distractor', { added: [entry('Condition', 'Primary adrenal insufficiency', 10)] }],
  [
    'distractor',
    {
      leadIn: 'What is the best treatment?',
      options: ['Levothyroxine', 'Hydrocortisone'],
      added: [entry('MedicationRequest', 'prednisone 5 MG', 0)],
    },
  ],
  ['otherReason', { leadIn: 'What is the best treatment?', options: ['Sertraline', 'Lithium'] }],
  ['otherPerson', { vignette: VIGNETTE.replace('woman', 'man') }],
  ['otherPerson', { vignette: VIGNETTE.replace('30', '70') }],
  ['circumstances', { vignette: `${VIGNETTE} She is pregnant.` }],
  ['alikeOptions', { options: ['Hypothyroidism', 'Hashimoto thyroiditis'] }],
  ['nobody', { options: ['Central hypothyroidism', 'Acromegaly'] }],
  ['otherTask', { leadIn: 'What is the mechanism of her illness?' }],
  [
    'otherTask',
    { leadIn: 'Which treatment is the most likely cause?', options: ['Levothyroxine', 'Lithium'] },
  ],
  ['leansOnVignette', { leadIn: 'What is the most likely cause of the swelling?' }],
  ['tooLong', { contextTokens: 1100 }],
])('objects: %s %#', (objection, given) =>
  expect(ask(given)).toMatchObject({ pairs: [], reason: OBJECTIONS[objection] }),
);

it('bounds the charts of an item and the items of a chart, by the seed', () => {
  const chosen = (seed) => ask({ copies: 9, seed }).pairs;
  expect(chosen(1)).toHaveLength(3);
  expect(chosen(1)).toEqual(chosen(1));
  expect(chosen(1)).not.toEqual(chosen(2));
  expect(ask({ items: 5, perPatient: 2 })).toMatchObject({
    pairs: { length: 2 },
    reason: OBJECTIONS.patientFull,
  });
});

it.each([
  ['He denies fever,\nchills or cough but has a headache.', ['headache']],
  ['Family history of seizures. Rash: no. Edema is absent.', []],
  [
    'Temperature is 102.2°F. Leukocyte count 900/mm3\nNa+: 121 mEq/L',
    ['high temperature', 'low sodium', 'low leukocytes'],
  ],
  ['Creatinine is 80 µmol/L. Urine sodium is 12 mEq/L. Hemoglobin A1c is 5.2%.', []],
])('finds in %j only what is so of the patient', (text, found) =>
  expect(findingsIn(text)).toEqual(new Set(found)),
);

it.each([
  ['CHF', 'Acute on chronic systolic heart failure'],
  ['CKD', 'Chronic kidney disease stage 2'],
  ['DVT', 'Acute deep venous thrombosis'],
  ['Acute kidney injury', 'Acute kidney failure, unspecified'],
  ['Acute renal failure', 'Acute kidney injury on dialysis'],
])('has no match where the option %s is true as "%s"', (option, problem) => {
  const options = ['Hypothyroidism', option];
  expect(ask({ options }).pairs).toHaveLength(1);
  expect(ask({ options, added: [entry('Condition', problem, -100)] }).reason).toBe(OBJECTIONS.distractor);
});

it('knows a drug by its brand, as another true option and as an earlier record of the answer', () => {
  const item = { leadIn: 'What is the best treatment?', options: ['Levothyroxine', 'Furosemide'] };
  const reasonWith = (name) => ask({ ...item, added: [entry('MedicationRequest', name, -100)] }).reason;
  expect(ask(item).pairs).toHaveLength(1);
  expect(reasonWith('Lasix 40mg')).toBe(OBJECTIONS.distractor);
  const note = entry('DocumentReference', 'Note', -60, { text: 'Takes Synthroid.' });
  expect(ask({ ...item, added: [note] }).reason).toBe(OBJECTIONS.told);
});

it('does not take pneumonia of any cause for bacterial pneumonia', () => {
  const added = [entry('Condition', 'Pneumonia', 0)];
  expect(ask({ options: ['Bacterial pneumonia', 'Gout'], added }).reason).toBe(OBJECTIONS.nobody);
});

it('reads a vignette in clinical shorthand', () => {
  const tests = 'is tired. TSH is 20 mU/L and free T4 is 0.4 ng/dL.';
  expect(ask({ vignette: `A 30 y/o F ${tests}` }).pairs).toHaveLength(1);
  expect(ask({ vignette: `A 30yo M ${tests}` }).reason).toBe(OBJECTIONS.otherPerson);
  expect([...findingsIn('SOB. T 39.2 C, HR 118/min, BP 80/50 mm Hg, Hgb 8 g/dL.')].sort()).toEqual([
    'dyspnea',
    'high pulse',
    'high temperature',
    'low blood pressure',
    'low hemoglobin',
  ]);
  expect(findingsIn('The T cell count is 200 cells/mm3.').size).toBe(0);
});
