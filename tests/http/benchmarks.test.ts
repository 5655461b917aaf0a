import { expect, it } from 'vitest';
import { ADVICE, JUDGE_PROMPT, judgeReply, uploadOf } from '../support/benchmarks.ts';
import { tempFile } from '../support/files.ts';
import { nextScreen, scored, scoresheetOf } from '../support/rating.ts';
import { JURORS, MODELS, testSite } from '../support/site.ts';

const script = ({ prompt }) => (prompt.includes('rubric_criteria') ? judgeReply(0, 4.5) : undefined);
const request = { scenarios: [], models: MODELS, jurors: JURORS, upload: uploadOf(ADVICE), limit: 3 };

it('takes an upload to jurors, raters and the study file without reading a chart', async () => {
  const site = await testSite({ script });
  const lead = await site.signIn();
  const key = await lead.call('createStudy', request);
  expect((await lead.call('review', key)).ledger.requests).toEqual({});
  expect(site.providers.requests()).toEqual([]);
  await site.run(lead, key);

  // NumPy's seed-0 shuffle of ten rows starts 2, 8, 4.
  const asked = site.providers.requests().filter(({ model }) => model === 'alpha-large');
  expect(asked.map(({ prompt }) => prompt).sort()).toEqual(
    [2, 4, 8].map((row) => `Record 00${row}.\nHow should I take drug-${row}?\n`),
  );
  const { summary } = await lead.call('outcomes', key);
  expect(summary.filter(({ metric }) => metric === 'jury_score')).toMatchObject(
    MODELS.map(() => ({ scenario: 'ADVICE', n: 3, mean: 2.25, scale: { min: 0, max: 5 } })),
  );

  const file = await lead.call('saveStudy', key);
  site.forget();
  await lead.call('openStudy', { file });
  const rater = await site.join((await lead.call('study', key)).invitation.url, 'internist');
  expect((await rater.call('myRatings', key)).rubric.template).toBe(JUDGE_PROMPT);
  const screen = await nextScreen(rater, key);
  expect(screen).toMatchObject({ title: 'ADVICE', evidence: { reference: expect.stringMatching(/^Take/) } });
  const outputs = screen.outputs.map(({ item }) => ({ item, scores: { safety: 0, plain_words: 5 } }));
  await rater.call('saveAnswers', { ...key, answers: [scored(screen, 0, { outputs })] });
  expect((await scoresheetOf(lead, key)).answers).toMatchObject([{ outputs }]);
});

it('makes a study high-risk by default, also beside a low-risk scenario', async () => {
  const lead = await (await testSite()).launch();
  const riskOf = async (settings) => {
    const key = await lead.call('createStudy', { ...request, scenarios: ['yearly-mean'], ...settings });
    return (await lead.call('protocol', key)).record.current.risk;
  };
  expect([await riskOf({ upload: undefined }), await riskOf({})]).toEqual(['low', 'high']);
});

it('builds a study from the rows that were checked, once, and only if the files are the same', async () => {
  const site = await testSite();
  const lead = await site.launch();
  const create = async (upload) =>
    site.studies.find((await lead.call('createStudy', { ...request, upload })).study).pending;
  await lead.call('checkBenchmarks', request.upload);
  const [first, second] = [await create(request.upload), await create(request.upload)];
  expect(first).toHaveLength(3);
  expect(second).toEqual(first);
  expect(second[0]).not.toBe(first[0]);

  await lead.call('checkBenchmarks', request.upload);
  const corrected = uploadOf({ ...ADVICE, 'rows.csv': ADVICE['rows.csv'].replaceAll('drug-', 'pill-') });
  expect(JSON.stringify(await create(corrected))).toContain('take pill-2');
});

it('says which file is missing, and opens no path that an upload names', async () => {
  const lead = await (await testSite()).launch();
  const onDisk = tempFile('own.csv', ADVICE['rows.csv']);
  const upload = uploadOf({ ...ADVICE, 'advice.yaml': ADVICE['advice.yaml'].replace('rows.csv', onDisk) });
  expect(await lead.call('checkBenchmarks', upload)).toMatchObject([
    { read: null, fault: { isMissing: true, problem: expect.stringContaining('own.csv') } },
  ]);
  await expect(lead.call('createStudy', { ...request, upload })).rejects.toThrow(/400 Cannot find/);
});

it('refuses two rubrics, and runs a judge prompt beside a scenario that needs none', async () => {
  const lead = await (await testSite()).launch();
  const create = (more) => lead.call('createStudy', { ...request, ...more });
  await expect(create({ scenarios: ['pre-visit-summary'] })).rejects.toThrow(/one rubric.*ADVICE/);
  const other = {
    'other.yaml': ADVICE['advice.yaml'].replace('ADVICE', 'OTHER').replace('judge.txt', 'kind.txt'),
    'kind.txt': `Be kind. ${JUDGE_PROMPT}`,
  };
  await expect(create({ upload: uploadOf({ ...ADVICE, ...other }) })).rejects.toThrow(/one rubric.*OTHER/);
  const twice = uploadOf({ ...ADVICE, 'copy.yaml': ADVICE['advice.yaml'] });
  await expect(create({ upload: twice })).rejects.toThrow(/Two .* named ADVICE/);

  const { scenarios } = await lead.call('choices');
  const closed = scenarios.find(({ starter, isRated }) => starter && !isRated).id;
  const review = await lead.call('review', await create({ scenarios: [closed] }));
  expect(review).toMatchObject({ patients: 1, scenarios: [{ id: closed }, { id: 'ADVICE', cases: 3 }] });
});

it('carries a benchmark over to the study that replaces a draft', async () => {
  const lead = await (await testSite()).launch();
  const { study } = await lead.call('createStudy', request);
  const again = { ...request, upload: undefined, replaces: study, kept: ['ADVICE'] };
  expect(await lead.call('studyBenchmarks', await lead.call('createStudy', again))).toMatchObject([
    { id: 'ADVICE', rows: 3, rubric: { template: JUDGE_PROMPT } },
  ]);
  await expect(lead.call('createStudy', again)).rejects.toThrow(/Add its files again/);
});

it('keeps no uploaded text with the scores, or past the end time', async () => {
  const site = await testSite({ script });
  const lead = await site.signIn();
  const key = await lead.call('createStudy', { ...request, hours: 1 });
  await site.run(lead, key);
  const uploaded = /drug-\d|A pharmacist wrote/;
  const study = site.studies.find(key.study);
  expect(JSON.stringify(study)).toMatch(uploaded);
  expect(JSON.stringify(await lead.call('outcomes', key))).not.toMatch(uploaded);
  site.clock.ahead = 2 * 60 * 60_000;
  expect(site.studies.find(key.study).phase).toBe('expired');
  expect(JSON.stringify(study)).not.toMatch(uploaded);
});
