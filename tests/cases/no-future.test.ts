import fc from 'fast-check';
import { expect, test } from 'vitest';
import { supportingReads } from '../../server/chart/needs.ts';
import { lab, note, order, patient, problem, visit } from '../chart/records.ts';
import { everyType, promptsOf, scenarios } from './building.ts';
import { chartAt, lives, TYPES } from './lives.ts';

test('the generated lives and the test scenario cover every type that can be declared', () => {
  const declarable = new Set(Object.keys(supportingReads));
  expect(new Set(TYPES)).toEqual(declarable);
  expect(new Set(everyType.needs.map(({ type }) => type))).toEqual(declarable);
});

test.each([...scenarios, everyType].map((scenario) => [scenario.id, scenario]))(
  '%s: a prompt made long afterwards is the prompt that the chart of that moment would have given',
  async (_, scenario) => {
    let compared = 0;
    await fc.assert(
      fc.asyncProperty(lives, fc.constantFrom(null, 2000), async (life, contextTokens) => {
        const today = chartAt(life, Infinity).toReversed();
        for (const [index, prompt] of await promptsOf(today, scenario, { contextTokens })) {
          const then = await promptsOf(chartAt(life, index), scenario, { contextTokens });
          expect(prompt).toBe(then.get(index));
          compared += 1;
        }
      }),
      { seed: 3, numRuns: scenario === everyType ? 60 : 15 },
    );
    expect(compared).toBeGreaterThan(10);
  },
  30_000,
);

test('a name that is learned later only adds a redaction', async () => {
  const index = '2020-06-30T12:00:00Z';
  const past = [
    patient(),
    problem('Gout', { recordedDate: '2020-01-01' }),
    order('Allopurinol', '2020-01-01'),
    note('2020-01-01', 'lifts from thorvald on most days'),
    visit(index),
  ];
  const later = lab('2021-01-01', 1, { performer: [{ display: 'Thorvald Brekke' }] });
  const [before, after] = await Promise.all(
    [past, [...past, later]].map(async (chart) => (await promptsOf(chart, everyType)).get(Date.parse(index))),
  );
  expect(before).toContain('thorvald');
  expect(after).toBe(before.replace('thorvald', '[name]'));
});
