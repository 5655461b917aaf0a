import { z } from 'zod';
import { groupBy } from '../../collections.ts';
import { parseInput } from '../../errors.ts';
import type { SignedAnswer } from '../../study/answer.ts';
import { agreementOptions, preferencesOf } from '../agreement/study-design.ts';
import { scaleSchema, scoredItemSchema, scoresIn } from '../results/scores-file.ts';
import { ratingRows } from '../results/scoresheet.ts';

const text = z.string();
const number = z.number().optional();

/** A rater's own file has answers alone. The lead's also has the items and the jury's scores. */
export const ratedStudySchema = z.object({
  study: text,
  rubric: z.object({ scale: scaleSchema }).optional(),
  plan: z.object({ margin: z.number(), ratersPerItem: z.int(), items: z.int() }).optional(),
  items: z.array(scoredItemSchema.extend({ rougeL: number, words: number })).default([]),
  verdicts: z
    .array(z.object({ item: text, juror: text, scores: z.record(text, z.number().nullable()) }))
    .default([]),
});

export type SavedScores = z.infer<typeof ratedStudySchema> & { fileName: string; answers: SignedAnswer[] };

export function savedScores(json: unknown, fileName: string): SavedScores {
  const file = scoresIn(json, fileName);
  const remedy = 'Choose a .json file as Chartjury saved it, or a CSV or .xlsx file.';
  return { ...parseInput(ratedStudySchema, file, fileName, remedy), fileName, answers: file.answers };
}

/** A study's files are poured together first, so that a later revision replaces an earlier one. */
export const savedStudies = (files: SavedScores[]) =>
  [...groupBy(files, ({ study }) => study).values()].map((copies) => {
    const source = copies.map(({ fileName }) => fileName).join(' with ');
    const plan = copies.find((copy) => copy.plan)?.plan;
    const scale = copies.find(({ rubric }) => rubric)?.rubric?.scale;
    const scoresheet = {
      items: copies.flatMap(({ items }) => items),
      verdicts: copies.flatMap(({ verdicts }) => verdicts),
      answers: copies.flatMap(({ answers }) => answers),
    };
    return {
      source,
      ratings: ratingRows(scoresheet).map((row) => ({ row, source })),
      scale,
      preferences: preferencesOf(scoresheet),
      options: plan && agreementOptions({ ...scoresheet, plan, rubric: { scale } }),
    };
  });
