import { estimateTokens } from '../cases/case.ts';
import { sum } from '../collections.ts';
import { UserError } from '../errors.ts';
import { providerOf, type ModelInfo } from '../models/candidate.ts';
import type { Catalog } from '../models/catalog.ts';
import type { ChatModel, Meter } from '../models/chat.ts';
import { checkPrompt, expansionPrompt } from './checklist-prompt.ts';
import { checksJsonSchema, expansionJsonSchema, readChecks, readEntries } from './checklist-reply.ts';
import { LEVELS, LONGEST_ENTRY } from './checklist.ts';
import { fullExtraRubric } from './extra-rubric.ts';
import { comparisonPrompt, jurorPrompt, type Prompt } from './juror-prompt.ts';
import type { Failure, Juror } from './juror.ts';
import { defaultRubric, type Rubric } from './rubric.ts';
import { ruleJurors } from './rule-jurors.ts';
import { preferenceJsonSchema, readPreference, readVerdict, verdictJsonSchema } from './verdict.ts';

export { ruleJurors, type Juror };

const VERDICT_TOKENS = 600;
const CHECKLIST_TOKENS = 1200;

/** What a juror reads and writes beyond a case's prompt and its answer. */
function overheadTokens(rubric: Rubric): number {
  const evidence = { instructions: ' ', chart: ' ', question: ' ', reference: ' ' };
  const sizes = [rubric, fullExtraRubric()].map((each) => {
    const { system, user } = jurorPrompt({ rubric: each, evidence, output: '' });
    return estimateTokens(system + user);
  });
  return Math.max(...sizes) + VERDICT_TOKENS;
}

function llmJuror({ chat, ...model }: ChatModel, rubric: Rubric): Juror {
  const contextTokens = model.contextTokens === null ? null : model.contextTokens - overheadTokens(rubric);
  if (contextTokens !== null && contextTokens <= 0)
    throw new UserError(
      'bad-input',
      `The context of ${model.id} is too small for a juror, whose rubric and verdict take ${overheadTokens(rubric)} tokens.`,
      "Raise the provider's contextTokens, or choose another juror.",
    );

  async function ask(
    { system, user }: Prompt,
    schema: Record<string, unknown>,
    signal: AbortSignal,
    maxOutputTokens = VERDICT_TOKENS,
  ): Promise<string | Failure> {
    const { status, text, failure, fatal } = await chat(
      {
        system,
        messages: [{ role: 'user', parts: [{ type: 'text', role: 'question', text: user }] }],
        maxOutputTokens,
        schema,
        urgent: true,
      },
      signal,
    );
    if (failure !== undefined) return { failure, callFailed: true, fatal };
    if (status === 'ok') return text;
    return {
      failure:
        status === 'refused'
          ? 'The juror refused to judge.'
          : "The verdict was cut off. For a reasoning model, raise the provider's reasoningTokens.",
    };
  }

  return {
    ...model,
    contextTokens,
    async judge(hearing, signal) {
      const prompt = jurorPrompt(hearing);
      const reply = await ask(prompt, verdictJsonSchema(hearing.rubric), signal);
      return typeof reply === 'string' ? readVerdict(reply, hearing.rubric, prompt.user) : reply;
    },
    async compare(comparison, signal) {
      const prompt = comparisonPrompt(comparison);
      const reply = await ask(prompt, preferenceJsonSchema, signal);
      return typeof reply === 'string' ? readPreference(reply, prompt.user) : reply;
    },
    async expand(step, signal) {
      const prompt = expansionPrompt(step);
      const reply = await ask(prompt, expansionJsonSchema(step.level), signal, CHECKLIST_TOKENS);
      return typeof reply === 'string' ? readEntries(reply, step.level, prompt.user) : reply;
    },
    async check(hearing, signal) {
      const prompt = checkPrompt(hearing);
      const reply = await ask(prompt, checksJsonSchema(hearing.criteria), signal, CHECKLIST_TOKENS);
      return typeof reply === 'string' ? readChecks(reply, hearing.criteria, prompt.user) : reply;
    },
  };
}

/** Refuses a jury that can write no checklist, and leaves room in each context for the longest one. */
export function checklistJury<T extends ModelInfo>(jurors: T[]): T[] {
  if (!jurors.some(({ isLlm }) => isLlm))
    throw new UserError(
      'bad-input',
      'Checklists are written and checked by LLM jurors, and this jury has none.',
      'Choose an LLM juror, or leave checklists off.',
    );
  const longest = ' '.repeat(sum(Object.values(LEVELS)) * LONGEST_ENTRY);
  const room = estimateTokens(longest) + CHECKLIST_TOKENS - VERDICT_TOKENS;
  return jurors.map((juror) => {
    if (juror.contextTokens === null) return juror;
    if (juror.contextTokens > room) return { ...juror, contextTokens: juror.contextTokens - room };
    throw new UserError(
      'bad-input',
      `The context of ${juror.id} is too small for a checklist, which takes ${room} more tokens.`,
      "Raise the provider's contextTokens, or leave checklists off.",
    );
  });
}

export function jurorFor(id: string, catalog: Catalog, rubric = defaultRubric, meter?: Meter): Juror {
  if (providerOf(id) !== 'baseline') return llmJuror(catalog.chatModel(id, meter), rubric);
  const juror = ruleJurors.find((each) => each.id === id);
  if (juror && rubric.id !== defaultRubric.id)
    throw new UserError(
      'bad-input',
      `${id} is a rule, and cannot read a rubric of your own.`,
      'Choose LLM jurors, or none.',
    );
  if (juror) return juror;
  const known = ruleJurors.map((each) => each.id).join(', ');
  throw new UserError('bad-input', `There is no built-in juror "${id}".`, `Use one of ${known}.`);
}
