import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { helmFolder } from '../../support/helm-files.ts';

const files = {
  'chartjury.yaml': `providers:
  local: { kind: openai-compatible, baseUrl: "URL" }
teams:
  pair:
    steps:
      - { name: drafter, model: lab/big+tools, role: Draft. }
      - { name: reviewer, model: local/b, role: Review. }
`,
  'prod_env/model_deployments.yaml': `model_deployments:
  - { name: site/big, model_name: lab/big, client_spec: { class_name: helm.clients.x.VLLMChatClient, args: { base_url: "URL", vllm_model_name: served } } }
`,
};

test('a benchmark runs a team, and a deployed model with and without tools', async () => {
  const { run, requests } = await helmFolder(({ model }) => (model === 'b' ? 'yes' : 'no'), files);
  const { code, results } = await run('--benchmark @quiz.yaml -n 1 --model team/pair lab/big lab/big+tools');
  expect(code).toBe(0);
  expect(
    results.summary.filter(({ metric }) => metric === 'exact_match').map(({ model, mean }) => [model, mean]),
  ).toEqual([
    ['team/pair', 1],
    ['lab/big', 0],
    ['lab/big+tools', 0],
  ]);
  const asked = requests.map(({ model, tools }) => [model, ...tools].join()).sort();
  expect(asked).toEqual([
    ...Array(3).fill('b'),
    ...Array(3).fill('served'),
    ...Array(6).fill('served,calculate'),
  ]);
});

test('a retry keeps a team’s answers, unless the team has changed', async () => {
  const { run, requests, folder } = await helmFolder(undefined, files);
  const flags = '--benchmark @quiz.yaml --model team/pair --out @out';
  await run(flags);
  expect((await run(`${flags} --retry @out`)).code).toBe(0);
  expect(requests).toHaveLength(6);
  const config = join(folder, 'chartjury.yaml');
  writeFileSync(config, readFileSync(config, 'utf8').replace('Review.', 'Be harsh.'));
  expect((await run(`${flags} --retry @out`)).stderr).toMatch(/team\/pair had other members, roles/);
});
