import { existsSync } from 'node:fs';
import { access, constants, mkdir, mkdtemp, rename, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { badInput, UserError } from '../../errors.ts';
import { resultTables } from '../../report/results/results-tables.ts';
import { causeOf } from '../../user-files.ts';
import { jsonLine } from '../terminal.ts';

type Results = Parameters<typeof resultTables>[0];

/** Earlier results in the folder are moved aside, never overwritten. Resolves to what the user is told. */
async function saveResults(folder: string, results: Results): Promise<string> {
  const files = Object.entries({ 'results.json': jsonLine(results), ...resultTables(results) });
  try {
    const inTheWay = files.filter(([name]) => existsSync(join(folder, name)));
    const aside = inTheWay.length > 0 ? await mkdtemp(join(folder, 'earlier-')) : '';
    for (const [name] of inTheWay) await rename(join(folder, name), join(aside, name));
    // Outputs can quote a chart.
    for (const [name, text] of files) await writeFile(join(folder, name), text, { mode: 0o600 });
    const saved = `Saved ${files.map(([name]) => name).join(', ')} in ${folder}.`;
    return aside ? `${saved} The earlier ones are now in ${aside}.` : saved;
  } catch (error) {
    throw new UserError(
      'unavailable',
      `The results were not all saved in ${folder}: ${causeOf(error)}.`,
      'Check its disk and permissions.',
    );
  }
}

/** What --out names. It is checked before any call is paid for. */
export async function openFolder(folder: string) {
  try {
    await mkdir(folder, { recursive: true });
    await access(folder, constants.W_OK);
  } catch {
    throw badInput(`Cannot write to the folder ${folder}.`, 'Choose another.');
  }
  return { save: (results: Results) => saveResults(folder, results) };
}
