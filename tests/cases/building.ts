import { join } from 'node:path';
import { Readable } from 'node:stream';
import { buildCases } from '../../server/cases/build.ts';
import { promptText } from '../../server/cases/case.ts';
import { loadScenarios, selectScenarios } from '../../server/cases/library.ts';
import { readCharts } from '../../server/chart/from-files.ts';
import { chartOf } from '../chart/records.ts';

export const scenarios = selectScenarios(await loadScenarios(), ['starter']);

/** Reads what the starter scenarios need, and builds every case of one, or of all. */
export async function build(resources, only, plan = {}) {
  const { timeline } = await chartOf(
    resources,
    scenarios.flatMap(({ needs }) => needs),
  );
  return buildCases({
    charts: [{ code: 'P01', timeline }],
    scenarios: scenarios.filter(({ id }) => !only || id === only),
    perPatient: 1000,
    seed: 1,
    contextTokens: null,
    ...plan,
  });
}

export const everyType = (await loadScenarios(join(import.meta.dirname, 'every-type'))).at(-1);

/** Up to three cases of one scenario from one patient's resources, each as its index time and prompt. */
export async function promptsOf(resources, scenario, plan = {}) {
  const [{ timeline }] = await readCharts(Readable.from(resources), scenario.needs);
  const charts = [{ code: 'P01', timeline }];
  const { cases } = buildCases({
    charts,
    scenarios: [scenario],
    perPatient: 3,
    seed: 1,
    contextTokens: null,
    ...plan,
  });
  return new Map(cases.map((each) => [each.turns[0].indexTime, promptText(each)]));
}
