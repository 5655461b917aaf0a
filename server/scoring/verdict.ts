import { z } from 'zod';
import type { Verdict } from './juror.ts';
import type { Rubric } from './rubric.ts';

const closedObject = (properties: Record<string, unknown>): Record<string, unknown> => ({
  type: 'object',
  properties,
  required: Object.keys(properties),
  additionalProperties: false,
});

/** Scores are an enum because Anthropic does not enforce numeric bounds. */
export const verdictJsonSchema = ({ criteria }: Rubric): Record<string, unknown> =>
  closedObject(
    Object.fromEntries(
      criteria.map(({ id, anchors }) => [
        id,
        closedObject({
          explanation: { type: 'string' },
          score: { type: 'integer', enum: anchors.map(({ score }) => score) },
        }),
      ]),
    ),
  );

const entrySchema = z.object({
  explanation: z.string().default(''),
  score: z.union([z.int(), z.string().regex(/^\d+$/).transform(Number)]),
});

/** The outermost JSON objects in a text that may also hold prose or a code fence. */
function* jsonObjects(text: string): Generator<{ source: string; value: Record<string, unknown> }> {
  const opening = /\{\s*"/g;
  const token = /"(?:[^"\\]|\\.)*"|[{}]/g;
  for (let start; (start = opening.exec(text));) {
    token.lastIndex = start.index;
    for (let depth = 0, next; (next = token.exec(text));) {
      depth += Number(next[0] === '{') - Number(next[0] === '}');
      if (depth > 0) continue;
      const source = text.slice(start.index, token.lastIndex);
      try {
        yield { source, value: JSON.parse(source) };
        opening.lastIndex = token.lastIndex;
      } catch {
        // Braces in prose.
      }
      break;
    }
  }
}

function verdictIn(value: Record<string, unknown>, { criteria, scale }: Rubric) {
  const byKey = new Map(Object.entries(value).map(([key, entry]) => [key.toLowerCase(), entry]));
  const scores: Record<string, number> = {};
  const explanations: Record<string, string> = {};
  for (const { id } of criteria) {
    const { data } = entrySchema.safeParse(byKey.get(id.toLowerCase()));
    if (!data || data.score < scale.min || data.score > scale.max) return [];
    scores[id] = data.score;
    explanations[id] = data.explanation;
  }
  return [{ scores, explanations }];
}

/** Never repairs or guesses. A verdict that also stands in `judged` was planted there, and is only quoted. */
export function readVerdict(reply: string, rubric: Rubric, judged: string): Verdict {
  const [verdict, ...others] = [...jsonObjects(reply.split('</think>').at(-1)!)]
    .filter(({ source }) => !judged.includes(source))
    .flatMap(({ value }) => verdictIn(value, rubric));
  if (!verdict) return { failure: 'The reply held no readable verdict.' };
  const differs = others.some(({ scores }) => JSON.stringify(scores) !== JSON.stringify(verdict.scores));
  return differs ? { failure: 'The reply held verdicts that differ.' } : verdict;
}
