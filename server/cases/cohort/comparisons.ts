import { mean, partition, round } from 'es-toolkit';
import type { z } from 'zod';
import type { Need } from '../../chart/needs.ts';
import { meanDifference, riskRatio, type Effect } from './effects.ts';
import { summaryQuestion } from './findings.ts';
import type { comparisonOptions, Result } from './options.ts';
import type { CohortQuestions } from './question.ts';
import { SMALLEST_P, type Cell } from './references.ts';
import { runQuery } from './run-query.ts';
import { packed, tablesOf, type Member, type Table } from './tables.ts';

type Options = z.infer<typeof comparisonOptions>;
type Outcome = Options['panels'][number][number];
type Pair<T> = [T, T];

/** By patient code: a measurement, or 1 and 0 for an event and none on record. */
type Values = Map<Cell, number>;

const DESIGN =
  'Cross-sectional comparison of patients in health records. All results are unadjusted, and are not corrected for multiple comparisons. A measurement is the latest for each patient; an event counts if it is on record, before or after the exposure.';

const both = <T, U>([first, second]: Pair<T>, map: (value: T) => U): Pair<U> => [map(first), map(second)];

const rounded = ({ estimate, interval, p }: Effect, decimals: number) => ({
  estimate: round(estimate, decimals) + 0,
  interval: both(interval, (limit) => round(limit, decimals) + 0),
  p: p < SMALLEST_P ? (`<${SMALLEST_P}` as const) : round(p, 3),
});

/** Null where a figure would rest on too few patients, or is undefined. */
function resultOf(
  outcome: Outcome,
  groups: Pair<number[]>,
  { smallestGroup, smallestCell }: Options,
): Result | null {
  const { names } = outcome;
  const sizes = both(groups, ({ length }) => length);
  if (Math.min(...sizes) < smallestGroup) return null;
  if ('codes' in outcome) {
    const effect = meanDifference(...groups);
    if (!effect) return null;
    // Two significant digits of the margin of error.
    const decimals = Math.max(1, 1 - Math.floor(Math.log10(effect.interval[1] - effect.estimate)));
    const means = both(groups, (values) => round(mean(values), decimals));
    const { unit } = outcome;
    return { names, measure: 'mean difference', unit, ...rounded(effect, decimals), groups: means, sizes };
  }
  const counts = both(groups, (values): Pair<number> => [values.filter(Boolean).length, values.length]);
  if (counts.some(([events, size]) => Math.min(events, size - events) < smallestCell)) return null;
  const percentages = both(counts, ([events, size]) => round((100 * events) / size, 1));
  return { names, measure: 'risk ratio', ...rounded(riskRatio(...counts), 2), groups: percentages, sizes };
}

function latestValues(tables: Table[], codes: string[], wantedUnit: string): Values {
  const values: Values = new Map();
  for (const [patient, , loinc, value, unit] of tables.find(({ name }) => name === 'results')?.rows ?? [])
    if (typeof value === 'number' && unit === wantedUnit && codes.includes(String(loinc)))
      values.set(patient!, value);
  return values;
}

/** One study for each exposure and panel. Whether it is asked depends on counts, never on what was found. */
export async function comparisons(
  options: Options,
  everyone: Member[],
  needs: Need[],
): Promise<CohortQuestions> {
  const { exposures, panels, smallestGroup } = options;
  // Someone whose record could not all be read must not pass for unexposed.
  const members = everyone.filter(({ view }) => !view.sections.some(({ incomplete }) => incomplete));
  if (members.length < 2 * smallestGroup)
    return { members, questions: [`it takes at least ${2 * smallestGroup} patients with complete records`] };
  const codes = members.map(({ code }) => code);
  const tables = tablesOf(members, needs);
  const database = packed(tables);

  async function flagged(query: string): Promise<Values | string> {
    const result = await runQuery(database, query);
    if ('failure' in result) return `its query ${result.failure}`;
    const found = new Set(result.rows.map(([patient]) => patient));
    return new Map(codes.map((code) => [code, Number(found.has(code))]));
  }

  const questions: CohortQuestions['questions'] = [];
  const measured = new Map<Outcome, Values>();
  for (const outcome of panels.flat()) {
    const values =
      'codes' in outcome
        ? latestValues(tables, outcome.codes, outcome.unit)
        : await flagged(outcome.patients);
    if (typeof values === 'string') questions.push(`${outcome.names[0]}: ${values}`);
    else measured.set(outcome, values);
  }

  for (const { exposed, comparator, patients } of exposures) {
    const exposure = await flagged(patients);
    if (typeof exposure === 'string') {
      questions.push(`${exposed[0]}: ${exposure}`);
      continue;
    }
    const groups = partition(codes, (code) => exposure.get(code) === 1);
    const sizes = both(groups, ({ length }) => length);
    for (const panel of panels) {
      const outcomes = panel.filter((outcome) => measured.has(outcome));
      const found = outcomes.map((outcome) => {
        const values = both(groups, (group) =>
          group.flatMap((code) => measured.get(outcome)!.get(code) ?? []),
        );
        return resultOf(outcome, values, options);
      });
      const results = found.filter((result) => result !== null);
      const withheld = outcomes.filter((_, position) => !found[position]).map(({ names }) => names[0]);
      const remark = `Not reported, for too few patients or no variation: ${withheld.join(', ')}.`;
      const study = { design: DESIGN, exposed, comparator, sizes, results };
      questions.push(
        results.length > 0
          ? summaryQuestion(study, withheld.length > 0 ? [remark] : [])
          : 'a comparison has too few patients on one side',
      );
    }
  }
  return { members, questions };
}
