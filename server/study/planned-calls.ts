import { partsText, promptText, type Case } from '../cases/case.ts';
import { sum } from '../collections.ts';
import type { PricedModel } from '../models/candidate.ts';
import type { Message } from '../models/chat.ts';
import type { Role } from '../models/spending.ts';
import { mostInputTokens, mostTokensIn } from '../models/token-bound.ts';
import { checksJsonSchema } from '../scoring/checklist-reply.ts';
import { CHECKLIST_RUBRIC_ID, LEVELS, LONGEST_ENTRY } from '../scoring/checklist.ts';
import { extraRubric } from '../scoring/extra-rubric.ts';
import { CHECKLIST_TOKENS, verdictTokens } from '../scoring/jury.ts';
import type { Rubric } from '../scoring/rubric.ts';
import { verdictJsonSchema } from '../scoring/verdict.ts';
import { auditPrompts, type AuditPlan } from './audit-plan.ts';
import { llmsAmong } from './further.ts';
import { itemPrompts, OUTPUT_PLACEHOLDER, writingPrompts } from './outbound.ts';
import { hasAnswer, outputOf, type Item } from './records.ts';
import type { RunOutline } from './run-plan.ts';
import type { Finished } from './run.ts';

interface Tokens {
  likely: number;
  most: number;
}

/** A call to an LLM that is yet to be made. Its output leaves reasoning out. */
export interface PlannedCall {
  model: PricedModel;
  role: Role;
  input: Tokens;
  output: Tokens;
  /** The prefix that it has in common with other calls. */
  shared?: { tokens: number; isFirst: boolean };
  /** Set on the calls that MedHELM would make too. */
  helm?: { promptTokens: number; maxOutputTokens: number };
}

interface PricedOutline extends RunOutline {
  candidates: PricedModel[];
  jurors: PricedModel[];
}

const likelyTokensIn = (text: string): number => Math.ceil(text.length / 3.5);
const upTo = (most: number): Tokens => ({ likely: most / 3, most });
const plus = (a: Tokens, b: Tokens, times = 1): Tokens => ({
  likely: a.likely + times * b.likely,
  most: a.most + times * b.most,
});

function promptTokens(text: string, schema?: Record<string, unknown>): Tokens {
  const messages: Message[] = [{ role: 'assistant', text }];
  return { likely: likelyTokensIn(text), most: mostInputTokens({ messages, schema }) };
}

/** Text that is yet to be written is bounded by its bytes too, taken as this many for each token allowed. */
const BYTES_A_TOKEN = 4;

const unwritten = ({ maxOutputTokens }: Case, { settings }: PricedModel): Tokens => ({
  likely: upTo(maxOutputTokens).likely,
  most: BYTES_A_TOKEN * (maxOutputTokens + (settings?.reasoningTokens ?? 0)),
});

const CHECKLIST: Tokens = { likely: 400, most: sum(Object.values(LEVELS)) * LONGEST_ENTRY * BYTES_A_TOKEN };

const helmSize = (each: Case): PlannedCall['helm'] => ({
  promptTokens: likelyTokensIn(promptText(each)),
  maxOutputTokens: each.maxOutputTokens,
});

function answerCalls(each: Case, model: PricedModel): PlannedCall[] {
  return each.turns.map((_, index) => {
    const soFar = each.turns.slice(0, index + 1);
    const asked = {
      likely: sum(soFar.map(({ parts }) => likelyTokensIn(partsText(parts)))),
      most: mostInputTokens({ messages: soFar.map(({ parts }) => ({ role: 'user', parts })) }),
    };
    const input = plus(asked, unwritten(each, model), index);
    const helm = index === 0 ? helmSize(each) : undefined;
    return { model, role: 'benchmark', input, output: upTo(each.maxOutputTokens), helm };
  });
}

/** Each kind of verdict on an answer to this case, without the answer. */
function hearingsOf(each: Case, rubric: Rubric) {
  const { jurorPrompt, extraPrompt, checkPrompt } = itemPrompts(each, rubric);
  const onRubric = (own: Rubric | null | undefined, text: string | null | undefined) =>
    own && text
      ? [{ id: own.id, text, input: promptTokens(text, verdictJsonSchema(own)), limit: verdictTokens(own) }]
      : [];
  const hearings = [...onRubric(rubric, jurorPrompt), ...onRubric(extraRubric(each.metrics), extraPrompt)];
  if (checkPrompt) {
    const schema = checksJsonSchema(Array.from({ length: LEVELS.criteria }, String));
    const input = plus(promptTokens(checkPrompt, schema), CHECKLIST);
    hearings.push({ id: CHECKLIST_RUBRIC_ID, text: checkPrompt, input, limit: CHECKLIST_TOKENS });
  }
  return hearings;
}

/** The calls that `runCases` would make, at most, given what an earlier run finished. */
export function callsLeft(
  { cases, candidates, jurors, rubric }: PricedOutline,
  earlier?: Finished,
): PlannedCall[] {
  const items = earlier?.items.filter(hasAnswer) ?? [];
  const answered = new Map(items.map((item) => [`${item.model} ${item.case}`, item]));
  const given = new Set(
    [...(earlier?.ratings ?? []), ...items.flatMap(({ furtherRatings = [] }) => furtherRatings)]
      .filter(({ failure }) => !failure)
      .map(({ rater, item, rubric: id }) => `${rater} ${item} ${id}`),
  );
  const llms = llmsAmong(jurors);
  const sizeOf = (item: Item): Tokens => ({
    likely: likelyTokensIn(outputOf(item)),
    most: mostTokensIn(outputOf(item)),
  });

  function verdictCalls(each: Case): PlannedCall[] {
    const answers = candidates.map((model) => {
      const item = answered.get(`${model.id} ${each.id}`);
      return { item: item?.id, size: item ? sizeOf(item) : unwritten(each, model) };
    });
    const helm = helmSize(each);
    return hearingsOf(each, rubric).flatMap(({ id, text, input, limit }) => {
      const [prefix, ...rest] = text.split(OUTPUT_PLACEHOLDER);
      return llms.flatMap((model) =>
        answers
          .filter(({ item }) => !given.has(`${model.id} ${item} ${id}`))
          .map(({ size }, index, all): PlannedCall => ({
            model,
            role: 'jury',
            input: plus(input, size, rest.length),
            output: upTo(limit),
            shared: all.length > 1 ? { tokens: likelyTokensIn(prefix!), isFirst: index === 0 } : undefined,
            helm: id === rubric.id ? helm : undefined,
          })),
      );
    });
  }

  const writingCalls = (each: Case, model: PricedModel): PlannedCall[] =>
    (earlier?.checklists[each.id]?.criteria.length ? [] : writingPrompts(each)).map((text) => ({
      model,
      role: 'jury',
      input: plus(promptTokens(text), CHECKLIST),
      output: upTo(CHECKLIST_TOKENS),
    }));

  return cases.flatMap((each) => [
    ...llmsAmong(candidates)
      .filter(({ id }) => !answered.has(`${id} ${each.id}`))
      .flatMap((model) => answerCalls(each, model)),
    ...(llms[0] ? [...writingCalls(each, llms[0]), ...verdictCalls(each)] : []),
  ]);
}

export function auditCallsOf({ cases, rubric }: AuditPlan, jurors: PricedModel[]): PlannedCall[] {
  const schema = verdictJsonSchema(rubric);
  return cases.flatMap((each) => {
    const inputs = auditPrompts(each, rubric).map(({ system, user }) => promptTokens(system + user, schema));
    const tokens = likelyTokensIn(each.evidence.chart);
    return llmsAmong(jurors).flatMap((model) =>
      inputs.map((input, index): PlannedCall => ({
        model,
        role: 'jury',
        input,
        output: upTo(verdictTokens(rubric)),
        shared: { tokens, isFirst: index === 0 || index === each.probes.length },
      })),
    );
  });
}
