import type { Cell } from '../cohort/references.ts';
import { runQuery } from '../cohort/run-query.ts';

// EHRSQL's queries are not quite SQLite. The clock and the ranges are those of its evaluation (Lee et al. 2022).

export const NOW = '2105-12-31 23:59:00';

export const NORMAL_RANGES: Record<string, [number, number]> = {
  temperature: [35.5, 38.1],
  sao2: [95, 100],
  heart_rate: [60, 100],
  respiration: [12, 18],
  systolic_bp: [90, 120],
  diastolic_bp: [60, 90],
  mean_bp: [60, 110],
};

const LIMIT = new RegExp(`\\b(${Object.keys(NORMAL_RANGES).join('|')})_(lower|upper)\\b`, 'g');

/** For the gold query and the model's alike. */
export const asSqlite = (query: string): string =>
  query
    .replace(/\bcurrent_time(?:stamp)?\b|'now'|"now"/gi, `'${NOW}'`)
    .replace(/\bcurrent_date\b/gi, `date('${NOW}')`)
    .replace(/\b(date|time|datetime|julianday|unixepoch)\(\s*\)/gi, `$1('${NOW}')`)
    .replace(/\b(strftime\(\s*'[^']*')\s*\)/gi, `$1, '${NOW}')`)
    // The gold queries were put in lower case, their formats too.
    .replace(/\bstrftime\(\s*'[^']*'/gi, (call) => call.replaceAll('%y', '%Y').replaceAll('%j', '%J'))
    .replace(LIMIT, (_, vital: string, side: string) => `${NORMAL_RANGES[vital]![Number(side === 'upper')]}`)
    .replaceAll('< =', '<=');

async function rowsOf(database: string, query: string): Promise<Cell[][]> {
  const result = await runQuery(database, asSqlite(query));
  return 'rows' in result ? result.rows : [];
}

const PATIENT = /\b(patient|admissions)\.(?:uniquepid|subject_id) = (?:'[^']*'|\d+)/;

/**
 * Undefined where the query fails or finds nothing, since any query that finds nothing would then be right.
 * A lone 0 is a finding only if it is about a patient who is in the database.
 */
export async function goldRows(database: string, gold: string): Promise<Cell[][] | undefined> {
  const rows = await rowsOf(database, gold);
  const cells = rows.flat().filter((cell) => cell !== null);
  if (cells.length !== 1 || cells[0] !== 0) return cells.length > 0 ? rows : undefined;
  const [isPatient, table] = PATIENT.exec(gold) ?? [];
  const found = isPatient ? await rowsOf(database, `SELECT 1 FROM ${table} WHERE ${isPatient}`) : [];
  return found.length > 0 ? rows : undefined;
}
