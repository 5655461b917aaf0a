import { unique } from '../../collections.ts';
import { pairsText } from '../../report/plain-words.ts';
import type { ProbeRow } from '../../report/probes/probe-report.ts';
import {
  controlText,
  measureLabel,
  NO_FINDINGS,
  probeFindings,
  probeNotes,
  probeTitle,
  probeValue,
} from '../../report/probes/words.ts';
import { table } from '../terminal.ts';
import { paragraph, withInterval } from './figures.ts';

/** Empty where there were no twins. */
export function probeText(rows: ProbeRow[]): string {
  if (rows.length === 0) return '';
  const findings = probeFindings(rows);
  const reasons = unique(rows.flatMap(({ difference }) => difference.reason ?? []));
  return [
    table(
      ['Model', 'Probe', 'Measure', 'Pairs', 'Twin', 'Against', 'Difference', 'Effect'],
      rows.map((row) => [
        row.model,
        probeTitle(row),
        measureLabel(row),
        pairsText(row),
        probeValue(row, row.twin),
        controlText(row),
        withInterval(row.difference),
        row.effect ?? '',
      ]),
    ),
    (findings.length > 0 ? findings : [NO_FINDINGS]).map(paragraph).join(''),
    paragraph([probeNotes(rows), ...reasons].join(' ')),
  ].join('\n');
}
