import { setTimeout as sleep } from 'node:timers/promises';
import type { Random } from '../random.ts';
import type { Usage } from './candidate.ts';
import type { ChatReply, WireReply } from './chat.ts';
import { CallFault, faultOf, type FaultKind } from './faults.ts';
import type { Settle } from './meter.ts';
import type { ProviderSettings } from './provider-settings.ts';
import type { Throttle } from './throttle.ts';
import { TEXT_ONLY } from './vision.ts';

export interface Timing {
  now: () => number;
  sleep: (ms: number, signal: AbortSignal) => Promise<void>;
  random: Random;
}

const realTiming: Timing = {
  now: () => performance.now(),
  sleep: (ms, signal) => sleep(ms, undefined, { signal }),
  random: Math.random,
};

const FIRST_WAIT_MS = 250;
const LONGEST_WAIT_MS = 15_000;
/** How long an answer, or a call given up, says something about a model's health. */
const RECENT_MS = 60_000;
const RETRIES_WITHOUT_SIGN_OF_LIFE = 3;
const GIVEN_UP_UNTIL_DOWN = 8;

/** A call is taken to hang once it has lasted a minute, and ten times its model's slowest of five or more answers. */
const HANG = { leastMs: 60_000, timesSlowest: 10, fewestAnswers: 5, growth: 4 };

const retryable: FaultKind[] = ['transient', 'rate-limit', 'maybe-quota'];

interface Health {
  answeredAt: number;
  gaveUpAt: number;
  givenUpInARow: number;
  answers: number;
  slowestMs: number;
}

interface Call {
  model: string;
  /** Higher goes first, among the calls of one run. */
  priority: number;
  /** Before each attempt. */
  reserve: () => Promise<Settle> | undefined;
  costOf: (usage: Usage | null) => number | null;
  attempt: (signal: AbortSignal) => Promise<WireReply>;
}

/** The one place where a provider's calls wait, time out and are retried. It rejects only when cancelled or out of budget. */
export function createScheduler(settings: ProviderSettings, throttle: Throttle, timing: Timing = realTiming) {
  const { host, timeoutMs, retries } = settings;
  const healthOf = new Map<string, Health>();

  /** A flaky model deserves patience; one that is down must not hold a long run up for hours. */
  function retriesFor(fault: CallFault, { answeredAt, gaveUpAt, givenUpInARow }: Health): number {
    if (!retryable.includes(fault.kind)) return 0;
    if (fault.kind === 'rate-limit' || timing.now() - answeredAt < RECENT_MS) return retries;
    const isDown = givenUpInARow >= GIVEN_UP_UNTIL_DOWN && timing.now() - gaveUpAt < RECENT_MS;
    return isDown ? 0 : Math.min(retries, RETRIES_WITHOUT_SIGN_OF_LIFE);
  }

  // Each attempt gets a signal of its own: OpenAI's SDK never removes its listener.
  async function once(
    { attempt, costOf }: Call,
    settle: Settle | undefined,
    patienceMs: () => number,
    signal: AbortSignal,
  ): Promise<WireReply | CallFault> {
    if (signal.aborted) settle?.('rejected');
    signal.throwIfAborted();
    const own = new AbortController();
    function abort(): void {
      settle?.('lost');
      own.abort();
    }
    // Other calls' answers can change the patience while this one waits.
    let waitedMs = 0;
    let timer: NodeJS.Timeout | undefined;
    (function watch(): void {
      const step = Math.min(patienceMs() - waitedMs, HANG.leastMs);
      if (step <= 0) return abort();
      waitedMs += step;
      timer = setTimeout(watch, step);
    })();
    signal.addEventListener('abort', abort);
    try {
      const reply = await attempt(own.signal);
      settle?.({ usage: reply.usage, cost: costOf(reply.usage) });
      return reply;
    } catch (error) {
      signal.throwIfAborted();
      const fault = faultOf(error, host);
      settle?.(fault.detail.isRejection ? 'rejected' : 'lost');
      if (!own.signal.aborted) return fault;
      return new CallFault('transient', `${host} gave no reply in ${waitedMs / 1000} s (timeoutSeconds).`, {
        isTimeout: true,
      });
    } finally {
      clearTimeout(timer);
      signal.removeEventListener('abort', abort);
    }
  }

  async function persist(call: Call, signal: AbortSignal): Promise<ChatReply> {
    const health = healthOf.get(call.model) ?? {
      answeredAt: -Infinity,
      gaveUpAt: 0,
      givenUpInARow: 0,
      answers: 0,
      slowestMs: 0,
    };
    healthOf.set(call.model, health);

    let timeouts = 0;
    function patienceMs(): number {
      if (!settings.cutsHangs || health.answers < HANG.fewestAnswers) return timeoutMs;
      const usual = Math.max(HANG.leastMs, HANG.timesSlowest * health.slowestMs);
      return Math.min(usual * HANG.growth ** timeouts, timeoutMs);
    }

    for (let retried = 0; ; retried++) {
      const settle = await call.reserve();
      const [start, adapt] = [timing.now(), throttle.beginAttempt()];
      const outcome = await once(call, settle, patienceMs, signal);
      adapt(outcome);
      const latencyMs = Math.round(timing.now() - start);
      if (!(outcome instanceof CallFault)) {
        const slowestMs = Math.max(health.slowestMs, latencyMs);
        Object.assign(health, {
          answeredAt: timing.now(),
          givenUpInARow: 0,
          answers: health.answers + 1,
          slowestMs,
        });
        return { ...outcome, cost: call.costOf(outcome.usage), latencyMs };
      }
      if (outcome.detail.isTimeout) timeouts++;
      const empty = { text: '', usage: null, cost: call.costOf(null), latencyMs };
      if (outcome.kind === 'filtered') return { ...empty, status: 'refused' };
      if (outcome.kind === 'no-images') return { ...TEXT_ONLY, latencyMs };
      if (retried >= retriesFor(outcome, health)) {
        if (retryable.includes(outcome.kind) && retried > 0)
          Object.assign(health, { gaveUpAt: timing.now(), givenUpInARow: health.givenUpInARow + 1 });
        const fatal = outcome.kind === 'fatal' || outcome.kind === 'maybe-quota';
        return { ...empty, status: 'failed', failure: outcome.reason, fatal };
      }
      // The call keeps its place while it waits, which eases the load on a provider that asks for less.
      const backoff = Math.min(FIRST_WAIT_MS * 2 ** retried, LONGEST_WAIT_MS) * (1 - timing.random() / 2);
      await timing.sleep(Math.max(backoff, outcome.detail.retryAfterMs ?? 0), signal);
    }
  }

  return (call: Call, signal: AbortSignal): Promise<ChatReply> =>
    throttle.queue.add(() => persist(call, signal), { signal, priority: call.priority });
}
