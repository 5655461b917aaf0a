import { expect, test } from 'vitest';
import { summarise } from '../../server/report/results/summary.ts';
import { caseWith } from '../support/runs.ts';

const casesOf = (patients) =>
  patients.map((code, n) => caseWith({ id: `c${n}`, patients: code ? [code] : [] }));
const itemsOf = (model, scores) =>
  scores.map((jury_score, n) => ({
    case: `c${n}`,
    model,
    status: jury_score === null ? 'failed' : 'ok',
    scores: { jury_score },
  }));

test('a missing score is counted and moves no mean; models also get a mean on the cases they share', () => {
  const items = [...itemsOf('a', [5, 4, null]), ...itemsOf('b', [5, 4, 1, 2])];
  expect(summarise(casesOf(['A', 'B', 'C', 'D']), items)).toMatchObject([
    { model: 'a', n: 2, missing: 2, failed: 1, mean: 4.5, shared: { n: 2, mean: 4.5 } },
    { model: 'b', n: 4, missing: 0, failed: 0, mean: 3, shared: { n: 2, mean: 4.5 } },
  ]);
});

test('intervals are over patients, but under five patients over cases, with a label', () => {
  const items = itemsOf('a', [1, 1, 2, 2, 3, 3, 4, 4, 5, 5]);
  const rowFor = (patients) => summarise(casesOf(patients), items)[0];
  const independent = rowFor(Array(10).fill(''));
  expect(independent.label).toBeNull();
  expect(rowFor('AABBCCDDDD'.split(''))).toMatchObject({
    label: 'these charts only',
    lower: independent.lower,
  });
  const clustered = rowFor('AABBCCDDEE'.split(''));
  expect(clustered.label).toBeNull();
  expect(clustered.lower).toBeLessThan(independent.lower - 0.3);
});

test('one case has a mean and no interval, and probes are left out', () => {
  const cases = [caseWith({ id: 'c0' }), caseWith({ id: 'c1', purpose: 'probe' })];
  expect(summarise(cases, itemsOf('a', [4, 1]))).toMatchObject([
    { n: 1, mean: 4, lower: null, upper: null, reason: 'One patient or case is too few for an interval.' },
  ]);
});
