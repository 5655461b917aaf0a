import type { MetricId } from '../../cases/case.ts';
import { unique } from '../../collections.ts';
import type { Spending } from '../../models/spending.ts';
import { toCsv } from '../csv-table.ts';
import { ratingsToCsv } from '../ratings/ratings-csv.ts';
import type { RunResults } from './run-results.ts';
import { ratingRows } from './scoresheet.ts';

/** A missing value is an empty cell. */
const tableOf = <Row>(
  rows: Row[],
  columns: Record<string, (row: Row) => string | number | null | undefined>,
) =>
  toCsv([Object.keys(columns), ...rows.map((row) => Object.values(columns).map((cell) => cell(row) ?? ''))]);

const fields = <Row, Name extends keyof Row & string>(_: Row[], ...names: Name[]) =>
  Object.fromEntries(names.map((name) => [name, (row: Row) => row[name]]));

/** By file name. `ratings.csv` is the jury's, in the form that `chartjury agreement` reads. */
export function resultTables({
  items,
  summary,
  ratings,
  spending: { lines },
}: RunResults & { spending: Spending }): Record<string, string> {
  type Item = (typeof items)[number];
  const metrics = unique(items.flatMap(({ scores }) => Object.keys(scores))) as MetricId[];
  return {
    'summary.csv': tableOf(
      summary,
      fields(
        summary,
        'scenario',
        'model',
        'metric',
        'n',
        'missing',
        'mean',
        'lower',
        'upper',
        'refused',
        'truncated',
        'failed',
        'unparsed',
        'notApplicable',
      ),
    ),
    'items.csv': tableOf(items, {
      ...fields(items, 'id', 'case', 'scenario', 'model', 'status'),
      ...Object.fromEntries(metrics.map((id) => [id, ({ scores }: Item) => scores[id]])),
      inputTokens: ({ usage }) => usage?.inputTokens,
      outputTokens: ({ usage }) => usage?.outputTokens,
      ...fields(items, 'cost', 'latencyMs', 'failure', 'output'),
    }),
    'spending.csv': tableOf(
      lines,
      fields(
        lines,
        'model',
        'role',
        'calls',
        'callsWithoutUsage',
        'inputTokens',
        'cachedTokens',
        'cacheWriteTokens',
        'outputTokens',
        'cost',
        'lostCalls',
      ),
    ),
    'ratings.csv': ratingsToCsv(
      ratingRows({
        items: items.map(({ id, case: caseId, patients, scenario, model, measures }) => ({
          id,
          case: caseId,
          patient: patients.join('+'),
          scenario,
          model,
          ...measures,
        })),
        verdicts: ratings.map(({ item, rater, scores }) => ({ item, juror: rater, scores })),
        answers: [],
      }),
    ),
  };
}
