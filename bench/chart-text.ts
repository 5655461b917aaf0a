// The size of prompts beside the resources that they were written from.
import { sumBy } from 'es-toolkit';
import { readFhirFiles } from '../server/chart/files.ts';
import { paths } from '../server/paths.ts';
import { whole, type Section } from './figures.ts';
import { CHARTJURY, measureProgram } from './whole-process.ts';

interface Traced {
  prompt: string;
  trace: { sources: string[] };
}

export async function chartText(): Promise<Section> {
  const source = process.env.BENCH_FHIR ?? paths.fixtures;
  const sizes = new Map<string, number>();
  for await (const resource of readFhirFiles([source]))
    sizes.set(`${resource.resourceType}/${resource.id}`, Buffer.byteLength(JSON.stringify(resource)));
  const { stdout } = await measureProgram([CHARTJURY, 'cases', '--fhir', source, '--trace', '--json'], '.');
  const cases = stdout
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line) as Traced);
  // The instructions come before the chart's first heading. The question, which comes after, is counted.
  const text = sumBy(cases, ({ prompt }) =>
    Buffer.byteLength(prompt.slice(Math.max(0, prompt.indexOf('\n## ')))),
  );
  const json = sumBy(cases, ({ trace }) => sumBy(trace.sources, (id) => sizes.get(id) ?? 0));
  return {
    table: [
      ['Starter cases', 'Chart text, kB', 'Source resources as JSON, kB'],
      [cases.length, text / 1000, json / 1000].map(whole),
    ],
    targets: [
      { name: 'Chart text, of the size of its JSON', measured: (100 * text) / json, most: 5, unit: '%' },
    ],
  };
}
