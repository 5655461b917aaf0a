import { createElement } from 'react';
import { renderToStaticMarkup } from 'react-dom/server';
import { expect, test } from 'vitest';
import { matchNames } from '../../server/report/validity/names.ts';
import { compareSets } from '../../server/report/validity/sets.ts';
import { SlopeChart } from '../../server/report/validity/slope.tsx';
import { dropFinding, rankFinding, validityNotes } from '../../server/report/validity/words.ts';
import { validityOf } from '../../server/report/validity/validity.ts';
import { kendallTau } from '../../server/stats/association.ts';
import { simulatedExam } from '../../bench/simulated-exam.ts';

const measured = (skills, design?) => validityOf(...simulatedExam(skills, design));
const rowOf = ({ models }, name) => models.find(({ model }) => model === name);
const holds = ({ lower, upper }, truth) => lower <= truth && truth <= upper;
const findings = (validity) => `${dropFinding(validity)} ${rankFinding(validity.ranks)}`;
const LARGE = { items: 200, patients: 100, charts: 2 };

test('a planted drop and reversal are recovered', () => {
  const validity = measured({ crammer: [0.85, 0.45], steady: [0.65, 0.65], weak: [0.3, 0.3] }, LARGE);
  expect(holds(rowOf(validity, 'crammer').drop, 0.4)).toBe(true);
  expect(validity.models.map(({ change }) => change)).toEqual(['drop', 'no drop shown', 'no drop shown']);
  expect(validity.ranks.swaps).toEqual([{ rose: 'steady', fell: 'crammer', isShown: true }]);
  // Two pairs of three keep their order.
  expect(validity.ranks.tau.estimate).toBeCloseTo(1 / 3);
  expect(rowOf(validity.ranks, 'crammer').first).toMatchObject({ rank: 1, stability: { best: 1, worst: 1 } });
  expect(findings(validity)).toMatch(/drops from exam to chart: crammer.*steady overtakes crammer/);
  const chart = renderToStaticMarkup(createElement(SlopeChart, { ranks: validity.ranks }));
  expect(chart).toContain('crammer: 1 to 2; steady: 2 to 1; weak: 3 to 3');
});

test('none is reported where there is none', () => {
  const validity = measured({ a: [0.8, 0.8], b: [0.55, 0.55], c: [0.3, 0.3] }, LARGE);
  expect(validity.ranks.tau.estimate).toBe(1);
  expect(findings(validity)).toMatch(/^No drop shown.*No reversal shown/);
});

test.each([
  ['an exam item has many charts', { items: 12, patients: 100, charts: 10 }],
  ['a patient has many exam items', { items: 120, patients: 10, charts: 1 }],
])('intervals hold the truth, and false findings are rare, where %s', (_, design) => {
  const equals = { a: [0.5, 0.5], b: [0.5, 0.5] };
  const studies = Array.from({ length: 80 }, (_, seed) =>
    measured(equals, { ...design, spread: 0.25, seed }),
  );
  const share = (isSo) => studies.filter(isSo).length / studies.length;
  expect(share((study) => holds(rowOf(study, 'a').drop, 0))).toBeGreaterThan(0.89);
  expect(share((study) => holds(rowOf(study, 'a').chart, 0.5))).toBeGreaterThan(0.89);
  expect(share(({ models }) => models.some(({ change }) => change === 'drop'))).toBeLessThan(0.06);
  expect(share(({ ranks }) => ranks.swaps.some(({ isShown }) => isShown))).toBeLessThan(0.03);
});

test('criterion validity is beside the base rate, and a missing score is counted', () => {
  const [input, matching] = simulatedExam({ m: [0, 0] }, { items: 11, patients: 11, charts: 1 });
  // Exam right on 0 to 5. Charts right on 0 to 3 and on 6; the last has no score.
  for (const item of input.items) {
    const number = Number.parseInt(item.case.slice(1));
    const onChart = number === 10 ? undefined : Number(number < 4 || number === 6);
    item.score = item.scenario === 'exam' ? Number(number < 6) : onChart;
  }
  const { models, ranks, content } = validityOf(input, matching);
  expect(models[0]).toMatchObject({
    pairs: 10,
    missing: 1,
    exam: { estimate: 0.6 },
    chart: { estimate: 0.5 },
  });
  expect(models[0].criterion.estimate).toBeCloseTo(4 / 6);
  expect(models[0].lift.estimate).toBeCloseTo(4 / 6 - 0.5);
  expect(ranks.tau).toMatchObject({ estimate: null, reason: expect.stringContaining('two models') });
  expect(content).toMatchObject({ items: 13, matched: 11, concepts: { share: 0.25 } });
});

test('few patients, few items and no match are said, and give no invented figure', () => {
  const skills = { a: [0.8, 0.4], b: [0.5, 0.5] };
  expect(measured(skills, { patients: 3 })).toMatchObject({ patients: 3, label: 'these charts only' });
  expect(measured(skills, { items: 3 }).models[0]).toMatchObject({ change: null, drop: { lower: null } });
  const [input, matching] = simulatedExam(skills);
  const none = validityOf(input, { ...matching, pairs: [] });
  expect([none.models[0].drop.estimate, none.ranks.tau.estimate]).toEqual([null, null]);
  expect(dropFinding(none)).toContain('No exam item has a matched chart');
});

test('a baseline is labelled, and does not make two rankings agree', () => {
  const validity = measured({ a: [0.85, 0.5], b: [0.5, 0.85], 'baseline/x': [0.15, 0.15] });
  expect(rowOf(validity, 'baseline/x').isLlm).toBe(false);
  expect(validity.ranks.tau.estimate).toBe(-1);
  expect(validityNotes(validity).join(' ')).toContain('Baselines are not ranked');
});

test('tau-b allows for ties, as in the example of scipy.stats.kendalltau', () => {
  expect(kendallTau([12, 2, 1, 12, 2], [1, 4, 7, 1, 0])).toBeCloseTo(-0.47140452079103173, 12);
});

test('two runs show a reversal only where both orders are beyond chance', () => {
  const runOf = (skills, seed) => {
    const [input] = simulatedExam(skills, { ...LARGE, seed });
    return { name: `run ${seed}`, input };
  };
  const first = runOf({ a: [0.8, 0.8], b: [0.5, 0.5] }, 1);
  const reversed = compareSets(first, runOf({ a: [0.5, 0.5], b: [0.8, 0.8] }, 2)).ranks;
  expect(reversed.swaps).toMatchObject([{ rose: 'b', isShown: true }]);
  expect(reversed.tau).toMatchObject({ estimate: -1, lower: null, upper: null });
  expect(reversed.tau.reason).toContain('same in 95%');
  const level = [3, 4, 5, 6, 7, 8, 9, 10].flatMap(
    (seed) => compareSets(first, runOf({ a: [0.6, 0.6], b: [0.6, 0.6] }, seed)).ranks.swaps,
  );
  expect(new Set(level.map(({ isShown }) => isShown))).toEqual(new Set([false]));
});

test.each([
  ['GPT-4o (2024-05-13)', 'openai/gpt-4o-2024-05-13', true],
  ['Claude 3.5 Sonnet (20241022)', 'anthropic/claude-3-5-sonnet-20241022', true],
  ['Llama 3.3 Instruct (70B)', 'local/meta-llama/Llama-3.3-70B-Instruct', true],
  ['DeepSeek R1', 'stanfordhealthcare_deepseek-r1', true],
  ['GPT-4o (2024-05-13)', 'openai/gpt-4o', false],
  ['GPT-4o (2024-05-13)', 'openai/gpt-4o-2024-08-06', false],
  ['GPT-4o', 'openai/gpt-4o-mini', false],
  ['GPT-4o', 'openai/gpt-4o+tools', false],
  ['Command R', 'Command R+', false],
  ['Claude 4.5', 'claude-5-4', false],
  ['Claude 3.5', 'claude-35', false],
  ['DeepSeek R1', 'local/deepseek-r1:7b', false],
  ['north/default', 'south/default', false],
  ['abstain', 'baseline/abstain', false],
])('%s and %s are one model: %s', (first, second, isSame) => {
  expect(matchNames([first], [second]).pairs).toEqual(isSame ? [[first, second]] : []);
});

test('a name that fits two models is paired with neither, until the user says which', () => {
  const sets = [['GPT-4o'], ['azure/gpt-4o', 'openai/gpt-4o']] as const;
  expect(matchNames(...sets)).toMatchObject({ pairs: [], unmatched: { first: sets[0], second: sets[1] } });
  expect(matchNames(...sets, [['azure/gpt-4o', 'GPT-4o']]).pairs).toEqual([['GPT-4o', 'azure/gpt-4o']]);
  const both = sets[1].map((name) => ['GPT-4o', name]);
  expect(() => matchNames(...sets, both)).toThrow('paired with two models');
});
