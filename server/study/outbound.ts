import { partsText, type Case } from '../cases/case.ts';
import { unique } from '../collections.ts';
import { evidenceOf } from '../scoring/evidence.ts';
import { jurorPrompt } from '../scoring/juror-prompt.ts';
import type { Rubric } from '../scoring/rubric.ts';
import { sum } from '../stats/moments.ts';
import { needsJury, type RunOutline } from './run.ts';

export const OUTPUT_PLACEHOLDER = "[the model's output goes here]";

export interface Outbound {
  host: string;
  models: string[];
  jurors: string[];
  /** Without retries. */
  calls: number;
  /** Of prompt text, without the outputs, which do not exist yet. */
  bytes: number;
}

/** All the text that an LLM juror is sent about a case. */
export function jurorPromptText(evaluationCase: Case, rubric: Rubric, output = OUTPUT_PLACEHOLDER): string {
  const { system, user } = jurorPrompt({ rubric, evidence: evidenceOf(evaluationCase), output });
  return `${system}\n\n${user}`;
}

/** A turn is sent again with each later one. */
const conversationBytes = ({ turns }: Case): number =>
  sum(turns.map(({ parts }, index) => Buffer.byteLength(partsText(parts)) * (turns.length - index)));

/** What a run would send to each host. Built-ins send nothing, and nor do jurors with nothing to judge. */
export function outbound({ cases, candidates, jurors, rubric }: RunOutline): Outbound[] {
  const judged = cases.filter(needsJury);
  const sitting = judged.length > 0 ? jurors.filter(({ host }) => host !== null) : [];
  const perModel = {
    calls: sum(cases.map(({ turns }) => turns.length)),
    bytes: sum(cases.map(conversationBytes)),
  };
  const perJuror = {
    calls: candidates.length * judged.length,
    bytes:
      candidates.length * sum(judged.map((each) => Buffer.byteLength(jurorPromptText(each, rubric, '')))),
  };

  return unique([...candidates, ...sitting].flatMap(({ host }) => host ?? [])).map((host) => {
    const [models, hostJurors] = [candidates, sitting].map((group) =>
      group.filter((model) => model.host === host).map(({ id }) => id),
    ) as [string[], string[]];
    const total = (key: 'calls' | 'bytes'): number =>
      models.length * perModel[key] + hostJurors.length * perJuror[key];
    return { host, models, jurors: hostJurors, calls: total('calls'), bytes: total('bytes') };
  });
}
