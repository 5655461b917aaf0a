import { existsSync } from 'node:fs';
import { access, constants, mkdir, mkdtemp, rename, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { UserError } from '../../errors.ts';
import { resultTables } from '../../report/results/results-tables.ts';
import { jsonLine } from '../terminal.ts';

/** A folder stands for the results that `--out` saved in it. */
export function resultsFileAt(path: string): string {
  const inFolder = join(path, 'results.json');
  return existsSync(inFolder) ? inFolder : path;
}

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
