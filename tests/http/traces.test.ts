import { expect, test } from 'vitest';
import { rateNext } from '../support/rating.ts';
import { MODELS, testSite } from '../support/site.ts';

const [ALPHA, BETA] = MODELS;
const steps = [
  { name: 'drafter', model: BETA, role: 'Draft it.' },
  { name: 'reviewer', model: ALPHA, role: 'Check it.' },
];

function script({ prompt, judged, tools, toolResults }) {
  if (judged) return undefined;
  if (tools.length > 0 && toolResults.length === 0)
    return { toolCalls: [{ name: 'calculate', input: { expression: '1234*2' } }] };
  if (tools.length > 0) return 'I am alpha-large+tools. Creatinine is rising [ref1].';
  if (prompt.includes('Draft it.')) return 'A rough sketch.';
  return `I am ${prompt.includes('Check it.') ? 'team/ward-board' : 'beta-small'}. Creatinine is rising.`;
}

test('a rater cannot tell an agent or a team from a model, and the lead sees traces once unblinded', async () => {
  const site = await testSite({ script, config: { teams: { 'ward-board': { steps } } } });
  const { lead, key, view } = await site.ranStudy({
    models: [BETA, `${ALPHA}+tools`, 'team/ward-board'],
    perPatient: 1,
  });
  const rater = await site.join(view.invitation.url, 'hospitalist');
  const { screen } = await rateNext(rater, key, 4);
  await rater.call('myRatings', key);
  expect(screen.outputs).toEqual(
    Array(3).fill({ item: expect.any(String), text: 'I am [model]. Creatinine is rising.' }),
  );
  const request = ({ item }) => ({ ...key, item });
  expect((await rater.send('item', request(screen.outputs[0]))).status).toBeOneOf([403, 404]);

  const secrets =
    /1234\*2|rough sketch|\bref1\b|ward-board|alpha-large|beta-small|\+tools|"trace"|toolUse|drafter/;
  expect(rater.received.join()).not.toMatch(secrets);
  const verdicts = site.providers.requests().filter(({ judged }) => judged);
  expect(verdicts.length).toBeGreaterThanOrEqual(9);
  expect(verdicts.map(({ prompt }) => prompt).join()).not.toMatch(secrets);

  await expect(lead.call('item', request(screen.outputs[0]))).rejects.toThrow(/Unblind first/);
  await lead.call('unblind', { ...key, at: 1 });
  const items = await Promise.all(screen.outputs.map((output) => lead.call('item', request(output))));
  const firstSteps = Object.fromEntries(items.map(({ model, trace }) => [model, trace[0]?.output]));
  expect(firstSteps).toEqual({
    [BETA]: undefined,
    [`${ALPHA}+tools`]: expect.stringContaining('2468'),
    'team/ward-board': 'A rough sketch.',
  });

  const traces = /1234\*2|rough sketch/;
  expect(JSON.stringify(await lead.call('outcomes', key))).not.toMatch(traces);
  const file = await lead.call('saveStudy', key);
  site.forget();
  await lead.call('openStudy', { file });
  expect(await Promise.all(screen.outputs.map((output) => lead.call('item', request(output))))).toEqual(
    items,
  );
  site.clock.ahead = 25 * 3_600_000;
  expect(JSON.stringify(site.studies.find(key.study))).not.toMatch(traces);
});

test('the preview holds all that an agent and a team’s members are first sent', async () => {
  const site = await testSite({ script, config: { teams: { 'ward-board': { steps } } } });
  const models = [`${ALPHA}+tools`, 'team/ward-board'];
  const { lead, key } = await site.ranStudy({ models, jurors: [], perPatient: 1 });
  const preview = await lead.call('casePreview', { ...key, scenario: 'pre-visit-summary', position: 0 });
  const [agent, ...members] = ['', 'Draft it.', 'Check it.'].map((role) =>
    site.providers.requests().find(({ tools, prompt }) => (role ? prompt.includes(role) : tools.length > 0)),
  );

  const { instructions, input, tools } = agent.body;
  expect(input).toMatchObject([{ content: preview.agentTurns[0].map(({ text }) => ({ text })) }]);
  expect(preview.agentInstructions).toContain(instructions);
  expect(tools).toHaveLength(4);
  for (const { description, parameters } of tools)
    expect(preview.agentInstructions).toContain(`${description}\n${JSON.stringify(parameters)}`);

  for (const { prompt } of members) {
    const brief = prompt
      .replace(`${preview.prompt}\n\n`, '')
      .replace('A rough sketch.', '[the draft goes here]');
    expect(preview.teamBriefs).toContain(brief);
  }
});
