import type { Candidate } from '../candidate.ts';
import type { ChatModel } from '../chat.ts';
import { WITH_TOOLS, withoutTools } from '../model-id.ts';

/** The model with tools in place of a pasted chart. */
export function agentOf(model: ChatModel): Candidate {
  const { chat: _, ...info } = model;
  const id = withoutTools(model.id) + WITH_TOOLS;
  return {
    ...info,
    id,
    usesTools: true,
    async answer(task, signal) {
      const { answerWithTools } = await import('./loop.ts');
      return answerWithTools({ ...model, id }, task, signal);
    },
  };
}
