import { readFile } from 'node:fs/promises';
import { extname } from 'node:path';
import { z } from 'zod';
import { boundedWorkbook } from '../../archives.ts';
import { badInput, UserError } from '../../errors.ts';
import { jsonOrNothing } from '../../json.ts';
import { readTextFile, unreadable } from '../../user-files.ts';
import { csvRows } from '../benchmarks/rows.ts';
import type { Dataset } from './dataset.ts';

type Reader = (file: string, dataset: Dataset) => Promise<unknown[]>;

const readText = async (file: string): Promise<string> => (await readTextFile(file)).replace(/\r\n?/g, '\n');

/** Parsers throw all manner of errors, on deep nesting too. */
const parsing = (file: string, rows: Promise<unknown[]>): Promise<unknown[]> =>
  rows.catch((error: unknown) => {
    if (error instanceof UserError) throw error;
    throw badInput(`${file} cannot be read as ${extname(file)}.`, 'Download it again.');
  });

const binary =
  (read: (bytes: Buffer, file: string) => Promise<unknown[]>): Reader =>
  async (file) =>
    read(await readFile(file).catch((error: unknown) => Promise.reject(unreadable(file, error))), file);

const list = z.array(z.unknown());
const listOrData = z.union([list, z.object({ data: list }).transform(({ data }) => data)]);
const byKey = z.record(z.string(), z.looseObject({}));

/** MedMCQA's JSON lines are in a .json file, so the name does not tell the two apart. */
export function jsonRows(text: string, file: string, { rowsIn }: Dataset): unknown[] {
  const whole = jsonOrNothing(text);
  if (whole === undefined)
    return text.split('\n').flatMap((line, place) => {
      const row = line.trim() ? jsonOrNothing(line) : null;
      if (row !== undefined) return row === null ? [] : [row];
      throw badInput(
        `${file} is not JSON, and nor is its line ${place + 1}.`,
        'It may be cut short or edited: download it again.',
      );
    });
  const rows = rowsIn?.safeParse(whole).data ?? listOrData.safeParse(whole).data;
  if (rows) return rows;
  const keyed = byKey.safeParse(whole).data;
  if (!keyed) return [whole];
  // An object puts keys such as PubMed's ids in numerical order, and HELM takes them in the file's.
  const inOrder = new Set(Array.from(text.matchAll(/"([^"\\]*)"\s*:\s*\{/g), ([, key]) => key!));
  return [...new Set([...inOrder, ...Object.keys(keyed)])]
    .filter((key) => Object.hasOwn(keyed, key))
    .map((key) => keyed[key]);
}

const json: Reader = async (file, dataset) => jsonRows(await readText(file), file, dataset);

/** Those that an empty row lacks. */
const columnsOf = ({ row }: Dataset): string[] =>
  row.safeParse({}).error!.issues.map(({ path }) => String(path[0]));

const readers: Record<string, Reader> = {
  '.csv': async (file, dataset) => csvRows(await readTextFile(file), file, columnsOf(dataset)),
  '.json': json,
  '.jsonl': json,
  '.txt': async (file) => [{ note: await readText(file) }],
  '.xml': async (file) => (await import('./markup.ts')).rankedAnswers(await readText(file), file),
  '.docx': binary(async (bytes, file) => (await import('./markup.ts')).markedReplies(bytes, file)),
  '.xlsx': binary(async (bytes, file) => {
    const { readSheet } = await import('read-excel-file/universal');
    const [header = [], ...rows] = (await readSheet(boundedWorkbook(bytes, file))).filter((row) =>
      row.some((cell) => cell !== null),
    );
    return rows.map((row) => Object.fromEntries(header.map((name, place) => [name, row[place] ?? null])));
  }),
  '.parquet': binary(async (bytes, file) => (await import('./parquet.ts')).parquetRows(bytes, file)),
};

export const isReadable = (file: string): boolean => Object.hasOwn(readers, extname(file).toLowerCase());

export function rowsOf(file: string, dataset: Dataset): Promise<unknown[]> | undefined {
  const rows = readers[extname(file).toLowerCase()]?.(file, dataset);
  return rows && parsing(file, rows);
}
