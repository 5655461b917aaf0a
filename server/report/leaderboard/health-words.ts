import { groupBy } from '../../collections.ts';
import { someOf } from '../plain-words.ts';
import type { HealthCheck } from './health.ts';

export const flagsOf = (health: HealthCheck[]): HealthCheck[] =>
  health.filter(({ status }) => status === 'flagged');

/** Each check as what a healthy scenario does, so that "passed" reads rightly beside it. */
export const CHECK_NAMES: Record<HealthCheck['check'], string> = {
  baseline: 'Beats the baselines',
  withheld: 'Needs the chart',
  range: 'Clear of ceiling and floor',
  size: 'Large enough',
  separation: 'Tells models apart',
  public: 'Not public',
};

/** No flag is not a pass: a sentence for the checks that were not made, and one for those that were unclear. */
export function uncheckedNotes(scenarios: { title: string; health: HealthCheck[] }[]): string[] {
  const all = scenarios.flatMap(({ title, health }) => health.map((check) => ({ title, ...check })));
  return Object.entries({ 'not checked': 'Not checked', unclear: 'Unclear' }).flatMap(([status, heading]) => {
    const open = groupBy(
      all.filter((each) => each.status === status),
      ({ check }) => check,
    );
    const parts = Array.from(open, ([check, own]) => {
      const where = someOf(
        own.map(({ title }) => title),
        2,
      );
      return `${CHECK_NAMES[check].toLowerCase()}${own.length < scenarios.length ? ` (${where})` : ''}`;
    });
    return parts.length > 0 ? `${heading}: ${parts.join('; ')}.` : [];
  });
}
