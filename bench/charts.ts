// What reading charts costs: npm run bench:charts
// Records are made as they are read and parsed as NDJSON, so that no file is written.
import { Readable } from 'node:stream';
import { buildCases } from '../server/cases/build.ts';
import { builderOptionsSchema } from '../server/cases/builders.ts';
import { loadScenarios, selectScenarios } from '../server/cases/library.ts';
import type { Scenario } from '../server/cases/scenario.ts';
import type { Chart } from '../server/chart/draft.ts';
import { ndjsonResources } from '../server/chart/files.ts';
import { readCharts } from '../server/chart/from-files.ts';
import { table } from '../server/cli/terminal.ts';
import { chartLines } from './simulated-charts.ts';

const MIB = 2 ** 20;

const read = (chunks: Iterable<Buffer>, scenarios: Scenario[]): Promise<Chart[]> =>
  readCharts(
    ndjsonResources(Readable.from(chunks), 'bench', console.error),
    scenarios.flatMap(({ needs }) => needs),
  );

async function speed(label: string, size: number, scenarios: Scenario[]): Promise<string[]> {
  const chunks = [...chartLines(1, size, 0)];
  const [start, cpuBefore] = [performance.now(), process.cpuUsage()];
  const charts = (await read(chunks, scenarios)).map(({ timeline }) => ({ code: 'P01', timeline }));
  const readMs = performance.now() - start;
  const { cases } = buildCases({ charts, scenarios, perPatient: 3, seed: 1, contextTokens: 16_000 });
  const { user, system } = process.cpuUsage(cpuBefore);
  return [
    label,
    ...[size, cases.length, readMs, performance.now() - start, (user + system) / 1000].map((n) =>
      n.toFixed(),
    ),
  ];
}

/** The heap is sampled after a collection, so that it shows what is held and not what awaits the collector. */
async function memory(padding: number, scenarios: Scenario[]): Promise<string[]> {
  let [bytes, peak] = [0, 0];
  const sample = (): void => {
    gc!();
    peak = Math.max(peak, process.memoryUsage().heapUsed);
  };
  function* chunks(): Iterable<Buffer> {
    for (let patient = 1; patient <= 1000; patient += 1) {
      for (const chunk of chartLines(patient, 40, padding)) {
        bytes += chunk.length;
        yield chunk;
      }
      if (patient % 200 === 0) sample();
    }
  }
  const charts = await read(chunks(), scenarios);
  sample();
  return [charts.length, bytes / MIB, peak / MIB].map((n) => n.toFixed());
}

const scenarios = selectScenarios(await loadScenarios(), ['starter']);
// The worst case: each scenario looks at the whole chart at each index time, and then finds too little.
const rejecting = scenarios.map((scenario): Scenario => ({
  ...scenario,
  reference: builderOptionsSchema.parse({
    builder: 'key-facts',
    atLeast: 1e6,
    groups: [{ heading: 'All', from: scenario.needs[0] }],
  }),
}));

const speeds = [
  await speed('Every scenario, cold', 20_000, scenarios),
  await speed('Every index time rejected', 20_000, rejecting),
  await speed('Every scenario', 2_000, scenarios),
  await speed('Every scenario', 199_000, scenarios),
];
console.log(table(['One chart', 'Resources', 'Cases', 'Read (ms)', 'In all (ms)', 'CPU (ms)'], speeds));

const heaps = [await memory(0, scenarios), await memory(2, scenarios), await memory(8, scenarios)];
console.log(table(['Patients', 'Raw size (MiB)', 'Peak heap (MiB)'], heaps));
