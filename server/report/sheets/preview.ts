import { UserError } from '../../errors.ts';
import type { Choices, Use } from './choices.ts';
import { layOut, type Layout } from './layout.ts';
import { openFiles } from './open.ts';
import { readSheets, type Reading } from './read.ts';

const ROWS = 4;

export interface SheetPreview extends Pick<Layout, 'fileName' | 'source' | 'kind' | 'rows'> {
  columns: { heading: string; use?: Use }[];
  rowCount: number;
}

export interface Preview {
  sheets: SheetPreview[];
  reading?: Reading;
  fault?: Pick<UserError, 'problem' | 'remedy'>;
}

/** Plain data, for a worker to hand back. The sheets come with a fault too: they are where it is put right. */
export async function previewFiles(files: File[], choices: Choices): Promise<Preview> {
  let sheets: SheetPreview[] = [];
  try {
    const opened = await openFiles(files.map((file) => ({ name: file.name, content: file })));
    const layouts = layOut(opened.sheets, choices);
    sheets = layouts.map(({ fileName, source, kind, columns, rows }) => ({
      fileName,
      source,
      kind,
      columns: columns.map(({ heading, use }) => ({ heading, use })),
      rows: rows.slice(0, ROWS),
      rowCount: rows.length,
    }));
    return { sheets, reading: readSheets(opened, choices, layouts) };
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    return { sheets, fault: { problem: error.problem, remedy: error.remedy } };
  }
}
