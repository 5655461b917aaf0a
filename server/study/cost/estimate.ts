import type { Case } from '../../cases/case.ts';
import { groupBy, sum, unique } from '../../collections.ts';
import type { PricedModel, Tariff } from '../../models/candidate.ts';
import { unpricedError } from '../../models/meter.ts';
import { withoutTools } from '../../models/model-id.ts';
import { mostCost, priced, type Price } from '../../models/prices.ts';
import type { Role } from '../../models/spending.ts';
import { FRAMING_TOKENS } from '../../models/token-bound.ts';
import { pacer } from '../../pacer.ts';
import { GREETING_TOKENS } from '../../scoring/jury.ts';
import type { PlannedCall } from '../run/call-sizes.ts';

/** US dollars; null where a price is unknown. */
export interface CostRow {
  likely: number | null;
  /** Without retries. */
  most: number | null;
  helm: number | null;
}

export interface CostEstimate extends Record<Role | 'total', CostRow> {
  models: (CostRow & { model: string; role: Role; calls: number })[];
  unpriced: string[];
}

const HELM_VERDICT_TOKENS = 4096;
/** A guess: how much a model thinks is not known before it is asked. */
const LIKELY_REASONING_TOKENS = 500;

type HelmSize = Pick<Case, 'maxOutputTokens'> & { promptTokens: number };

/** MedHELM's tokens for one call (Bedi et al. 2025). Its jurors read no rubric, and its models do not reason. */
export const helmTokens = (role: Role, { promptTokens, maxOutputTokens }: HelmSize) =>
  role === 'benchmark'
    ? { inputTokens: promptTokens, cachedTokens: 0, outputTokens: maxOutputTokens }
    : { inputTokens: promptTokens + maxOutputTokens, cachedTokens: 0, outputTokens: HELM_VERDICT_TOKENS };

function costsOf(call: PlannedCall, price: Price, { leastTokens, takesBreakpoints }: Tariff) {
  const { model, role, input, output, shared, helm } = call;
  const { reasoningTokens = 0, reasoningEffort } = model.settings ?? {};
  const reasoning = reasoningEffort === 'none' ? 0 : Math.min(reasoningTokens, LIKELY_REASONING_TOKENS);
  const cached = shared && shared.tokens >= leastTokens ? shared.tokens : 0;
  const usage = {
    inputTokens: input.likely,
    cachedTokens: shared?.isFirst ? 0 : cached,
    cacheWriteTokens: shared?.isFirst && takesBreakpoints ? cached : 0,
    outputTokens: output.likely + reasoning,
  };
  return {
    likely: call.isUnlikely ? 0 : priced(usage, price),
    most: mostCost(input.most, output.most + reasoningTokens, price),
    helm: helm ? priced(helmTokens(role, helm), price) : 0,
  };
}

function added(rows: CostRow[]): CostRow {
  const total = (key: keyof CostRow): number | null =>
    rows.some((row) => row[key] === null) ? null : sum(rows.map((row) => row[key]!));
  return { likely: total('likely'), most: total('most'), helm: total('helm') };
}

/** Of the calls that one model makes, in one role, for itself or for one team. */
async function shareOf(calls: PlannedCall[]) {
  const { model, role, team } = calls[0]!;
  const tariff = await model.tariff?.();
  const share = { model: model.id, row: team ?? model.id, role, calls: calls.length };
  if (!tariff?.price) return { ...share, likely: null, most: null, helm: null };
  const { price } = tariff;
  const greeting = role === 'jury' ? mostCost(2 * FRAMING_TOKENS, greetingLimit(model), price) : 0;
  const costs = calls.map((call) => costsOf(call, price, tariff));
  return { ...share, ...added([...costs, { likely: 0, most: greeting, helm: 0 }]) };
}

const greetingLimit = ({ settings }: PricedModel): number =>
  GREETING_TOKENS + (settings?.reasoningTokens ?? 0);

export async function estimateCost(planned: Iterable<PlannedCall>): Promise<CostEstimate> {
  const calls: PlannedCall[] = [];
  // Sizing a call writes out its prompt, which is slow.
  const pause = pacer();
  for (const call of planned) {
    calls.push(call);
    await pause();
  }
  const groups = groupBy(calls, ({ model, role, team = '' }) => `${role} ${model.id} ${team}`);
  const shares = await Promise.all(Array.from(groups.values(), shareOf));
  const models = Array.from(groupBy(shares, ({ role, row }) => `${role} ${row}`).values(), (own) => ({
    model: own[0]!.row,
    role: own[0]!.role,
    calls: sum(own.map((share) => share.calls)),
    ...added(own),
  }));
  const of = (role: Role): CostRow => added(models.filter((row) => row.role === role));
  const unpriced = unique(shares.filter(({ most }) => most === null).map(({ model }) => withoutTools(model)));
  return { benchmark: of('benchmark'), jury: of('jury'), total: added(models), models, unpriced };
}

/** Before anything is sent. */
export function requirePriced({ unpriced }: CostEstimate, budget: number | null): void {
  if (budget !== null && unpriced.length > 0) throw unpricedError(unpriced);
}
