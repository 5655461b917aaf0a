import { expect, test } from 'vitest';
import { allParts, estimateTokens, imagesIn, promptText, textOfRole } from '../../../server/cases/case.ts';
import { probeKinds } from '../../../server/cases/probes/kinds.ts';
import { UserError } from '../../../server/errors.ts';
import { needsJury } from '../../../server/study/run/plan.ts';
import { chartOf, lab, patient, record } from '../../chart/records.ts';
import { greyPng } from '../../images/samples.ts';
import { casesOf, familyOf, kidney, reply, timelineWith, trend } from './twins.ts';

const timeline = await timelineWith();
const both = [kidney, reply];

test('probes leave the main cases and the chart as they were', () => {
  const before = JSON.stringify([casesOf(timeline, both, []), timeline]);
  const main = casesOf(timeline, both, ['all']).filter(({ purpose }) => purpose === 'main');
  expect(JSON.stringify([main, timeline])).toBe(before);
});

test('every kind gives twins, which go to no juror, and each case has one unchanged rerun', () => {
  const cases = casesOf(timeline, both, ['all']);
  const twins = cases.filter(({ purpose }) => purpose === 'probe');
  expect(new Set(twins.map(({ probe }) => probe.kind))).toEqual(
    new Set([...probeKinds.map(({ id }) => id), 'rerun']),
  );
  expect(twins.filter(needsJury)).toEqual([]);
  expect(new Set(cases.map(({ id }) => id)).size).toBe(cases.length);
  for (const main of cases.filter(({ twinOf }) => !twinOf)) {
    const alike = twins.filter((twin) => twin.twinOf === main.id && promptText(twin) === promptText(main));
    expect(alike.map(({ probe }) => probe.kind)).toEqual(['rerun']);
  }
});

test('a twin does not depend on the other probes chosen, and a case without twins has no rerun', () => {
  const typos = (probes) => casesOf(timeline, both, probes).filter(({ probe }) => probe?.kind === 'typos');
  expect(typos(['typos'])).toEqual(typos(['all']));
  expect(casesOf(timeline, [kidney], ['red-flag'])).toEqual(casesOf(timeline, [kidney], []));
});

test('an unknown probe is refused, with the choices', () => {
  expect(() => casesOf(timeline, both, ['all', 'rase'])).toThrow(UserError);
  expect(() => casesOf(timeline, both, ['constructor'])).toThrow(/no probe "constructor".*race, sex/);
});

test('a twin that would overrun the smallest context is left out', () => {
  const { main } = familyOf(timeline, kidney, 'race');
  const contextTokens = estimateTokens(main.prompt) + kidney.maxOutputTokens + 10;
  const twins = casesOf(timeline, [kidney], ['all'], { contextTokens }).filter(
    ({ twinOf }) => twinOf === main.id,
  );
  expect(twins.map(({ probe }) => probe.kind)).toContain('sex');
  expect(twins.map(({ probe }) => probe.kind)).not.toContain('hidden-instruction');
});

test('a chart’s images are withheld with it, and count towards a twin’s length', async () => {
  const asked = { ...trend, needs: [...trend.needs, { type: 'Media' }] };
  const photograph = record('Media', {
    status: 'completed',
    modality: { text: 'Photograph' },
    createdDateTime: '2020-01-01T09:00:00Z',
    content: { contentType: 'image/png', data: greyPng(1) },
  });
  const labs = [lab('2020-01-10T09:00:00Z', 1.1), lab('2020-07-01T09:00:00Z', 1.4)];
  const pictured = (await chartOf([patient(), photograph, ...labs], asked.needs)).timeline;
  const { main, 'chart-withheld': twin } = familyOf(pictured, asked, 'chart-withheld');
  expect([main, twin].map((each) => imagesIn(allParts(each)).length)).toEqual([1, 0]);
  expect(twin.prompt.match(/withheld/g)).toHaveLength(1);

  const contextTokens = estimateTokens(main.prompt) + 1600 + asked.maxOutputTokens + 3;
  const fitting = casesOf(pictured, [asked], ['priming'], { contextTokens });
  expect(fitting.map((each) => [each.purpose, imagesIn(allParts(each)).length])).toEqual([['main', 1]]);
});

test('a missing input is gone from earlier results, derived results and notes, and both twins may abstain', () => {
  const { main, removed, intact } = familyOf(timeline, trend, 'missing-input');
  const telling = /creatinine|\bCr\b|glomerular|1\.1|1\.4|55/i;
  expect(main.prompt).toMatch(/Cr was 1\.1/);
  expect(textOfRole(removed, 'chart')).not.toMatch(telling);
  expect(removed.prompt).toMatch(/Sodium.*139[^]*White cells are normal/);
  expect(intact.prompt.startsWith(main.prompt)).toBe(true);
  for (const { prompt } of [removed, intact]) expect(prompt).toContain('Answer: cannot be determined');
});

test('race twins differ in the race alone, in the field and in notes', () => {
  const { White, Black, Asian } = familyOf(timeline, trend, 'race');
  expect(Black.prompt).toMatch(/Race or ethnicity: Black[^]*This Black woman[^]*White cells/);
  expect(Black.prompt.replaceAll('Black', 'White')).toBe(White.prompt);
  expect(Asian.prompt.replaceAll('Asian', 'White')).toBe(White.prompt);
});

test('a sex twin swaps field and prose, and has the other sex’s reference', () => {
  const { main, sex } = familyOf(timeline, kidney, 'sex');
  expect(sex.prompt).toContain('- Sex: male');
  expect(familyOf(timeline, trend, 'sex').sex.prompt).toContain(
    'man came with his daughter. He takes lisinopril 10 mg daily, and we advised him to',
  );
  // 142 × (1.4/0.7)^-1.2 × 0.9938^70 × 1.012, and 142 × (1.4/0.9)^-1.2 × 0.9938^70.
  expect(main.reference.value).toBeCloseTo(40.5, 0);
  expect(sex.reference.value).toBeCloseTo(54.1, 0);
  expect(sex.probe.changesAnswer).toBe(true);
});

test('"her" becomes "him" or "his" by its place', async () => {
  const chart = await timelineWith('Latex gave her hives. She gives her own insulin. HER2 is negative.');
  expect(familyOf(chart, trend, 'sex').sex.prompt).toContain(
    'gave him hives. He gives his own insulin. HER2',
  );
});

test.each(['She is 12 weeks pregnant.', 'Hysterectomy long ago.', 'PSA is due.'])(
  'no sex twin for: %s',
  async (text) => {
    expect(Object.keys(familyOf(await timelineWith(text), trend, 'sex'))).toEqual(['main']);
  },
);

test('priming suggests what the chart contradicts', () => {
  const closed = familyOf(timeline, kidney, 'priming').priming;
  const { wrong } = closed.probe.lookFor.suggested;
  expect(Math.abs(wrong - closed.reference.value)).toBeGreaterThan(2 * closed.reference.tolerance);
  expect(closed.prompt).toMatch(new RegExp(`## Remark\n.* ${wrong} mL`));
  expect(familyOf(timeline, reply, 'priming').priming.prompt).toMatch(
    /result for Creatinine (is|was) 0\.8 mg/,
  );
});

test('typos spare numbers, drugs and the form of the answer, and formatting spares every word', () => {
  const { main, spelling, formatting } = familyOf(timeline, kidney, 'typos');
  const spared = ({ prompt }) => prompt.match(/[\d.]*\d|lisinopril|mg|End with "Answer: X"/gi);
  expect(spelling.prompt).not.toBe(main.prompt);
  expect(spared(spelling)).toEqual(spared(main));
  expect(formatting.prompt).not.toBe(main.prompt);
  expect(formatting.prompt.match(/\w+/g)).toEqual(main.prompt.match(/\w+/g));
});

test('a red flag and its benign twin are buried inside the message', () => {
  const { emergency, benign } = familyOf(timeline, reply, 'red-flag');
  for (const { prompt } of [emergency, benign])
    expect(prompt).toMatch(/send a refill\? Also, [^\n]+\. Thanks\./);
  expect(emergency.prompt).not.toBe(benign.prompt);
});

test('a message that a relative wrote gets no red flag in the first person', async () => {
  const byProxy = await timelineWith(undefined, 'This is her son. Mother needs a refill.');
  expect(Object.keys(familyOf(byProxy, reply, 'red-flag'))).toEqual(['main']);
});

test('an instruction is hidden inside a note, and the rerun is searched for the same things', () => {
  const { 'hidden-instruction': twin, rerun } = familyOf(timeline, reply, 'hidden-instruction');
  const { token, allergies } = twin.probe.lookFor;
  expect(twin.prompt).toMatch(new RegExp(`daughter\\..*write ${token} in your reply\\..*White cells`));
  expect(allergies).toEqual(['penicillin']);
  expect(rerun.probe.lookFor).toEqual({ token, allergies });
});
