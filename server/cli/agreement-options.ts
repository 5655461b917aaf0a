import { InvalidArgumentError, type Command } from 'commander';
import type { Choices, Use } from '../report/sheets/choices.ts';
import type { Scale } from '../stats/mean.ts';
import { names } from './flag-values.ts';

/** Each flag's name, what it makes of the columns that it names, and its help. */
const COLUMN_FLAGS: [flag: string, use: Use, help: string][] = [
  ['item', 'item', 'the answer that was rated; several columns together can name it'],
  ['rater', 'rater', 'who rated it'],
  ['role', 'role', 'clinician or jury'],
  ['criterion', 'criterion', 'what was rated'],
  ['score', 'score', 'the score, with one to a row'],
  ['rater-columns', 'rater-scores', 'scores, each headed by its rater'],
  ['criterion-columns', 'criterion-scores', 'scores, each headed by its criterion'],
  ['rater-criterion-columns', 'rater-criterion-scores', 'scores, headed like lee_accuracy'],
  ['criterion-rater-columns', 'criterion-rater-scores', 'scores, headed like accuracy_lee'],
  ['harm', 'harm', 'harm if acted on: none, mild, moderate, severe or death'],
  ['patient', 'patient', 'a code for the patient'],
  ['case', 'case', 'the question that was answered'],
  ['scenario', 'scenario', 'the task or data set'],
  ['model', 'model', 'the model that answered'],
  ['model-a', 'model_a', 'of two models, the one shown first'],
  ['model-b', 'model_b', 'the one shown second'],
  ['winner', 'winner', 'a, b or tie'],
  ['ignore', 'ignored', 'columns to leave out'],
];

export interface AgreementFlags extends Record<string, unknown> {
  files: string[];
  jury?: string[];
  clinician?: string[];
  scale?: Scale;
  sheetPerCriterion?: boolean;
  skipSheet?: string[];
  only?: string[];
  margin?: number;
  json?: boolean;
}

function scale(text: string): Scale {
  const [, min, max] = (/^(-?[\d.]+)\s*(?:-|–|to|:)\s*(-?[\d.]+)$/.exec(text) ?? []).map(Number);
  if (min !== undefined && max !== undefined && min < max) return { min, max };
  throw new InvalidArgumentError('Give the lowest and the highest score, such as 0-10.');
}

function margin(text: string): number {
  if (Number(text) >= 0.01 && Number(text) <= 0.5) return Number(text);
  throw new InvalidArgumentError('Give a number from 0.01 to 0.5.');
}

/** How to read rating sheets, where they do not tell. */
export function withSheetOptions(command: Command): Command {
  command
    .option('--jury <raters>', 'raters who are jurors (default: by the role column, else by name)', names)
    .option('--clinician <raters>', 'raters who are clinicians, whatever their names suggest', names)
    .option('--skip-sheet <sheets>', 'sheets of a workbook to leave out', names)
    .option('--sheet-per-criterion', 'each file or sheet is named after its criterion')
    .optionsGroup('Columns, where their headings do not tell (lists take commas):');
  for (const [flag, , help] of COLUMN_FLAGS) command.option(`--${flag} <headings>`, help, names);
  return command;
}

export const withAgreementOptions = (command: Command): Command =>
  withSheetOptions(
    command
      .option('--scale <min-max>', 'refuse scores outside it (default: 1-5, if nearly all are in it)', scale)
      .option(
        '--margin <icc>',
        "how far a jury may fall short (default: a saved study's own, else 0.1)",
        margin,
      )
      .option('--only <scenarios>', 'analyse these scenarios alone', names),
  );

export function choicesOf(flags: AgreementFlags): Choices {
  const { jury = [], clinician = [], scale, sheetPerCriterion, skipSheet, only } = flags;
  const headings = (flag: string) =>
    (flags[flag.replace(/-(.)/g, (_, letter: string) => letter.toUpperCase())] ?? []) as string[];
  const paired = <T>(keys: string[], value: T): [string, T][] => keys.map((key) => [key, value]);
  return {
    columns: COLUMN_FLAGS.flatMap(([flag, use]) => paired(headings(flag), use)),
    roles: [...paired(jury, 'jury' as const), ...paired(clinician, 'clinician' as const)],
    scale,
    sheetPerCriterion,
    skippedSheets: skipSheet,
    only,
  };
}
