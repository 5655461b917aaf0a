import { counted, figure, whole } from '../plain-words.ts';
import type { PairedScores, ToolComparison } from './tool-comparison.ts';
import type { ModelUsage } from './usage.ts';
import { usageColumns } from './words.ts';

export const TOOLS_TITLE = 'With and without tools';
export const TOOLS_LEAD =
  'The same model on the same cases: once with the chart pasted in, and once with tools to look things up and calculate. The difference is with tools minus without, and brackets hold its 95% interval.';

type PairedRow = PairedScores & { title: string; measure: string };

/** The scenarios, and their average where there are several. */
export function pairedRows({ scenarios, overall }: ToolComparison): PairedRow[] {
  const rows = scenarios.map((row) => ({
    ...row,
    measure: `${row.metricLabel}, ${row.scale.min} to ${row.scale.max}${row.isLowerBetter ? ', lower is better' : ''}`,
  }));
  return overall && rows.length > 1
    ? [{ ...overall, title: 'Overall', measure: 'Macro average, 0 to 1' }, ...rows]
    : rows;
}

const signed = (value: number): string => `${Number(value.toFixed(2)) > 0 ? '+' : ''}${figure(value)}`;

export const PAIRED_COLUMNS: Record<string, (row: PairedRow) => string> = {
  Pairs: ({ pairs }) => whole(pairs),
  'Without tools': (row) => figure(row.without),
  'With tools': (row) => figure(row.with),
  Difference: ({ difference: { estimate, lower, upper } }) =>
    `${signed(estimate!)} (${lower === null || upper === null ? 'no interval' : `${signed(lower)} to ${signed(upper)}`})`,
  Verdict: ({ verdict }) => verdict ?? 'cannot be tested',
};

type UsageRow = ModelUsage & { way: string };

export const usageRows = ({ usage }: ToolComparison): UsageRow[] => [
  ...(usage.without ? [{ ...usage.without, way: 'Without tools' }] : []),
  { ...usage.with, way: 'With tools' },
];

export const TOOL_USAGE_COLUMNS: Record<string, (row: UsageRow) => string> = {
  Run: ({ way }) => way,
  ...Object.fromEntries(
    ['Answers', 'Latency p50', 'Latency p95', 'Tokens in', 'Per 1,000 answers'].map((heading) => [
      heading,
      usageColumns[heading]!,
    ]),
  ),
};

export function toolNotes(comparison: ToolComparison): string[] {
  const { model, overall, label, toolUse } = comparison;
  const { cases, calls, badCalls, boundHits, cited, badCitations } = toolUse;
  return [
    `${counted(calls, 'tool call')} on ${counted(cases, 'case')}, of which ${whole(badCalls)} got an error back. It reached a bound on ${counted(boundHits, 'case')}.`,
    ...(boundHits > 0
      ? ['Where it gave no answer even then, the case stays in the comparison, scored as an empty answer.']
      : []),
    cited > 0
      ? `${whole(badCitations)} of ${counted(cited, 'citation')} failed the check against the chart.`
      : 'It cited no chart entry.',
    ...(overall ? [] : [`No case has a score both ways. Run ${model} on the same cases to compare.`]),
    ...(overall && label ? [`The intervals are for ${label}.`] : []),
    ...new Set(pairedRows(comparison).flatMap(({ difference }) => difference.reason ?? [])),
  ];
}
