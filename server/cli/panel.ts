import type { Case } from '../cases/case.ts';
import { unique } from '../collections.ts';
import { calledFor, type ModelInfo } from '../models/candidate.ts';
import { withoutTools } from '../models/model-id.ts';
import type { Juror } from '../scoring/juror.ts';
import { ownRubricSchema } from '../scoring/rubric-schema.ts';
import type { Rubric } from '../scoring/rubric.ts';
import { furtherCalls, llmsAmong } from '../study/run/further.ts';
import { needsJury } from '../study/run/plan.ts';
import { readYamlFile } from '../user-files.ts';

/** Who answers and who judges, for charts and benchmarks alike. */
export interface PanelOptions {
  config?: string;
  model?: string[];
  juror?: string[];
  rubric?: string;
  checklists?: boolean;
  numThreads?: number;
}

export const rubricFrom = async ({ rubric }: PanelOptions): Promise<Rubric | undefined> =>
  rubric === undefined ? undefined : readYamlFile(rubric, ownRubricSchema, 'See docs/studies.md.');

/** Those who will be asked anything. */
export function jurorsAtWork(cases: Case[], jurors: Juror[]): Juror[] {
  if (cases.some(needsJury)) return jurors;
  return cases.some((each) => furtherCalls(each) > 0) ? llmsAmong(jurors) : [];
}

/** `modelOf` sees through the names that one model may have. */
export function selfJudgingNotices(
  candidates: ModelInfo[],
  jurors: ModelInfo[],
  modelOf = (id: string): string => id,
): string[] {
  const contestants = unique(candidates.flatMap(calledFor).map(({ id }) => withoutTools(modelOf(id))));
  return jurors
    .filter(({ id }) => contestants.includes(modelOf(id)))
    .map(
      ({ id }) =>
        `The juror ${id} is also a contestant, and models tend to favour their own answers. Choose others with --juror.`,
    );
}
