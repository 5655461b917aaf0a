import type { z } from 'zod';
import type { Need } from '../../chart/needs.ts';
import { shuffled, type Random } from '../../random.ts';
import { SLOT } from '../scenario.ts';
import type { sqlOptions } from './options.ts';
import type { CohortQuestion, CohortQuestions } from './question.ts';
import { UNANSWERABLE, type Cell } from './references.ts';
import { runQuery } from './run-query.ts';
import { packed, tablesOf, type Member } from './tables.ts';

type Options = z.infer<typeof sqlOptions>;
type Values = Record<string, string | number>;

const LEGEND =
  'Days are counted for each patient from their own day 0, which is a week after their last entry: day -42 is 42 days before it. There are no calendar dates.';

/** How many fillings are tried for each case that is wanted. */
const TRIES = 10;

const literal = (value: string | number): string =>
  typeof value === 'string' ? `'${value.replaceAll("'", "''")}'` : value < 0 ? `(${value})` : `${value}`;

/** An answer that a query could hit without reading the question: nothing, 0, 1, or everyone. */
function isTrivial(rows: Cell[][], codes: string[]): boolean {
  const cells = rows.flat();
  if (cells.every((cell) => cell === null || cell === 0)) return true;
  if (cells.length === 1) return cells[0] === 1 || cells[0] === codes.length;
  return cells.length === codes.length && codes.every((code) => cells.includes(code));
}

async function fillingsOf(database: string, query: string | undefined): Promise<Values[] | string> {
  if (query === undefined) return [{}];
  const result = await runQuery(database, query);
  if ('failure' in result) return `its values query ${result.failure}`;
  return result.rows
    .filter((row): row is (string | number)[] => !row.includes(null))
    .map((row) => Object.fromEntries(row.map((cell, column) => [result.columns[column]!, cell])));
}

export async function sqlQuestions(
  options: Options,
  everyone: Member[],
  needs: Need[],
  random: Random,
): Promise<CohortQuestions> {
  const sample = new Set(shuffled(everyone, random).slice(0, options.maxPatients));
  const members = everyone.filter((member) => sample.has(member));
  if (everyone.length < options.minPatients)
    return { members, questions: [`it takes at least ${options.minPatients} patients`] };
  const codes = members.map(({ code }) => code);
  const tables = tablesOf(members, needs);
  const database = packed(tables);
  const material = `## Database (SQLite)\n${LEGEND}\n\n${tables.map(({ schema }) => schema).join('\n')}`;

  async function fromTemplate({ ask, values, sql }: Options['questions'][number]) {
    const fillings = await fillingsOf(database, values);
    if (typeof fillings === 'string') return fillings;
    const found: CohortQuestion[] = [];
    for (const filling of shuffled(fillings, random).slice(0, TRIES * options.perQuestion)) {
      const unfilled = [...`${ask} ${sql}`.matchAll(SLOT)].find(([, name]) => !Object.hasOwn(filling, name!));
      if (unfilled) return `no column of its values query fills ${unfilled[0]}`;
      const slots = { question: ask.replace(SLOT, (_, name: string) => String(filling[name])) };
      if (sql === null) {
        found.push({ material, slots, reference: { type: 'sql', text: UNANSWERABLE, rows: null } });
      } else {
        const gold = sql.replace(SLOT, (_, name: string) => literal(filling[name]!));
        const result = await runQuery(database, gold);
        if ('failure' in result) return `its gold query ${result.failure}`;
        if (isTrivial(result.rows, codes)) continue;
        const text = `\`\`\`sql\n${gold}\n\`\`\``;
        found.push({ material, slots, reference: { type: 'sql', text, rows: result.rows, database } });
      }
      if (found.length === options.perQuestion) break;
    }
    return found.length > 0 ? found : 'the cohort gives it only an empty or trivial answer';
  }

  const questions: CohortQuestions['questions'] = [];
  for (const [position, template] of options.questions.entries()) {
    const found = await fromTemplate(template);
    questions.push(...(typeof found === 'string' ? [`question ${position + 1}: ${found}`] : found));
  }
  return { members, questions };
}
