import { dirname } from 'node:path';
import { z } from 'zod';
import { badInput } from '../../errors.ts';
import type { Dataset } from './dataset.ts';
import { fileNames, findFiles } from './files.ts';
import { rowsOf } from './formats.ts';

function faultOf(issue: z.core.$ZodIssue, row: unknown, place: number): string {
  const [column] = issue.path;
  if (column === undefined) return `, row ${place + 1}, has no named columns`;
  if (Object.hasOwn(row as object, column))
    return `, row ${place + 1}: "${z.core.toDotPath(issue.path).replace(/^\["|"\]$/g, '')}" ${issue.message.replace(/^Invalid/, 'has invalid')}`;
  return `${place > 0 ? `, row ${place + 1},` : ''} has no column "${String(column)}"`;
}

export function checkedRows<Row>(
  dataset: Dataset<Row>,
  rows: unknown[],
  file: string,
  remedy: string,
): Row[] {
  if (rows.length === 0) throw badInput(`${file} has no rows.`, remedy);
  return rows.map((row, place) => {
    const { data, error } = dataset.row.safeParse(row);
    if (error) throw badInput(`${file}${faultOf(error.issues[0]!, row, place)}.`, remedy);
    return data;
  });
}

/** A data set's checked rows, before they are worded as cases. */
export async function readDataset<Row>(
  dataset: Dataset<Row>,
  path: string,
): Promise<{ rows: Row[]; folder: string; absent: string[] }> {
  const { found, absent } = await findFiles(dataset, path);
  const remedy = `Give ${dataset.title} as it is published: ${fileNames(dataset)}.`;
  let rows: Row[] = [];
  for (const file of found) {
    const read = await rowsOf(file, dataset);
    if (!read) throw badInput(`${file} is in no format that can be read.`, remedy);
    rows = rows.concat(checkedRows(dataset, read, file, remedy));
  }
  return { rows, folder: dirname(found[0]!), absent };
}
