import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { providerConfigSchema } from '../../server/models/provider-config.ts';
import { settingsOf } from '../../server/models/provider-settings.ts';
import { createScheduler } from '../../server/models/scheduler.ts';
import { createThrottle } from '../../server/models/throttle.ts';
import { never } from '../support/runs.ts';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

/** The seconds at which a call that needs 200 is attempted, while others are answered. */
async function attemptsOfSlowCall(othersSeconds, config = {}) {
  const timing = { now: () => Date.now(), sleep: async () => {}, random: () => 0 };
  const schedule = createScheduler(
    settingsOf(providerConfigSchema.parse({ kind: 'openai', ...config })),
    createThrottle(8),
    timing,
  );
  const [start, attempts] = [Date.now(), []];
  const call = (seconds) => {
    const attempt = (signal) =>
      new Promise((resolve, reject) => {
        if (seconds === 200) attempts.push((Date.now() - start) / 1000);
        setTimeout(() => resolve({ status: 'ok', text: '', usage: null }), seconds * 1000);
        signal.onabort = reject;
      });
    return schedule(
      { model: 'm', priority: 0, reserve: () => undefined, costOf: () => null, attempt },
      never,
    );
  };
  const replies = Promise.all([200, ...othersSeconds].map(call));
  await vi.runAllTimersAsync();
  expect((await replies)[0].status).toBe('ok');
  return attempts;
}

test.each([
  ['after a minute, among quick answers, and then given four', [1, 1, 1, 1, 1], {}, [0, 60]],
  ['after ten times the slowest answer', [1, 1, 1, 1, 15], {}, [0, 150]],
  ['never, with too few answers to go by', [1, 1], {}, [0]],
  ['never, within a configured timeout', [1, 1, 1, 1, 1], { timeoutSeconds: 600 }, [0]],
])('a silent call is tried again %s', async (_, others, config, expected) => {
  expect(await attemptsOfSlowCall(others, config)).toEqual(expected);
});
