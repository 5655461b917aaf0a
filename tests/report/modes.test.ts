import { describe, expect, test } from 'vitest';
import { boardOfRun } from '../../server/report/leaderboard/input.ts';
import { leaderboardOf } from '../../server/report/leaderboard/leaderboard.ts';
import { familiesOf } from '../../server/report/audit/model-family.ts';
import { summarise } from '../../server/report/results/summary.ts';

/** By model, a score for each of the cases; `x` is a failed call and `-` not applicable. */
function runOf(scores: Record<string, string>, metric = 'exact_match') {
  const cases = Array.from(Object.values(scores)[0], (_, place) => ({
    id: `c${place}`,
    scenario: 's',
    patients: [`P${place}`],
    metrics: [metric],
    purpose: 'main',
  }));
  const items = Object.entries(scores).flatMap(([model, marks]) =>
    Array.from(marks, (mark, place) => ({
      id: `${model} ${place}`,
      case: `c${place}`,
      model,
      status: { x: 'failed', '-': 'not-applicable' }[mark] ?? 'ok',
      scores: { [metric]: /\d/.test(mark) ? Number(mark) : null },
      usage: null,
      latencyMs: mark === '-' ? 0 : 100,
    })),
  );
  const models = Object.keys(scores).map((id) => ({ id, isLlm: true }));
  const scenarios = [{ id: 's', title: 'S', source: 'chart', rubric: { scale: { min: 1, max: 5 } } }];
  return {
    cases,
    items,
    board: leaderboardOf(boardOfRun({ models, jurors: [], scenarios, cases, items, ratings: [] })),
  };
}

describe('with and without tools', () => {
  test('pairs the cases that the two share, whatever a third model lacks', () => {
    const [{ scenarios, overall }] = runOf({
      'p/a': '00001111x',
      'p/a+tools': '111011101',
      'p/b': '1xxxxxxxx',
    }).board.tools;
    // Three gained and one lost, of eight.
    expect(scenarios[0]).toMatchObject({
      pairs: 8,
      without: 0.5,
      with: 0.75,
      verdict: 'not distinguishable',
    });
    expect(scenarios[0].difference.estimate).toBeCloseTo(0.25);
    expect(overall.difference).toEqual(scenarios[0].difference);
  });

  test('gives the difference on the metric’s scale, near the paired t interval', () => {
    const { board } = runOf({ 'p/a': '3'.repeat(100), 'p/a+tools': '34'.repeat(50) }, 'jury_score');
    const { difference, verdict } = board.tools[0].scenarios[0];
    // 0.5 ± 1.984 × 0.5025 / 10.
    expect([difference.lower, difference.upper]).toEqual([expect.closeTo(0.4, 2), expect.closeTo(0.6, 2)]);
    expect(verdict).toBe('better');
  });

  test('a rise is worse where lower is better', () => {
    const { board } = runOf({ 'p/a': '0'.repeat(20), 'p/a+tools': '1'.repeat(20) }, 'severe_error_rate');
    const { difference, verdict } = board.tools[0].scenarios[0];
    expect([difference.estimate, difference.upper, verdict]).toEqual([1, 1, 'worse']);
    expect(difference.lower).toBeGreaterThan(0);
  });
});

test('a text-only model is neither wrong nor missing, and takes no case from the others', () => {
  const { board, cases, items } = runOf({ sees: '111100', also: '110000', text: '-----1', never: '------' });
  const [{ shared, cells }] = board.scenarios;
  expect(shared).toBe(6);
  expect(
    cells.map(({ model, estimate, missing, notApplicable }) => [model, estimate, missing, notApplicable]),
  ).toEqual([
    ['also', 2 / 6, 0, 0],
    ['never', null, 0, 6],
    ['sees', 4 / 6, 0, 0],
    ['text', null, 0, 5],
  ]);
  expect(board.models.find(({ model }) => model === 'text')).toMatchObject({
    rank: null,
    missing: 0,
    usage: { answers: 1, failed: 0, latencyMs: { p50: 100 } },
  });
  expect(summarise(cases, items).map((row) => [row.n, row.shared.n, row.missing, row.notApplicable])).toEqual(
    [
      [6, 6, 0, 0],
      [6, 6, 0, 0],
      [1, 0, 0, 5],
      [0, 0, 0, 6],
    ],
  );
});

test('a team is of its members’ families, and an agent of its model’s', () => {
  const models = [{ id: 'team/gpt-board', members: [{ id: 'a/claude-x' }, { id: 'b/llama-3+tools' }] }];
  expect(['team/gpt-board', 'team/unknown', 'p/o3+tools'].map((id) => familiesOf(id, models))).toEqual([
    ['claude', 'llama'],
    [],
    ['gpt'],
  ]);
});
