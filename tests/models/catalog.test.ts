import { expect, test } from 'vitest';
import { requireApproved } from '../../server/models/approval.ts';
import { createCatalog } from '../../server/models/catalog.ts';
import { providerConfigSchema } from '../../server/models/provider-config.ts';
import { caseWith, never, scriptedCatalog } from '../support/runs.ts';
import { startProvider } from '../support/providers.ts';

const local = providerConfigSchema.parse({
  kind: 'openai-compatible',
  baseUrl: 'http://127.0.0.1:8080/v1',
  apiKeyEnv: 'LOCAL_KEY',
});

test('lists configured providers, and those whose key is set', () => {
  const { providers } = createCatalog({ local }, { OPENAI_API_KEY: 'dummy', ANTHROPIC_API_KEY: ' ' });
  expect(providers).toMatchObject([
    { name: 'local', host: '127.0.0.1:8080', configured: true },
    { name: 'openai', host: 'api.openai.com', configured: false },
  ]);
});

test.each([
  ['gpt', /not a model id/],
  ['local/', /not a model id/],
  ['local/a b', /not a model id/],
  ['constructor/m', /no provider "constructor".*local, baseline/],
  ['local/m', /LOCAL_KEY/],
  ['anthropic/m', /ANTHROPIC_API_KEY/],
  ['baseline/chart-support', /baseline\/latest-facts/],
])('%s is refused with a remedy', (id, message) => {
  expect(() => createCatalog({ local }, {}).candidate(id)).toThrow(message);
});

test.each([
  { kind: 'openai-compatible' },
  { kind: 'anthropic', temperature: 0 },
  { kind: 'openai', contextTokens: 4096, reasoningTokens: 4096 },
  { kind: 'openai', apiKeyEnv: 'sk-pasted-key' },
])('%j is not a provider', (config) => {
  expect(providerConfigSchema.safeParse(config).success).toBe(false);
});

test('a key that was pasted with curly quotes is refused, and not repeated', () => {
  expect(() => createCatalog({ local }, { LOCAL_KEY: '“dummy”' }).candidate('local/m')).toThrow(
    /^LOCAL_KEY holds a character that no key has\. Copy the key again, as plain text\.$/,
  );
});

test("OpenAI's key goes to no other address unless named", async () => {
  const server = await startProvider();
  const proxy = providerConfigSchema.parse({ kind: 'openai', baseUrl: server.baseUrl });
  await createCatalog({ proxy }, { OPENAI_API_KEY: 'dummy' }).candidate('proxy/m').answer(caseWith(), never);
  await server.close();
  expect(server.requests[0].headers.authorization).toBe('Bearer none');
});

test('the room for a case leaves out the allowance for reasoning', async () => {
  const { catalog } = await scriptedCatalog(undefined, { contextTokens: 9000, reasoningTokens: 1000 });
  expect(catalog.candidate('p/m').contextTokens).toBe(8000);
});

test('only approved providers, and built-ins, may see a chart', () => {
  const catalog = createCatalog({ local }, { LOCAL_KEY: 'dummy' });
  const models = ['baseline/abstain', 'local/m'].map((id) => catalog.candidate(id));
  expect(() => requireApproved(models, ['local'])).not.toThrow();
  expect(() => requireApproved(models, 'any')).not.toThrow();
  expect(() => requireApproved(models, ['loc', 'm'])).toThrow(/"local" \(127.0.0.1:8080\) is not approved/);
});
