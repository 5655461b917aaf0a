import type { Timeline } from '../chart/timeline.ts';

export type SyntheticShare = 'all' | 'some' | 'none';

/** Among the charts that these cases are made from. */
export function syntheticShare(
  charts: { code: string; timeline: Pick<Timeline, 'isSynthetic'> }[],
  cases: { patients: string[] }[],
): SyntheticShare {
  const codes = new Set(cases.flatMap(({ patients }) => patients));
  const used = charts.filter(({ code }) => codes.has(code));
  const marked = used.filter(({ timeline }) => timeline.isSynthetic).length;
  return marked === 0 ? 'none' : marked === used.length ? 'all' : 'some';
}
