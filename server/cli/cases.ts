import { partsText, promptText, type Case } from '../cases/case.ts';
import { examCaseId } from '../cases/matching/ids.ts';
import type { CaseOptions } from './case-options.ts';
import { configFrom } from './config-file.ts';
import { namesBenchmarks, type BenchmarkOptions } from './helm/flags.ts';
import { linesAbout } from './helm/notices.ts';
import { jsonLine, tell, type Terminal } from './terminal.ts';

type Options = CaseOptions & BenchmarkOptions & { trace?: boolean };

const lineOf = ({ id, scenario, reference, turns }: Case, trace?: object): string =>
  jsonLine({
    id,
    scenario,
    prompt: promptText({ turns }),
    turns: turns.length > 1 ? turns.map(({ parts }) => partsText(parts)) : undefined,
    reference: reference.text,
    // A database is for scoring, and would be the same on every line.
    expected: { ...reference, database: undefined },
    trace,
  });

async function printBenchmarks(options: Options, terminal: Terminal): Promise<void> {
  const { sampled, selectBenchmarks } = await import('./helm/selection.ts');
  for (const selected of await selectBenchmarks(options)) {
    const benchmark = sampled(selected, options);
    tell(terminal, linesAbout(benchmark).join('\n'));
    for (const each of benchmark.cases) terminal.stdout(lineOf(each));
  }
}

async function printCharts(options: Options, terminal: Terminal): Promise<void> {
  const { casesFromOptions } = await import('./case-options.ts');
  const { cases, traces, charts, exam } = await casesFromOptions(
    options,
    await configFrom(options),
    null,
    terminal,
  );
  const patients = new Map(charts.map(({ code, patient }) => [code, patient]));
  const matches = new Map(
    exam?.matches.map(({ id, item, evidence }) => [id, { exam: examCaseId(item), evidence }]),
  );
  for (const each of cases) {
    if (!traces[each.id]) {
      terminal.stdout(lineOf(each));
      continue;
    }
    const { asOf, sources, stages } = traces[each.id]!;
    const match = matches.get(each.id);
    const behind = each.patients.map((code) => patients.get(code));
    const trace =
      behind.length === 1
        ? { patient: behind[0], asOf, sources, stages, match }
        : { patient: null, patients: behind, asOf: asOf || null, sources };
    terminal.stdout(lineOf(each, options.trace ? trace : undefined));
  }
}

/** One JSON object a line, with or without --json: a prompt does not fit a table. */
export default async function cases(options: Options, terminal: Terminal): Promise<number> {
  await (namesBenchmarks(options) ? printBenchmarks : printCharts)(options, terminal);
  return 0;
}
