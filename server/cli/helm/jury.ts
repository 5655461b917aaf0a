import { unique } from '../../collections.ts';
import { badInput } from '../../errors.ts';
import { providerOf } from '../../models/candidate.ts';
import { rubricFromJudgePrompt } from '../../scoring/judge-file.ts';
import { defaultRubric, type Rubric } from '../../scoring/rubric.ts';
import { ruleJurors } from '../../scoring/rule-jurors.ts';
import { needsJury } from '../../study/run/plan.ts';
import { rubricFrom, type PanelOptions } from '../panel.ts';
import { readJudges, type ModelName } from './entries.ts';
import type { Selected } from './selection.ts';

async function judgesInFiles({ benchmark, entries }: Selected): Promise<ModelName[]> {
  const [file, other] = unique(entries.flatMap(({ args }) => args.jury_config_path ?? []));
  if (other !== undefined)
    throw badInput(
      `The entries of ${benchmark.info.id} name two juries (${file}, ${other}), whose scores do not compare.`,
      'Keep one, or name the jurors with --juror.',
    );
  return file === undefined ? (benchmark.judging?.judges ?? []) : readJudges(file);
}

/** --juror and --rubric override what the files name. */
export async function juryOf(
  selected: Selected,
  options: PanelOptions,
  tell: (notice: string) => void,
): Promise<{ judges: ModelName[]; rubric: Rubric }> {
  const { info, cases, judging } = selected.benchmark;
  if (!cases.some(needsJury)) return { judges: [], rubric: defaultRubric };
  const judges: ModelName[] = options.juror?.map((model) => ({ model })) ?? (await judgesInFiles(selected));
  const own = await rubricFrom(options);
  if (judging && !own) {
    const rule = judges.find(({ model = '' }) => providerOf(model) === 'baseline');
    if (rule || judges.length === 0)
      throw badInput(
        `${info.id} is judged by the prompt ${judging.promptFile}, and ${rule ? `${rule.model} is a rule, which cannot read one` : 'names no judge'}.`,
        'Name LLM jurors with --juror.',
      );
    return { judges, rubric: rubricFromJudgePrompt(judging.prompt, judging.promptFile, judging.scale) };
  }
  const rubric = own ?? defaultRubric;
  if (judges.length > 0) return { judges, rubric };
  tell(
    `${info.id}: no juror is named, so rules judge it, which are not LLMs. Add --juror or jury_config_path.`,
  );
  return { judges: ruleJurors.map(({ id }) => ({ model: id })), rubric };
}
