import { readFile } from 'node:fs/promises';
import { analyseAgreement } from '../report/agreement/agreement.ts';
import { analysePreferences } from '../report/agreement/preferences.ts';
import { openFiles } from '../report/sheets/open.ts';
import { readSheets } from '../report/sheets/read.ts';
import { unreadable } from '../user-files.ts';
import { choicesOf, type AgreementFlags } from './agreement-options.ts';
import { agreementText, preferencesText } from './text/agreement.ts';
import { jsonLine, printable, type Terminal } from './terminal.ts';

export async function fileAt(name: string): Promise<{ name: string; content: Blob }> {
  try {
    return { name, content: new Blob([await readFile(name)]) };
  } catch (error) {
    throw unreadable(name, error);
  }
}

export default async function agreement(flags: AgreementFlags, terminal: Terminal): Promise<number> {
  const opened = await openFiles(await Promise.all(flags.files.map(fileAt)));
  const { ratings, notes, isPlain, options, ...reading } = readSheets(opened, choicesOf(flags));
  if (!(flags.json && isPlain)) terminal.stderr(`${printable(notes.join('\n'))}\n\n`);

  const result = analyseAgreement(ratings, { ...options, margin: flags.margin ?? options?.margin });
  const preferences = reading.preferences.length > 0 ? analysePreferences(reading.preferences) : undefined;
  terminal.stdout(
    flags.json
      ? jsonLine({ ...result, preferences })
      : [ratings.length > 0 && agreementText(result), preferences && preferencesText(preferences)]
          .filter(Boolean)
          .join('\n'),
  );
  return 0;
}
