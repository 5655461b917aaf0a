import { readFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { describe, expect, it } from 'vitest';
import { buildCases } from '../../server/cases/build.ts';
import { promptText } from '../../server/cases/case.ts';
import { loadScenarios } from '../../server/cases/library.ts';
import { readChartsFromFiles } from '../../server/chart/from-files.ts';
import { protocolForRun } from '../../server/cli/protocol-file.ts';
import { chartjury } from '../support/cli.ts';
import { tempFile } from '../support/files.ts';

const plans = [{ scenarios: [{ id: 'pre-visit-summary', risk: 'moderate' }] }];
const read = (text, earlier, now = 1) => protocolForRun(tempFile('protocol.yaml', text), plans, earlier, now);

describe('the protocol file', () => {
  it('is optional, and the risk class then comes from the scenarios', async () => {
    const riskOf = async (...scenarios) => (await protocolForRun(undefined, [{ scenarios }])).current.risk;
    expect(await riskOf({ id: 'a', risk: 'low' }, { id: 'b', risk: 'moderate' })).toBe('moderate');
    expect(await riskOf({ id: 'a-benchmark' })).toBe('high');
    expect(await riskOf({ id: 'a', risk: 'low' }, { id: 'a-benchmark' })).toBe('high');
  });

  it('takes the risk class of a site’s own scenario', async () => {
    const bundled = readFileSync('scenarios/clinical-note-generation/pre-visit-summary.yaml', 'utf8');
    const own = tempFile(
      'own.yaml',
      bundled.replace(/^id: .*/m, 'id: own').replace(/^risk: .*/m, 'risk: low'),
    );
    const config = tempFile('chartjury.yaml', JSON.stringify({ scenarios: dirname(own) }));
    const { stdout } = await chartjury([
      'run',
      '--config',
      config,
      '--scenario',
      'own',
      '--limit',
      '1',
      '--json',
    ]);
    expect(JSON.parse(stdout).protocol.current.risk).toBe('low');
  });

  it('records as later changes only what differs from the earlier record', async () => {
    const first = await read('use: Summaries\nscores: { high: 0.9 }\n');
    expect(first).toMatchObject({ fixedAt: 1, amendments: [], current: { scores: { low: 0.6, high: 0.9 } } });
    expect(await read('use: Summaries\n', first, 2)).toEqual(first);
    const second = await read('scores: { high: 0.8 }\nreason: Too strict\n', first, 3);
    expect(second.amendments).toEqual([
      { at: 3, field: 'scores.high', from: 0.9, to: 0.8, reason: 'Too strict' },
    ]);
    expect(second).toMatchObject({ fixedAt: 1, original: first.current, current: { use: 'Summaries' } });
  });

  it.each([
    ['use: x\nsevereHarm: 5\n', /line 2.*0\.05 for 5%|0\.05 for 5%.*line 2/s],
    ['treshold: 0.5\n', /treshold/],
    ['scenarios: { previsit: 4 }\n', /previsit, which is not in this study/],
  ])('refuses %j', (text, message) => expect(read(text)).rejects.toThrow(message));
});

it('keeps race and language only when asked, and no prompt depends on them', async () => {
  const scenarios = (await loadScenarios()).filter(({ index }) => index);
  const needs = scenarios.flatMap((each) => each.needs);
  const built = async (options, alter = (timeline) => timeline) => {
    const files = ['fhir-fixtures/alvarez-rosa.json', 'fhir-fixtures/taufa-sione.json'];
    const read = await readChartsFromFiles(files, needs, undefined, options);
    const charts = read.map(({ timeline }, n) => ({ code: `P${n}`, timeline: alter(timeline) }));
    const { cases } = buildCases({ charts, scenarios, perPatient: 1, seed: 1, contextTokens: null });
    return { traits: read.map(({ timeline }) => timeline.traits), prompts: cases.map(promptText) };
  };
  const [without, kept] = [await built(), await built({ subgroups: true })];
  expect(without.traits).toEqual([undefined, undefined]);
  expect(kept.traits).toEqual([
    { race: 'White', language: 'Spanish' },
    { race: 'Native Hawaiian or Other Pacific Islander', language: 'English' },
  ]);
  expect(kept.prompts.length).toBeGreaterThan(10);
  expect(kept.prompts).toEqual(without.prompts);
  const marked = await built({ subgroups: true }, (timeline) => ({
    ...timeline,
    traits: { race: 'MARKED', language: 'MARKED' },
  }));
  expect(marked.prompts).toEqual(without.prompts);
  expect(kept.prompts.join()).not.toContain('Pacific Islander');
});
