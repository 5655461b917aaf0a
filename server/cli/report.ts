import { committeeReport } from '../report/committee/index.ts';
import { withRatings } from '../report/scoresheets/added-ratings.ts';
import { protocolIn } from '../report/results/results-file.ts';
import { scoresheetInFile } from '../report/scoresheets/saved.ts';
import type { Scoresheet } from '../report/results/scoresheet.ts';
import { openFiles } from '../report/sheets/open.ts';
import { readTextFile } from '../user-files.ts';
import { choicesOf, type AgreementFlags } from './agreement-options.ts';
import { fileAt, resultsFileAt } from './files.ts';
import { protocolForRun } from './protocol-file.ts';
import { printable, tell, type Terminal } from './terminal.ts';

/** The outputs exist by now, so whatever the file changes is on record as a later change. */
async function underProtocol(sheet: Scoresheet, file: string): Promise<Scoresheet> {
  const protocol = await protocolForRun(file, [{ scenarios: sheet.ranked }], protocolIn(sheet));
  return { ...sheet, protocol, plan: { ...sheet.plan, margin: protocol.current.margin } };
}

export default async function report(
  flags: AgreementFlags & { protocol?: string },
  terminal: Terminal,
): Promise<number> {
  const [path, ...ratings] = flags.files;
  const file = resultsFileAt(path!);
  const results = scoresheetInFile(await readTextFile(file), file);
  const opened = await openFiles(await Promise.all(ratings.map(fileAt)));
  const { scoresheet, notes } = withRatings(results, opened, choicesOf(flags));
  if (notes.length > 0) tell(terminal, notes.join('\n'));
  const judged = flags.protocol === undefined ? scoresheet : await underProtocol(scoresheet, flags.protocol);
  terminal.stdout(printable(committeeReport(judged, Date.now())));
  return 0;
}
