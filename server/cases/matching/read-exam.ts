import { basename, extname, join } from 'node:path';
import { mapKeys } from 'es-toolkit';
import { z } from 'zod';
import { badInput } from '../../errors.ts';
import { paths } from '../../paths.ts';
import { readTextFile } from '../../user-files.ts';
import type { OpenedFile } from '../benchmarks/open.ts';
import { csvRows } from '../benchmarks/rows.ts';
import { cell, filled, LETTERS } from '../datasets/dataset.ts';
import { medqa } from '../datasets/exams.ts';
import { findFiles } from '../datasets/files.ts';
import { jsonRows } from '../datasets/formats.ts';
import { checkedRows } from '../datasets/read.ts';
import type { Exam } from './exam.ts';
import { SAMPLE } from './ids.ts';
import { taskOf } from './tasks.ts';

const MOST_ITEMS = 20_000;
const REMEDY =
  'Give JSON lines as MedQA publishes them, or a CSV with the columns question, A, B, C, D and answer.';

/** "Option A", "opa" and "a" head the same column. */
function columnName(heading: string): string {
  const name = heading.toLowerCase().replace(/[^a-z]/g, '');
  const letter = /^(?:option|op|choice|answer)?([a-h])$/.exec(name)?.[1];
  return letter?.toUpperCase() ?? (/^(?:correct(?:answer|option)?|key)$/.test(name) ? 'answer' : name);
}

/** A row of a table, as MedQA would have it. Its answer is a letter, or an option written out. */
function asMedqa(row: Record<string, string>, where: string): unknown {
  const fault = (problem: string) => badInput(`${where} ${problem}.`, REMEDY);
  const cells = mapKeys(row, (_, heading) => columnName(heading));
  const letters = LETTERS.filter((letter) => cells[letter]?.trim());
  if (letters.length < 2) throw fault('has fewer than two options');
  if (letters.some((letter, place) => letter !== LETTERS[place])) throw fault('skips an option');
  const given = (cells.answeridx ?? cells.answer)?.trim().toLowerCase();
  if (!given) throw fault('has no answer');
  const [, start, rest] = /^\(?([a-h])[.)]?(?:\s+(.*))?$/s.exec(given) ?? [];
  const named = letters.filter((letter) => {
    const [label, wording] = [letter.toLowerCase(), cells[letter]!.trim().toLowerCase()];
    return given === wording || (start === label && (rest ?? wording) === wording);
  });
  if (named.length !== 1)
    throw fault(`has an answer that names ${named.length > 0 ? 'several options' : 'no option'}`);
  const options = Object.fromEntries(letters.map((letter) => [letter, cells[letter]]));
  return { question: cells.question, options, answer_idx: named[0] };
}

/** Only MedQA itself says which step of the USMLE an item is from. */
const published = z.object({ meta_info: cell.refine((step) => step.startsWith('step')) });

const lettered = z.object({ options: z.partialRecord(z.enum(LETTERS), filled) });

export function examFrom({ name, text }: OpenedFile): Exam {
  const fault = (problem: string) => badInput(`${name} ${problem}.`, REMEDY);
  if (/^\.(?:xlsx?|parquet|docx?|pdf|zip)$/i.test(extname(name)))
    throw fault('is neither JSON lines nor CSV');
  const rows =
    /\.jsonl?$/i.test(name) || /^\s*[[{]/.test(text)
      ? jsonRows(text.replace(/\r\n?/g, '\n').trim(), name, medqa)
      : csvRows(text, name, ['question']).map((row, place) => asMedqa(row, `${name}, item ${place + 1},`));
  if (rows.length > MOST_ITEMS) throw fault(`has more than ${MOST_ITEMS.toLocaleString('en')} items`);
  const items = checkedRows(medqa, rows, name, REMEDY).map(({ question, options, right }, place) => {
    if (options.length < 2 || !lettered.safeParse(rows[place]).success)
      throw fault(`needs two or more options in item ${place + 1}, lettered A to H, and none blank`);
    return { stem: question, options, right, task: taskOf(question), objection: '' };
  });
  const isPublic = rows.some((row) => published.safeParse(row).success);
  // A file's name could be anything, and the title outlives the study's text.
  return {
    title: isPublic ? 'MedQA' : 'Your exam',
    isPublic,
    items,
    matches: [],
    concepts: {},
  };
}

/** `path` is a file, a folder that holds MedQA, or `sample`. */
export async function loadExam(path: string): Promise<Exam> {
  const isSample = path === SAMPLE;
  const file = isSample ? join(paths.scenarios, 'sample-exam.csv') : (await findFiles(medqa, path)).found[0]!;
  const exam = examFrom({ name: basename(file), text: await readTextFile(file) });
  return isSample ? { ...exam, title: 'Sample exam (model-written, unvalidated)', isPublic: true } : exam;
}
