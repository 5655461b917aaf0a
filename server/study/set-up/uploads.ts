import type { Benchmark } from '../../cases/benchmarks/benchmark.ts';
import { readCustomBenchmark } from '../../cases/benchmarks/custom.ts';
import { fitBenchmark } from '../../cases/benchmarks/fit.ts';
import { openAmong, type OpenedFile } from '../../cases/benchmarks/open.ts';
import { EXAM } from '../../cases/matching/ids.ts';
import type { Scenario } from '../../cases/scenario.ts';
import { badInput } from '../../errors.ts';
import { smallestContext } from '../../models/candidate.ts';
import { rubricFromJudgePrompt } from '../../scoring/judge-file.ts';
import { defaultRubric, type Rubric } from '../../scoring/rubric.ts';
import { needsJury } from '../run/plan.ts';
import type { Study } from '../study.ts';

export interface Upload extends Benchmark {
  /** From its judge prompt. Null where it has no jury_score. */
  rubric: Rubric | null;
  /** The models that its YAML names as judges. The lead chooses the jury all the same. */
  judges: string[];
}

export async function readUpload(yaml: string, files: OpenedFile[]): Promise<Upload> {
  const { judging, ...benchmark } = await readCustomBenchmark(yaml, openAmong(files));
  return {
    ...benchmark,
    rubric: judging ? rubricFromJudgePrompt(judging.prompt, judging.promptFile, judging.scale) : null,
    judges: judging?.judges.map(({ model }) => model) ?? [],
  };
}

/** The benchmarks that wait in a study, for a lead whose page no longer holds their files. */
export const uploadsIn = ({ benchmarks = [], pending, skipped, rubric, exam }: Study): Upload[] =>
  benchmarks
    .filter(({ id }) => !exam || id !== EXAM)
    .map((info) => {
      const cases = pending.filter(({ scenario }) => scenario === info.id);
      const own = cases.some(needsJury) ? rubric : null;
      return { info, cases, skipped: skipped[info.id] ?? {}, notices: [], rubric: own, judges: [] };
    });

/** Agreement is measured on one rubric, so a judge prompt must be the only rubric that the study needs. */
export function rubricFor(uploads: Upload[], scenarios: Scenario[], chosen: Rubric): Rubric {
  const first = uploads.find(({ rubric }) => rubric);
  if (!first?.rubric) return chosen;
  const { info, rubric } = first;
  const others = [
    ...uploads.flatMap((each) => (each.rubric && each.rubric.id !== rubric.id ? each.info.title : [])),
    ...scenarios
      .filter(({ metric, alsoMetrics }) => [metric, ...alsoMetrics].includes('jury_score'))
      .map(({ title }) => title),
    ...(chosen.id === defaultRubric.id ? [] : ['the rubric that you wrote']),
  ];
  if (others.length === 0) return rubric;
  throw badInput(
    `A study has one rubric, and the judge prompt of ${info.title} is not that of: ${others.join('; ')}.`,
    'Leave one side out, and give it a study of its own.',
  );
}

/** Their cases wait for Review, like those from charts. */
export function addUploads(study: Study, uploads: Upload[]): void {
  for (const upload of uploads) {
    const { info, cases, skipped } = fitBenchmark(
      upload,
      smallestContext([...study.models, ...study.jurors]),
    );
    if ([...study.scenarios, ...(study.benchmarks ?? [])].some(({ id }) => id === info.id))
      throw badInput(
        `Two of the study’s benchmarks or scenarios are named ${info.id}.`,
        'Change the name in the YAML file, or remove one.',
      );
    (study.benchmarks ??= []).push(info);
    study.skipped[info.id] = skipped;
    study.pending = study.pending.concat(cases);
  }
}
