import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { jsonLines } from '../../support/cli.ts';
import { helmFolder, judged, rowsCsv } from '../../support/helm-files.ts';

const QUIZ = 'medhelm_configurable_benchmark:config_path=quiz.yaml';
const conf = (...entries: string[]) => `entries: [\n${entries.map((each) => `{${each}}\n`).join('')}]`;
const entry = (args: string, more = '') => `description: "${QUIZ},${args}", ${more}`;
const idsOf = (values: { id: string }[]) => values.map(({ id }) => id);
const deployment = (name: string, model: string, client: string, args: string) =>
  `  - { name: ${name}, model_name: ${model}, tokenizer_name: t, max_sequence_length: 8000, client_spec: { class_name: helm.clients.x.${client}, args: { ${args} } } }\n`;
const deployed = (...lines: string[]) => ({
  'prod_env/model_deployments.yaml': `model_deployments:\n${lines.join('')}`,
});

const PUBMED = JSON.stringify({
  1: { QUESTION: 'Does it work?', CONTEXTS: ['It did.'], LABELS: ['RESULTS'], final_decision: 'yes' },
});

describe('run entries', () => {
  test("runs helm-run's command line, and saves under the suite", async () => {
    const { run, folder, server, requests } = await helmFolder(() => ({ text: 'yes', delayMs: 5 }), {
      'rows.csv': rowsCsv(10),
      'run.conf': conf(
        entry('model=local/a', 'priority: 1'),
        entry('model=local/b,temperature=0.5'),
        entry('model=local/c', 'priority: 3'),
      ),
    });
    const { code, results } = await run('-c @run.conf -m 3 --suite v1 -o @out -n 1 --priority 2');
    expect(code).toBe(0);
    expect(idsOf(results.cases)).toEqual(['quiz-id2', 'quiz-id8', 'quiz-id4']);
    expect(results.models).toMatchObject([
      { id: 'local/a', settings: { temperature: 0 } },
      { id: 'local/b', settings: { temperature: 0.5 } },
    ]);
    expect(requests).toHaveLength(6);
    expect(server.load.peak).toBe(1);
    expect(existsSync(join(folder, 'out/runs/v1/results.json'))).toBe(true);
  });

  test.each([
    ['--models-to-run local/b local/z', ['local/b', 'local/z']],
    ['--models-to-run local/a --groups-to-run extra', ['local/a']],
    ['--model local/z --groups-to-run quiz', ['local/z']],
  ])('%s chooses the models', async (flags, models) => {
    const { run } = await helmFolder(undefined, {
      'run.conf': conf(
        entry('model=local/a', 'groups: [extra]'),
        entry('model=local/b'),
        entry('model=text'),
      ),
    });
    const { results } = await run(`--conf @run.conf ${flags}`);
    expect(idsOf(results.models)).toEqual(models);
    expect(results.items).toHaveLength(3 * models.length);
  });

  test("an entry's number beats -m, --limit caps it, and no model answers a row twice", async () => {
    const { run } = await helmFolder(undefined, {
      'rows.csv': rowsCsv(10),
      'run.conf': conf(
        entry('model=local/a,max_eval_instances=4'),
        entry('model=local/a'),
        entry('model=local/b'),
      ),
    });
    const answers = async (flags: string) =>
      (await run(`--conf @run.conf ${flags}`)).results.items
        .map(({ model }: { model: string }) => model.at(-1))
        .join('');
    expect(await answers('-m 2')).toBe('aaaabb');
    expect(await answers('-m 2 --limit 3')).toBe('aaabb');
  });

  test('one model at two temperatures is two contestants', async () => {
    const { run } = await helmFolder(undefined, {
      'run.conf': conf(entry('model=local/a'), entry('model=local/a,temperature=1')),
    });
    expect(idsOf((await run('--conf @run.conf')).results.models)).toEqual(['local/a@t=0', 'local/a@t=1']);
  });

  test('a provider’s concurrency holds across temperatures and deployments', async () => {
    const { run, server } = await helmFolder(() => ({ text: 'yes', delayMs: 20 }), {
      'chartjury.yaml': 'providers:\n  local: { kind: openai-compatible, baseUrl: "URL", concurrency: 1 }\n',
      ...deployed(deployment('local/b', 'local/b', 'VLLMChatClient', 'base_url: "URL", timeout: 99')),
      'run.conf': conf(entry('model=local/a'), entry('model=local/a,temperature=1'), entry('model=local/b')),
    });
    expect((await run('--conf @run.conf')).results.items).toHaveLength(9);
    expect(server.load.peak).toBe(1);
  });

  test('a built-in run id reads the copy that --dataset names, once', async () => {
    const { run } = await helmFolder(() => 'A', { 'pqal.json': PUBMED });
    const { results } = await run('-r pubmed_qa:model=local/a --dataset pubmedqa=@pqal.json');
    expect(results.items).toMatchObject([{ model: 'local/a', scenario: 'pubmedqa', status: 'ok' }]);
  });

  test("each of MedDialog's subsets is a benchmark", async () => {
    const rows = (tgt: string) => JSON.stringify({ data: [{ src: 'Patient: Why?', tgt }] });
    const { command } = await helmFolder(undefined, {
      'talks/icliniq/test.json': rows('One.'),
      'talks/healthcaremagic/test.json': rows('Two.'),
    });
    const { stdout } = await command(
      'cases -r med_dialog:subset=icliniq med_dialog:subset=healthcaremagic --dataset meddialog=@talks',
    );
    expect(jsonLines(stdout)).toMatchObject([
      { id: 'meddialog-id0-icliniq', scenario: 'meddialog-icliniq', reference: 'One.' },
      { id: 'meddialog-id0-healthcaremagic', scenario: 'meddialog-healthcaremagic', reference: 'Two.' },
    ]);
  });

  test('judges.yaml names the jury, and --juror overrides it', async () => {
    const { run } = await helmFolder(() => judged(3), {
      'judges.yaml': 'judges:\n  - { name: j, model: maker/big, model_deployment: local/big }\n',
      'run.conf': conf(entry('model=local/a,jury_config_path=judges.yaml').replace('quiz', 'essay')),
    });
    expect(idsOf((await run('--conf @run.conf')).results.jurors)).toEqual(['maker/big']);
    expect(idsOf((await run('--conf @run.conf --juror local/j')).results.jurors)).toEqual(['local/j']);
  });

  test('cases prints the sampled prompts, and needs no model', async () => {
    const { command } = await helmFolder(undefined, { 'rows.csv': rowsCsv(10) });
    const { stdout } = await command('cases --benchmark @quiz.yaml --limit 1');
    expect(jsonLines(stdout)).toMatchObject([{ prompt: 'Answer briefly. Row 2?\n', reference: 'yes' }]);
  });

  test.each([
    ['-r pubmed_qa:model=local/a', '--dataset pubmedqa=PATH'],
    ['-r mimic_bhc:model=local/a', 'no loader for mimic_bhc'],
    ['-r medhelm_configurable_benchmark:model=local/a', 'has no config_path'],
    ['-r medhelm_configurable_benchmark:config_path=@quiz.yaml', 'names no model'],
    [
      '-r medhelm_configurable_benchmark:config_path=@quiz.yaml,data_augmentation=all',
      'does not apply data_augmentation',
    ],
    ['-r x:temperature=hot', 'temperature'],
    ['--benchmark @quiz.yaml --groups-to-run other', 'No run entry is left'],
    ['--benchmark @quiz.yaml --scenario all', 'cannot be used with'],
    ['--benchmark @quiz.yaml --plugins mine', '--plugins is not supported'],
    ['--benchmark @essay.yaml --juror baseline/overlap', 'is a rule, which cannot read one'],
    ['--dataset nope=x', 'medcalc'],
  ])('refuses %s before any call', async (flags, message) => {
    const { run, requests } = await helmFolder();
    const { code, stderr } = await run(flags);
    expect(stderr).toContain(message);
    expect([code, requests.length]).toEqual([2, 0]);
  });

  test('says so when a flag has no effect', async () => {
    const { run } = await helmFolder();
    const { code, stderr } = await run('--benchmark @quiz.yaml --disable-cache');
    expect(code).toBe(0);
    expect(stderr).toContain('--disable-cache has no effect');
  });
});

describe('deployments', () => {
  test('each model goes to its server under its served name, with its own key', async () => {
    const { run, requests } = await helmFolder(undefined, {
      ...deployed(
        deployment(
          'vllm/llama',
          'meta/llama-3',
          'VLLMChatClient',
          'base_url: "URL", vllm_model_name: org/Llama',
        ),
        deployment('site/gpt', 'openai/gpt-4o-2024-05-13', 'OpenAIClient', 'base_url: "URL"'),
        deployment('site/o3', 'openai/o3-mini', 'OpenAIClient', 'base_url: "URL"'),
        deployment('other/c', 'anthropic/claude-haiku-4-5', 'AnthropicMessagesClient', 'base_url: "URL"'),
      ),
      'prod_env/credentials.conf': 'siteApiKey: dummy-site\ndeployments: { "other/c": "dummy-c" }',
    });
    const models = ['meta/llama-3', 'site/gpt', 'openai/o3-mini', 'anthropic/claude-haiku-4-5'];
    const { results } = await run(`--benchmark @quiz.yaml --limit 1 --model ${models.join(' ')}`);
    expect(idsOf(results.models)).toEqual(models);
    const sent = Object.fromEntries(
      requests.map(({ model, format, body, headers }) => [
        model,
        [format, body.temperature, /dummy-\w+/.exec(JSON.stringify(headers))?.[0]],
      ]),
    );
    expect(sent).toEqual({
      'org/Llama': ['openai', 0, undefined],
      'gpt-4o-2024-05-13': ['openai', 0, 'dummy-site'],
      'o3-mini': ['openai', undefined, 'dummy-site'],
      'claude-haiku-4-5': ['anthropic', undefined, 'dummy-c'],
    });
  });

  test('a hosted key never goes to another host', async () => {
    const { run, requests } = await helmFolder(undefined, {
      ...deployed(deployment('openai/mine', 'openai/mine', 'OpenAIClient', 'base_url: "URL"')),
      'prod_env/credentials.conf': 'openaiApiKey: dummy-hosted',
    });
    const { stderr } = await run('--benchmark @quiz.yaml --model openai/mine', {
      OPENAI_API_KEY: 'dummy-hosted',
    });
    expect(requests).toHaveLength(3);
    expect(JSON.stringify(requests)).not.toContain('dummy-hosted');
    expect(stderr).toContain('openaiApiKey is not sent');
  });

  test('a key alone is enough, but never stands in for a deployment that is named', async () => {
    const { run } = await helmFolder(undefined, { 'prod_env/credentials.conf': 'openaiApiKey: dummy' });
    const named = '--dry-run -r medhelm_configurable_benchmark:config_path=@quiz.yaml,model=openai/gpt-4o';
    expect((await run(named)).stdout).toContain('api.openai.com');
    const { code, stderr } = await run(`${named},model_deployment=hospital/gpt-4o`);
    expect(code).toBe(2);
    expect(stderr).toContain('Nothing says where hospital/gpt-4o is served');
  });

  test('two deployments of one model keep their own names', async () => {
    const { run } = await helmFolder(undefined, {
      ...deployed(
        ...['a/m', 'b/m'].map((name) => deployment(name, 'x/m', 'VLLMChatClient', 'base_url: "URL"')),
      ),
      'run.conf': conf(entry('model=x/m,model_deployment=a/m'), entry('model=x/m,model_deployment=b/m')),
    });
    expect(idsOf((await run('--conf @run.conf')).results.models)).toEqual(['a/m', 'b/m']);
    expect((await run('--benchmark @quiz.yaml --model x/m')).stderr).toContain('Name one of them: a/m, b/m');
  });

  test.each(['baseurl: "URL"', 'endpoint: "URL"', 'base_url: '])(
    '%s does not fall back on OpenAI',
    async (args) => {
      const { run } = await helmFolder(undefined, deployed(deployment('a/m', 'x/m', 'OpenAIClient', args)));
      const { code, stderr } = await run('--dry-run --benchmark @quiz.yaml --model a/m', {
        OPENAI_API_KEY: 'dummy',
      });
      expect(code).toBe(2);
      expect(stderr).toContain('The deployment a/m');
    },
  );

  test('a deployment that is not used may hold anything', async () => {
    const odd = '  - { name: odd/x, client_spec: { class_name: OtherClient, deployment: y } }\n';
    const { run } = await helmFolder(undefined, deployed(odd));
    expect((await run('--benchmark @quiz.yaml --model local/a')).code).toBe(0);
    expect((await run('--benchmark @quiz.yaml --model odd/x')).stderr).toContain('uses OtherClient');
  });

  test('Azure is found from credentials.conf', async () => {
    const { run, requests } = await helmFolder(undefined, {
      ...deployed(
        deployment('azure/m', 'openai/gpt-4o', 'AzureOpenAIClient', 'azure_openai_deployment_name: prod'),
      ),
      'prod_env/credentials.conf': 'azureApiKey: dummy\nazureEndpoint: URL/',
    });
    await run('--benchmark @quiz.yaml --limit 1 --model openai/gpt-4o');
    expect(requests[0]).toMatchObject({
      path: '/v1/openai/v1/chat/completions',
      body: { model: 'prod', temperature: 0, store: false },
    });
  });
});
