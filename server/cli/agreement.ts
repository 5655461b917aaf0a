import { UserError } from '../errors.ts';
import { analyseAgreement } from '../report/agreement.ts';
import { ratingsFromCsvFiles } from '../report/ratings-csv.ts';
import { readTextFile } from '../user-files.ts';
import { agreementText } from './agreement-text.ts';
import { jsonLine, type Terminal } from './terminal.ts';

export default async function agreement(
  { files, json }: { files: string[]; json?: boolean },
  terminal: Terminal,
): Promise<number> {
  const rows = ratingsFromCsvFiles(
    await Promise.all(files.map(async (fileName) => ({ fileName, text: await readTextFile(fileName) }))),
  );
  if (rows.length === 0)
    throw new UserError(
      'bad-input',
      `There are no scores in ${files.join(' or ')}.`,
      'Add a row for each rating.',
    );
  const result = analyseAgreement(rows);
  terminal.stdout(json ? jsonLine(result) : agreementText(result));
  return 0;
}
