import { describe, expect, it } from 'vitest';
import { routes } from '../../server/http/api.ts';
import { verdict } from '../support/providers.ts';
import { nextScreen, rateNext, scored, scoresheetOf } from '../support/rating.ts';
import { JURORS, MODELS, testSite } from '../support/site.ts';

describe('review', () => {
  it('sends nothing before the run, and then exactly the text that was shown, to the hosts shown', async () => {
    const site = await testSite();
    const lead = await site.launch();
    const settings = {
      scenarios: ['explain-results'],
      models: [MODELS[0]],
      jurors: [JURORS[2]],
      perPatient: 1,
    };
    const key = await lead.call('createStudy', settings);
    const { hosts, batch } = await lead.call('review', key);
    const preview = await lead.call('casePreview', { ...key, scenario: 'explain-results', position: 0 });
    expect(site.providers.requests()).toEqual([]);

    await lead.call('startRun', { ...key, batch });
    expect((await lead.send('startRun', { ...key, batch })).status).toBe(409);
    await site.phase(lead, key).toBe('rating');

    const [north, south, east] = site.providers.doubles;
    expect(hosts.map(({ host, calls }) => [host, calls])).toEqual([
      [north.host, 1],
      [east.host, 1],
    ]);
    expect(north.requests.map(({ prompt }) => prompt)).toEqual([preview.prompt]);
    expect(east.requests.map(({ prompt }) => prompt)).toEqual([
      preview.jurorPrompt.replace("[the model's output goes here]", 'A scripted answer.'),
    ]);
    expect(south.requests).toEqual([]);
  });

  it('keeps one draft when the lead goes back and changes the set-up', async () => {
    const site = await testSite();
    const lead = await site.launch();
    const settings = { scenarios: ['egfr'], models: ['baseline/abstain'], jurors: [] };
    const first = await lead.call('createStudy', settings);
    const second = await lead.call('createStudy', { ...settings, replaces: first.study });
    expect((await lead.call('myStudies')).map(({ id }) => id)).toEqual([second.study]);
  });
});

describe('the EHR decides who sees whom (promise 4)', () => {
  it('offers a rater no case whose patient their token cannot read', async () => {
    const site = await testSite();
    const { key, view } = await site.ranStudy({}, { patient: site.sandbox.patients[1] });
    const locum = await site.join(view.invitation.url, 'locum');
    const hospitalist = await site.join(view.invitation.url, 'hospitalist');
    expect(await locum.call('nextScreens', key)).toMatchObject({ queue: [], withheld: 3 });
    expect((await hospitalist.call('nextScreens', key)).queue).toHaveLength(3);
  });

  it('counts no screen as left that a one-patient launch can never see', async () => {
    const site = await testSite();
    const { lead, key } = await site.ranStudy({ jurors: [] });
    const other = await site.launch({ patient: site.sandbox.patients[1] });
    await other.call('addLaunchedPatient', key);
    await site.run(other, key);
    // The lead's own patient comes first, so that the other is never tried.
    const { sheets, cases } = site.studies.find(key.study);
    const ofFirst = (sheet) => cases.find(({ id }) => id === sheet.case).patients[0] === 'P01';
    sheets.sort((a, b) => ofFirst(b) - ofFirst(a));
    expect(await lead.call('nextScreens', key)).toMatchObject({ left: 3, withheld: 3 });
  });

  it('offers no case that holds a resource type that the token cannot read', async () => {
    const site = await testSite({ sandbox: { withheldTypes: { hospitalist: ['DocumentReference'] } } });
    const { key, view } = await site.ranStudy({ scenarios: ['pre-visit-summary', 'explain-results'] });
    const rater = await site.join(view.invitation.url, 'hospitalist');
    for (let screens = 0; screens < 3; screens++) {
      expect((await rateNext(rater, key, 3)).screen.title).toBe('Explain results to the patient');
    }
    expect(await rater.call('nextScreens', key)).toEqual({ queue: [], left: 0, withheld: 3 });
  });

  it('shows the lead no text when they come back from another patient’s chart', async () => {
    const site = await testSite();
    const { lead, key } = await site.ranStudy();
    const { id } = await nextScreen(lead, key);
    const elsewhere = await site.launch({ patient: site.sandbox.patients[1] });
    const preview = { ...key, scenario: 'pre-visit-summary', position: 0 };
    expect((await elsewhere.send('casePreview', preview)).status).toBe(403);
    expect((await elsewhere.send('screen', { ...key, screen: id })).status).toBe(403);
    expect((await elsewhere.send('outcomes', key)).status).toBe(200);
  });

  it('refuses a provider that is only in the environment for charts that may be real', async () => {
    const site = await testSite({ env: { OPENAI_API_KEY: 'dummy' } });
    const lead = await site.launch();
    expect((await lead.call('choices')).providers.map(({ name }) => name)).not.toContain('openai');
    const settings = { scenarios: ['egfr'], models: ['baseline/abstain'], jurors: ['openai/any'] };
    await expect(lead.call('createStudy', settings)).rejects.toThrow(/403 .*"openai".* is not approved/);
  });

  it('refuses every route to the wrong person', async () => {
    const site = await testSite();
    const { key, view } = await site.ranStudy();
    const wrongPeople = {
      signedIn: [[site.tab(), 401]],
      rater: [
        [site.tab('made-up'), 401],
        [await site.launch({ clinician: 'locum' }), 404],
      ],
      lead: [
        [site.tab(), 401],
        [await site.launch({ clinician: 'locum' }), 404],
        [await site.join(view.invitation.url, 'hospitalist'), 403],
      ],
    };
    const open = Object.entries(routes).filter(([, { audience }]) => audience === 'anyone');
    expect(open.map(([name]) => name)).toEqual([
      'site',
      'beginLaunch',
      'beginInvited',
      'finishLaunch',
      'signOut',
    ]);
    for (const [name, { audience }] of Object.entries(routes)) {
      for (const [person, status] of wrongPeople[audience] ?? []) {
        expect([name, (await person.send(name, key)).status]).toEqual([name, status]);
      }
    }
  });
});

it('leaves a rule-based juror out of the jury score beside an LLM juror', async () => {
  const site = await testSite({ script: ({ judged }) => (judged ? verdict(5) : undefined) });
  const { lead, key } = await site.ranStudy({ jurors: [JURORS[0], 'baseline/chart-support'] });
  const { summary } = await lead.call('outcomes', key);
  expect(summary.filter(({ metric }) => metric === 'jury_score').map(({ mean }) => mean)).toEqual([5, 5]);
});

it('leaves a case’s twins out with it', async () => {
  const lead = await (await testSite()).launch();
  const settings = { scenarios: ['egfr'], models: [MODELS[0]], jurors: [], perPatient: 2, probes: ['typos'] };
  const key = await lead.call('createStudy', settings);
  expect(await lead.call('review', key)).toMatchObject({ pending: 8, twins: 6 });
  await lead.call('leaveOutCase', { ...key, case: 'egfr-P01-1' });
  expect(await lead.call('review', key)).toMatchObject({ pending: 4, twins: 3 });
});

describe('lifetime', () => {
  it.each(['cancel', 'endStudy'])('%s stops the calls under way', async (action) => {
    const site = await testSite({ script: () => ({ fault: 'hang' }) });
    const lead = await site.launch();
    const key = await lead.call('createStudy', { scenarios: ['egfr'], models: [MODELS[0]], jurors: [] });
    await lead.call('startRun', { ...key, batch: (await lead.call('review', key)).batch });
    const { load } = site.providers.doubles[0];
    await expect.poll(() => load.now, { timeout: 20_000 }).toBeGreaterThan(0);
    await lead.call(action, key);
    await expect.poll(() => load.now, { timeout: 20_000 }).toBe(0);
    expect((await lead.send('study', key)).body).toMatchObject(
      action === 'endStudy' ? { code: 'not-found' } : { phase: 'rating', stopped: 'The run was cancelled.' },
    );
  });

  it('outlives a sign-in; at its end time it keeps bare scores, and those for a week', async () => {
    const site = await testSite();
    const { lead, key, view } = await site.ranStudy();
    const { screen, answer } = await rateNext(lead, key, 4);
    await lead.call('saveAnswers', {
      ...key,
      answers: [],
      notes: [{ screen: screen.id, revision: 1, comment: 'Private.', marks: [] }],
    });
    const unsent = scored(await nextScreen(lead, key), 2);
    site.clock.ahead = 23 * 3_600_000;
    expect((await lead.send('study', key)).status).toBe(401);
    expect((await (await site.launch()).send('screen', { ...key, screen: screen.id })).status).toBe(200);

    site.clock.ahead = 24 * 3_600_000;
    const late = await site.launch();
    await late.call('unblind', { ...key, at: 10 });
    await late.call('saveAnswers', { ...key, answers: [unsent] });
    const { answers, verdicts } = await scoresheetOf(late, key);
    expect(answers).toMatchObject([answer, unsent]);
    expect(verdicts).toHaveLength(18);
    const asked = {
      ...key,
      screen: screen.id,
      item: answer.outputs[0].item,
      scenario: 'pre-visit-summary',
      position: 0,
    };
    for (const name of ['screen', 'item', 'casePreview', 'saveStudy', 'nextScreens', 'addLaunchedPatient']) {
      expect([name, (await late.send(name, asked)).status]).toEqual([name, 409]);
    }
    await expect(site.join(view.invitation.url, 'hospitalist')).rejects.toThrow('invitation is not valid');
    expect(JSON.stringify(site.studies.all())).not.toMatch(
      new RegExp(`creatinine \\d|mg/dL|scripted|Private\\.|${site.sandbox.patients[0]}`, 'i'),
    );

    site.clock.ahead = 8 * 24 * 3_600_000;
    expect((await (await site.launch()).send('answers', key)).status).toBe(404);
  });
});
