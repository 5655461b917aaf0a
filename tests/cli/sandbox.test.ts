import { expect, test } from 'vitest';
import { runCli } from '../../server/cli/program.ts';
import { chartsFile } from '../sandbox/two-charts.ts';
import { chartjury } from '../support/cli.ts';

test('sandbox serves the given files at the URL that it prints, until it is stopped', async () => {
  const file = chartsFile([{ resourceType: 'Patient', id: 'a', name: [{ text: 'Patient A' }] }]);
  const stop = new AbortController();
  let exit: Promise<number> | undefined;
  const printed = await new Promise<string>((stdout) => {
    exit = runCli(['sandbox', '--port', '0', '--fhir', file], {
      stdout,
      stderr() {},
      env: {},
      signal: stop.signal,
    });
  });
  const [url] = /http:\S+/.exec(printed)!;
  expect(await (await fetch(url)).text()).toContain('Patient A');
  stop.abort();
  expect(await exit).toBe(0);
});

test.each([
  [['--fhir', 'no-such-folder'], 'Cannot read no-such-folder'],
  [['--app', 'localhost:4400'], "is not an app's URL"],
])('sandbox %j is bad input', async (args, message) => {
  const { code, stderr } = await chartjury(['sandbox', '--port', '0', ...args]);
  expect([code, stderr]).toEqual([2, expect.stringContaining(message)]);
});
