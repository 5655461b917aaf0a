import { partsText, type Case } from '../cases/case.ts';
import { unique } from '../collections.ts';
import { checkPrompt, expansionPrompt } from '../scoring/checklist-prompt.ts';
import { LEVELS, ROUNDS, type Level } from '../scoring/checklist.ts';
import { evidenceOf } from '../scoring/evidence.ts';
import { extraRubric } from '../scoring/extra-rubric.ts';
import { jurorPrompt, type Prompt } from '../scoring/juror-prompt.ts';
import type { Rubric } from '../scoring/rubric.ts';
import { sum } from '../stats/moments.ts';
import { llmsAmong, needsChecklist } from './further.ts';
import { needsJury, type RunOutline } from './run-plan.ts';

export const OUTPUT_PLACEHOLDER = "[the model's output goes here]";

export interface Outbound {
  host: string;
  models: string[];
  jurors: string[];
  /** Without retries. */
  calls: number;
  /** Of prompt text, without the outputs and checklists, which do not exist yet. */
  bytes: number;
}

const joined = ({ system, user }: Prompt): string => `${system}\n\n${user}`;

/** All the text that an LLM juror is sent to score a case on a rubric. */
export const jurorPromptText = (evaluationCase: Case, rubric: Rubric, output = OUTPUT_PLACEHOLDER): string =>
  joined(jurorPrompt({ rubric, evidence: evidenceOf(evaluationCase), output }));

/** Each call that an LLM juror gets for an item of this case; null where it gets none. */
export function itemPrompts(evaluationCase: Case, rubric: Rubric, output = OUTPUT_PLACEHOLDER) {
  const extras = extraRubric(evaluationCase.metrics);
  const criteria = ['[the criteria go here]'];
  return {
    jurorPrompt: needsJury(evaluationCase) ? jurorPromptText(evaluationCase, rubric, output) : null,
    extraPrompt: extras && jurorPromptText(evaluationCase, extras, output),
    checkPrompt: needsChecklist(evaluationCase)
      ? joined(checkPrompt({ evidence: evidenceOf(evaluationCase), criteria, output }))
      : null,
  };
}

/** The most calls that writing this case's checklist takes, with a placeholder for each earlier reply. */
export function writingPrompts(evaluationCase: Case): string[] {
  if (!needsChecklist(evaluationCase)) return [];
  const evidence = evidenceOf(evaluationCase);
  const levels = Object.keys(LEVELS) as Level[];
  return levels.flatMap((level, depth) =>
    Array.from({ length: ROUNDS }, (_, round) => {
      const written = levels.slice(0, round > 0 ? depth + 1 : depth);
      const of = (each: Level): string[] => (written.includes(each) ? [`[the ${each} so far go here]`] : []);
      const criteria = of('criteria').map((text) => ({ text, points: 1 }));
      const soFar = { scenarios: of('scenarios'), perspectives: of('perspectives'), criteria };
      return joined(expansionPrompt({ evidence, level, soFar }));
    }),
  );
}

function sizeOf(cases: Case[], promptsOf: (evaluationCase: Case) => (string | null)[]) {
  const sizes = cases.flatMap((each) =>
    promptsOf(each).flatMap((text) => (text ? Buffer.byteLength(text) : [])),
  );
  return { calls: sizes.length, bytes: sum(sizes) };
}

/** A turn is sent again with each later one. */
const conversationBytes = ({ turns }: Case): number =>
  sum(turns.map(({ parts }, index) => Buffer.byteLength(partsText(parts)) * (turns.length - index)));

/** What a run would send to each host. Built-ins send nothing, and nor do jurors with nothing to judge. */
export function outbound({ cases, candidates, jurors, rubric }: RunOutline): Outbound[] {
  const perItem = sizeOf(cases, (each) => Object.values(itemPrompts(each, rubric, '')));
  const writing = sizeOf(cases, writingPrompts);
  const sitting = perItem.calls > 0 ? llmsAmong(jurors) : [];
  const perModel = {
    calls: sum(cases.map(({ turns }) => turns.length)),
    bytes: sum(cases.map(conversationBytes)),
  };

  return unique([...candidates, ...sitting].flatMap(({ host }) => host ?? [])).map((host) => {
    const [models, hostJurors] = [candidates, sitting].map((group) =>
      group.filter((model) => model.host === host).map(({ id }) => id),
    ) as [string[], string[]];
    const total = (key: 'calls' | 'bytes'): number =>
      models.length * perModel[key] +
      hostJurors.length * candidates.length * perItem[key] +
      (sitting[0]?.host === host ? writing[key] : 0);
    return { host, models, jurors: hostJurors, calls: total('calls'), bytes: total('bytes') };
  });
}
