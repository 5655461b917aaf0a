import { expect, test } from 'vitest';
import { leaderboardOf } from '../../server/report/leaderboard/leaderboard.ts';
import { scenarioWith } from '../../bench/simulated-exam.ts';

/** Each model is right on that share of the patients: with the chart, and then without it. */
function healthWith(skills, { patients = 200, ...scenario } = {}) {
  const items = Object.entries(skills).flatMap(([model, skill]) => {
    const [share, without] = [skill].flat();
    return Array.from({ length: patients }, (_, n) => ({
      id: `${model} ${n}`,
      case: `c${n}`,
      patient: `P${n}`,
      scenario: 's',
      model,
      score: Number(n < share * patients),
      withheld: without === undefined ? undefined : { score: Number(n < without * patients) },
    }));
  });
  const { health } = leaderboardOf({
    scenarios: [scenarioWith('s', { cases: patients, ...scenario })],
    notLlms: ['rule'],
    items,
  }).scenarios[0];
  return Object.fromEntries(
    health.map(({ check, status, label }) => [check, status === 'flagged' ? label : status]),
  );
}

test('a sound scenario passes every check', () => {
  const health = healthWith({ a: [0.8, 0.3], b: [0.6, 0.3], rule: 0.3 }, { guess: 0.34 });
  expect(Object.values(health)).toEqual(Array(6).fill('passed'));
});

test('what a run lacks is not checked, and never passed', () => {
  expect(healthWith({ a: 0.7 }, { source: 'benchmark' })).toMatchObject({
    baseline: 'not checked',
    withheld: 'not checked',
    separation: 'not checked',
    public: 'not checked',
  });
  expect(healthWith({ a: 0.7 }).withheld).toBe('not checked');
});

test.each([
  ['baseline', 'Beaten by a baseline', { a: 0.5, rule: 0.7 }, {}],
  ['baseline', 'Not shown to beat a baseline', { a: 0.505, rule: 0.5 }, {}],
  ['baseline', 'Not shown to beat a baseline', { a: 0.8 }, { guess: 0.8 }],
  ['baseline', 'passed', { a: 0.3, rule: 0.7 }, { metric: 'brier', isLowerBetter: true }],
  ['withheld', 'Answerable without the chart', { a: [0.9, 0.7] }, { guess: 0.4 }],
  ['withheld', 'Answerable without the chart', { a: [0.8, 0.8] }, { guess: 0.8 }],
  ['withheld', 'Answerable without the chart', { a: [0.8, 0.6] }, {}],
  ['withheld', 'unclear', { a: [0.4, 0.4] }, { guess: 0.4 }],
  ['withheld', 'unclear', { a: [0, 0] }, {}],
  ['range', 'At the ceiling', { a: 1, b: 0.95, rule: 0.2 }, {}],
  ['range', 'At the floor', { a: 0.05, b: 0 }, {}],
  ['range', 'At the ceiling', { a: 0.02 }, { metric: 'brier', isLowerBetter: true }],
  ['range', 'unclear', { a: 1 }, { patients: 6 }],
  ['size', 'Too few patients', { a: 1 }, { patients: 29 }],
  ['size', 'Too few patients', { a: 0.5 }, { patients: 32 }],
  ['separation', 'Cannot tell models apart', { a: 0.705, b: 0.7, rule: 0.1 }, {}],
  ['public', 'Public, so perhaps in training data', { a: 0.7 }, { source: 'public' }],
])('%s: %s, for %j and %j', (check, expected, skills, scenario) => {
  expect(healthWith(skills, scenario)[check]).toBe(expected);
});
