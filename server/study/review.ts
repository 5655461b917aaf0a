import { groupBy, sum } from '../collections.ts';
import { outbound } from './outbound.ts';
import type { Study } from './study.ts';

function totals(counts: [string, number][]): { reason: string; count: number }[] {
  return Array.from(
    groupBy(counts, ([reason]) => reason),
    ([reason, same]) => ({ reason, count: sum(same.map(([, count]) => count)) }),
  );
}

/** What the lead checks before anything is sent: counts and reasons, no chart text. */
export function reviewOf(study: Study) {
  const tallies = study.patients.flatMap(({ tally }) => tally);
  return {
    patients: study.patients.length,
    scenarios: study.scenarios.map(({ id, title }) => ({
      id,
      title,
      cases: study.cases.filter(({ scenario }) => scenario === id).length,
      skipped: totals(
        study.skipped.filter(({ scenario }) => scenario === id).map(({ reason }) => [reason, 1]),
      ),
    })),
    hosts: outbound({ ...study, candidates: study.models }),
    resources: Array.from(
      groupBy(tallies, ({ type }) => type),
      ([type, own]) => ({
        type,
        read: sum(own.map(({ read }) => read)),
        kept: sum(own.map(({ kept }) => kept)),
        dropped: totals(own.flatMap(({ dropped }) => Object.entries(dropped))),
        unavailable: totals(own.flatMap(({ unavailable }) => (unavailable ? [[unavailable, 1]] : []))),
      }),
    ),
  };
}
