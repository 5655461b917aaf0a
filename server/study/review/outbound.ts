import { allParts, imagesIn, partsText, type Case, type Part } from '../../cases/case.ts';
import { sum } from '../../collections.ts';
import { calledFor, type ModelInfo } from '../../models/candidate.ts';
import { appliesTo } from '../../models/vision.ts';
import { checkPrompt, expansionPrompt } from '../../scoring/checklist/prompt.ts';
import { LEVELS, ROUNDS, type Level } from '../../scoring/checklist/checklist.ts';
import { evidenceOf } from '../../scoring/evidence.ts';
import { extraRubric } from '../../scoring/extra-rubric.ts';
import { jurorPrompt, type Prompt } from '../../scoring/juror-prompt.ts';
import type { Rubric } from '../../scoring/rubric.ts';
import { callsATurn } from '../run/answer-calls.ts';
import { jurorsOn, llmsAmong, needsChecklist } from '../run/further.ts';
import { needsJury, type RunOutline } from '../run/plan.ts';

export const OUTPUT_PLACEHOLDER = "[the model's output goes here]";

export interface Outbound {
  host: string;
  models: string[];
  jurors: string[];
  /** At most, without retries. */
  calls: number;
  /** Of prompt text and images, without the outputs, drafts and checklists, which do not exist yet. */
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

const imageBytes = (parts: Part[]): number => sum(imagesIn(parts).map(({ base64 }) => base64.length));

function sizeOf(evaluationCase: Case, prompts: (string | null)[]) {
  const images = imageBytes(allParts(evaluationCase));
  const sizes = prompts.flatMap((text) => (text ? Buffer.byteLength(text) + images : []));
  return { calls: sizes.length, bytes: sum(sizes) };
}

/** A turn is sent again with each later one. */
const conversationSize = ({ turns }: Case) => ({
  calls: turns.length,
  bytes: sum(
    turns.map(
      ({ parts }, index) =>
        (Buffer.byteLength(partsText(parts)) + imageBytes(parts)) * (turns.length - index),
    ),
  ),
});

export const nameAtHost = (id: string, team?: string): string => (team ? `${id} in ${team}` : id);

/**
 * Adds, by host, what a run would send. Built-ins send nothing, and nor do jurors with nothing to judge. An agent
 * counts as if it took every step, and had looked up the whole chart.
 */
export function addOutbound(
  rows: Map<string, Outbound>,
  { cases, candidates, jurors, rubric }: RunOutline,
): void {
  function add(
    { id, host }: ModelInfo,
    list: 'models' | 'jurors',
    size: Pick<Outbound, 'calls' | 'bytes'>,
    times: number,
    team?: string,
  ): void {
    if (host === null || size.calls * times === 0) return;
    const row = rows.get(host) ?? { host, models: [], jurors: [], calls: 0, bytes: 0 };
    rows.set(host, row);
    const name = nameAtHost(id, team);
    if (!row[list].includes(name)) row[list].push(name);
    row.calls += size.calls * times;
    row.bytes += size.bytes * times;
  }

  for (const each of cases) {
    const answering = candidates.filter((model) => appliesTo(model, each));
    const asked = conversationSize(each);
    for (const candidate of answering)
      for (const model of calledFor(candidate))
        add(model, 'models', asked, callsATurn(model), candidate.members && candidate.id);

    const sitting = llmsAmong(jurorsOn(each, jurors));
    if (!sitting[0]) continue;
    const perItem = sizeOf(each, Object.values(itemPrompts(each, rubric, '')));
    for (const juror of sitting) add(juror, 'jurors', perItem, answering.length);
    add(sitting[0], 'jurors', sizeOf(each, writingPrompts(each)), 1);
  }
}

export function outbound(outline: RunOutline): Outbound[] {
  const rows = new Map<string, Outbound>();
  addOutbound(rows, outline);
  return [...rows.values()];
}
