import { readFile } from 'node:fs/promises';
import { isNode, LineCounter, parseDocument } from 'yaml';
import type { z } from 'zod';
import { badInput, parseInput, UserError } from './errors.ts';

const CAUSES: Record<string, string> = {
  ENOENT: 'there is no such file or folder',
  ENOTDIR: 'part of the path is not a folder',
  EISDIR: 'it is a folder',
  EACCES: 'permission is denied',
  ENOSPC: 'the disk is full',
};

const codeOf = (error: unknown): string =>
  error instanceof Error && 'code' in error ? String(error.code) : 'unknown error';

/** Why a file could not be read or written. */
export const causeOf = (error: unknown): string => CAUSES[codeOf(error)] ?? codeOf(error);

export const unreadable = (file: string, error: unknown): UserError =>
  codeOf(error) === 'ERR_ENCODING_INVALID_ENCODED_DATA'
    ? badInput(`${file} is not UTF-8 text.`, 'Save it again as UTF-8.')
    : badInput(`Cannot read ${file}: ${causeOf(error)}.`, 'Check the path and its permissions.');

export async function readTextFile(file: string): Promise<string> {
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(await readFile(file));
  } catch (error) {
    throw unreadable(file, error);
  }
}

function checkedYaml<T>(text: string, source: string, schema: z.ZodType<T>, remedy: string): T {
  const lineCounter = new LineCounter();
  // The library's warnings would put the file's text in the log.
  const document = parseDocument(text, { lineCounter, prettyErrors: false, logLevel: 'error' });
  const lineAt = (offset: number): string => `line ${lineCounter.linePos(offset).line}`;
  const [fault] = document.errors;
  if (fault) {
    const cause = fault.code.toLowerCase().replaceAll('_', ' ');
    throw badInput(`${source}, ${lineAt(fault.pos[0])}, is not YAML (${cause}).`, remedy);
  }
  /** A key that is missing is placed at the map that lacks it. */
  function lineOf(path: PropertyKey[]): string {
    const node = document.getIn(path, true);
    return isNode(node) || path.length === 0
      ? lineAt((isNode(node) && node.range?.[0]) || 0)
      : lineOf(path.slice(0, -1));
  }
  return parseInput(schema, document.toJS() ?? undefined, source, remedy, lineOf);
}

/** Each fault is given with its line. A value is never quoted: it may be a secret. */
export function parseYaml<T>(text: string, source: string, schema: z.ZodType<T>, remedy: string): T {
  try {
    return checkedYaml(text, source, schema, remedy);
  } catch (error) {
    if (error instanceof RangeError) throw badInput(`${source} is nested too deeply.`, remedy);
    if (!(error instanceof ReferenceError)) throw error;
    throw badInput(
      `${source} has an alias (*name) that has no anchor, or that expands too far.`,
      'Put quotation marks around a value that starts with *, or write the value out.',
    );
  }
}

export const readYamlFile = async <T>(file: string, schema: z.ZodType<T>, remedy: string): Promise<T> =>
  parseYaml(await readTextFile(file), file, schema, remedy);
