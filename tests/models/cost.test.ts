import { expect, onTestFinished, test, vi } from 'vitest';
import { createCatalog } from '../../server/models/catalog.ts';
import { createMeter } from '../../server/models/meter.ts';
import { costOf, priceOf } from '../../server/models/prices.ts';
import { providerConfigSchema } from '../../server/models/provider-config.ts';
import { hosted, settingsOf } from '../../server/models/provider-settings.ts';
import { noSpending } from '../../server/models/spending.ts';
import { mostTokensIn } from '../../server/models/token-bound.ts';
import { jurorFor } from '../../server/scoring/jury.ts';
import { defaultRubric } from '../../server/scoring/rubric.ts';
import { estimateCost, helmTokens } from '../../server/study/cost/estimate.ts';
import { callsLeft } from '../../server/study/cost/planned-calls.ts';
import { runCases } from '../../server/study/run/run.ts';
import { CACHE_RULES, startCachingProvider } from '../support/caching-provider.ts';
import { untilOpen, verdict } from '../support/providers.ts';
import { caseWith, never, scriptedCatalog } from '../support/runs.ts';

// Looking a price up sends nothing, so these addresses are only names.
const price = (config, model) =>
  priceOf(settingsOf(providerConfigSchema.parse({ kind: 'openai', ...config })), model, Date.UTC(2027, 0, 1));
const usage = (inputTokens, outputTokens, more = {}) => ({
  inputTokens,
  outputTokens,
  cachedTokens: 0,
  ...more,
});
const casesOf = (count, chart = (n) => `Chart ${n}.`) =>
  Array.from({ length: count }, (_, n) => caseWith({ id: `c${n}`, chart: chart(n) }));
const planOf = (catalog, cases, models, jurors, meter?) => ({
  cases,
  candidates: models.map((id) => catalog.candidate(id, meter)),
  jurors: jurors.map((id) => jurorFor(id, catalog, defaultRubric, meter)),
  rubric: defaultRubric,
  signal: never,
});

test('a list price applies at its own host only, and the configuration outranks it', async () => {
  expect(await price({}, 'gpt-4o')).toMatchObject({ input: 2.5, output: 10, cacheRead: 1.25 });
  expect(await price({}, 'no-such-model')).toBeNull();
  for (const host of ['http://127.0.0.1:1', 'https://api.openai.com.example', 'https://x.openai.azure.com'])
    expect(await price({ baseUrl: `${host}/v1` }, 'gpt-4o')).toBeNull();
  const prices = { 'gpt-4o': { input: 1, output: 2 }, '*': { input: 0, output: 0 } };
  expect(await price({ prices }, 'gpt-4o')).toMatchObject({ input: 1, output: 2 });
  expect(costOf(null, await price({ prices }, 'constructor'))).toBe(0);
  expect(costOf(null, await price({ prices }, 'gpt-4o'))).toBeNull();
});

test('every model that is suggested has a price, so that it can have a budget', async () => {
  for (const [kind, { models }] of Object.entries(hosted))
    for (const model of models) expect(await price({ kind }, model), model).not.toBeNull();
});

test('cache reads, cache writes and long prompts have their own prices', async () => {
  const sonnet = await price({ kind: 'anthropic' }, 'claude-sonnet-4-5');
  const cached = usage(100_000, 1000, { cachedTokens: 60_000, cacheWriteTokens: 30_000 });
  expect(costOf(cached, sonnet)).toBeCloseTo(0.01 * 3 + 0.06 * 0.3 + 0.03 * 3.75 + 0.001 * 15, 9);
  expect(costOf(usage(300_000, 1000), sonnet)).toBeCloseTo(0.3 * 6 + 0.001 * 22.5, 9);
});

test("reproduces MedHELM's published estimate for GPT-4o on ACI-Bench", async () => {
  const size = { promptTokens: 188_837 / 120, maxOutputTokens: 768 };
  const judges = await price({ prices: { '*': { input: 6.21, output: 25.71 } } }, 'all three');
  const benchmark = 120 * costOf(helmTokens('benchmark', size), await price({}, 'gpt-4o'));
  const jury = 120 * costOf(helmTokens('jury', size), judges);
  expect([benchmark, jury, benchmark + jury].map((each) => each.toFixed(2))).toEqual([
    '1.39',
    '14.38',
    '15.78',
  ]);
});

test('text is bounded by its bytes, as written or as normalised', () => {
  expect(['1.4 mg', '肾', '\uFDFA'].map(mostTokensIn)).toEqual([6, 3, 33]);
});

const DOLLAR_A_THOUSAND = { '*': { input: 1000, output: 1000 } };

/** Bills a token for every byte and the whole output limit, and hangs up on every `lostEvery`th call after that. */
async function greedy(lostEvery = Infinity) {
  const bill = { dollars: 0 };
  const scripted = await scriptedCatalog(
    ({ prompt, body, judged }, index) => {
      const used = { prompt_tokens: Buffer.byteLength(prompt), completion_tokens: body.max_tokens };
      bill.dollars += (used.prompt_tokens + used.completion_tokens) / 1000;
      if ((index + 1) % lostEvery === 0) return { fault: 'reset' };
      const content = judged ? verdict(4) : 'word'.repeat(body.max_tokens);
      return {
        status: 200,
        body: { choices: [{ message: { content }, finish_reason: 'stop' }], usage: used },
      };
    },
    { prices: DOLLAR_A_THOUSAND, reasoningTokens: 200, concurrency: 16 },
  );
  return { ...scripted, bill };
}

test('the upper bound holds where every call costs all that it can, and costs add up to the bill', async () => {
  const { catalog, bill } = await greedy();
  const spending = noSpending();
  const plan = planOf(
    catalog,
    casesOf(3, (n) => `肾 ${n}`.repeat(99)),
    ['p/a', 'p/b'],
    ['p/j'],
    createMeter(spending),
  );
  const { total } = await estimateCost(callsLeft(plan));
  const result = await runCases(plan);
  expect(total.most).toBeGreaterThan(bill.dollars);
  expect(total.most).toBeLessThan(2 * bill.dollars);
  expect(spending.counted).toBeCloseTo(bill.dollars, 6);
  const costs = [...result.items, ...result.ratings].map(({ cost }) => cost);
  expect(costs.reduce((a, b) => a + b)).toBeCloseTo(bill.dollars, 6);
  expect([...callsLeft(plan, result)]).toEqual([]);
});

test.each([0, 3, 17, 60])('a budget of $%i holds with calls in flight and lost attempts', async (budget) => {
  const { catalog, bill } = await greedy(4);
  const spending = { ...noSpending(), budget };
  const result = await runCases(planOf(catalog, casesOf(20), ['p/a', 'p/b'], ['p/j'], createMeter(spending)));
  expect(result.stopped).toContain(`The budget of $${budget} has no room`);
  expect(bill.dollars).toBeLessThanOrEqual(budget);
  expect(spending.counted).toBeGreaterThan(budget - 7);
  // Every answer that was paid for is kept.
  const answered = spending.lines.reduce((sum, { calls }) => sum + calls, 0);
  expect(result.items.length + result.ratings.length).toBe(answered);
});

test('a budget far under the upper bound is enough where calls are cheap, and a rejection is free', async () => {
  const { catalog } = await scriptedCatalog((_, index) => (index % 2 ? undefined : { status: 429 }), {
    prices: DOLLAR_A_THOUSAND,
  });
  const spending = { ...noSpending(), budget: 2 };
  const result = await runCases(planOf(catalog, casesOf(20), ['p/a'], [], createMeter(spending)));
  expect(result.stopped).toBeNull();
  expect(spending.lines).toMatchObject([{ calls: 20, lostCalls: 0, cost: spending.counted }]);
});

async function cachedRun(models, chartLength) {
  const server = await startCachingProvider();
  onTestFinished(() => server.close());
  const prices = { '*': { input: 1e6, output: 0, cacheRead: 1e5 } };
  const provider = (kind) => providerConfigSchema.parse({ kind, baseUrl: server.baseUrl, prices });
  const catalog = createCatalog({ openai: provider('openai'), anthropic: provider('anthropic') }, {});
  const jurors = Object.entries(CACHE_RULES).map(([name, { kind }]) => `${kind}/${name}`);
  const cases = casesOf(3, (n) => ''.padEnd(chartLength, `Chart ${n}. `));
  const spending = noSpending();
  await runCases(planOf(catalog, cases, models, jurors, createMeter(spending)));
  return { ...server, spending };
}

test('with four models, a long chart is written once and read three times', async () => {
  const { bills, spending } = await cachedRun(
    ['a', 'b', 'c', 'd'].map((name) => `openai/${name}`),
    32_000,
  );
  for (const name of ['claude-sonnet-5-6', 'claude-haiku-4-5', 'gpt-6-luna', 'gpt-5.4-mini']) {
    expect(bills[name].billed / bills[name].uncached).toBeLessThan(0.45);
    expect(spending.lines.find(({ model }) => model.endsWith(name)).cost).toBeCloseTo(bills[name].billed, 3);
  }
});

test('no write is paid for a prefix that is used once, by a juror or a candidate', async () => {
  const { bills } = await cachedRun(['openai/gpt-6-luna'], 32_000);
  expect(Object.values(bills).map(({ written }) => written)).toEqual([0, 0, 0, 0, 0]);
});

test("a benchmark's judge prompt is cached up to its output, and arrives whole", async () => {
  const { catalog, server } = await scriptedCatalog(() => verdict(4), { kind: 'anthropic' });
  const rubric = { ...defaultRubric, template: 'Judge {QUESTION}\nThey said: {RESPONSE}\nBe fair.' };
  const cases = casesOf(1, () => 'A long chart. '.repeat(500));
  await runCases({
    ...planOf(catalog, cases, ['baseline/abstain', 'baseline/latest-facts'], ['p/j']),
    rubric,
  });
  const [first, second] = server.requests.map(({ body }) => body.messages[0].content);
  expect(first[0]).toEqual({ ...second[0], cache_control: { type: 'ephemeral' } });
  expect(first[0].text).toMatch(/A long chart[^]*They said: <output>\n$/);
  expect(first[1].text).toMatch(/<\/output>\nBe fair\.$/);
});

test('concurrency halves on a rate limit, and recovers', async () => {
  let reply = async () => ({ status: 429 });
  const { catalog, server } = await scriptedCatalog(() => reply(), { retries: 0 });
  const burst = async (calls) => {
    server.load.peak = 0;
    await Promise.all(
      Array.from({ length: calls }, () => catalog.candidate('p/m').answer(caseWith(), never)),
    );
    return server.load.peak;
  };
  await burst(1);
  await burst(1);
  reply = async () => ({ text: 'Yes.', delayMs: 15 });
  expect(await burst(3)).toBeLessThanOrEqual(2);
  await burst(24);
  const eight = untilOpen(8);
  reply = () => eight().then(() => 'Yes.');
  expect(await burst(16)).toBe(8);
});

test('a limit that lasts for hours stops the run', async () => {
  const { catalog } = await scriptedCatalog(() => ({ status: 429, headers: { 'retry-after': '7200' } }));
  const { stopped } = await runCases(planOf(catalog, casesOf(2), ['p/a'], []));
  expect(stopped).toContain('a wait of 120 minutes');
});

test("a juror's wrong name is found while the first answers are still being written", async () => {
  const { catalog, server } = await scriptedCatalog(({ model }) =>
    model === 'typo' ? { status: 404 } : { fault: 'hang' },
  );
  const { stopped } = await runCases({
    ...planOf(catalog, casesOf(2), ['p/a'], ['p/typo']),
    greetAfterMs: 1,
  });
  expect(stopped).toMatch(/^p\/typo: .* does not know this model/);
  expect(server.requests.find(({ model }) => model === 'typo').prompt).toBe('Reply with OK.');
});

test('lets other work through while it sizes many calls, and counts them all', async () => {
  const tokens = { likely: 1, most: 1 };
  let [sized, sizedBeforeOtherWork] = [0, 0];
  function* calls() {
    while (sized++ < 5000) yield { model: { id: 'a/b' }, role: 'benchmark', input: tokens, output: tokens };
  }
  // Each call takes 0.01 ms to size, on any machine.
  const clock = vi.spyOn(performance, 'now').mockImplementation(() => sized / 100);
  onTestFinished(() => clock.mockRestore());
  setImmediate(() => (sizedBeforeOtherWork = sized));
  expect((await estimateCost(calls())).models).toMatchObject([{ model: 'a/b', calls: 5000 }]);
  expect(sizedBeforeOtherWork).toBeGreaterThan(0);
  expect(sizedBeforeOtherWork).toBeLessThan(5000);
});
