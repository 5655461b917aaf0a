import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { UserError } from '../../server/errors.ts';
import type { Reader } from './readers.ts';

/** A reader's result or refusal, and all that it told the user. Any other exception passes through. */
export async function attempt({ read }: Reader, bytes: Buffer, folder: string) {
  const messages: string[] = [];
  function save(name: string) {
    writeFileSync(join(folder, name), bytes);
    return join(folder, name);
  }
  try {
    return {
      result: await read({ bytes, text: bytes.toString(), save, warn: (text) => messages.push(text) }),
      messages,
    };
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    return { refusal: error.message, messages: [...messages, error.message] };
  }
}
