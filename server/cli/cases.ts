import { promptText } from '../cases/case.ts';
import { casesFromOptions, type CaseOptions } from './case-options.ts';
import { configFrom } from './config-file.ts';
import { jsonLine, type Terminal } from './terminal.ts';

/** One JSON object a line, with or without --json: a prompt does not fit a table. */
export default async function cases(
  options: CaseOptions & { trace?: boolean },
  terminal: Terminal,
): Promise<number> {
  const { cases, traces, charts } = await casesFromOptions(
    options,
    await configFrom(options),
    null,
    terminal,
  );
  const patients = new Map(charts.map(({ code, patient }) => [code, patient]));
  for (const each of cases) {
    const { id, scenario, reference } = each;
    const { asOf, sources } = traces[id]!;
    const behind = each.patients.map((code) => patients.get(code));
    const trace =
      behind.length === 1
        ? { patient: behind[0], asOf, sources }
        : { patient: null, patients: behind, asOf: asOf || null, sources };
    terminal.stdout(
      jsonLine({
        id,
        scenario,
        prompt: promptText(each),
        reference: reference.text,
        // The cohort's tables are for scoring, and would be the same on every line.
        expected: { ...reference, database: undefined },
        ...(options.trace && { trace }),
      }),
    );
  }
  return 0;
}
