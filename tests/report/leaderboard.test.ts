import { expect, test } from 'vitest';
import { closedScenario, simulatedBoard } from '../../bench/simulated-board.ts';
import { leaderboardOf } from '../../server/report/leaderboard/leaderboard.ts';
import { mergeSources } from '../../server/report/leaderboard/merge.ts';
import { sourcesIn } from '../../server/report/leaderboard/sources.ts';
import { packed, unpacked } from '../../server/report/ratings/packed-rows.ts';
import { summarise } from '../../server/report/results/summary.ts';
import { caseWith } from '../support/runs.ts';

const scenario = (id, cases, more = {}) => ({ ...closedScenario(id, cases), ...more });

/** One item for each score, case by case; null is a failed call. */
const itemsOf = (id, scoresByModel, patientOf = (place) => `P${place}`) =>
  Object.entries(scoresByModel).flatMap(([model, scores]) =>
    scores.map((score, place) => ({
      id: `${id} ${model} ${place}`,
      case: `${id} ${place}`,
      patient: patientOf(place),
      scenario: id,
      model,
      ...(score === null ? { status: 'failed' } : typeof score === 'number' ? { score } : score),
    })),
  );

const boardOf = (scenarios, ...items) => leaderboardOf({ scenarios, notLlms: [], items: items.flat() });
const near = (value) => expect.closeTo(value, 9);

test('win rate, win SD and macro average follow MedHELM, on declared scales', () => {
  const board = boardOf(
    [
      scenario('jury', 1, { metric: 'jury_score', scale: { min: 1, max: 5 }, category: 'Notes' }),
      scenario('brier', 1, { metric: 'brier', isLowerBetter: true, category: 'Risk' }),
    ],
    itemsOf('jury', { a: [5], b: [3], c: [3] }),
    itemsOf('brier', { a: [0.2], b: [0.1], c: [0.4] }),
  );
  // Normalised: a 1 and 0.8, b 0.5 and 0.9, c 0.5 and 0.6. Outright, a wins 1/2 against b and 2/2 against c.
  expect(board.models).toMatchObject([
    { model: 'a', rank: 1, winRate: near((1 + 0.5) / 2), winSd: near(0.25), macroAverage: near(0.9) },
    { model: 'b', rank: 2, winRate: near((0.25 + 1) / 2), winSd: near(0), macroAverage: near(0.7) },
    { model: 'c', rank: 3, winRate: near(0.25 / 2), winSd: near(0), macroAverage: near(0.55) },
  ]);
  expect(board.categories.map(({ models }) => models.map(({ model, rank }) => model + rank).join())).toEqual([
    'a1,b2,c2',
    'b1,a2,c3',
  ]);
});

test('low scores on a rubric from 0 to 5 are not taken for shares', () => {
  const low = scenario('low', 2, { metric: 'jury_score', scale: { min: 0, max: 5 } });
  expect(boardOf([low], itemsOf('low', { a: [1, 0] })).models[0].macroAverage).toBeCloseTo(0.1);
});

test('a model gains nothing by failing on the hard cases', () => {
  const board = boardOf(
    [scenario('s', 4)],
    itemsOf('s', { lucky: [1, 0, null, null], steady: [1, 1, 0, 0] }),
  );
  expect(board.models).toMatchObject([
    { model: 'steady', macroAverage: 1, missing: 0 },
    { model: 'lucky', macroAverage: 0.5, missing: 2 },
  ]);
  expect(board.notes.join()).toContain('s (2 of 4)');
});

test('uneven coverage is told, and a lead is over the scenarios that both have', () => {
  const board = boardOf(
    [scenario('hard', 1), scenario('easy', 1)],
    itemsOf('hard', { a: [0.4], b: [0.3] }),
    itemsOf('easy', { b: [1] }),
  );
  expect(board.notes.join()).toMatch(/do not cover the same scenarios.*a has 1/);
  expect(board.models[0]).toMatchObject({
    model: 'a',
    lead: { over: 'b', estimate: near(0.1), verdict: null },
  });
});

test.each([
  ['one model', { a: [1, 0] }, /second model/],
  ['no shared case', { a: [1, null], b: [null, 1] }, /no score on a case/],
  ['every call failed', { a: [null, null], b: [null, null] }, /no score/],
])('with %s the win rate is undefined, and says why', (_, scores, reason) => {
  const [first] = boardOf([scenario('s', 2)], itemsOf('s', scores)).models;
  expect(first).toMatchObject({ rank: null, winRate: null, winSd: null });
  expect(first.intervals.winRate.reason).toMatch(reason);
});

test('AUROC is computed on the whole set and on each resample', () => {
  const forecasts = (chances) =>
    Array.from({ length: 80 }, (_, place) => ({
      forecast: { probability: chances[place % 4], came: place % 4 > 1 },
    }));
  const board = boardOf(
    [scenario('risk', 80, { metric: 'auroc' })],
    itemsOf('risk', { fair: forecasts([0.1, 0.4, 0.35, 0.8]), flat: forecasts([0.5, 0.5, 0.5, 0.5]) }),
  );
  // Three of the four pairs of an event and a non-event are in order.
  expect(board.models).toMatchObject([
    { macroAverage: 0.75, lead: { verdict: 'ahead' } },
    { macroAverage: 0.5 },
  ]);
  const { lower, upper } = board.scenarios[0].cells[0];
  expect([lower > 0.55, lower < 0.7, upper > 0.8, upper < 0.9]).not.toContain(false);
});

test('AUROC has the interval that the summary gives it', () => {
  const answers = Array.from({ length: 24 }, (_, place) => ({
    forecast: { probability: ((place * 7) % 11) / 20 + (place % 2) / 5, came: place % 2 === 1 },
  }));
  const items = itemsOf('risk', { m: answers }, (place) => `P${place >> 2}`);
  const [{ mean, lower, upper }] = summarise(
    items.map((item) => caseWith({ id: item.case, patients: [item.patient], metrics: ['auroc'] })),
    items.map((item) => ({ ...item, scores: {}, classification: { truth: 'x', forecast: item.forecast } })),
  );
  expect(lower).toBeLessThan(mean);
  const [cell] = boardOf([scenario('risk', 24, { metric: 'auroc' })], items).scenarios[0].cells;
  expect(cell).toMatchObject({ estimate: mean, lower, upper });
});

test('the bootstrap is paired: a small, steady lead shows among widely varying cases', () => {
  const base = Array.from({ length: 30 }, (_, place) => place / 40);
  const better = base.map((score, place) => score + 0.01 + (place % 2) / 100);
  const [first] = boardOf([scenario('s', 30)], itemsOf('s', { a: better, b: base })).models;
  expect(first.lead).toMatchObject({ estimate: near(0.015), verdict: 'ahead' });
});

test('patients are resampled, and cases only where patients are under five', () => {
  const gapWith = (patients, patientOf) => {
    const a = Array.from({ length: 120 }, (_, place) => Number(place % 6 < 4));
    const scores = { a, b: a.map((score) => 1 - score) };
    const board = boardOf(
      [scenario('s', 120)],
      itemsOf('s', scores, patientOf ?? ((place) => `P${place % patients}`)),
    );
    return [board.models[0].lead.verdict, board.label];
  };
  expect(gapWith(6)).toEqual(['not distinguishable', null]);
  expect(gapWith(3)).toEqual(['ahead', 'these charts only']);
  expect(gapWith(0, () => '')).toEqual(['ahead', null]);
});

test('equal models are seldom told apart, and unequal ones usually are', () => {
  const toldApart = (accuracy, studies) =>
    Array.from({ length: studies }, (_, seed) =>
      leaderboardOf(simulatedBoard(seed + 1, { accuracy, patients: 20, scenarios: 2, perPatient: 3 })),
    ).filter(({ models }) => models[0].lead.verdict === 'ahead').length;
  expect(toldApart([0.6, 0.6], 40)).toBeLessThanOrEqual(5);
  expect(toldApart([0.7, 0.35], 10)).toBeGreaterThanOrEqual(9);
});

test('latency leaves out failed calls, and one unknown cost makes the total unknown', () => {
  const answers = Array.from({ length: 21 }, (_, place) => ({
    score: 1,
    latencyMs: 100 * place,
    cost: 0.01,
  }));
  const { models } = boardOf(
    [scenario('s', 22)],
    itemsOf('s', { a: [...answers, { status: 'failed', latencyMs: 60_000 }], b: [...answers, { score: 1 }] }),
  );
  expect(models.map(({ usage }) => usage)).toMatchObject([
    { failed: 1, latencyMs: { p50: 1000, p95: 1900 }, cost: near(0.21), costPer1000Answers: near(10) },
    { cost: null, costPer1000Answers: null, inputTokens: null },
  ]);
});

test('packed items come back as they were, in under half the room', () => {
  const { items } = simulatedBoard(1, {
    accuracy: [0.5, 0.5, 0.5],
    patients: 50,
    scenarios: 2,
    perPatient: 1,
  });
  const rows = [...items, { id: 'x', scores: { clarity: null }, score: null }];
  const stored = JSON.stringify(packed(rows));
  expect(unpacked(JSON.parse(stored))).toStrictEqual(rows);
  expect(stored.length).toBeLessThan(JSON.stringify(rows).length / 2);
});

test('a win rate that no resample moves has no interval, not one of no width', () => {
  const scores = { a: [1, 0.9, 1, 0.8, 1, 0.9], b: [0, 0.1, 0, 0.2, 0, 0.1] };
  const [first] = boardOf([scenario('s', 6)], itemsOf('s', scores)).models;
  expect(first.intervals.winRate).toMatchObject({ estimate: 1, lower: null, upper: null });
  expect(first.lead.verdict).toBe('ahead');
});

test('a table’s heading may wrap in its cell', async () => {
  const csv = ',"ACI-Bench\n- Jury Score","med_dialog,subset=a - Jury Score"\nA,4,2\nB,3,5';
  const { scenarios, means } = mergeSources(await sourcesIn('t.csv', new Blob([csv])));
  expect(scenarios.map(({ title, scale }) => `${title} ${scale.max}`)).toEqual([
    'ACI-Bench 5',
    'MedDialog 5',
  ]);
  expect(means.map(({ model, value }) => model + value)).toEqual(['A4', 'B3', 'A2', 'B5']);
});
