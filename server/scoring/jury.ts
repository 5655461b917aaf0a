import { estimateTokens } from '../cases/case.ts';
import { sum } from '../collections.ts';
import { badInput } from '../errors.ts';
import { providerOf, type ModelInfo } from '../models/candidate.ts';
import type { Catalog } from '../models/catalog.ts';
import type { ChatModel, ChatReply, ChatRequest, Message } from '../models/chat.ts';
import type { Meter } from '../models/meter.ts';
import { LEVELS, LONGEST_ENTRY } from './checklist/checklist.ts';
import { checkPrompt, expansionPrompt } from './checklist/prompt.ts';
import { checksJsonSchema, expansionJsonSchema, readChecks, readEntries } from './checklist/reply.ts';
import { fullExtraRubric } from './extra-rubric.ts';
import { comparisonPrompt, jurorPrompt, type Prompt } from './juror-prompt.ts';
import type { Failure, Juror } from './juror.ts';
import { defaultRubric, type Rubric } from './rubric.ts';
import { ruleJurors } from './rule-jurors.ts';
import { preferenceJsonSchema, readPreference, readVerdict, verdictJsonSchema } from './verdict.ts';

const VERDICT_TOKENS = 600;
const CRITERION_TOKENS = 120;
export const CHECKLIST_TOKENS = 1200;
export const GREETING_TOKENS = 16;

export const verdictTokens = ({ criteria }: Rubric): number =>
  Math.max(VERDICT_TOKENS, CRITERION_TOKENS * criteria.length);

/** Up to the tag that opens the output, the prompts for one case's outputs are the same. */
const BEFORE_OUTPUT = /^[^]*?<output(?:_a)?>\n/;

const userMessage = (text: string, images: Prompt['images'] = []): Message => ({
  role: 'user',
  parts: [
    ...images.map(({ mediaType, base64 }) => ({ type: 'image' as const, mediaType, base64 })),
    { type: 'text', role: 'question', text },
  ],
});

/** What a juror reads and writes beyond a case's prompt and its answer. */
function overheadTokens(rubric: Rubric): number {
  const evidence = { instructions: ' ', chart: ' ', question: ' ', reference: ' ' };
  const sizes = [rubric, fullExtraRubric()].map((each) => {
    const { system, user } = jurorPrompt({ rubric: each, evidence, output: '' });
    return estimateTokens(system + user) + verdictTokens(each);
  });
  return Math.max(...sizes);
}

function failureIn({ status, failure, fatal }: ChatReply): Failure | undefined {
  if (status === 'not-applicable') return { failure: 'The juror takes no images.', isNotApplicable: true };
  if (failure !== undefined) return { failure, callFailed: true, fatal };
  if (status === 'refused') return { failure: 'The juror refused to judge.' };
  if (status === 'ok') return undefined;
  return { failure: "The verdict was cut off. For a reasoning model, raise the provider's reasoningTokens." };
}

function llmJuror({ chat, ...model }: ChatModel, rubric: Rubric): Juror {
  const contextTokens = model.contextTokens === null ? null : model.contextTokens - overheadTokens(rubric);
  if (contextTokens !== null && contextTokens <= 0)
    throw badInput(
      `The context of ${model.id} is too small for a juror, whose rubric and verdict take ${overheadTokens(rubric)} tokens.`,
      "Raise the provider's contextTokens, or choose another juror.",
    );

  async function ask<T extends object>(
    { system, user, images }: Prompt,
    request: Pick<ChatRequest, 'schema' | 'maxOutputTokens'>,
    read: (text: string, prompt: string) => T,
    signal: AbortSignal,
  ) {
    const messages = [userMessage(user, images)];
    const sharedLength = BEFORE_OUTPUT.exec(user)?.[0].length;
    const reply = await chat({ ...request, system, messages, sharedLength, role: 'jury' }, signal);
    return {
      ...(failureIn(reply) ?? read(reply.text, user)),
      usage: reply.usage,
      cost: reply.cost,
      version: reply.version,
    };
  }

  return {
    ...model,
    contextTokens,
    async greet(signal) {
      const messages = [userMessage('Reply with OK.')];
      const { fatal, failure } = await chat(
        { messages, maxOutputTokens: GREETING_TOKENS, role: 'jury' },
        signal,
      );
      return fatal ? failure : undefined;
    },
    judge: (hearing, signal) =>
      ask(
        jurorPrompt(hearing),
        { schema: verdictJsonSchema(hearing.rubric), maxOutputTokens: verdictTokens(hearing.rubric) },
        (text, prompt) => readVerdict(text, hearing.rubric, prompt),
        signal,
      ),
    compare: (comparison, signal) =>
      ask(
        comparisonPrompt(comparison),
        { schema: preferenceJsonSchema, maxOutputTokens: VERDICT_TOKENS },
        readPreference,
        signal,
      ),
    expand: (step, signal) =>
      ask(
        expansionPrompt(step),
        { schema: expansionJsonSchema(step.level), maxOutputTokens: CHECKLIST_TOKENS },
        (text, prompt) => readEntries(text, step.level, prompt),
        signal,
      ),
    check: (hearing, signal) =>
      ask(
        checkPrompt(hearing),
        { schema: checksJsonSchema(hearing.criteria), maxOutputTokens: CHECKLIST_TOKENS },
        (text, prompt) => readChecks(text, hearing.criteria, prompt),
        signal,
      ),
  };
}

/** Refuses a jury that can write no checklist, and leaves room in each context for the longest one. */
export function checklistJury<T extends ModelInfo>(jurors: T[]): T[] {
  if (!jurors.some(({ isLlm }) => isLlm))
    throw badInput(
      'Checklists are written and checked by LLM jurors, and this jury has none.',
      'Choose an LLM juror, or leave checklists off.',
    );
  const longest = ' '.repeat(sum(Object.values(LEVELS)) * LONGEST_ENTRY);
  const room = estimateTokens(longest) + CHECKLIST_TOKENS - VERDICT_TOKENS;
  return jurors.map((juror) => {
    if (juror.contextTokens === null) return juror;
    if (juror.contextTokens > room) return { ...juror, contextTokens: juror.contextTokens - room };
    throw badInput(
      `The context of ${juror.id} is too small for a checklist, which takes ${room} more tokens.`,
      "Raise the provider's contextTokens, or leave checklists off.",
    );
  });
}

export function jurorFor(id: string, catalog: Catalog, rubric = defaultRubric, meter?: Meter): Juror {
  if (providerOf(id) !== 'baseline') return llmJuror(catalog.chatModel(id, meter), rubric);
  const juror = ruleJurors.find((each) => each.id === id);
  if (juror && rubric.id !== defaultRubric.id)
    throw badInput(`${id} is a rule, and cannot read a rubric of your own.`, 'Choose LLM jurors, or none.');
  if (juror) return juror;
  const known = ruleJurors.map((each) => each.id).join(', ');
  throw badInput(`There is no built-in juror "${id}".`, `Use one of ${known}.`);
}
