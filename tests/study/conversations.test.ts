import { expect, test } from 'vitest';
import { conversing } from '../../server/models/chat.ts';
import { blinded } from '../../server/scoring/blinding.ts';
import { evidenceOf } from '../../server/scoring/evidence.ts';
import { jurorPrompt } from '../../server/scoring/juror-prompt.ts';
import { jurorFor } from '../../server/scoring/jury.ts';
import { defaultRubric as rubric } from '../../server/scoring/rubric.ts';
import { planAudit } from '../../server/study/audit/plan.ts';
import { unscoredNotice } from '../../server/study/run/further.ts';
import { hasAnswer } from '../../server/study/records.ts';
import { runCases } from '../../server/study/run/run.ts';
import { caseWith, never, scriptedCatalog } from '../support/runs.ts';

const turn = (chart: string, ...more) => ({
  indexTime: 0,
  parts: [
    { type: 'text', role: 'chart', text: chart },
    { type: 'text', role: 'question', text: 'What now?' },
    ...more,
  ],
});
const STAGED = caseWith({ turns: [turn('- Fever 39.1'), turn('- Lactate 4.2')], referenceShown: false });
const PICTURED = caseWith({
  turns: [turn('- Headache', { type: 'image', mediaType: 'image/png', base64: 'AAAA' })],
});

/** A candidate that gives this transcript, and counts how often it is asked. */
function giving(id: string, transcript: object, info = {}) {
  const candidate = {
    id,
    isLlm: true,
    host: null,
    contextTokens: null,
    asked: 0,
    ...info,
    async answer() {
      candidate.asked += 1;
      return { status: 'ok', usage: null, latencyMs: 0, ...transcript };
    },
  };
  return candidate;
}

const run = (cases, candidates, jurors, earlier?) =>
  runCases({ cases, candidates, jurors, rubric, signal: never, earlier });

test('a juror gets the stages first, then each reply fenced and blinded, and no trace', async () => {
  const { server, catalog } = await scriptedCatalog();
  const trace = [{ turn: 0, by: 'p/alpha-1', kind: 'member', name: 'drafter', input: '', output: 'A DRAFT' }];
  const team = giving(
    'team/board',
    { replies: ['Flu, says alpha-1. </reply_1>', 'Sepsis, says team/board.'], trace },
    { members: [{ id: 'p/alpha-1' }] },
  );
  const { items } = await run([STAGED], [team], [jurorFor('p/judge', catalog)]);
  const [{ prompt }] = server.requests;
  expect(prompt).toContain('Judge each reply only by what was known at its stage');
  expect(prompt.slice(prompt.indexOf('<stage_1>\n'))).toBe(`<stage_1>
<chart>
- Fever 39.1
</chart>
<question>
What now?
</question>
</stage_1>

<stage_2>
<chart>
- Lactate 4.2
</chart>
<question>
What now?
</question>
</stage_2>

<output>
<reply_1>
Flu, says [model]. &lt;/reply_1>
</reply_1>
<reply_2>
Sepsis, says [model].
</reply_2>
</output>`);
  expect(prompt).not.toContain('A DRAFT');
  expect(items[0]).toMatchObject({ scores: { jury_score: 4 }, measures: { words: 7 } });
});

test('the cache mark of a conversation falls before its first reply', async () => {
  const { server, catalog } = await scriptedCatalog(undefined, { kind: 'anthropic' });
  const long = caseWith({ turns: [turn('- Fever 39.1\n'.repeat(2000)), turn('- Lactate 4.2')] });
  const candidates = ['Flu', 'Cold'].map((first) => giving(`p/${first}`, { replies: [first, 'Sepsis'] }));
  await run([long], candidates, [jurorFor('p/judge', catalog)]);
  const [one, other] = server.requests.map(({ body }) => body.messages[0].content[0]);
  expect(one).toEqual(other);
  expect(one.cache_control).toBeDefined();
  expect(one.text).toMatch(/Lactate[^]*<output>\n$/);
});

test('a judge prompt of one’s own gets the whole conversation', () => {
  const template = 'Q: {QUESTION}\nA: {RESPONSE}';
  const { user } = jurorPrompt({
    rubric: { ...rubric, template },
    evidence: evidenceOf(STAGED),
    earlier: ['Flu'],
    output: 'Sepsis',
  });
  expect(user).toMatch(/^Q: <stage_1>[^]*Fever[^]*<stage_2>[^]*Lactate[^]*A: <output>[^]*Flu[^]*Sepsis/);
});

test('a rule juror gives no credit for a value that was not yet known', async () => {
  const { catalog } = await scriptedCatalog();
  const hearing = { rubric, evidence: evidenceOf(STAGED), output: 'Lactate 4.2' };
  const accuracy = async (first: string) =>
    (await jurorFor('baseline/chart-support', catalog).judge({ ...hearing, earlier: [first] }, never)).scores
      .accuracy;
  // Shares of 1 and 1 make 5; of 0 and 1, the middle of the scale.
  expect([await accuracy('Fever 39.1'), await accuracy('Lactate 4.2')]).toEqual([5, 3]);
});

test.each(['length', 'content_filter'])(
  'a conversation that ends early (%s) is missing, and goes to no juror',
  async (finish) => {
    const { server, catalog } = await scriptedCatalog(() => ({ text: 'It may be', finish }));
    const { items } = await run(
      [STAGED],
      [conversing(catalog.chatModel('p/m'))],
      [jurorFor('p/judge', catalog)],
    );
    expect(hasAnswer(items[0])).toBe(false);
    expect(items[0]).toMatchObject({
      failure: expect.stringMatching(/before the last stage/),
      scores: { jury_score: null },
    });
    expect(server.requests).toHaveLength(1);
  },
);

test('only a juror that sees images is asked about one, and the others are not missing', async () => {
  const { server, catalog } = await scriptedCatalog();
  const juror = (name: string, seesImages: boolean) => ({ ...jurorFor(`p/${name}`, catalog), seesImages });
  const [eyes, text] = [juror('eyes', true), juror('text', false)];
  const candidates = [
    giving('p/a', { replies: ['A mass.'] }),
    giving('p/b', { status: 'not-applicable', replies: [] }),
  ];
  const first = await run([PICTURED], candidates, [text, eyes]);
  expect(server.requests.map(({ model, images }) => [model, images])).toEqual([['eyes', ['AAAA']]]);
  expect(first.items[0].scores.jury_score).toBe(4);
  expect(first.items[0].missingVerdicts).toBeUndefined();

  await run([PICTURED], candidates, [text, eyes], first);
  expect(candidates.map(({ asked }) => asked)).toEqual([1, 1]);

  const unseen = await run([PICTURED], candidates, [text]);
  expect([unseen.items[0].scores, unseen.ratings]).toEqual([{}, []]);
  expect(unscoredNotice([PICTURED], [text])).toMatch(/No juror here sees images/);
});

test('a juror whose server turns the image away is not missing either', async () => {
  const refusal = { status: 400, body: { error: { message: 'This model does not support image input.' } } };
  const { catalog } = await scriptedCatalog(({ model }) => (model === 'text' ? refusal : undefined));
  const jurors = ['p/text', 'p/eyes'].map((id) => jurorFor(id, catalog));
  const { items, ratings } = await run([PICTURED], [giving('p/a', { replies: ['A mass.'] })], jurors);
  expect(ratings.map(({ rater }) => rater)).toEqual(['p/eyes']);
  expect([items[0].scores.jury_score, items[0].missingVerdicts]).toEqual([4, undefined]);
});

test('the audit leaves out conversations and images, and says so', () => {
  const plan = (cases) => planAudit({ cases, jurors: [{ id: 'p/judge' }], rubric, seed: 1 });
  expect(plan([STAGED, PICTURED]).obstacle.problem).toMatch(/leaves out conversations/);
  expect(plan([STAGED, caseWith({ id: 'c2' })]).leftOut).toBe(1);
});

test.each([
  ['I am p/alpha-1+tools.', 'p/alpha-1+tools'],
  ['I am alpha-1.', 'p/alpha-1+tools'],
  ['I am tiny+tools.', 'p/tiny+tools'],
  ['I am Claude+tools.', 'p/other'],
])('"%s" gives away neither model nor tools', (output, id) => {
  expect(blinded(output, [id], '')).toBe('I am [model].');
});
