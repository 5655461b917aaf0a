import { expect, test } from 'vitest';
import { backendClient, ec, jwksOf } from '../smart/keys.ts';
import { chartjury, jsonLines } from '../support/cli.ts';
import { tempFile } from '../support/files.ts';
import { testSandbox } from '../support/sandbox.ts';

async function configured(options = {}, providers: string[] = []) {
  const sandbox = await testSandbox({ jwks: jwksOf(ec), exportSeconds: 0, ...options });
  const local = { kind: 'openai-compatible', baseUrl: `${sandbox.url}/unused` };
  const ehrs = [{ iss: `${sandbox.iss}/`, backend: backendClient(), providers }];
  return {
    sandbox,
    config: ['--config', tempFile('c.yaml', JSON.stringify({ providers: { local }, ehrs }))],
  };
}

const prompts = ({ stdout }) =>
  jsonLines(stdout)
    .map(({ prompt }) => String(prompt))
    .sort();

test.each([
  ['standard', ''],
  ['oracle', '/Group/all'],
])('an export from the %s profile gives the cases that the files give', async (profile, path) => {
  const { sandbox, config } = await configured({ profile });
  const exported = await chartjury(['cases', '--fhir', sandbox.iss + path, ...config]);
  expect(exported.code).toBe(0);
  expect(prompts(exported)).toEqual(prompts(await chartjury(['cases', ...config])));
});

test('a patient in two exports counts once, and no undeclared type is asked for', async () => {
  const { sandbox, config } = await configured();
  const both = [sandbox.iss, `${sandbox.iss}/Group/all/$export`];
  const { stderr } = await chartjury(['cases', '--scenario', 'egfr', '--fhir', ...both, ...config]);
  expect(stderr).toContain(`from ${sandbox.patients.length} chart(s)`);
  const asked = sandbox.requests.flatMap(({ url }) => new URL(url, sandbox.url).searchParams.getAll('_type'));
  expect(asked).toEqual(['Patient,Observation', 'Patient,Observation']);
});

test("exported text goes only to the EHR's own providers, whatever else is allowed", async () => {
  const run = ({ sandbox, config }) =>
    chartjury([
      ...'run --dry-run --scenario egfr --model local/m --allow-provider local --fhir'.split(' '),
      sandbox.iss,
      ...config,
    ]);
  const unapproved = await configured();
  expect(await run(unapproved)).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('the providers of'),
  });
  expect(unapproved.sandbox.requests).toEqual([]);
  expect((await run(await configured({}, ['local']))).code).toBe(0);
});

test('a server that is not configured is sent no assertion', async () => {
  const [{ config }, other] = [await configured(), await testSandbox({ jwks: jwksOf(ec) })];
  expect((await chartjury(['cases', '--fhir', other.iss, ...config])).stderr).toContain('HTTP 401');
  expect((await chartjury(['cases', '--fhir', `${other.iss}/Group/all`, ...config])).stderr).toContain(
    'no backend client',
  );
  expect(other.requests.map(({ method }) => method)).toEqual(['GET']);
});
