import type { Command } from 'commander';
import { withSheetOptions } from './agreement-options.ts';

export const withReportOptions = (command: Command): Command =>
  withSheetOptions(
    command
      .argument('<results>', 'the file or folder that "run" saved, or the lead’s scores file from the app')
      .argument('[ratings...]', 'clinicians’ ratings of those results, as "agreement" reads them')
      .option('--protocol <file>', 'judge by this protocol; the report shows it as a later change'),
  );
