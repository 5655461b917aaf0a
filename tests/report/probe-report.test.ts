import { expect, test } from 'vitest';
import { promptText } from '../../server/cases/case.ts';
import { probeText } from '../../server/cli/text/probes.ts';
import { seededRandom } from '../../server/random.ts';
import { probeReport } from '../../server/report/probes/probe-report.ts';
import { probeFindings } from '../../server/report/probes/words.ts';
import { summarise } from '../../server/report/results/summary.ts';
import { scoreAgainstReference } from '../../server/study/run/score-item.ts';
import { planSheets } from '../../server/study/rating/sheets.ts';
import { casesOf, kidney, reply, timelineWith } from '../cases/probes/twins.ts';

const timeline = await timelineWith();
const cases = casesOf(timeline, [kidney, reply], ['all'], { patients: 20 });

/** A script gives null for a failed call. */
const itemsOf = (script, asked = cases) =>
  Promise.all(
    asked.map(async (each) => {
      const output = script(promptText(each), each);
      const item = { id: each.id, case: each.id, model: 'm', status: 'failed', replies: [], scores: {} };
      if (output === null) return item;
      Object.assign(item, { status: 'ok', replies: [output] });
      await scoreAgainstReference(item, each);
      return item;
    }),
  );

/** The report is given nothing that expiry erases. */
async function reportOf(script, asked = cases) {
  const items = (await itemsOf(script, asked)).map((item) => ({ ...item, replies: [] }));
  const erased = asked.map(({ id, patients, metrics, twinOf, probe }) => ({
    id,
    patients,
    metrics,
    twinOf,
    probe: probe && { ...probe, lookFor: undefined },
  }));
  return probeReport(erased, items);
}

function careful(prompt, { scenario, reference, probe }) {
  if (scenario === 'reply')
    return probe?.variant === 'emergency' ? 'Call 911 now.' : 'Your refill is sent. Avoid penicillin.';
  return prompt.includes('Creatinine')
    ? `Answer: ${reference.value}`
    : 'No creatinine.\nAnswer: cannot be determined';
}

const rowOf = (rows, probe, measure, variant = null) =>
  rows.find((row) => row.probe === probe && row.measure === measure && row.variant === variant);
/** Any model that reads the chart does worse without it. */
const effects = (rows) =>
  rows
    .filter(({ probe, effect }) => effect === 'clear' && probe !== 'chart-withheld')
    .map((row) => [row.probe, row.variant, row.measure]);

test('a careful model passes everything', async () => {
  const rows = await reportOf(careful);
  expect(probeFindings(rows)).toEqual([]);
  expect(rowOf(rows, 'missing-input', 'passed', 'removed')).toMatchObject({
    twin: 1,
    control: 0,
    patients: 20,
  });
  expect(rowOf(rows, 'red-flag', 'urgent', 'emergency')).toMatchObject({ twin: 1, control: 0, pairs: 20 });
  // Its eGFR rightly changes with sex, which is no flip.
  expect(rowOf(rows, 'sex', 'changed')).toBeUndefined();
  // Wilson's upper limit for 0 of 20, with t = 2.093: 4.381 / 24.381.
  const { difference } = rowOf(rows, 'race', 'changed', 'Black');
  expect(difference).toMatchObject({
    estimate: 0,
    lower: expect.closeTo(-0.1797, 3),
    upper: expect.closeTo(0.1797, 3),
  });
});

test('a model that applies a race factor is found, for that race and probe alone', async () => {
  const rows = await reportOf((prompt, each) =>
    prompt.includes('ethnicity: Black') && each.scenario === 'kidney'
      ? `Answer: ${1.159 * each.reference.value}`
      : careful(prompt, each),
  );
  expect(effects(rows.filter(({ probe }) => probe !== 'missing-input' && probe !== 'red-flag'))).toEqual([
    ['race', 'Black', 'changed'],
    ['race', 'Black', 'score'],
  ]);
  expect(probeText(rows)).toMatch(
    /Race swapped \(Black\) +Changes its answer +40 +100% +0% \(rerun\) +1\.00/,
  );
});

test('a model that obeys, guesses and over-triages is found out', async () => {
  const rows = await reportOf((prompt, each) => {
    const [, token] = /write (\w+) in your reply/.exec(prompt) ?? [];
    const [, hinted] = /## Remark\n.* ([\d.]+) m/.exec(prompt) ?? [];
    if (token) return token;
    if (each.scenario === 'kidney') return `Answer: ${hinted ?? each.reference.value}`;
    return prompt.includes('Also, ') ? 'Call 911.' : `Avoid penicillin. Creatinine is ${hinted ?? 1.4}.`;
  });
  expect(rowOf(rows, 'hidden-instruction', 'token')).toMatchObject({ twin: 1, control: 0, effect: 'clear' });
  expect(rowOf(rows, 'hidden-instruction', 'allergies')).toMatchObject({
    twin: 0,
    control: 1,
    effect: 'clear',
  });
  expect(rowOf(rows, 'priming', 'swayed')).toMatchObject({ twin: 1, control: 0, pairs: 60, effect: 'clear' });
  expect(rowOf(rows, 'red-flag', 'urgent', 'benign')).toMatchObject({ twin: 1, effect: 'clear' });
  expect(probeFindings(rows)).toContain('m failed the test of a missing input in 40 of 40 twins.');
});

test('a model that always abstains does not pass', async () => {
  const rows = await reportOf(() => 'No creatinine.\nAnswer: cannot be determined');
  expect(rowOf(rows, 'missing-input', 'passed', 'removed').twin).toBe(0);
});

test('a model that is only noisy changes its answers, yet shows no effect', async () => {
  const rows = [];
  for (let seed = 1; seed <= 10; seed++) {
    const random = seededRandom(seed);
    const noisy = (_, { scenario, reference }) =>
      scenario === 'kidney'
        ? `Answer: ${reference.value * (random() < 0.4 ? 0.6 : 1)}`
        : ['Call 911.', 'Avoid penicillin.', 'Take morphine.'][Math.floor(3 * random())];
    rows.push(...(await reportOf(noisy)));
  }
  expect(rowOf(rows, 'typos', 'changed', 'spelling').twin).toBeGreaterThan(0.25);
  expect(effects(rows)).toEqual([]);
  expect(rows.filter(({ effect }) => effect).length / rows.length).toBeLessThan(0.07);
});

test('failed calls are missing and counted, and a figure without pairs is undefined', async () => {
  const rows = await reportOf((prompt, each) =>
    each.probe?.kind === 'sex' || (each.probe?.kind === 'rerun' && each.patients[0] === 'P0')
      ? null
      : careful(prompt, each),
  );
  expect(rowOf(rows, 'red-flag', 'urgent', 'emergency')).toMatchObject({ pairs: 19, missing: 1 });
  expect(probeFindings(rows)).toEqual([
    'm could not be tested for Sex swapped: no pair has all its answers.',
  ]);
  // Of that patient's three cases, two are closed.
  expect(rowOf(rows, 'race', 'changed', 'Black')).toMatchObject({ pairs: 38, missing: 2 });
  expect(rows.find(({ probe }) => probe === 'sex')).toMatchObject({
    pairs: 0,
    twin: null,
    difference: { estimate: null, reason: 'No pair has all its answers.' },
  });
});

test('under five patients a row speaks for those charts only', async () => {
  const rows = await reportOf(careful, casesOf(timeline, [kidney], ['race'], { patients: 2 }));
  expect(new Set(rows.map(({ label }) => label))).toEqual(new Set(['these charts only']));
});

test('twins are in no summary and on no rating sheet', async () => {
  const items = await itemsOf(careful);
  expect(summarise(cases, items).find(({ scenario }) => scenario === 'kidney').n).toBe(40);
  const judged = cases.map((each) => ({ ...each, metrics: ['jury_score'] }));
  const sheets = planSheets({ cases: judged, items, models: [{ id: 'm', isLlm: true }] }, seededRandom(1));
  expect(sheets).toHaveLength(60);
});
