import { z } from 'zod';
import { dayOf } from '../../chart/time.ts';
import type { ChartView } from '../../chart/view.ts';
import { shuffled, type Random } from '../../random.ts';
import type { Builder } from '../references/builder.ts';
import { factsSchema, keyFacts, type Facts } from './key-facts.ts';

export const taskSchema = factsSchema.extend({
  /** `{subject}` stands for the short name of what it is about. */
  ask: z.string().trim().min(1),
  /** The least time between the first and the last of its facts. */
  spanDays: z.int().nonnegative().default(0),
});

export const drawnTaskSchema = z.strictObject({
  builder: z.literal('drawn-task'),
  tasks: z.array(taskSchema).min(1),
});

/** One of the tasks that this chart can answer. */
export function drawTask(
  tasks: z.infer<typeof taskSchema>[],
  view: ChartView,
  random: Random,
): { ask: string; facts: Facts } | undefined {
  for (const task of shuffled(tasks, random)) {
    const facts = keyFacts(task, view, random);
    if (typeof facts === 'string') continue;
    const days = facts.evidence.map(({ happened }) => dayOf(happened, view.index)).sort((a, b) => a - b);
    if ((days.at(-1) ?? 0) - (days[0] ?? 0) >= task.spanDays)
      return { ask: task.ask.replaceAll('{subject}', () => facts.slots!.shortName!), facts };
  }
  return undefined;
}

export const drawnTask: Builder<z.infer<typeof drawnTaskSchema>> = ({ tasks }, view, random) => {
  const drawn = drawTask(tasks, view, random);
  return drawn ? { ...drawn.facts, slots: { task: drawn.ask } } : 'the record was too short for any task';
};
