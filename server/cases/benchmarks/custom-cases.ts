import { badInput } from '../../errors.ts';
import { rowCase, textPart, type Case, type Part, type Reference } from '../case.ts';
import { fieldsOf } from '../references/answers.ts';
import type { Benchmark } from './benchmark.ts';
import { imageReader, looksLikeImage } from './images.ts';
import type { Open, OpenedFile } from './open.ts';
import { csvRows, type Row } from './rows.ts';
import { parseTemplate } from './template.ts';

const GOLD = 'correct_answer';

interface Recipe extends Pick<Case, 'metrics' | 'maxOutputTokens'> {
  name: string;
  imageColumns: string[];
  /** The columns of a multi-field answer, which stand in for the one of answers. */
  fields: string[] | undefined;
}

/** A field's cell may give several wordings, as `MRI|MR`. An empty one is not scored. */
function referenceOf(row: Row, columns: string[] | undefined): Reference {
  if (!columns) return { type: 'text', text: row[GOLD]?.trim() ? row[GOLD] : '', keyFacts: [] };
  const fields = columns
    .map((column) => [column, row[column]!.split('|').flatMap((name) => name.trim() || [])] as const)
    .filter(([, names]) => names.length > 0);
  return fieldsOf(Object.fromEntries(fields));
}

/** `pieces` are from `fillAround`. A string is why the row gives no case. */
async function partsOf(
  pieces: string[],
  row: Row,
  read: ReturnType<typeof imageReader>,
): Promise<Part[] | string> {
  const parts: Part[] = [];
  for (const [index, piece] of pieces.entries()) {
    if (index % 2 === 0) {
      const text = index === pieces.length - 1 ? `${piece}\n` : piece;
      // Providers refuse a block of white space.
      if (text.trim()) parts.push(textPart('question', text));
    } else if (row[piece]!.trim()) {
      const image = await read(row[piece]!.trim());
      if (typeof image === 'string') return `the row's image is ${image}`;
      parts.push({ type: 'image', ...image });
    }
  }
  return parts;
}

export async function casesOf(
  { name, metrics, maxOutputTokens, imageColumns, fields }: Recipe,
  { prompt, dataset, judge = '' }: { prompt: OpenedFile; dataset: OpenedFile; judge?: string },
  open: Open,
): Promise<Omit<Benchmark, 'info'>> {
  const template = parseTemplate(prompt.text, prompt.name);
  if (template.columns.length === 0)
    throw badInput(`${prompt.name} has no placeholder.`, 'Write {column} where a row’s text should go.');
  const unplaced = imageColumns.find((column) => !template.columns.includes(column));
  if (unplaced)
    throw badInput(
      `${prompt.name} does not show the image column ${unplaced}.`,
      `Write {${unplaced}} where the image should go.`,
    );
  const needsGold = metrics.some((id) => id !== 'jury_score');
  const showsGold = /[{$]GOLD_RESPONSE\b/.test(judge);
  const answers = fields ?? [GOLD];
  const rows = csvRows(dataset.text, dataset.name, [
    ...template.columns,
    ...(needsGold || showsGold ? answers : []),
  ]);
  if (rows.length === 0) throw badInput(`${dataset.name} has no rows.`, 'Add one for each question.');
  const unanswered = needsGold && answers.find((column) => !rows.some((row) => row[column]?.trim()));
  if (unanswered)
    throw badInput(
      `${dataset.name} has no answers in a column named ${unanswered}.`,
      'Give the answers’ column that heading. Only jury_score can do without it.',
    );

  const readImage = imageReader(open, dataset.name);
  const skipped: Benchmark['skipped'] = {};
  const gaps: number[] = [];
  const cases: Case[] = [];
  for (const [index, row] of rows.entries()) {
    const pieces = template.fillAround(imageColumns, row, `data row ${index + 1} of ${dataset.name}`);
    const reference = referenceOf(row, fields);
    const isBlank = template.columns.every((column) => row[column]!.trim() === '');
    const parts =
      (isBlank && 'the row has nothing for the prompt') ||
      (needsGold && reference.text === '' && `the row has no ${answers.join(' or ')}`) ||
      (await partsOf(pieces, row, readImage));
    if (typeof parts === 'string') {
      skipped[parts] = (skipped[parts] ?? 0) + 1;
      gaps.push(index);
      continue;
    }
    const referenceShown = showsGold && reference.text !== '';
    cases.push(
      rowCase(parts, {
        id: `${name}-id${index}`,
        scenario: name,
        reference,
        referenceShown,
        metrics,
        maxOutputTokens,
      }),
    );
  }
  const lacksGold = showsGold && !cases.some(({ referenceShown }) => referenceShown);
  const notices = [
    lacksGold && `The judge prompt shows {GOLD_RESPONSE}, and ${dataset.name} has no ${GOLD}.`,
    ...template.columns.flatMap((column) => [
      answers.includes(column) && `${prompt.name} shows {${column}} to the models.`,
      !imageColumns.includes(column) &&
        rows.every((row) => looksLikeImage(row[column]!)) &&
        `{${column}} is sent as text. To send its images, add image_columns: [${column}].`,
    ]),
  ].flatMap((notice) => (notice ? `${name}: ${notice}` : []));
  return { cases, skipped, gaps, notices };
}
