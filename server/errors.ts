import { z } from 'zod';

export type ErrorCode =
  'bad-input' | 'signed-out' | 'forbidden' | 'not-found' | 'conflict' | 'too-large' | 'unavailable';

/** A fault that the user can act on. Its text never holds chart text, model text or a token. */
export class UserError extends Error {
  constructor(
    readonly code: ErrorCode,
    readonly problem: string,
    readonly remedy: string,
  ) {
    super(`${problem} ${remedy}`);
  }
}

export const badInput = (problem: string, remedy: string): UserError =>
  new UserError('bad-input', problem, remedy);

/** Parses what a user wrote. Not for chart data or model replies: zod's messages can quote keys. */
export function parseInput<T>(
  schema: z.ZodType<T>,
  value: unknown,
  source: string,
  remedy: string,
  placeOf?: (path: PropertyKey[]) => string,
): T {
  const result = schema.safeParse(value);
  if (result.success) return result.data;
  const faults = result.error.issues.map((issue) => {
    const place = placeOf?.(
      issue.code === 'unrecognized_keys' ? [...issue.path, issue.keys[0]!] : issue.path,
    );
    const where = [place, z.core.toDotPath(issue.path)].filter(Boolean).join(', ');
    const { message } = issue.code === 'invalid_key' ? issue.issues[0]! : issue;
    return where ? `${where}: ${message}` : message;
  });
  throw badInput(`${source} is not valid (${faults.join('; ')}).`, remedy);
}

/** Where an unexpected error arose, without its message: that may quote a chart. */
export function describeFault(error: unknown): string {
  if (!(error instanceof Error)) return 'Unexpected fault in Chartjury.';
  const afterMessage = (error.stack ?? '').split('\n').slice(error.message.split('\n').length);
  return [
    `Unexpected ${error.name} in Chartjury.`,
    ...afterMessage.filter((line) => /^ +at /.test(line)),
  ].join('\n');
}
