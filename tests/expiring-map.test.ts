import { expect, onTestFinished, test, vi } from 'vitest';
import { ExpiringMap } from '../server/expiring-map.ts';

function watched() {
  const dropped: string[] = [];
  const map = new ExpiringMap<string>({
    lifetimeMs: 90_000,
    limit: 2,
    now: () => Date.now(),
    onDrop: (value) => dropped.push(value),
  });
  return { map, dropped };
}

test('beyond the limit, the entry that was set longest ago goes', () => {
  const { map, dropped } = watched();
  for (const key of ['a', 'b', 'a', 'c']) map.set(key, key);
  expect(dropped).toEqual(['b']);
});

test('an expired entry leaves memory though nobody asks for it', () => {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const { map, dropped } = watched();
  map.set('a', 'a');
  vi.advanceTimersByTime(150_000);
  expect(dropped).toEqual(['a']);
  expect(vi.getTimerCount()).toBe(0);
});
