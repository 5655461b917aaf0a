// The size of the chart in a prompt, beside the resources that it was written from.
import { sumBy } from 'es-toolkit';
import { buildCases } from '../server/cases/build.ts';
import { promptText, textOfRole } from '../server/cases/case.ts';
import { loadScenarios, selectScenarios } from '../server/cases/library.ts';
import { readFhirFiles } from '../server/chart/files.ts';
import { readCharts } from '../server/chart/from-files.ts';
import { paths } from '../server/paths.ts';
import { whole, type Section } from './figures.ts';

export async function chartText(): Promise<Section> {
  const source = [process.env.BENCH_FHIR ?? paths.fixtures];
  const sizes = new Map<string, number>();
  for await (const resource of readFhirFiles(source))
    sizes.set(`${resource.resourceType}/${resource.id}`, Buffer.byteLength(JSON.stringify(resource)));
  const scenarios = selectScenarios(await loadScenarios(), ['starter']);
  const read = await readCharts(
    readFhirFiles(source),
    scenarios.flatMap(({ needs }) => needs),
  );
  const charts = read.map(({ timeline }, place) => ({ code: `P${place}`, timeline }));
  const { cases, traces } = buildCases({ charts, scenarios, perPatient: 3, seed: 1, contextTokens: null });
  const text = sumBy(cases, (each) => Buffer.byteLength(textOfRole(each, 'chart')));
  const prompts = sumBy(cases, (each) => Buffer.byteLength(promptText(each)));
  const json = sumBy(cases, ({ id }) => sumBy(traces[id]!.sources, (each) => sizes.get(each) ?? 0));
  return {
    table: [
      ['Starter cases', 'Chart text, kB', 'Whole prompts, kB', 'Source resources as JSON, kB'],
      [cases.length, text / 1000, prompts / 1000, json / 1000].map(whole),
    ],
    targets: [
      { name: 'Chart text, of the size of its JSON', measured: (100 * text) / json, most: 5, unit: '%' },
    ],
  };
}
