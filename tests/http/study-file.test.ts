import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { lock, unlock } from '../../client/files/lock.ts';
import { answersInFile, scoresFileOf } from '../../server/report/results/scores-file.ts';
import { ratingRows } from '../../server/report/results/scoresheet.ts';
import { studyFileOf } from '../../server/study/file/file.ts';
import { expire } from '../../server/study/lifetime.ts';
import { nextScreen, rateNext, scored, scoresheetOf } from '../support/rating.ts';
import { testSite } from '../support/site.ts';

const PASSPHRASE = 'a passphrase for tests';
const SAVED = new URL('../saved/', import.meta.url);

const clinicianRows = async (lead, key) =>
  ratingRows(await scoresheetOf(lead, key)).filter(({ role }) => role === 'clinician');

describe('the study file', () => {
  it('opens with the same items, codes and notes, and takes back what was rated after it was saved', async () => {
    const site = await testSite();
    const { lead, key, view } = await site.ranStudy();
    const { screen } = await rateNext(lead, key, 5);
    const notes = [{ screen: screen.id, revision: 1, comment: 'Kept.', marks: [] }];
    await lead.call('saveAnswers', { ...key, answers: [], notes });
    const file = await lead.call('saveStudy', key);
    const late = await site.join(view.invitation.url, 'hospitalist');
    const inTab = [
      (await rateNext(late, key, 2)).answer,
      (await rateNext(late, key, 3, { startedAt: 2 })).answer,
    ];
    const [before, mirror] = [await clinicianRows(lead, key), await scoresheetOf(lead, key)];

    site.forget();
    site.clock.ahead = 30 * 24 * 3_600_000;
    const back = await site.launch();
    expect(await back.call('openStudy', { file })).toEqual(key);
    expect(await back.call('screen', { ...key, screen: screen.id })).toEqual({ ...screen, notes: notes[0] });
    expect(await back.call('mergeAnswers', { ...key, answers: mirror.answers })).toEqual({
      new: 2,
      known: 1,
      foreign: 0,
    });
    const rater = await site.join(view.invitation.url, 'hospitalist');
    await rater.call('saveAnswers', { ...key, answers: inTab });
    await back.call('openStudy', { file });
    expect(await clinicianRows(back, key)).toEqual(before);
    expect(await rater.call('nextScreens', key)).toMatchObject({ left: 1 });
  });

  it('counts once a sheet that was rated again before the older scores came back', async () => {
    const site = await testSite();
    const { lead, key } = await site.ranStudy();
    const file = await lead.call('saveStudy', key);
    const { answer } = await rateNext(lead, key, 5);
    site.forget();
    await lead.call('openStudy', { file });
    await rateNext(lead, key, 1, { startedAt: 2 });
    await lead.call('saveAnswers', { ...key, answers: [answer] });
    expect((await clinicianRows(lead, key)).map(({ score }) => score)).toEqual([5, 5]);
  });

  it('opened over an earlier copy, brings its later patients and comments, and keeps what was rated meanwhile', async () => {
    const site = await testSite();
    const { lead, key } = await site.ranStudy({ jurors: [] });
    const earlier = await lead.call('saveStudy', key);
    const { screen } = await rateNext(lead, key, 5);
    const notes = { screen: screen.id, revision: 1, comment: 'Later.', marks: [] };
    await lead.call('saveAnswers', { ...key, answers: [], notes: [notes] });
    const other = await site.launch({ patient: site.sandbox.patients[1] });
    await other.call('addLaunchedPatient', key);
    await site.run(other, key);
    const later = await (await site.signIn()).call('saveStudy', key);

    site.forget();
    await lead.call('openStudy', { file: earlier });
    await rateNext(await site.join((await lead.call('study', key)).invitation.url, 'hospitalist'), key, 2);
    for (const file of [later, earlier]) await lead.call('openStudy', { file });
    expect(await lead.call('study', key)).toMatchObject({ patients: 2, screens: 6 });
    expect((await lead.call('screen', { ...key, screen: screen.id })).notes).toEqual(notes);
    expect((await clinicianRows(lead, key)).map(({ score }) => score)).toEqual([5, 5, 2, 2]);
  });

  describe('opened over a copy with other patients', () => {
    async function copies() {
      const site = await testSite();
      const { key } = await site.ranStudy({ jurors: [], probes: ['typos'] });
      const lead = await site.signIn();
      const add = async (place) =>
        (await site.launch({ patient: site.sandbox.patients[place] })).call('addLaunchedPatient', key);
      const save = () => lead.call('saveStudy', key);
      async function open(...files) {
        site.forget();
        for (const file of files) await lead.call('openStudy', { file });
      }
      return { site, lead, key, add, save, open };
    }

    it('takes in their cases, to be reviewed, in either order and once', async () => {
      const { add, save, open } = await copies();
      const earlier = await save();
      await add(1);
      const later = await save();
      const { patients, pending, ledger, skipped } = later.study;
      expect(pending).not.toEqual([]);
      for (const files of [
        [earlier, later, later],
        [later, earlier],
      ]) {
        await open(...files);
        expect((await save()).study).toMatchObject({ patients, pending, ledger, skipped });
      }
    });

    it('asks about the cohort as it now stands', async () => {
      const site = await testSite();
      const lead = await site.signIn();
      const [added, ...others] = site.sandbox.patients;
      const settings = { scenarios: ['cohort-sql'], models: ['baseline/abstain'], jurors: [], perPatient: 1 };
      const key = await lead.call('createStudy', { ...settings, patients: { ids: others.slice(0, 4) } });
      await site.phase(lead, key).toBe('review');
      const tooFew = await lead.call('saveStudy', key);
      await (await site.launch({ patient: added })).call('addLaunchedPatient', key);
      const enough = await lead.call('saveStudy', key);
      expect([tooFew.study.pending, enough.study.pending[0].patients.length]).toEqual([[], 5]);
      site.forget();
      for (const file of [tooFew, enough]) await lead.call('openStudy', { file });
      expect((await lead.call('saveStudy', key)).study.pending).toEqual(enough.study.pending);
    }, 60_000);

    it('gives a new code to a patient whose code stands for someone else', async () => {
      const { site, lead, key, add, save, open } = await copies();
      const first = await save();
      await add(1);
      await site.run(lead, key);
      const ran = await save();
      await open(first);
      await add(2);
      await lead.call('openStudy', { file: ran });
      const { patients, pending, cases } = (await save()).study;

      await open(ran);
      await add(2);
      expect(patients.map(({ code }) => code)).toEqual(['P01', 'P02', 'P03']);
      expect((await save()).study).toMatchObject({ patients, pending, cases });
    });
  });

  it('revives an expired study with the scores and revocations that came after the file', async () => {
    const site = await testSite();
    const { lead, key, view } = await site.ranStudy();
    const file = await lead.call('saveStudy', key);
    const rater = await site.join(view.invitation.url, 'hospitalist');
    await rateNext(rater, key, 2);
    await lead.call('setRaterRevoked', {
      ...key,
      rater: (await rater.call('myRatings', key)).rater,
      isRevoked: true,
    });
    site.clock.ahead = 48 * 3_600_000;
    const back = await site.launch();
    await back.call('openStudy', { file });
    expect(await clinicianRows(back, key)).toHaveLength(2);
    expect((await back.call('raters', key)).map(({ isRevoked }) => isRevoked)).toEqual([false, true]);
    expect((await nextScreen(back, key)).evidence.chart).toContain('Sex: female');
  });

  it('is given only to a sign-in that can read its charts, and not where the operator has switched it off', async () => {
    const site = await testSite();
    const { key } = await site.ranStudy();
    await expect(
      (await site.launch({ patient: site.sandbox.patients[1] })).call('saveStudy', key),
    ).rejects.toThrow('403');
    const strict = await (await testSite({ config: { studyFiles: false } })).ranStudy();
    await expect(strict.lead.call('saveStudy', strict.key)).rejects.toThrow('switched off');
    await expect(strict.lead.call('openStudy', { file: {} })).rejects.toThrow('switched off');
  });

  it('is refused when altered, newer, from another EHR or open under someone else', async () => {
    const site = await testSite();
    const { lead, key } = await site.ranStudy();
    const file = await lead.call('saveStudy', key);
    const altered = (change) => ({ ...file, study: { ...file.study, ...change } });
    for (const [content, reason] of [
      [{ some: 'json' }, 'not a Chartjury study file'],
      [{ ...file, version: 99 }, 'newer Chartjury'],
      [altered({ items: [] }), 'altered or damaged'],
      [altered({ items: [{ ...file.study.items[0], status: 'new' }] }), 'altered or damaged'],
      [altered({ items: [...file.study.items, file.study.items[0]] }), 'altered or damaged'],
      [altered({ raters: undefined }), 'altered or damaged'],
      [altered({ secret: 'guessed' }), 'altered or damaged'],
      [altered({ iss: 'https://ehr.example/fhir' }), 'another EHR'],
    ]) {
      await expect(lead.call('openStudy', { file: content })).rejects.toThrow(reason);
    }
    await expect((await site.launch({ clinician: 'locum' })).call('openStudy', { file })).rejects.toThrow(
      'Someone else',
    );
  });

  it('is encrypted, and tells a wrong passphrase from damage', async () => {
    const text = await lock({ note: 'creatinine' }, PASSPHRASE);
    expect(await unlock(`${text.replaceAll('\n', '\r\n')}\r\n`, PASSPHRASE)).toEqual({
      content: { note: 'creatinine' },
    });
    expect(await unlock(text, 'another passphrase')).toEqual({ fault: 'wrong-passphrase' });
    expect(await unlock(text.slice(0, -60), PASSPHRASE)).toEqual({ fault: 'damaged' });
    expect(await unlock('item,rater', PASSPHRASE)).toEqual({ fault: 'not-a-study' });
  });

  it('is not made of a study too large to open again', async () => {
    const site = await testSite();
    const { lead, key } = await site.ranStudy({ perPatient: 1 });
    const { cases, pending } = site.studies.find(key.study);
    pending.push(...Array(200).fill({ ...cases[0], omitted: ['x'.repeat(1e6)] }));
    await expect(lead.call('saveStudy', key)).rejects.toThrow(/413 .* over 200 MB.* scores and its report/);
  });

  it('is written in steps, yet is the study of one moment', async () => {
    const site = await testSite();
    const { key } = await site.ranStudy({ perPatient: 1 });
    const study = site.studies.find(key.study);
    study.pending.push({ ...study.cases[0], id: 'long', omitted: ['"é\\'.repeat(200_000)] });
    const before = structuredClone(study);
    const writing = studyFileOf(study);
    study.items.pop();
    study.ledger.excludedCases += 1;
    expect(JSON.parse(Buffer.concat(await writing).toString()).study).toEqual(before);

    const overtaken = studyFileOf(study);
    expire(study);
    await expect(overtaken).rejects.toThrow('erased');
  });

  // One for each format version. They are never made again: see tests/saved/README.md.
  it.each(readdirSync(SAVED).filter((name) => name.endsWith('.age')))('%s opens whole', async (name) => {
    const { content } = await unlock(readFileSync(new URL(name, SAVED), 'utf8'), PASSPHRASE);
    const site = await testSite();
    const lead = await site.signIn();
    const key = await lead.call('openStudy', {
      file: { ...content, study: { ...content.study, iss: site.sandbox.iss } },
    });
    const { items, cases, juryRatings, ledger, resolutions, raters } = content.study;
    expect((await lead.call('saveStudy', key)).study).toMatchObject({
      items,
      cases,
      juryRatings,
      ledger,
      resolutions,
      raters: expect.arrayContaining(raters),
    });
    expect((await clinicianRows(lead, key)).map(({ score }) => score)).toEqual([5, 5, 2, 2]);
    expect((await nextScreen(lead, key)).outputs[0].text).toBe('A scripted answer.');

    const scores = readFileSync(
      new URL(name.replace('study', 'scores').replace('.age', '.json'), SAVED),
      'utf8',
    );
    const answers = answersInFile(scores, name, key.study);
    expect(await lead.call('mergeAnswers', { ...key, answers })).toEqual({ new: 1, known: 2, foreign: 0 });
  });
});

describe('a scores file', () => {
  const answers = [{ ...scored({ id: 'v1', outputs: [{ item: 'i1' }] }, 3), rater: 'R-ABC234' }];
  const text = scoresFileOf({ study: 's1', answers });

  it('reads back as it was written', () => expect(answersInFile(text, 'a.json', 's1')).toEqual(answers));

  it.each([
    [text, 's2', 'a.json belongs to another study'],
    [text.slice(0, -9), 's1', 'not a whole Chartjury scores file'],
    [text.replace('"accuracy":3', '"accuracy":"x"'), 's1', 'altered or damaged'],
    [text.replace('"version":1', '"version":2'), 's1', 'newer Chartjury'],
  ])('is refused with the cause (%#)', (content, study, cause) => {
    expect(() => answersInFile(content, 'a.json', study)).toThrow(cause);
  });
});
