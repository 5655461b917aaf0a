import { setImmediate as yieldToEventLoop } from 'node:timers/promises';
import { badInput, UserError } from '../errors.ts';
import type { Usage } from './candidate.ts';
import type { Role, Spending, SpendingLine } from './spending.ts';

/** One attempt at a call, before it is sent. */
export interface Attempt {
  model: string;
  role: Role;
  host: string;
  /** Of its text and images. */
  bytes: number;
  /** The most that it can cost; null without a price. */
  bound: number | null;
}

/** `lost` gave no answer, but may be billed. `rejected` was turned away before any work. */
type Bill = { usage: Usage | null; cost: number | null } | 'lost' | 'rejected';

/** Only the first bill counts. */
export type Settle = (bill: Bill) => void;

export interface Meter {
  /** Resolves once the budget has room for the attempt's bound. Rejects with `BudgetSpent` if it never will. */
  reserve(attempt: Attempt, signal: AbortSignal): Promise<Settle>;
}

/** Enters the calls of an agent or a team under its own id, as the leaderboard does. */
export const billedTo = (model: string, meter: Meter | undefined): Meter | undefined =>
  meter && { reserve: (attempt, signal) => meter.reserve({ ...attempt, model }, signal) };

export class BudgetSpent extends UserError {
  constructor({ budget, counted }: Spending, bound: number) {
    const [all, used, next] = [budget!, counted, bound].map((each) => `$${Number(each.toPrecision(4))}`);
    super(
      'too-large',
      `The budget of ${all} has no room for the next call: ${used} is used, and that call could cost ${next}.`,
      'Raise the budget to carry on.',
    );
  }
}

export const unpricedError = (models: string[]): UserError =>
  badInput(
    `A budget cannot be kept, because no price is known for ${models.join(', ')}.`,
    "Give one under the provider's prices (0 for a local model; see docs/cost.md), or set no budget.",
  );

const TOKENS = ['inputTokens', 'cachedTokens', 'cacheWriteTokens', 'outputTokens'] as const;

function lineFor({ lines }: Spending, { model, role }: Attempt): SpendingLine {
  const found = lines.find((line) => line.model === model && line.role === role);
  if (found) return found;
  const tokens = { inputTokens: 0, cachedTokens: 0, cacheWriteTokens: 0, outputTokens: 0 };
  const line = { model, role, calls: 0, callsWithoutUsage: 0, ...tokens, cost: 0, lostCalls: 0 };
  lines.push(line);
  lines.sort((a, b) => a.role.localeCompare(b.role) || a.model.localeCompare(b.model));
  return line;
}

function record(spending: Spending, attempt: Attempt, bill: Exclude<Bill, 'rejected'>): void {
  const line = lineFor(spending, attempt);
  const cost = bill === 'lost' ? null : bill.cost;
  spending.counted += cost ?? attempt.bound ?? 0;
  if (attempt.bound === null) line.cost = null;
  line[bill === 'lost' ? 'lostCalls' : 'calls']++;
  if (bill === 'lost') return;
  if (!bill.usage) line.callsWithoutUsage++;
  line.cost = line.cost === null || cost === null ? null : line.cost + cost;
  for (const kind of TOKENS) line[kind] += bill.usage?.[kind] ?? 0;
}

/** Adds each attempt to `spending`, and keeps what is counted plus what is in flight within its budget. */
export function createMeter(spending: Spending, onSend?: (host: string, bytes: number) => void): Meter {
  const inFlight = new Set<Attempt>();
  let reserved = 0;
  let onSettled: (() => void) | undefined;
  let queue: Promise<unknown> = Promise.resolve();
  let refusal: BudgetSpent | undefined;

  function admit(attempt: Attempt): Settle {
    inFlight.add(attempt);
    reserved += attempt.bound ?? 0;
    onSend?.(attempt.host, attempt.bytes);
    return (bill) => {
      if (!inFlight.delete(attempt)) return;
      reserved = inFlight.size === 0 ? 0 : reserved - (attempt.bound ?? 0);
      if (bill !== 'rejected') record(spending, attempt, bill);
      onSettled?.();
    };
  }

  async function admitWithin(budget: number, attempt: Attempt, signal: AbortSignal): Promise<Settle> {
    const { bound, model } = attempt;
    if (bound === null) throw unpricedError([model]);
    // Calls cost far less than their bounds, so room comes back as those in flight end.
    while (!refusal && bound > 0 && spending.counted + reserved + bound > budget) {
      if (inFlight.size === 0) refusal = new BudgetSpent(spending, bound);
      else await new Promise<void>((resolve) => (onSettled = resolve));
    }
    signal.throwIfAborted();
    if (!refusal) return admit(attempt);
    // The last reply has been paid for, and must reach its caller before this ends the run.
    await yieldToEventLoop();
    throw refusal;
  }

  return {
    async reserve(attempt, signal) {
      const { budget } = spending;
      if (budget === null) return admit(attempt);
      const admitted = queue.then(() => admitWithin(budget, attempt, signal));
      queue = admitted.catch(() => {});
      return admitted;
    },
  };
}
