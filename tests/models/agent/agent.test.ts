import { expect, test } from 'vitest';
import { estimateTokens } from '../../../server/cases/case.ts';
import { agentOf } from '../../../server/models/agent/agent.ts';
import { AGENT_BOUNDS } from '../../../server/models/agent/bounds.ts';
import { calculate } from '../../../server/models/agent/calculator.ts';
import { caseWith, never, scriptedCatalog } from '../../support/runs.ts';

const CHART = `## Lab results (last 730 days)
- Creatinine (mg/dL): 1.2 (day -400), 1.4 (day -42); reference 0.6 to 1.3
- Troponin (ng/mL): <0.01 (day -3)

## Allergies
Not available: this part of the record could not be read.

## Notes

### Progress note, day -42
No fever. ${'She walks daily. '.repeat(600)}Stop ibuprofen.

## Message from the patient
Is my kidney worse?`;
const task = caseWith({ chart: CHART });
const call = (name, input) => ({ name, input });

async function run(replies, asked = task, config = {}) {
  const { catalog, server } = await scriptedCatalog((_, index) => replies[index] ?? replies.at(-1), config);
  return { ...(await catalog.candidate('p/m+tools').answer(asked, never)), requests: server.requests };
}

test.each(['openai-compatible', 'openai', 'anthropic'])(
  'looks up, calculates and cites, through %s',
  async (kind) => {
    const calls = [
      call('sql', { query: "SELECT id, value, day FROM results WHERE name = 'Creatinine' AND position = 1" }),
      call('calculate', { expression: '1.4 / 1.2' }),
    ];
    const { replies, trace, toolUse, requests } = await run(
      [{ toolCalls: calls }, 'rising [ref1: 1.4 mg/dL]'],
      task,
      { kind },
    );
    expect(requests[0].prompt).toContain('Is my kidney worse?');
    expect(requests[0].prompt).toContain('- Allergies: Not available');
    expect(requests[0].prompt).not.toMatch(/Creatinine|walks/);
    expect(requests[1].toolResults.map(({ text }) => text)).toEqual([
      '["id","value","day"]\n["ref1",1.4,-42]',
      '1.16666666667',
    ]);
    expect(replies).toEqual(['rising']);
    expect(trace.map(({ name }) => name)).toEqual(['sql', 'calculate', 'citation check']);
    expect(toolUse).toEqual({ calls: 2, badCalls: 0, steps: 1, hitBound: false, cited: 1, badCitations: 0 });
  },
);

test('checks each citation, and leaves none in the answer', async () => {
  const answer = `Up [ref1: 1.4 (day -42), ref9]. Was [ref1: 42] (ref1: 1.5). Low [ref2: <0.01]. Diabetes [E11].\n\nSources: ref1`;
  const { replies, trace } = await run([{ toolCalls: [call('search', { query: 'creat' })] }, answer]);
  expect(replies).toEqual(['Up. Was. Low. Diabetes [E11].']);
  expect(trace.slice(1).map(({ output }) => output)).toEqual([
    'supported',
    'no such entry',
    'misquoted',
    'misquoted',
    'not retrieved',
    'supported',
  ]);
});

test('a bad call is told what is wrong, and counted', async () => {
  const calls = [
    call('browse', {}),
    call('read', '{"id": '),
    call('sql', { query: 'SELECT dose FROM results' }),
    call('sql', { query: "SELECT date('now')" }),
    call('calculate', { expression: '5 mg' }),
    call('search', { section: 'Labs' }),
    call('search', {}),
  ];
  const { trace, toolUse } = await run([{ toolCalls: calls }, 'Unknown.']);
  const told = [
    /Use search, read/,
    /JSON object with id/,
    /no such column: dose/,
    /today’s date/,
    /"mg"/,
    /Lab results, Notes/,
    /may have 6 calls/,
  ];
  expect(trace.map(({ output }) => output)).toEqual(told.map((each) => expect.stringMatching(each)));
  expect(toolUse).toMatchObject({ calls: 7, badCalls: 7 });
});

test('a long note is read in pages', async () => {
  const { trace } = await run([
    { toolCalls: [call('read', { id: 'ref3' }), call('read', { id: 'ref3', offset: 5900 })] },
    'x',
  ]);
  expect(trace[0].output).toMatch(/offset 5900\.$/);
  expect(trace[1].output).toMatch(/Stop ibuprofen\.$/);
});

test('a stage’s tools hold nothing of a later stage', async () => {
  const later = caseWith({
    chart: '## Update on day +1\n\n## Lab results\n- Creatinine (mg/dL): 3.9 (day +1)',
  });
  const look = {
    toolCalls: [call('sql', { query: "SELECT value FROM results WHERE unit = 'mg/dL' ORDER BY position" })],
  };
  const { trace, replies, requests } = await run([look, 'one', look, 'two'], {
    ...task,
    turns: [...task.turns, ...later.turns],
  });
  expect(trace.map(({ output }) => output)).toEqual([
    '["value"]\n[1.4]\n[1.2]',
    '["value"]\n[3.9]\n[1.4]\n[1.2]',
  ]);
  expect(requests[2].prompt).toContain('Update on day +1');
  expect(requests[2].prompt).not.toContain('3.9');
  expect(replies).toEqual(['one', 'two']);
});

test('a benchmark row keeps its text, and gets the calculator', async () => {
  const { requests } = await run(['4'], { ...task, turns: [{ ...task.turns[0], indexTime: null }] });
  expect(requests[0].tools).toEqual(['calculate']);
  expect(requests[0].prompt).toContain('Creatinine');
});

test('an agent that never stops calling is asked once for its answer, and gives an empty one', async () => {
  const { requests, status, replies, toolUse } = await run([{ toolCalls: [call('search', { query: 'x' })] }]);
  expect(requests.map(({ mayCallTools }) => mayCallTools)).toEqual([...Array(8).fill(true), false]);
  expect([status, replies, toolUse.hitBound]).toEqual(['ok', [''], true]);
});

test('results never outgrow the model’s context', async () => {
  const greedy = { toolCalls: Array(6).fill(call('read', { id: 'ref3' })) };
  const { requests, replies, toolUse } = await run([greedy, 'Done.'], task, { contextTokens: 6000 });
  const last = requests.at(-1);
  expect(estimateTokens(last.prompt + JSON.stringify(last.body.tools)) + 700).toBeLessThan(6000);
  expect([replies, toolUse.hitBound, toolUse.badCalls]).toEqual([['Done.'], true, 0]);
});

test('a slow agent is stopped by time', async () => {
  const toolCalls = [{ id: 'a', ...call('search', {}) }];
  const reply = { status: 'ok', text: 'Late.', usage: null, latencyMs: AGENT_BOUNDS.milliseconds / 2 };
  const chat = async ({ toolChoice }) => (toolChoice === 'none' ? reply : { ...reply, toolCalls });
  const { toolUse, replies } = await agentOf({ id: 'p/m', contextTokens: null, chat }).answer(task, never);
  expect([toolUse.steps, toolUse.hitBound, replies]).toEqual([2, true, ['Late.']]);
});

test.each([
  ['2 + 3 * 4', 14],
  ['-2^2', -4],
  ['2^3^2', 512],
  ['2 ** -1', 0.5],
  ['8 / 4 / 2 − 1', 0],
  ['0.1 + .2', 0.3],
  ['round(1.005, 2)', 1.01],
  ['max(1, min(5, 3), 2) × 1e2', 300],
  ['ln(exp(2)) + log10(1000)', 5],
])('calculates %s', (expression, value) => expect(calculate(expression)).toBe(value));

test.each([
  '',
  '1/0',
  'constructor(1)',
  'process.exit()',
  '1,200 + 1',
  '(1',
  'sqrt(4, 9)',
  '2 3',
  '('.repeat(999),
])('refuses expression %#', (expression) =>
  expect(() => calculate(expression)).toThrow(/Use only|no finite/),
);
