import { promptText, type Case, type Part } from '../../cases/case.ts';
import { unique } from '../../collections.ts';
import { agentOf } from '../../models/agent/agent.ts';
import { calledFor, type ModelInfo } from '../../models/candidate.ts';
import { totalSpent, type ChatModel } from '../../models/chat.ts';
import { briefOf, membersBefore } from '../../models/team/prompt.ts';
import { llmsAmong } from '../run/further.ts';
import { itemPrompts, writingPrompts } from './outbound.ts';
import type { Study } from '../study.ts';

const headed = (heading: string, text: string): string => `——— ${heading} ———\n\n${text}`;

/** Runs the real agent on a model that only takes notes, so what is shown cannot differ from what is sent. */
async function sentToAgents(shown: Case, signal: AbortSignal) {
  const turns: Part[][] = [];
  const instructions: string[] = [];
  const chat: ChatModel['chat'] = async ({ system = '', tools = [], messages }) => {
    turns.push(messages.findLast((message) => message.role === 'user')!.parts);
    instructions.push(
      headed('System prompt', system),
      ...tools.map(({ name, description, parameters }) =>
        headed(`Tool: ${name}`, `${description}\n${JSON.stringify(parameters)}`),
      ),
    );
    return { status: 'ok', text: '', ...totalSpent([]) };
  };
  await agentOf({ id: 'preview', isLlm: true, host: null, contextTokens: null, chat }).answer(shown, signal);
  return { turns, instructions: unique(instructions).join('\n\n') };
}

/** What each member of a team is told after the case. */
const briefsOf = ({ id, members = [] }: ModelInfo): string[] =>
  llmsAmong(members).map(({ seat }) => {
    const drafts = membersBefore(seat!, members).map((member) => ({
      name: member.seat!.name,
      text: '[the draft goes here]',
    }));
    return headed(`${id}, ${seat!.name}`, briefOf(seat!, drafts));
  });

/** All the text that leaves for one case. What nobody in this study is sent is null. */
export async function previewOf({ models, jurors, rubric }: Study, shown: Case, signal: AbortSignal) {
  const toJurors = llmsAmong(jurors).length > 0 ? itemPrompts(shown, rubric) : null;
  const hasAgent = models.flatMap(calledFor).some(({ usesTools }) => usesTools);
  const toAgents = hasAgent ? await sentToAgents(shown, signal) : null;
  return {
    id: shown.id,
    patients: shown.patients,
    omitted: shown.omitted,
    prompt: promptText(shown),
    turns: shown.turns.map(({ parts }) => ({ parts })),
    agentTurns: toAgents?.turns ?? null,
    agentInstructions: toAgents?.instructions ?? null,
    teamBriefs: models.flatMap(briefsOf).join('\n\n') || null,
    jurorPrompt: toJurors?.jurorPrompt ?? null,
    extraPrompt: toJurors?.extraPrompt ?? null,
    checkPrompt: toJurors?.checkPrompt ?? null,
    writingPrompts: toJurors ? writingPrompts(shown) : [],
    reference: shown.reference.text,
  };
}
