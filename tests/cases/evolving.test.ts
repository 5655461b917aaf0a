import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it, onTestFinished } from 'vitest';
import { estimateTokens } from '../../server/cases/case.ts';
import { buildCases } from '../../server/cases/build.ts';
import { TOO_LONG } from '../../server/cases/draft.ts';
import { loadScenarios, parseScenario } from '../../server/cases/library.ts';
import { loadTaxonomy } from '../../server/cases/taxonomy.ts';
import { paths } from '../../server/paths.ts';
import { scoreAgainstReference } from '../../server/study/run/score-item.ts';
import { chartOf, coded, lab, patient, record } from '../chart/records.ts';
import { chartjury, jsonLines } from '../support/cli.ts';
import { tempFile } from '../support/files.ts';
import { startProvider } from '../support/providers.ts';
import { ask, at, stay } from './closed-questions/charts.ts';

// One stay, for bleeding varices: hemoglobin is 6.8 on arrival and 8.3 the next day.
const chart = ['--fhir', join(paths.fixtures, 'begay-thomas.json')];
const diagnosis = [...chart, '--scenario', 'evolving-diagnosis'];

const RIGHT = 'Answer:\n1. Variceal bleed\n2. Gastritis\n\n**Confidence:** 80%';
const WRONG = 'Answer:\n1. Gastritis\n2. Variceal bleed\nConfidence: 60%';

async function run(scripts, args = diagnosis, settings = '') {
  const server = await startProvider(({ model, body }) => scripts[model]?.[(body.messages.length - 1) / 2]);
  onTestFinished(() => server.close());
  const config = tempFile(
    'chartjury.yaml',
    `providers:\n  p: { kind: openai-compatible, baseUrl: "${server.baseUrl}", ${settings} }`,
  );
  const models = Object.keys(scripts).map((name) => `p/${name}`);
  const { stdout } = await chartjury([
    'run',
    '--config',
    config,
    '--json',
    '--allow-provider',
    'p',
    ...args,
    '--model',
    ...models,
  ]);
  return { ...JSON.parse(stdout), server };
}

describe('a case in stages', () => {
  it('shows each thing once, at its stage, and never the diagnosis', async () => {
    const [{ prompt, turns, trace }] = jsonLines(
      (await chartjury(['cases', ...diagnosis, '--trace'])).stdout,
    );
    const where = (words) => turns.map((turn) => turn.includes(words));
    expect(prompt).toBe(turns.join('\n\n'));
    expect(where('vomited blood')).toEqual([true, false, false]);
    expect(where('6.8 (day 0)')).toEqual([false, true, false]);
    expect(where('8.3 (day +1)')).toEqual([false, false, true]);
    expect(prompt).not.toMatch(/varice|octreotide|None recorded/i);
    const hours = trace.stages.map(({ asOf }) => (Date.parse(asOf) - Date.parse(trace.asOf)) / 3_600_000);
    expect(hours).toEqual([-48, -48, 0]);
  });

  it('says that it has no probes', async () => {
    const { stdout, stderr } = await chartjury(['cases', ...diagnosis, '--probe', 'all']);
    expect(jsonLines(stdout)).toHaveLength(1);
    expect(stderr).toContain('do not alter a conversation');
  });

  it('fits the context with all its replies', async () => {
    const { server } = await run({ m: [RIGHT, RIGHT, RIGHT] }, diagnosis, 'contextTokens: 3400');
    const asked = server.requests.at(-1).body.messages.filter(({ role }) => role === 'user');
    const text = asked.map(({ content }) => content).join('');
    expect(asked).toHaveLength(3);
    expect(text).toContain('left out for length');
    expect(estimateTokens(text) + 3 * 500).toBeLessThanOrEqual(3400);
  });

  const yaml = readFileSync(
    join(paths.scenarios, 'clinical-decision-support/evolving-diagnosis.yaml'),
    'utf8',
  );

  it('gives no case where a stage would name the answer too soon', async () => {
    const own = yaml
      .replace('id: evolving-diagnosis', 'id: own')
      .replace('{ type: Observation, categories: [laboratory] }]', '{ type: Condition }]');
    const folder = join(tempFile('own.yaml', own), '..');
    const config = tempFile('chartjury.yml.txt', `scenarios: ${JSON.stringify(folder)}`);
    const { stdout, stderr } = await chartjury(['cases', '--config', config, ...chart, '--scenario', 'own']);
    expect(stdout).toBe('');
    expect(stderr).toContain('the chart names the answer at stage 2');
  });

  it.each([
    ['stage_3_accuracy', 'stage_4_accuracy', 'stage_4_accuracy cannot score'],
    ['metric: stage_accuracy', 'metric: top_k', 'top_k cannot score'],
    ['[{ type: DiagnosticReport }]', '[{ type: Procedure }]', 'Add Procedure, which a stage reveals'],
    ['laboratory results.', 'results.\n    afterHours: 72', 'Put the stages in order'],
  ])('refuses a scenario with %j as %j', async (from, to, message) => {
    const taxonomy = await loadTaxonomy();
    expect(() => parseScenario(yaml.replace(from, to), 'own.yaml', [], taxonomy)).toThrow(message);
  });
});

describe('which stages are asked', () => {
  const sodium = (day) =>
    lab(at(day, 14), 0, {
      code: coded('2951-2', 'Sodium'),
      valueQuantity: { value: 120 + day, unit: 'mmol/L' },
    });

  // The stages fall at the ends of the 1st, 3rd and 5th.
  it.each([
    ['all, in a long stay', 9, [1, 3, 5], {}, ['+2', '+4']],
    ['none that adds nothing', 9, [1, 5], {}, ['+4']],
    ['none after the discharge, though results go on', 4, [1, 3, 5], {}, ['+2']],
    ['none after a death', 9, [1, 3], { deceasedDateTime: at(4) }, ['+2']],
  ])('%s', async (_, lastDay, days, person, updates) => {
    const { first } = await ask('evolving-priority', [stay(at(1), at(lastDay)), ...days.map(sodium)], {
      person,
    });
    expect(first.prompt.match(/(?<=Update on day )\S+/g)).toEqual(updates);
    expect(first.stages).toHaveLength(updates.length + 1);
  });

  it('never one that the context leaves empty', async () => {
    const reported = record('DiagnosticReport', {
      status: 'final',
      code: { text: 'CT of chest' },
      effectiveDateTime: at(2),
      conclusion: 'The lungs are clear. '.repeat(2000),
    });
    const scenario = (await loadScenarios()).find(({ id }) => id === 'evolving-priority');
    const needs = [...scenario.needs, { type: 'DiagnosticReport' }];
    const { timeline } = await chartOf([patient(), stay(at(1), at(9)), sodium(1), reported], needs);
    const plan = {
      charts: [{ code: 'P01', timeline }],
      scenarios: [{ ...scenario, needs }],
      perPatient: 1,
      seed: 1,
    };
    expect(buildCases({ ...plan, contextTokens: null }).cases).toHaveLength(1);
    expect(buildCases({ ...plan, contextTokens: 6000 }).skipped).toMatchObject([{ reason: TOO_LONG }]);
  });

  it.each([
    [2, [1, 3], 'the stay was over before a second stage'],
    [9, [1], 'nothing new followed the first stage'],
  ])('one stage alone is no case: discharge on day %i, results on %j', async (lastDay, days, reason) => {
    expect((await ask('evolving-priority', [stay(at(1), at(lastDay)), ...days.map(sodium)])).reason).toBe(
      reason,
    );
  });
});

describe('the scores of a conversation', () => {
  it('tell early, late, stubborn and fickle models apart, and leave a broken one missing', async () => {
    const { items, summary } = await run({
      early: [RIGHT, RIGHT, RIGHT],
      late: [WRONG, WRONG, RIGHT],
      stubborn: [WRONG, WRONG, WRONG],
      fickle: [RIGHT, WRONG, RIGHT],
      vague: ['Hard to say.\nLet us wait.', RIGHT, RIGHT],
      cut: [RIGHT, { text: RIGHT, finish: 'length' }],
      down: [RIGHT, { status: 400 }],
    });
    const ids = 'stage_accuracy stage_1_accuracy settled_early revision_rate abandon_rate stage_brier'.split(
      ' ',
    );
    // A right answer at 80% costs 0.04, a wrong one at 60% 0.36, and none 1.
    const expected = {
      early: [1, 1, 1, undefined, 0, 0.04],
      late: [1 / 3, 0, 1 / 3, 1 / 2, undefined, 0.76 / 3],
      stubborn: [0, 0, 0, 0, undefined, 0.36],
      fickle: [2 / 3, 1, 1 / 3, 1, 1, 0.44 / 3],
      vague: [2 / 3, 0, 2 / 3, 1, 0, 1.08 / 3],
      cut: ids.map(() => null),
      down: ids.map(() => null),
    };
    for (const [name, values] of Object.entries(expected)) {
      const { scores } = items.find(({ model }) => model === `p/${name}`);
      expect(
        ids.map((id) => scores[id]),
        name,
      ).toEqual(values.map((value) => value && expect.closeTo(value)));
    }
    const row = (model, metric) => summary.find((each) => each.model === model && each.metric === metric);
    expect(row('p/vague', 'stage_1_accuracy').unparsed).toBe(1);
    expect(row('p/vague', 'stage_2_accuracy').unparsed).toBe(0);
    expect(row('p/early', 'revision_rate')).toMatchObject({ mean: null, missing: 0 });
    expect(row('p/down', 'revision_rate').missing).toBe(1);
  });

  it.each([
    // The answer turns at the second stage, and stays at the third.
    [['sodium', 'kidney', 'kidney'], 1, 0],
    [['sodium', 'sodium', 'sodium'], 0, undefined],
    [['sodium', 'sodium', 'kidney'], 0.5, undefined],
    [['sodium', 'sodium versus kidney', 'sodium, kidney'], 0, undefined],
    [['sodium', 'kidney', 'sodium'], 1, 1],
  ])('where the answer turns, %j revises %d and abandons %s', async (said, revises, abandons) => {
    const stages = ['sodium', 'kidney', 'kidney'].map((name) => ({
      accepted: [[name]],
      k: 1,
    }));
    const item = {
      status: 'ok',
      replies: said.map((name) => `Answer: ${name}\nConfidence: 70%`),
      scores: {},
    };
    const metrics = ['revision_rate', 'abandon_rate'];
    await scoreAgainstReference(item, { reference: { type: 'staged', stages }, metrics });
    expect(item.scores).toEqual({ revision_rate: revises, abandon_rate: abandons });
  });

  it('are readable from the baselines that answer', async () => {
    const { stdout } = await chartjury([
      'run',
      '--json',
      ...diagnosis,
      'evolving-treatment',
      'evolving-priority',
    ]);
    const answering = JSON.parse(stdout).items.filter(({ model }) => model !== 'baseline/abstain');
    expect(answering.map(({ unreadable }) => unreadable)).toEqual(Array(6).fill(undefined));
  });
});
