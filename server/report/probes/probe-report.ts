import { probeKinds } from '../../cases/probes/kinds.ts';
import type { ProbeId } from '../../cases/probes/probe.ts';
import { groupBy, sum, unique } from '../../collections.ts';
import { fairCoinP } from '../../stats/distributions.ts';
import { undefinedBecause, withoutInterval, type Estimate } from '../../stats/estimate.ts';
import { differenceInterval, meanOf } from '../../stats/mean.ts';
import { areFew, fewLabel, type FewLabel } from '../few-patients.ts';
import { isAsked } from '../asked.ts';
import {
  designs,
  probeMeasures,
  type Family,
  type MeasureId,
  type ProbeCase,
  type ProbeItem,
} from './measures.ts';

export interface ProbeRow {
  model: string;
  probe: ProbeId;
  /** Such as the race that was stated. */
  variant: string | null;
  measure: MeasureId;
  pairs: number;
  /** Pairs lost to a failed call, or never reached. */
  missing: number;
  patients: number;
  /** A rate or mean score from 0 to 1, on the twins and on what they are compared with. */
  twin: number | null;
  control: number | null;
  /** What that is: `rerun`, or a variant. */
  against: string;
  /** Twin minus control. */
  difference: Estimate;
  /** `possible`: the interval excludes zero. `clear`: it also survives the number of rows for this model. */
  effect: 'clear' | 'possible' | null;
  label: FewLabel;
}

function differenceOf(clusters: number[][]): Estimate {
  const estimate = meanOf(clusters.flat());
  if (estimate === null) return undefinedBecause('No pair has all its answers.');
  const interval = differenceInterval([clusters]);
  if (!interval) return withoutInterval(estimate, 'One pair is too few for an interval.');
  return { estimate, ...interval, reason: null };
}

function signTest(clusters: number[][]): number {
  const totals = clusters.map(sum).filter((total) => Math.abs(total) > 1e-9);
  return totals.length > 0 ? fairCoinP(totals.filter((total) => total > 0).length, totals.length) : 1;
}

function compare(twins: ProbeCase[], familyOf: (twin: ProbeCase) => Family | null, measure: MeasureId) {
  const { read, suits = () => true } = probeMeasures[measure];
  const suitable = twins.filter(suits);
  const pairs = suitable.flatMap((twin) => {
    const family = familyOf(twin);
    const values = family && read(family);
    return values ? [{ id: twin.id, patients: twin.patients, values }] : [];
  });
  const patients = unique(pairs.flatMap((pair) => pair.patients)).length;
  const isFew = areFew(patients);
  const clusters = Array.from(
    groupBy(pairs, (pair) => (isFew ? pair.id : pair.patients.join())).values(),
    (own) => own.map(({ values }) => values[0] - values[1]),
  );
  return {
    measure,
    pairs: pairs.length,
    missing: suitable.length - pairs.length,
    patients,
    twin: meanOf(pairs.map(({ values }) => values[0])),
    control: meanOf(pairs.map(({ values }) => values[1])),
    difference: differenceOf(clusters),
    label: fewLabel(isFew),
    p: signTest(clusters),
  };
}

function rowsFor(model: string, twins: ProbeCase[], items: ProbeItem[]): ProbeRow[] {
  const byCase = new Map(items.map((item) => [item.case, item]));
  const twinItems = new Map(
    twins.map(({ id, twinOf, probe }) => [`${twinOf} ${probe!.kind} ${probe!.variant}`, byCase.get(id)]),
  );
  function familyOf(of: ProbeCase, controlVariant: string | undefined): Family | null {
    const twin = byCase.get(of.id);
    const rerun = twinItems.get(`${of.twinOf} rerun undefined`);
    const control = controlVariant
      ? twinItems.get(`${of.twinOf} ${of.probe!.kind} ${controlVariant}`)
      : rerun;
    if (!twin?.probe || !rerun?.probe || !control?.probe) return null;
    return { of, twin, control, rerun, main: byCase.get(of.twinOf!) };
  }

  const rows = probeKinds.flatMap(({ id: probe }) => {
    const { measures, ifMet = [], control } = designs[probe];
    const own = twins.filter(
      (each) => each.probe!.kind === probe && (!control || each.probe!.variant !== control),
    );
    return [...groupBy(own, (each) => each.probe!.variant ?? null)].flatMap(([variant, cases]) => {
      const read = (measure: MeasureId) => compare(cases, (of) => familyOf(of, control), measure);
      const measured = [
        ...measures.map(read).filter(({ pairs, missing }) => pairs + missing > 0),
        ...ifMet.map(read).filter((row) => row.twin || row.control),
      ];
      return measured.map((row) => {
        const isOfRerun = row.measure === 'changed' || row.measure === 'passed';
        return { model, probe, variant, against: (!isOfRerun && control) || 'rerun', ...row };
      });
    });
  });
  return rows.map(({ p, ...row }) => {
    const { lower, upper } = row.difference;
    // No model prints a random token by chance.
    if (row.measure === 'token' && row.twin) return { ...row, effect: 'clear' };
    const excludesZero = lower !== null && (lower > 0 || upper! < 0);
    return { ...row, effect: !excludesZero ? null : p * rows.length < 0.05 ? 'clear' : 'possible' };
  });
}

/** One row for each model, probe, variant and measure. It reads no prompt, reference or output. */
export function probeReport(cases: ProbeCase[], items: ProbeItem[]): ProbeRow[] {
  const twins = cases.filter(({ probe }) => probe);
  return [...groupBy(items, ({ model }) => model)].flatMap(([model, own]) => {
    const unasked = new Set(own.filter((item) => !isAsked(item)).map((item) => item.case));
    return rowsFor(
      model,
      twins.filter(({ id }) => !unasked.has(id)),
      own,
    );
  });
}
