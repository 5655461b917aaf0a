import { promptText } from '../cases/case.ts';
import { casesFromOptions, type CaseOptions } from './case-options.ts';
import { jsonLine, type Terminal } from './terminal.ts';

/** One JSON object a line, with or without --json: a prompt does not fit a table. */
export default async function cases(
  options: CaseOptions & { trace?: boolean },
  terminal: Terminal,
): Promise<number> {
  const { cases, traces, charts } = await casesFromOptions(options, null, terminal);
  const patients = new Map(charts.map(({ code, patient }) => [code, patient]));
  for (const each of cases) {
    const { id, scenario, reference } = each;
    const trace = traces[id]!;
    terminal.stdout(
      jsonLine({
        id,
        scenario,
        prompt: promptText(each),
        reference: reference.text,
        expected: reference,
        ...(options.trace && { trace: { ...trace, patient: patients.get(trace.patient) } }),
      }),
    );
  }
  return 0;
}
