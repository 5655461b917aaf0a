import { estimateTokens, type Case, type Part } from '../../cases/case.ts';
import { sum } from '../../collections.ts';
import { AGENT_BOUNDS } from '../../models/agent/bounds.ts';
import { calledFor, type ModelInfo, type PricedModel } from '../../models/candidate.ts';
import { emptyBrief, membersBefore } from '../../models/team/prompt.ts';
import { mostInputTokens, mostTokensIn } from '../../models/token-bound.ts';
import { appliesTo } from '../../models/vision.ts';
import {
  BYTES_A_TOKEN,
  helmSize,
  likelyTokensIn,
  likelyTokensOf,
  plus,
  upTo,
  type PlannedCall,
  type Tokens,
} from './call-sizes.ts';

/** Guesses: how much an agent looks up is not known before it is asked. */
const LIKELY_STEPS = 3;
const LIKELY_STEP_TOKENS = 1200;
/** An agent's instructions and its tools' descriptions, with what a provider adds to them. */
const AGENT_OPENING: Tokens = { likely: 1000, most: 6000 };
const MOST_LOOKED_UP = (AGENT_BOUNDS.tokens * 1000) / estimateTokens('x'.repeat(1000));

/** At most, for one turn of a case. */
export const callsATurn = ({ isLlm, usesTools }: ModelInfo): number =>
  usesTools ? AGENT_BOUNDS.steps + 1 : Number(isLlm);

export const mostAnswerCalls = (each: Case, candidate: ModelInfo): number =>
  appliesTo(candidate, each) ? each.turns.length * sum(calledFor(candidate).map(callsATurn)) : 0;

const limitOf = (each: Case, { seat, usesTools }: ModelInfo): number =>
  (seat?.draftTokens ?? each.maxOutputTokens) + (usesTools ? AGENT_BOUNDS.extraOutputTokens : 0);

/** One reply, as a later call will read it. A team's is its last member's. */
export function unwritten(each: Case, model: ModelInfo): Tokens {
  const author = calledFor(model).at(-1)!;
  const limit = limitOf(each, author);
  return {
    likely: upTo(limit).likely,
    most: BYTES_A_TOKEN * (limit + (author.settings?.reasoningTokens ?? 0)),
  };
}

/** What a member reads beside the case. */
function briefing(each: Case, { seat }: ModelInfo, members: ModelInfo[]): Tokens {
  if (!seat) return { likely: 0, most: 0 };
  const brief = emptyBrief(seat, members);
  return membersBefore(seat, members).reduce((size, member) => plus(size, unwritten(each, member)), {
    likely: likelyTokensIn(brief),
    most: mostTokensIn(brief),
  });
}

/** Each step is sent all the earlier ones, which the provider has cached. */
function agentCalls(plain: PlannedCall, chartTokens: number, reply: Tokens): PlannedCall[] {
  const opening = plus(plain.input, AGENT_OPENING);
  const mostAStep = AGENT_BOUNDS.callsPerStep * AGENT_BOUNDS.resultCharacters + reply.most;
  const likelyAt = (step: number): number => opening.likely - chartTokens + step * LIKELY_STEP_TOKENS;
  return Array.from({ length: AGENT_BOUNDS.steps + 1 }, (_, step) => ({
    ...plain,
    input: {
      likely: likelyAt(step),
      most: opening.most + Math.min(step * mostAStep, MOST_LOOKED_UP + reply.most),
    },
    isUnlikely: step > LIKELY_STEPS,
    shared: { tokens: likelyAt(Math.max(step - 1, 0)), isFirst: step === 0 },
    helm: step === 0 ? plain.helm : undefined,
  }));
}

const isChart = (part: Part): boolean => part.type === 'text' && part.role === 'chart';

/** Every call that a candidate can make for one case: by each member, at each turn, in each step. */
export function answerCalls(each: Case, candidate: PricedModel): PlannedCall[] {
  if (!appliesTo(candidate, each)) return [];
  const members = calledFor(candidate);
  const team = candidate.members && candidate.id;
  return each.turns.flatMap((_, index) => {
    const soFar = each.turns.slice(0, index + 1);
    const asked = {
      likely: sum(soFar.map(({ parts }) => likelyTokensOf(parts))),
      most: mostInputTokens({ messages: soFar.map(({ parts }) => ({ role: 'user', parts })) }),
    };
    const conversation = plus(asked, unwritten(each, candidate), index);
    return members.flatMap((model): PlannedCall[] => {
      if (!model.isLlm) return [];
      const input = plus(conversation, briefing(each, model, members));
      const helm = index === 0 && model === members.at(-1) ? helmSize(each) : undefined;
      const call: PlannedCall = {
        model,
        team,
        role: 'benchmark',
        input,
        output: upTo(limitOf(each, model)),
        helm,
      };
      if (!model.usesTools) return [call];
      const chartTokens = likelyTokensOf(soFar.flatMap(({ parts }) => parts.filter(isChart)));
      return agentCalls(call, chartTokens, unwritten(each, model));
    });
  });
}
