import { readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { z } from 'zod';
import { badInput } from '../../errors.ts';
import { helmSample } from '../benchmarks/sample.ts';
import { UNANSWERABLE } from '../cohort/references.ts';
import { openDatabase, runQuery } from '../cohort/run-query.ts';
import { cell, dataset, filled, type Task } from './dataset.ts';
import { goldRows, NORMAL_RANGES, NOW } from './ehrsql-dialect.ts';

/** A large database takes long over a query, so the rest wait until their items are scored. */
const TRIED_BEFORE_RUN = 40;
const MOST_UNUSABLE = 0.25;

async function databaseIn(folder: string): Promise<string> {
  const found = (await readdir(folder)).filter((name) => /\.(?:sqlite3?|db)$/i.test(name));
  const name = found.length === 1 ? found[0] : found.find((each) => each === 'eicu.sqlite');
  if (name) return join(folder, name);
  throw badInput(
    `${folder} holds ${found.length > 0 ? 'several SQLite databases' : 'no SQLite database'}, and EHRSQL is scored by running queries on one.`,
    'Put your copy of the database there, beside the questions, as eicu.sqlite.',
  );
}

async function addDatabase(tasks: Task[], folder: string): Promise<string[]> {
  const file = await databaseIn(folder);
  const database = await openDatabase(file);
  const tables = await runQuery(
    database,
    "SELECT sql FROM sqlite_master WHERE type = 'table' AND name NOT GLOB 'sqlite_*'",
  );
  if ('failure' in tables || tables.rows.length === 0)
    throw badInput(
      `${file} is not an SQLite database with tables.`,
      'Build it again with the scripts that come with EHRSQL.',
    );
  const material = `## Database (SQLite)\n${tables.rows.map(([table]) => `${table};`).join('\n\n')}`;
  const queries = tasks.flatMap((task) => {
    task.material = material;
    if (task.reference.type !== 'sql' || !task.reference.gold) return [];
    task.reference.database = database;
    return [task.reference.gold];
  });
  const tried = await Promise.all(
    helmSample(queries, TRIED_BEFORE_RUN).map((gold) => goldRows(database, gold)),
  );
  const unusable = tried.filter((rows) => !rows).length;
  if (unusable === 0) return [];
  // Unanswerable questions would then be most of what is scored, and a model that always declines would lead.
  const isSkewed = unusable > MOST_UNUSABLE * tried.length && queries.length < tasks.length;
  if (isSkewed) for (const task of tasks) task.metrics = ['answerable_accuracy', 'execution_accuracy'];
  const caution = isSkewed
    ? ' The main score is answerable_accuracy, since declining would earn most of the other.'
    : '';
  return [
    `${unusable} of ${tried.length} gold queries tried fail or find nothing in ${file}. Such items are missing.${caution}`,
  ];
}

const ranges = Object.entries(NORMAL_RANGES).map(
  ([vital, [lower, upper]]) => `${vital.replace('_', ' ')} ${lower} to ${upper}`,
);

export const ehrsql = dataset({
  title: 'EHRSQL',
  runId: 'ehr_sql',
  subcategory: 'Analyzing Clinical Research Data',
  files: ['valid.json', 'test.json'],
  row: z.object({ question: filled, query: cell, is_impossible: z.boolean().optional() }),
  instructions: `You turn questions into SQLite queries on a hospital's database. Its text is in lower case. The time is now ${NOW}. Give a yes or no as 1 or 0. Normal ranges: ${ranges.join('; ')}.`,
  tasks({ question, query, is_impossible }) {
    const asked = `${question}\n\nGive one SELECT in a \`\`\`sql block, returning only what is asked. If the database cannot answer the question, reply ${UNANSWERABLE} instead.`;
    if (is_impossible || query === 'null')
      return { question: asked, reference: { type: 'sql', text: UNANSWERABLE, rows: null } };
    if (!query) return 'it has no gold query';
    return {
      question: asked,
      reference: { type: 'sql', text: `\`\`\`sql\n${query}\n\`\`\``, rows: [], gold: query },
      metrics: ['execution_accuracy', 'answerable_accuracy'],
    };
  },
  complete: addDatabase,
  metrics: ['execution_accuracy'],
  maxOutputTokens: 2048,
});
