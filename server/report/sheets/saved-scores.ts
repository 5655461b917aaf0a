import { z } from 'zod';
import { groupBy } from '../../collections.ts';
import { badInput, UserError } from '../../errors.ts';
import type { SignedAnswer } from '../../study/answer.ts';
import { agreementOptions, preferencesOf } from '../agreement/study-design.ts';
import { scaleSchema, scoredItemSchema } from '../leaderboard/schemas.ts';
import { answersInFile } from '../results/scores-file.ts';
import { ratingRows, type Scoresheet } from '../results/scoresheet.ts';

const text = z.string();
const number = z.number().optional();

/** A rater's own file has answers alone. The lead's also has the items and the jury's scores. */
const studySchema = z.object({
  study: text,
  rubric: z.object({ scale: scaleSchema }).optional(),
  plan: z.object({ margin: z.number(), ratersPerItem: z.int(), items: z.int() }).optional(),
  items: z.array(scoredItemSchema.extend({ rougeL: number, words: number })).default([]),
  verdicts: z
    .array(z.object({ item: text, juror: text, scores: z.record(text, z.number().nullable()) }))
    .default([]),
});

export type SavedScores = z.infer<typeof studySchema> & { fileName: string; answers: SignedAnswer[] };

export function savedScores(json: string, fileName: string): SavedScores {
  try {
    const study = studySchema.parse(JSON.parse(json));
    return { ...study, fileName, answers: answersInFile(json, fileName, study.study) };
  } catch (error) {
    if (error instanceof UserError) throw error;
    throw badInput(
      `${fileName} is not a whole Chartjury scores file.`,
      'Choose a .json file as Chartjury saved it, or a CSV or .xlsx file.',
    );
  }
}

/** A study's files are poured together first, so that a later revision replaces an earlier one. */
export const savedStudies = (files: SavedScores[]) =>
  [...groupBy(files, ({ study }) => study).values()].map((copies) => {
    const source = copies.map(({ fileName }) => fileName).join(' with ');
    const plan = copies.find((copy) => copy.plan)?.plan;
    const scale = copies.find(({ rubric }) => rubric)?.rubric?.scale;
    const scoresheet = {
      plan,
      rubric: { scale },
      items: copies.flatMap(({ items }) => items),
      verdicts: copies.flatMap(({ verdicts }) => verdicts),
      answers: copies.flatMap(({ answers }) => answers),
    } as Scoresheet;
    return {
      source,
      ratings: ratingRows(scoresheet).map((row) => ({ row, source })),
      scale,
      preferences: preferencesOf(scoresheet),
      options: plan && agreementOptions(scoresheet),
    };
  });
