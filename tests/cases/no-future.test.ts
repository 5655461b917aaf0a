import { Readable } from 'node:stream';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { partsText } from '../../server/cases/case.ts';
import { stagesFrom } from '../../server/cases/evolving/conversation.ts';
import { occasions } from '../../server/cases/selectors.ts';
import { readCharts } from '../../server/chart/from-files.ts';
import { needSchema } from '../../server/chart/needs.ts';
import { viewsOf } from '../../server/chart/view.ts';
import { lab, note, order, patient, problem, visit } from '../chart/records.ts';
import { everyType, promptsOf, scenarios } from './building.ts';
import { chartAt, lives, TYPES } from './lives.ts';

test('the generated lives and the test scenario cover every type that can be declared', () => {
  const declarable = new Set(needSchema.shape.type.options);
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
  90_000,
);

test('each stage of a conversation is what the chart of its own moment would have given', async () => {
  const scenario = {
    ...everyType,
    question: 'What now?',
    referenceShown: false,
    maxOutputTokens: 100,
    stages: [0, 30, 24 * 100].map((afterHours) => ({ opening: 'Now.', afterHours, reveals: [] })),
    reference: {
      builder: 'protocol-step',
      steps: [{ names: ['Act'], analyte: 'creatinine', atLeast: 0 }],
      otherwise: ['Wait'],
    },
  };
  const timelineOf = async (resources) =>
    (await readCharts(Readable.from(resources), scenario.needs))[0].timeline;
  const turnsFrom = (index, timeline, contextTokens) => {
    const known = viewsOf(timeline, scenario.needs, scenario.latest)(index);
    return [...stagesFrom(index, known, { scenario, timeline, seed: 1, contextTokens })].flatMap(
      ({ turn }) => turn ?? [],
    );
  };
  const later = [];
  await fc.assert(
    fc.asyncProperty(lives, fc.constantFrom(null, 1900), async (life, contextTokens) => {
      const today = await timelineOf(chartAt(life, Infinity).toReversed());
      for (const { index } of occasions(today, scenario.index, scenario.needs).slice(-2))
        for (const [place, turn] of turnsFrom(index, today, contextTokens).entries()) {
          const then = await timelineOf(chartAt(life, turn.indexTime));
          expect(turnsFrom(index, then, contextTokens)[place]).toEqual(turn);
          if (place > 0) later.push(partsText(turn.parts));
        }
    }),
    { seed: 3, numRuns: 40 },
  );
  expect(later.length).toBeGreaterThan(20);
  expect(later.join()).toContain('left out for length');
  expect(later.join()).toContain('Image: Photograph');
}, 90_000);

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
