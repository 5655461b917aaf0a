import type { Case } from '../../cases/case.ts';
import { UNANSWERABLE, type Cell } from '../../cases/cohort/references.ts';
import { runQuery } from '../../cases/cohort/run-query.ts';
import { asSqlite, goldRows } from '../../cases/datasets/ehrsql-dialect.ts';

const BLOCK = /```(?:sql(?:ite)?\b)?([^]*?)```|<sql>([^]*?)<\/sql>/gi;
const BARE_QUERY =
  /^[ \t]*(?:(?:SQL|Answer): *)?((?:SELECT\s|WITH\s+(?:RECURSIVE\s|\w+\s*(?:\(|AS\b)))[^]*?)(?:;\s*$|(?![^]))/im;
const DECLINED = new RegExp(`^[^\\w\\n]*(?:Answer[^\\w\\n]+)?${UNANSWERABLE}\\b`, 'gim');

/** The last block of code or line that declines; failing both, a query on lines of its own. */
function answerIn(output: string): string | undefined {
  const blocks = [...output.matchAll(BLOCK)].map(({ index, 1: fenced, 2: tagged }) => ({
    index,
    text: (fenced ?? tagged!).trim(),
  }));
  const refusals = [...output.matchAll(DECLINED)].map(({ index }) => ({ index, text: UNANSWERABLE }));
  const last = [...blocks, ...refusals].sort((a, b) => a.index - b.index).at(-1);
  const inProse = new RegExp(`\\b${UNANSWERABLE}\\W*$`).test(output.slice(-100)) ? UNANSWERABLE : undefined;
  return last?.text || (BARE_QUERY.exec(output)?.[1] ?? inProse);
}

/** Two right ways to an average can differ in its last digits. */
const DECIMALS = 3;

const rowSet = (rows: Cell[][]): Set<string> =>
  new Set(
    rows.map((row) =>
      // Rounding off the noise first keeps a mean that lies on a half from falling either way.
      JSON.stringify(row, (_, cell: unknown) =>
        typeof cell === 'number' ? Math.round(Number((cell * 10 ** DECIMALS).toPrecision(12))) : cell,
      ),
    ),
  );

const isYesOrNo = (rows: Cell[][]): boolean =>
  rows.length === 1 && rows[0]!.every((cell) => cell === 0 || cell === 1);

/** "SELECT 0" is a guess, and no query. */
function readsTablesOf(gold: string, answer: string): boolean {
  const named = new Set(answer.toLowerCase().match(/\w+/g));
  return [...gold.toLowerCase().matchAll(/\b(?:from|join) (\w+)/g)].every(([, table]) => named.has(table!));
}

/** As in EHRSQL, results are compared as sets of rows. Unlike there, a blank is no way to decline. */
export async function executionAccuracy(
  output: string,
  { reference }: Pick<Case, 'reference'>,
): Promise<number | null | undefined> {
  if (reference.type !== 'sql') throw new TypeError('execution_accuracy needs an SQL reference.');
  const { database, gold } = reference;
  const rows = gold ? await goldRows(database!, gold) : reference.rows;
  if (rows === undefined) return undefined;
  const answer = answerIn(output);
  if (answer === undefined) return null;
  const declines = answer === UNANSWERABLE;
  if (declines || !rows) return Number(declines && !rows);
  if (gold && isYesOrNo(rows) && !readsTablesOf(gold, answer)) return 0;
  const result = await runQuery(database!, gold ? asSqlite(answer) : answer);
  if ('failure' in result) return 0;
  const [given, wanted] = [rowSet(result.rows), rowSet(rows)];
  return Number(given.size === wanted.size && [...given].every((row) => wanted.has(row)));
}
