import { z } from 'zod';
import { badInput } from '../../errors.ts';
import { jsonOrNothing } from '../../json.ts';
import { signedAnswerSchema, type SignedAnswer } from '../../study/answer.ts';

const FORMAT = 'chartjury-scores';
const VERSION = 1;

const envelopeSchema = z.looseObject({ format: z.literal(FORMAT), version: z.int(), study: z.string() });

export const scaleSchema = z.object({ min: z.number(), max: z.number() });

/** What an item of a scores file is an answer to, and whose. */
export const scoredItemSchema = z.object({
  id: z.string(),
  case: z.string(),
  patient: z.string(),
  scenario: z.string(),
  model: z.string(),
});

/** A rater's own answers, or the lead's whole scoresheet. Neither holds anything from a chart. */
export const scoresFileOf = (scores: { study: string; answers: SignedAnswer[] }): string =>
  `${JSON.stringify({ format: FORMAT, version: VERSION, ...scores })}\n`;

export const isScoresFile = (json: unknown): boolean => envelopeSchema.safeParse(json).success;

/** Checks what every scores file has. Whatever else the lead's holds is passed on unchecked. */
export function scoresIn(json: unknown, fileName: string) {
  const fault = (problem: string, remedy: string) => badInput(`${fileName} ${problem}.`, remedy);
  const file = envelopeSchema.safeParse(json).data;
  if (!file)
    throw fault('is not a whole Chartjury scores file', 'Choose a .json file as Chartjury saved it.');
  if (file.version > VERSION) throw fault('was saved by a newer Chartjury', 'Ask your operator to upgrade.');
  const answers = z.array(signedAnswerSchema).safeParse(file.answers).data;
  if (!answers) throw fault('has been altered or damaged', 'Ask the rater to download it again.');
  return { ...file, answers };
}

export type ScoresFile = ReturnType<typeof scoresIn>;

export function answersInFile(text: string, fileName: string, study: string): SignedAnswer[] {
  const file = scoresIn(jsonOrNothing(text), fileName);
  if (file.study === study) return file.answers;
  throw badInput(`${fileName} belongs to another study.`, 'Open that study, and merge it there.');
}
