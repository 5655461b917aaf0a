import { minBy } from 'es-toolkit';
import { groupBy } from '../collections.ts';
import type { Case } from './case.ts';

/**
 * Takes from each scenario in turn, and there from the patient who has given fewest: to that scenario first,
 * then to all. A case brings its twins.
 */
export function evenSample(all: Case[], limit: number): Case[] {
  const cases = all.filter(({ twinOf }) => !twinOf);
  const overall = new Map<string, number>();
  const scenarios = Array.from(groupBy(cases, ({ scenario }) => scenario).values(), (own) =>
    Array.from(
      groupBy(own, ({ patients }) => patients.join()),
      ([patient, offered]) => ({ patient, offered, given: 0 }),
    ),
  );
  const givenBy = ({ patient }: { patient: string }): number => overall.get(patient) ?? 0;
  const chosen = new Set<string>();
  while (chosen.size < Math.min(limit, cases.length))
    for (const queues of scenarios) {
      const open = queues.filter(({ offered, given }) => given < offered.length);
      const next = minBy(open, (queue) => queue.given * cases.length + givenBy(queue));
      if (!next || chosen.size === limit) continue;
      overall.set(next.patient, givenBy(next) + 1);
      chosen.add(next.offered[next.given++]!.id);
    }
  return all.filter(({ id, twinOf }) => chosen.has(twinOf ?? id));
}
