import { readFile } from 'node:fs/promises';
import { parseDocument } from 'yaml';
import type { z } from 'zod';
import { parseInput, UserError } from './errors.ts';

export function unreadable(file: string, error: unknown): UserError {
  const code = error instanceof Error && 'code' in error ? String(error.code) : 'unknown error';
  return code === 'ERR_ENCODING_INVALID_ENCODED_DATA'
    ? new UserError('bad-input', `${file} is not UTF-8 text.`, 'Save it again as UTF-8.')
    : new UserError('bad-input', `Cannot read ${file} (${code}).`, 'Check the path and its permissions.');
}

export async function readTextFile(file: string): Promise<string> {
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(await readFile(file));
  } catch (error) {
    throw unreadable(file, error);
  }
}

export async function readYamlFile<T>(file: string, schema: z.ZodType<T>, remedy: string): Promise<T> {
  const document = parseDocument(await readTextFile(file));
  const [fault] = document.errors;
  // The library's own message quotes the line, which may hold a secret.
  if (fault) {
    const cause = fault.code.toLowerCase().replaceAll('_', ' ');
    throw new UserError(
      'bad-input',
      `${file}, line ${fault.linePos?.[0].line}, is not YAML (${cause}).`,
      remedy,
    );
  }
  return parseInput(schema, document.toJS() ?? undefined, file, remedy);
}
