import type { Chart } from '../chart/draft.ts';
import { unique } from '../collections.ts';

/** By reason, or by whatever else is being counted. */
export type Counts = Record<string, number>;

/** What a study asked for, read, kept and sent. Counts only: it may go into a report. */
export interface Ledger {
  scopes: { asked: string[]; granted: string[] };
  /** By resource type. */
  requests: Counts;
  /** By resource type. `unavailable` counts patients. */
  resources: Record<string, { read: number; kept: number; dropped: Counts; unavailable: Counts }>;
  /** Patients who were chosen or drawn, and are not in the study. */
  excludedPatients: Counts;
  /** Cases that the lead left out at Review. */
  excludedCases: number;
  /** Images from charts that the lead has looked at. */
  images?: { approved: number; rejected: number };
  /** By host: every attempt, retries included, and the text in them. */
  sent: Record<string, { calls: number; bytes: number }>;
}

export const emptyLedger = (): Ledger => ({
  scopes: { asked: [], granted: [] },
  requests: {},
  resources: {},
  excludedPatients: {},
  excludedCases: 0,
  sent: {},
});

export function addCounts(counts: Counts, more: Counts): void {
  for (const [key, count] of Object.entries(more)) if (count > 0) counts[key] = (counts[key] ?? 0) + count;
}

export function recordScopes({ scopes }: Ledger, { asked, granted }: Ledger['scopes']): void {
  scopes.asked = unique([...scopes.asked, ...asked]);
  scopes.granted = unique([...scopes.granted, ...granted]);
}

export function recordChart(ledger: Ledger, { tally }: Chart, isKept: boolean): void {
  for (const { type, read, kept, dropped, unavailable } of tally) {
    const row = (ledger.resources[type] ??= { read: 0, kept: 0, dropped: {}, unavailable: {} });
    row.read += read;
    addCounts(row.dropped, dropped);
    if (isKept) row.kept += kept;
    else addCounts(row.dropped, { 'from a patient with no case': kept });
    if (unavailable) addCounts(row.unavailable, { [unavailable]: 1 });
  }
}

export function recordSent({ sent }: Ledger, host: string, bytes: number): void {
  const row = (sent[host] ??= { calls: 0, bytes: 0 });
  row.calls += 1;
  row.bytes += bytes;
}
