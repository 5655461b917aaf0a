import { existsSync } from 'node:fs';
import { access, constants, mkdir, mkdtemp, rename, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { parseInput, UserError } from '../errors.ts';
import { spendingSchema } from '../models/spending.ts';
import { parseResults } from '../report/results-file.ts';
import { resultTables } from '../report/results-tables.ts';
import { fingerprintOf, type TitledPlan } from '../report/run-results.ts';
import type { Finished } from '../study/run.ts';
import { readTextFile } from '../user-files.ts';
import { jsonLine } from './terminal.ts';

/** Before any call is paid for. */
export async function requireWritable(folder: string): Promise<void> {
  try {
    await mkdir(folder, { recursive: true });
    await access(folder, constants.W_OK);
  } catch {
    throw new UserError('bad-input', `Cannot write to the folder ${folder}.`, 'Choose another.');
  }
}

/** Earlier results in the folder are moved aside, never overwritten. Resolves to what the user is told. */
export async function saveResults(
  folder: string,
  results: Parameters<typeof resultTables>[0],
): Promise<string> {
  const files = Object.entries({ 'results.json': jsonLine(results), ...resultTables(results) });
  const inTheWay = files.filter(([name]) => existsSync(join(folder, name)));
  const aside = inTheWay.length > 0 ? await mkdtemp(join(folder, 'earlier-')) : '';
  for (const [name] of inTheWay) await rename(join(folder, name), join(aside, name));
  // Outputs can quote a chart.
  for (const [name, text] of files) await writeFile(join(folder, name), text, { mode: 0o600 });
  const saved = `Saved ${files.map(([name]) => name).join(', ')} in ${folder}.`;
  return aside ? `${saved} The earlier ones are now in ${aside}.\n` : `${saved}\n`;
}

export async function readEarlier(file: string) {
  const results = parseResults(await readTextFile(file), file);
  const spending = parseInput(spendingSchema.optional(), results.spending, file, 'Give it as it was saved.');
  return { file, results, spending };
}

/** For each plan, what a results file already holds of it. The plans may have grown, but not changed or shrunk. */
export function finishedIn(
  { file, results }: Awaited<ReturnType<typeof readEarlier>>,
  plans: TitledPlan[],
): Finished[] {
  const fingerprints = new Map(results.cases.map(({ id, fingerprint }) => [id, fingerprint]));
  const rubrics = new Map(results.scenarios.map(({ id, rubric }) => [id, rubric]));
  const finished = plans.map((plan): Finished => {
    const same = plan.cases.filter(
      (each) =>
        fingerprints.get(each.id) === fingerprintOf(each) &&
        isDeepStrictEqual(rubrics.get(each.scenario), JSON.parse(JSON.stringify(plan.rubric))),
    );
    const [cases, models, jurors] = [same, plan.candidates, plan.jurors].map(
      (values) => new Set(values.map(({ id }) => id)),
    ) as [Set<string>, Set<string>, Set<string>];
    const items = results.items
      .filter((item) => cases.has(item.case) && models.has(item.model))
      .map(({ output, earlierReplies = [], ...item }) => ({ ...item, replies: [...earlierReplies, output] }));
    const itemIds = new Set(items.map(({ id }) => id));
    return {
      items,
      ratings: results.ratings.filter(({ item, rater }) => itemIds.has(item) && jurors.has(rater)),
      checklists: Object.fromEntries(Object.entries(results.checklists).filter(([id]) => cases.has(id))),
    };
  });
  const isWhole = (part: 'items' | 'ratings'): boolean =>
    finished.flatMap((each): unknown[] => each[part]).length >= results[part].length;
  if (isWhole('items') && isWhole('ratings')) return finished;
  throw new UserError(
    'bad-input',
    `${file} is from a run with other cases, models, jurors or rubric.`,
    'Repeat that run’s command, and add --retry to it.',
  );
}
