import { z } from 'zod';
import type { Entries, Verdict } from '../juror.ts';
import { closedObject, lowerCaseKeys, readOne } from '../verdict.ts';
import { criterionId, LONGEST_ENTRY, type Level } from './checklist.ts';

const POINTS = Array.from({ length: 21 }, (_, index) => index - 10).filter((points) => points !== 0);

export const expansionJsonSchema = (level: Level): Record<string, unknown> =>
  closedObject({
    [level]: {
      type: 'array',
      items:
        level === 'criteria'
          ? closedObject({ text: { type: 'string' }, points: { type: 'integer', enum: POINTS } })
          : { type: 'string' },
    },
  });

/** On one line, so that an entry cannot pose as the next. */
const text = z
  .string()
  .transform((written) => written.replace(/\s+/g, ' ').trim())
  .pipe(z.string().min(1).max(LONGEST_ENTRY));
const criterionSchema = z.object({ text, points: z.literal(POINTS) });

/** An entry that is too long or has no valid points is dropped, never cut or repaired. */
export function readEntries(reply: string, level: Level, sent: string): Entries {
  const entrySchema = level === 'criteria' ? criterionSchema : text;
  const read = readOne(
    reply,
    sent,
    (value) => {
      const listed = z.array(z.unknown()).safeParse(lowerCaseKeys(value).get(level)).data;
      const entries = (listed ?? []).flatMap((entry) => entrySchema.safeParse(entry).data ?? []);
      return listed && (entries.length > 0 || listed.length === 0) ? [{ entries }] : [];
    },
    ({ entries }) => entries,
  );
  return 'failure' in read ? { failure: `The reply held no one readable list of ${level}.` } : read;
}

const idsFor = (criteria: string[]): string[] => criteria.map((_, index) => criterionId(index));

/** Ids only: providers cache a schema, so it holds no chart text. */
export const checksJsonSchema = (criteria: string[]): Record<string, unknown> =>
  closedObject(
    Object.fromEntries(
      idsFor(criteria).map((id) => [
        id,
        closedObject({ explanation: { type: 'string' }, met: { type: 'boolean' } }),
      ]),
    ),
  );

const checkSchema = z.object({
  explanation: z.string().default(''),
  met: z.union([z.boolean(), z.stringbool({ truthy: ['true', 'yes'], falsy: ['false', 'no'] })]),
});

function checksFound(value: Record<string, unknown>, ids: string[]) {
  const byKey = lowerCaseKeys(value);
  const scores: Record<string, number> = {};
  const explanations: Record<string, string> = {};
  for (const id of ids) {
    const { data } = checkSchema.safeParse(byKey.get(id));
    if (!data) return [];
    scores[id] = Number(data.met);
    explanations[id] = data.explanation;
  }
  return [{ scores, explanations }];
}

/** 1 for a criterion that is met and 0 for one that is not. Whole or missing, as any verdict. */
export const readChecks = (reply: string, criteria: string[], judged: string): Verdict =>
  readOne(
    reply,
    judged,
    (value) => checksFound(value, idsFor(criteria)),
    ({ scores }) => scores,
  );
