import { expect, test } from 'vitest';
import { defaultRubric } from '../../server/scoring/rubric.ts';
import { outbound } from '../../server/study/review/outbound.ts';
import { callsLeft } from '../../server/study/cost/planned-calls.ts';
import { caseWith, never, scriptedCatalog } from '../support/runs.ts';

const [turn] = caseWith().turns;
const image = { type: 'image', mediaType: 'image/png', base64: 'AAAA' } as const;
const pictured = caseWith({ turns: [turn, { indexTime: 1, parts: [image, turn.parts[2]] }] });

test.each(['openai', 'anthropic', 'openai-compatible'])(
  '%s is sent images, with tools or without',
  async (kind) => {
    const { server, catalog } = await scriptedCatalog(undefined, { kind });
    for (const id of ['p/m', 'p/m+tools']) await catalog.candidate(id).answer(pictured, never);
    expect(server.requests.map(({ images }) => images)).toEqual([[], ['AAAA'], [], ['AAAA']]);
  },
);

test.each([
  ['baseline/abstain', {}],
  ['p/o3-mini', {}],
  ['p/deepseek-chat+tools', {}],
  ['p/m', { images: false }],
  ['p/m', { images: ['other'] }],
])('%s with %o is sent nothing of an image case, and none is planned', async (id, config) => {
  const { server, catalog } = await scriptedCatalog(undefined, config);
  const candidate = catalog.candidate(id);
  expect(await candidate.answer(pictured, never)).toMatchObject({
    status: 'not-applicable',
    replies: [],
    cost: 0,
  });
  expect(server.requests).toEqual([]);
  const plan = {
    cases: [pictured],
    candidates: [candidate],
    jurors: [catalog.chatModel('p/other')],
    rubric: defaultRubric,
  };
  expect([[...callsLeft(plan)], outbound(plan)]).toEqual([[], []]);
  expect((await candidate.answer(caseWith(), never)).status).toBe('ok');
});

test.each([
  [500, 'image input is not supported - hint: if this is unexpected, you may need to provide the mmproj'],
  [400, 'm is not a multimodal model'],
  [400, 'Invalid content type. image_url is only supported by certain models.'],
  [404, 'No endpoints found that support image input'],
])('after %i "%s", the model is not applicable and is sent no more images', async (status, message) => {
  const { server, catalog } = await scriptedCatalog(() => ({ status, body: { error: { message } } }));
  const task = caseWith({ turns: pictured.turns.slice(1) });
  const candidate = catalog.candidate('p/m');
  for (const transcript of [await candidate.answer(task, never), await candidate.answer(task, never)]) {
    expect(transcript).toMatchObject({ status: 'not-applicable', replies: [], cost: 0 });
    expect(transcript.failure).toBeUndefined();
  }
  expect(server.requests).toHaveLength(1);
  expect((await candidate.answer(caseWith(), never)).status).toBe('failed');
});

test('a picture that the server cannot read is a failure', async () => {
  const body = { error: { message: 'You uploaded an unsupported image.' } };
  const { catalog } = await scriptedCatalog(({ images }) => (images[0] ? { status: 400, body } : undefined));
  expect((await catalog.candidate('p/m').answer(pictured, never)).status).toBe('failed');
});
