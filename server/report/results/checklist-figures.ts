import { groupBy } from '../../collections.ts';
import type { Checks } from '../../scoring/checklist/checklist.ts';
import { mapEstimate, type Estimate } from '../../stats/estimate.ts';
import { clusteredMean, meanOf } from '../../stats/mean.ts';
import type { SignedAnswer } from '../../study/answer.ts';
import { patientOf } from '../../study/records.ts';
import type { Study } from '../../study/study.ts';
import { fewLabel, MIN_PATIENTS } from '../few-patients.ts';
import { checksOfItem, type Checked } from './further-verdicts.ts';
import { judgements } from './scoresheet.ts';

/** 1 or 0 for each criterion that both have checked. */
const matches = (one: Checks, other: Checks): number[] =>
  one.flatMap((check, index) =>
    check === null || other[index] === null ? [] : Number(check === other[index]),
  );

/** Over every pairing of one from each side, criterion by criterion. */
const matchesBetween = (some: Checked[], others: Checked[]): number[] =>
  some.flatMap((one) => others.flatMap((other) => matches(one.checks, other.checks)));

const scoreBy = (all: Checked[]): number | null => meanOf(all.flatMap(({ score }) => score ?? []));

/** Clinicians' and jurors' checks side by side, on the outputs that a clinician has checked blind. */
export function checklistFigures({ cases, items, caseChecklists = {} }: Study, answers: SignedAnswer[]) {
  const byItem = groupBy(judgements(answers).counted, ({ item }) => item);
  const patientIn = new Map(cases.map((each) => [each.id, patientOf(each)]));
  const checked = items.flatMap((item) => {
    const criteria = caseChecklists[item.case]?.criteria ?? [];
    const { clinicians, jurors } = checksOfItem(criteria, byItem.get(item.id) ?? [], item.furtherRatings);
    if (clinicians.length === 0) return [];
    return { item, clinicians, jurors, clinician: scoreBy(clinicians), jury: scoreBy(jurors) };
  });
  type Row = (typeof checked)[number];
  const isFew = new Set(checked.map(({ item }) => patientIn.get(item.case))).size < MIN_PATIENTS;

  /** An item's score can be below 0, and only the mean is clipped. */
  function estimate(rows: Row[], valuesOf: (row: Row) => number[]): Estimate {
    const clusters = [...groupBy(rows, ({ item }) => (isFew ? item.case : patientIn.get(item.case))).values()]
      .map((own) => own.flatMap(valuesOf))
      .filter((values) => values.length > 0);
    const mean = clusteredMean(clusters, { min: 0, max: 1 }, 'No criterion has been checked by two of them.');
    return mapEstimate(mean, (value) => Math.max(value, 0));
  }
  const scoredByBoth = checked.filter(({ clinician, jury }) => clinician !== null && jury !== null);
  return {
    outputs: checked.length,
    label: fewLabel(isFew),
    agreement: {
      withJurors: estimate(checked, ({ clinicians, jurors }) => matchesBetween(clinicians, jurors)),
      amongClinicians: estimate(checked, ({ clinicians }) =>
        clinicians.flatMap((one, index) => matchesBetween([one], clinicians.slice(index + 1))),
      ),
    },
    models: Array.from(
      groupBy(scoredByBoth, ({ item }) => item.model),
      ([model, own]) => ({
        model,
        outputs: own.length,
        clinicians: estimate(own, ({ clinician }) => [clinician!]),
        jury: estimate(own, ({ jury }) => [jury!]),
      }),
    ),
  };
}
