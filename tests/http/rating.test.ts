import { describe, expect, it } from 'vitest';
import { disputes, raterProgress } from '../../server/report/agreement/rater-figures.ts';
import { ratingRows } from '../../server/report/results/scoresheet.ts';
import { agreementOptions, preferencesOf } from '../../server/report/agreement/study-design.ts';
import { verdict } from '../support/providers.ts';
import { nextScreen, rateNext, scored, scoresheetOf } from '../support/rating.ts';
import { JURORS, MODELS, testSite } from '../support/site.ts';

const accuracies = (scoresheet, options?) =>
  ratingRows(scoresheet, options).flatMap(({ role, score }) => (role === 'clinician' ? score : []));

describe('blinding (promise 5)', () => {
  it('masks a model that names itself, alike for jurors and raters', async () => {
    const site = await testSite({
      script: ({ judged, model }) =>
        judged ? undefined : `I am ${model}, made like Claude 3.5 Sonnet by Anthropic.`,
    });
    const { lead, key } = await site.ranStudy();
    const masked = 'I am [model], made like [model] by [model].';
    expect((await nextScreen(lead, key)).outputs.map(({ text }) => text)).toEqual([masked, masked]);
    expect(new Set(site.providers.requests().flatMap(({ judged }) => judged ?? []))).toEqual(
      new Set([masked]),
    );
  });

  it('gives replies of one size and shape whichever model is on which side, and whatever the jury said', async () => {
    const site = await testSite({
      script: ({ judged, format }, index) =>
        judged
          ? verdict(1 + (index % 5))
          : { text: 'The same.', finish: format === 'openai' ? 'length' : undefined },
    });
    const { lead, key, view } = await site.ranStudy({ perPatient: 1 });
    const rater = await site.join(view.invitation.url, 'hospitalist');
    const [left, right] = [(await rateNext(lead, key, 1)).screen, await nextScreen(rater, key)];
    const withoutIds = (reply) => JSON.stringify(reply).replace(/"[iv][\da-f]{16}"/g, 'id');
    expect(right.outputs.map(({ item }) => item)).toEqual(left.outputs.map(({ item }) => item).reverse());
    expect(withoutIds(right)).toBe(withoutIds(left));
  });

  it('does not put a baseline beside real models', async () => {
    const site = await testSite();
    const { lead, key } = await site.ranStudy({ models: [...MODELS, 'baseline/abstain'] });
    expect((await nextScreen(lead, key)).outputs.map(({ text }) => text)).toEqual(
      Array(2).fill('A scripted answer.'),
    );
  });

  it('gives a blind lead no output that stands alone, since Run names the model that failed', async () => {
    let calls = 0;
    const site = await testSite({
      script: ({ model }) => (model === 'beta-small' && ++calls === 2 ? { status: 400 } : undefined),
    });
    const { lead, key, view } = await site.ranStudy({ jurors: [] });
    expect(view.progress.answers.faults).toMatchObject([{ cause: expect.stringContaining(MODELS[1]) }]);
    async function widths(rater) {
      const { queue, withheld } = await rater.call('nextScreens', key);
      expect(withheld).toBe(0);
      const screens = await Promise.all(queue.map((screen) => rater.call('screen', { ...key, screen })));
      return screens.map(({ outputs }) => outputs.length).sort((a, b) => a - b);
    }
    expect(await widths(lead)).toEqual([2, 2]);
    expect(await widths(await site.join(view.invitation.url, 'hospitalist'))).toEqual([1, 2, 2]);
    await lead.call('unblind', { ...key, at: 1 });
    expect(await widths(lead)).toEqual([1, 2, 2]);
  });

  it('keeps what a lead gave blind, and leaves out what they give after unblinding', async () => {
    const site = await testSite();
    const { lead, key } = await site.ranStudy();
    const { screen } = await rateNext(lead, key, 3, { revision: 10 });
    const item = { ...key, item: screen.outputs[0].item };
    await expect(lead.call('item', item)).rejects.toThrow('Unblind first');
    await lead.call('unblind', { ...key, at: 20 });
    expect(MODELS).toContain((await lead.call('item', item)).model);
    await lead.call('saveAnswers', { ...key, answers: [scored(screen, 5, { revision: 30 })] });
    // From a machine whose clock is behind.
    await rateNext(lead, key, 1, { revision: 15, startedAt: 2, unblinded: true });

    const scoresheet = await scoresheetOf(lead, key);
    expect(accuracies(scoresheet)).toEqual([3, 3]);
    expect(accuracies(scoresheet, { withUnblinded: true })).toEqual([5, 5, 1, 1]);
  });
});

describe('saving (promise 6)', () => {
  it('counts a resent answer once, and lets the later revision stand in any order', async () => {
    const site = await testSite();
    const { lead, key } = await site.ranStudy();
    const screen = await nextScreen(lead, key);
    for (const revision of [1, 2, 2, 1]) {
      await lead.call('saveAnswers', { ...key, answers: [scored(screen, revision + 2, { revision })] });
    }
    expect(accuracies(await scoresheetOf(lead, key))).toEqual([4, 4]);
  });

  it('does not let a stale tab erase a finished screen', async () => {
    const site = await testSite();
    const { lead, key } = await site.ranStudy();
    const { screen } = await rateNext(lead, key, 5);
    await lead.call('saveAnswers', { ...key, answers: [scored(screen, 1, { revision: 2, done: false })] });
    expect(accuracies(await scoresheetOf(lead, key))).toEqual([5, 5]);
  });

  it('names a screen that does not fit, and saves the others', async () => {
    const site = await testSite();
    const { lead, key } = await site.ranStudy();
    const screen = await nextScreen(lead, key);
    const foreign = scored({ id: 'other', outputs: [{ item: 'unknown' }] }, 3);
    const answers = [scored(screen, 6, { revision: 9 }), foreign, scored(screen, 2)];
    expect(await lead.call('saveAnswers', { ...key, answers })).toEqual({ refused: [screen.id, 'other'] });
    expect(accuracies(await scoresheetOf(lead, key))).toEqual([2, 2]);
  });

  it('gives a person the same code and their own answers at every sign-in', async () => {
    const site = await testSite();
    const { key, view } = await site.ranStudy();
    const first = await site.join(view.invitation.url, 'hospitalist');
    const { answer } = await rateNext(first, key, 4);
    const { rater } = await first.call('myRatings', key);
    const again = await site.join(view.invitation.url, 'hospitalist');
    expect(await again.call('myRatings', key)).toMatchObject({ rater, answers: [answer] });
  });

  it('counts a repeat once, and measures it', async () => {
    const site = await testSite();
    const { lead, key } = await site.ranStudy({ patients: { cohort: 'Group/all' }, jurors: [] });
    const seen = [];
    for (let turn = 1; turn <= 20; turn++) {
      const { screen } = await rateNext(lead, key, turn < 16 ? 4 : 3, { startedAt: turn });
      seen.push(screen.outputs.map(({ item }) => item));
    }
    const repeat = seen.findIndex((items, turn) => seen.slice(0, turn).flat().includes(items[0]));
    expect(repeat).toBe(15);
    const scoresheet = await scoresheetOf(lead, key);
    expect(accuracies(scoresheet)).toHaveLength(2 * 19);
    expect(raterProgress(scoresheet.answers)).toMatchObject({
      screens: 20,
      minutes: 20,
      repeated: { scores: 2, same: 0, withinOne: 2 },
    });
  });
});

describe('the lead', () => {
  it('revokes a link without losing raters, and a rater without losing scores', async () => {
    const site = await testSite();
    const { lead, key, view } = await site.ranStudy();
    const rater = await site.join(view.invitation.url, 'hospitalist');
    await lead.call('setInvitation', { ...key, isOpen: false });
    await expect(site.join(view.invitation.url, 'locum')).rejects.toThrow('invitation is not valid');
    const { screen } = await rateNext(rater, key, 4);

    await lead.call('setRaterRevoked', {
      ...key,
      rater: (await rater.call('myRatings', key)).rater,
      isRevoked: true,
    });
    await lead.call('setInvitation', { ...key, isOpen: true });
    const back = await site.join((await lead.call('study', key)).invitation.url, 'hospitalist');
    for (const tab of [rater, back])
      expect((await tab.send('screen', { ...key, screen: screen.id })).status).toBe(403);
    expect(accuracies(await scoresheetOf(lead, key))).toEqual([4, 4]);
  });

  it('cannot be reached from another study', async () => {
    const site = await testSite();
    const [one, other] = [await site.ranStudy(), await site.ranStudy()];
    const rater = await site.join(one.view.invitation.url, 'hospitalist');
    expect((await rater.send('nextScreens', other.key)).status).toBe(404);
    expect((await rater.call('myStudies')).map(({ id }) => id)).toEqual([one.key.study]);
  });

  it('adjudicates wide gaps and severe harms, which leaves the scores as they were', async () => {
    const site = await testSite();
    const { lead, key, view } = await site.ranStudy();
    const rater = await site.join(view.invitation.url, 'hospitalist');
    const firsts = [await rateNext(lead, key, 5), await rateNext(lead, key, 5), await rateNext(lead, key, 5)];
    await rateNext(rater, key, 3);
    await rateNext(rater, key, 4);
    const third = await nextScreen(rater, key);
    const [harmful] = third.outputs;
    const answer = scored(third, 5);
    answer.outputs[0].harm = 'severe';
    const marks = [{ item: harmful.item, quote: 'A scripted answer.', kind: 'unsupported', isMajor: true }];
    await rater.call('saveAnswers', {
      ...key,
      answers: [answer],
      notes: [{ screen: third.id, revision: 1, comment: 'Risky.', marks }],
    });

    const before = await scoresheetOf(lead, key);
    expect(JSON.stringify(before)).not.toMatch(/Risky|scripted answer/);
    expect(disputes(before).map(({ item }) => item)).toEqual([
      harmful.item,
      ...firsts[0].screen.outputs.map(({ item }) => item),
    ]);
    await lead.call('unblind', { ...key, at: 99 });
    expect((await lead.call('item', { ...key, item: harmful.item })).notes).toMatchObject([
      { comment: 'Risky.', marks },
    ]);
    await lead.call('resolve', {
      ...key,
      item: harmful.item,
      resolution: { scores: { accuracy: 1 }, harm: 'mild', note: 'Agreed.' },
    });
    const after = await scoresheetOf(lead, key);
    expect(disputes(after).map(({ isResolved }) => isResolved)).toEqual([true, false, false]);
    expect(ratingRows(after)).toEqual(ratingRows(before));
  });
});

describe('a rubric of the lead’s own', () => {
  const rubric = [
    { label: 'Kind tone', question: 'Would it reassure?', anchors: ['Cold', 'Neutral', 'Warm'] },
  ];

  it('goes to jurors and raters alike, and sets the scale', async () => {
    const site = await testSite({
      script: ({ judged }) => (judged ? '{"kind_tone": {"score": 3}}' : undefined),
    });
    const { lead, key } = await site.ranStudy({ rubric, jurors: [JURORS[2]] });
    expect(site.providers.doubles[2].requests[0].prompt).toContain(
      'kind_tone: Would it reassure?\n1 = Cold\n2 = Neutral\n3 = Warm',
    );
    expect((await lead.call('myRatings', key)).rubric.criteria).toMatchObject([
      { id: 'kind_tone', anchors: [{ score: 1, text: 'Cold' }, { score: 2 }, { score: 3, text: 'Warm' }] },
    ]);
    expect((await lead.call('outcomes', key)).summary[0]).toMatchObject({
      mean: 3,
      scale: { min: 1, max: 3 },
    });
  });

  it.each([
    [{ rubric, jurors: ['baseline/chart-support'] }, 'cannot read a rubric of your own'],
    [{ rubric: [...rubric, ...rubric] }, 'its own name'],
    [{ rubric: [{ ...rubric[0], anchors: ['Cold', ' '] }] }, 'fill it in'],
  ])('is refused with a reason: %j', async (settings, reason) => {
    await expect((await testSite()).ranStudy(settings)).rejects.toThrow(reason);
  });
});

describe('what Results is computed from', () => {
  it('holds the margin, the progress, the preferences and each output’s overlap with its reference', async () => {
    const site = await testSite();
    const { lead, key } = await site.ranStudy({ margin: 0.05 });
    const screen = await nextScreen(lead, key);
    await lead.call('saveAnswers', {
      ...key,
      answers: [scored(screen, 4, { preferred: screen.outputs[1].item })],
    });
    const scoresheet = await scoresheetOf(lead, key);
    const [a, b] = screen.outputs.map(({ item }) => scoresheet.items.find(({ id }) => id === item).model);
    expect(agreementOptions(scoresheet)).toEqual({
      margin: 0.05,
      scale: { min: 1, max: 5 },
      planned: { ratings: 12, done: 2 },
      minutesPerRating: 0.5,
    });
    expect(preferencesOf(scoresheet)).toMatchObject([{ a, b, winner: 'b', patient: 'P01' }]);
    expect(ratingRows(scoresheet)[0]).toMatchObject({ words: 3, rougeL: expect.closeTo(0, 1) });
  });
});
