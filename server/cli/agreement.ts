import { analyseAgreement } from '../report/agreement/agreement.ts';
import { analysePreferences } from '../report/agreement/preferences.ts';
import { openFiles } from '../report/sheets/open.ts';
import { readSheets } from '../report/sheets/read.ts';
import { choicesOf, type AgreementFlags } from './agreement-options.ts';
import { fileAt } from './files.ts';
import { jsonLine, tell, type Terminal } from './terminal.ts';
import { agreementText, preferencesText } from './text/agreement.ts';

export default async function agreement(flags: AgreementFlags, terminal: Terminal): Promise<number> {
  const opened = await openFiles(await Promise.all(flags.files.map(fileAt)));
  const { ratings, notes, isPlain, options, ...reading } = readSheets(opened, choicesOf(flags));
  if (!(flags.json && isPlain)) tell(terminal, `${notes.join('\n')}\n`);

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
