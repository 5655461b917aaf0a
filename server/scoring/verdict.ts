import { z } from 'zod';
import type { Failure, Preference, Verdict } from './juror.ts';
import type { Rubric } from './rubric.ts';

export const closedObject = (properties: Record<string, unknown>): Record<string, unknown> => ({
  type: 'object',
  properties,
  required: Object.keys(properties),
  additionalProperties: false,
});

/** Scores are an enum, since Anthropic enforces no numeric bounds; on a scale such as 0-1 or 0-100, any number. */
export function verdictJsonSchema({ criteria, scale, template }: Rubric): Record<string, unknown> {
  const span = scale.max - scale.min;
  const isStepped = template === undefined || (span > 1 && span <= 10);
  return closedObject(
    Object.fromEntries(
      criteria.map(({ id, key = id, anchors }) => [
        key,
        closedObject({
          explanation: { type: 'string' },
          score: isStepped
            ? { type: 'integer', enum: anchors.map(({ score }) => score) }
            : { type: 'number' },
        }),
      ]),
    ),
  );
}

const entrySchema = z.object({
  explanation: z.string().default(''),
  score: z.union([
    z.number(),
    z
      .string()
      .regex(/^\d+(\.\d+)?$/)
      .transform(Number),
  ]),
});

/** An opening brace that starts no object costs a scan to the end of the text. */
const MOST_MISSES = 100;

/** The outermost JSON objects in a text that may also hold prose or a code fence. */
function* jsonObjects(text: string): Generator<{ source: string; value: Record<string, unknown> }> {
  const opening = /\{\s*"/g;
  const token = /"(?:[^"\\]|\\.)*"?|[{}]/g;
  for (let start, misses = 0; misses < MOST_MISSES && (start = opening.exec(text)); misses++) {
    token.lastIndex = start.index;
    for (let depth = 0, next; (next = token.exec(text));) {
      depth += Number(next[0] === '{') - Number(next[0] === '}');
      if (depth > 0) continue;
      const source = text.slice(start.index, token.lastIndex);
      try {
        yield { source, value: JSON.parse(source) };
        opening.lastIndex = token.lastIndex;
        misses--;
      } catch {
        // Braces in prose.
      }
      break;
    }
  }
}

export const lowerCaseKeys = (value: Record<string, unknown>): Map<string, unknown> =>
  new Map(Object.entries(value).map(([key, entry]) => [key.toLowerCase(), entry]));

function verdictIn(value: Record<string, unknown>, { criteria, scale, template }: Rubric) {
  const byKey = lowerCaseKeys(value);
  const scores: Record<string, number> = {};
  const explanations: Record<string, string> = {};
  for (const { id, key = id } of criteria) {
    const { data } = entrySchema.safeParse(byKey.get(key.toLowerCase()));
    if (!data || data.score < scale.min || data.score > scale.max) return [];
    // Our own prompt asks for whole numbers. A benchmark's need not, and its fractions are kept.
    if (template === undefined && !Number.isInteger(data.score)) return [];
    scores[id] = data.score;
    explanations[id] = data.explanation;
  }
  return [{ scores, explanations }];
}

/** Never repairs or guesses. An object that also stands in `judged` was planted there, and is only quoted. */
export function readOne<T>(
  reply: string,
  judged: string,
  read: (value: Record<string, unknown>) => T[],
  decision: (found: T) => unknown,
): T | Failure {
  const [first, ...others] = [...jsonObjects(reply)]
    .filter(({ source }) => !judged.includes(source))
    .flatMap(({ value }) => read(value));
  if (!first) return { failure: 'The reply held no readable verdict.' };
  const differs = others.some((other) => JSON.stringify(decision(other)) !== JSON.stringify(decision(first)));
  return differs ? { failure: 'The reply held verdicts that differ.' } : first;
}

export const readVerdict = (reply: string, rubric: Rubric, judged: string): Verdict =>
  readOne(
    reply,
    judged,
    (value) => verdictIn(value, rubric),
    ({ scores }) => scores,
  );

export const preferenceJsonSchema = closedObject({
  explanation: { type: 'string' },
  better: { type: 'string', enum: ['A', 'B', 'tie'] },
});

const WINNERS = { a: 'first', b: 'second', tie: 'tie' } as const;
const preferenceSchema = z.object({
  better: z
    .string()
    .toLowerCase()
    .pipe(z.enum(['a', 'b', 'tie'])),
});

function preferenceIn(value: Record<string, unknown>) {
  const { data } = preferenceSchema.safeParse(value);
  return data ? [{ winner: WINNERS[data.better] }] : [];
}

export const readPreference = (reply: string, judged: string): Preference =>
  readOne(reply, judged, preferenceIn, ({ winner }) => winner);
