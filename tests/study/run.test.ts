import { expect, test, vi } from 'vitest';
import { baselines } from '../../server/models/baselines.ts';
import { seededRandom } from '../../server/random.ts';
import { summarise } from '../../server/report/results/summary.ts';
import { jurorFor } from '../../server/scoring/jury.ts';
import { defaultRubric as rubric } from '../../server/scoring/rubric.ts';
import { ruleJurors } from '../../server/scoring/rule-jurors.ts';
import { outbound } from '../../server/study/review/outbound.ts';
import { plannedCalls } from '../../server/study/run/plan.ts';
import { runCases } from '../../server/study/run/run.ts';
import { verdict } from '../support/providers.ts';
import { caseWith, never, scriptedCatalog } from '../support/runs.ts';

const open = (count) =>
  Array.from({ length: count }, (_, n) =>
    caseWith({ id: `c${n}`, question: `Question ${n}`, patients: [`P${n}`] }),
  );
const closed = caseWith({
  id: 'closed',
  scenario: 'trend',
  metrics: ['exact_match'],
  reference: { type: 'choice', text: 'Answer: rising', options: ['rising', 'falling'] },
});

async function setUp(script, { cases = open(1), models = ['m'], jurors = ['j'], config = {} } = {}) {
  const { catalog, server } = await scriptedCatalog(script, config);
  const plan = {
    cases,
    candidates: models.map((name) => catalog.candidate(`p/${name}`)),
    jurors: jurors.map((name) => jurorFor(`p/${name}`, catalog)),
    rubric,
  };
  return { server, plan, run: (options = {}) => runCases({ ...plan, signal: never, ...options }) };
}

test('the jury score is the mean of the readable verdicts, and the others are counted', async () => {
  const replies = { a: verdict(5, 4, 3), b: verdict(2), c: 'Looks fine.', d: { status: 500 } };
  const { run, plan } = await setUp(({ model }) => replies[model], { jurors: Object.keys(replies) });
  const { items, ratings, stopped } = await run();
  expect(items).toMatchObject([{ scores: { jury_score: 3 }, missingVerdicts: 2 }]);
  expect(ratings.find(({ rater }) => rater === 'p/c')).toMatchObject({
    item: items[0].id,
    role: 'jury',
    scores: { accuracy: null, completeness: null, clarity: null },
  });
  expect(summarise(plan.cases, items)).toMatchObject([{ n: 1, missingVerdicts: 2 }]);
  expect(stopped).toBeNull();
});

test('with every juror down, jury scores are missing, not low', async () => {
  const { run, plan } = await setUp(({ judged }) => (judged ? { status: 503 } : undefined), {
    cases: open(3),
  });
  expect(summarise(plan.cases, (await run()).items)).toMatchObject([
    { n: 0, missing: 3, mean: null, lower: null, upper: null, reason: 'No item has a score.', failed: 0 },
  ]);
});

test.each([
  ['a failed call', { status: 500 }, 'failed', null, null, undefined],
  ['a reply cut off before any text', { text: '', finish: 'length' }, 'truncated', null, null, undefined],
  ['a truncated reply', { text: 'Answer: rising', finish: 'length' }, 'truncated', 4, 1, undefined],
  ['a refusal', { text: 'No.', finish: 'content_filter' }, 'refused', 4, 0, true],
  ['a blank reply', '', 'ok', 4, 0, true],
  ['a wrong answer', 'Answer: falling', 'ok', 4, 0, undefined],
])('%s', async (_, reply, status, jury_score, exact_match, unparsed) => {
  const { run } = await setUp(({ model }) => (model === 'm' ? reply : undefined), {
    cases: [...open(1), closed],
  });
  const { items, ratings } = await run();
  expect(items.map((item) => [item.status, item.scores, item.unparsed])).toEqual([
    [status, { jury_score }, undefined],
    [status, { exact_match }, unparsed],
  ]);
  expect(ratings).toHaveLength(jury_score === null ? 0 : 1);
});

test.each(['openai', 'anthropic'])('%s: a run with 30%% faults scores as a clean one', async (kind) => {
  const clean = ({ judged, prompt }) =>
    judged ? verdict(1 + (Number(judged) % 5)) : /Question (\d+)/.exec(prompt)[1];
  const faults = [
    { status: 429 },
    { status: 500 },
    { status: 529 },
    { fault: 'reset' },
    { status: 200, body: '<p>' },
  ];
  const random = seededRandom(1);
  const flaky = (request, index) => (index > 8 && random() < 0.3 ? faults[index % 5] : clean(request));
  const { items } = await (await setUp(flaky, { cases: open(30), config: { kind, retries: 20 } })).run();
  expect(items.map(({ scores }) => scores.jury_score)).toEqual(open(30).map((_, n) => 1 + (n % 5)));
});

test('jurors go ahead of the answers that still wait', async () => {
  const { run, server } = await setUp(undefined, { cases: open(20), config: { concurrency: 1 } });
  await run();
  expect(server.requests.findIndex(({ judged }) => judged)).toBeLessThan(10);
});

test.each(['m', 'j'])('a wrong name for %s stops the run within a few calls', async (wrong) => {
  const script = ({ model }) => (model === wrong ? { status: 404 } : undefined);
  const { run, server } = await setUp(script, { cases: open(200), config: { concurrency: 2 } });
  const { stopped, items } = await run();
  expect(stopped).toMatch(new RegExp(`^p/${wrong}: .* does not know this model`));
  expect(server.requests.length).toBeLessThan(40);
  expect(items.every(({ scores }) => scores.jury_score === null)).toBe(true);
});

test.each(['openai', 'anthropic'])(
  '%s: cancelling keeps what is finished and closes the rest',
  async (kind) => {
    const script = ({ model, prompt }) =>
      prompt.includes('Question 0') || (prompt.includes('Question 1') && model !== 'k')
        ? undefined
        : { fault: 'hang' };
    const { run, server } = await setUp(script, { cases: open(4), jurors: ['j', 'k'], config: { kind } });
    const cancel = new AbortController();
    let heard = 0;
    const { items, ratings, stopped } = await run({
      signal: cancel.signal,
      onRating: () => ++heard === 3 && cancel.abort(),
    });
    // Half a jury gives no score.
    expect(items.map(({ scores }) => scores.jury_score)).toEqual([4, null]);
    expect(ratings).toHaveLength(3);
    expect(stopped).toBe('The run was cancelled.');
    await expect.poll(() => server.load.now).toBe(0);
  },
);

test('a run of built-ins can be cancelled too', async () => {
  const cancel = new AbortController();
  const plan = { cases: open(1000), candidates: baselines, jurors: ruleJurors, rubric };
  const onItem = () => void setImmediate(() => cancel.abort());
  expect((await runCases({ ...plan, signal: cancel.signal, onItem })).items.length).toBeLessThan(10);
});

test('a candidate is not handed the reference', async () => {
  const answer = vi.fn((task, signal) => baselines[0].answer(task, signal));
  await runCases({
    cases: [closed],
    candidates: [{ ...baselines[0], answer }],
    jurors: [],
    rubric,
    signal: never,
  });
  expect(JSON.stringify(answer.mock.calls)).not.toContain('rising');
});

test('the preview of calls and bytes equals what the host then receives', async () => {
  const cases = [...open(2), closed, caseWith({ id: 'accents', chart: '- Ménière’s disease' })];
  const script = ({ judged }) => (judged === null ? '' : undefined);
  const { run, plan, server } = await setUp(script, { cases, models: ['m', 'n'] });
  await run();
  expect(plannedCalls(cases, plan.candidates, plan.jurors)).toEqual({
    answers: 8,
    verdicts: 6,
    checklistCalls: 0,
  });
  expect(server.requests).toHaveLength(14);
  expect(outbound({ ...plan, jurors: [...plan.jurors, ...ruleJurors] })).toEqual([
    {
      host: server.host,
      models: ['p/m', 'p/n'],
      jurors: ['p/j'],
      calls: 14,
      bytes: Buffer.byteLength(server.requests.map(({ prompt }) => prompt).join('')),
    },
  ]);
  expect(outbound({ ...plan, cases: [closed], candidates: baselines })).toEqual([]);
});

test('more calls than the limit are refused before any is made', async () => {
  const { run, server } = await setUp(undefined, { cases: Array(250_001).fill(caseWith()) });
  await expect(run()).rejects.toThrow(/500002 calls/);
  expect(server.requests).toEqual([]);
});
