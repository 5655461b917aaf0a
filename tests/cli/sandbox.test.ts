import { readFileSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { runCli } from '../../server/cli/program.ts';
import { chartsFile } from '../sandbox/two-charts.ts';
import { chartjury } from '../support/cli.ts';
import { tempFile } from '../support/files.ts';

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

test('--backend-key makes a key once, and the configuration that it prints is enough to export', async () => {
  const key = join(dirname(tempFile('other', '')), 'key.pem');
  const keys = new Set<string>();
  for (const _start of ['first', 'second']) {
    const stop = new AbortController();
    let exit: Promise<number> | undefined;
    const said = await new Promise<string>((resolve) => {
      const stderr = (text) => text.includes('ehrs:') && resolve(text);
      exit = runCli(['sandbox', '--port', '0', '--backend-key', key], {
        stdout() {},
        stderr,
        env: {},
        signal: stop.signal,
      });
    });
    const [, yaml, command] = /(ehrs:.*)and run: chartjury (.*?)\n/s.exec(said)!;
    const { code } = await chartjury([
      ...command!.split(' '),
      '--scenario',
      'egfr',
      '--config',
      tempFile('c.yaml', yaml!),
    ]);
    stop.abort();
    expect([code, await exit]).toEqual([0, 0]);
    keys.add(readFileSync(key, 'utf8'));
  }
  expect([keys.size, statSync(key).mode & 0o077]).toEqual([1, 0]);
});

test.each([
  [['--fhir', 'no-such-folder'], 'Cannot read no-such-folder'],
  [['--app', 'localhost:4400'], "is not an app's URL"],
])('sandbox %j is bad input', async (args, message) => {
  const { code, stderr } = await chartjury(['sandbox', '--port', '0', ...args]);
  expect([code, stderr]).toEqual([2, expect.stringContaining(message)]);
});
