import { groupBy, unique } from '../collections.ts';
import { average, sum } from '../stats/moments.ts';
import type { Rated } from '../stats/panel.ts';
import type { Bootstrap, Counts } from './agreement-types.ts';
import { ITEM_FIELDS, type RatingRow } from './rating-row.ts';

/** One item on one criterion: the clinicians' scores, and the jury's mean where it has one. */
export interface ScoredItem extends Rated, Pick<RatingRow, 'patient' | 'case'> {
  id: string;
  jury: number | undefined;
}

/** With fewer, resampling patients says nothing about other patients. */
export const MIN_PATIENTS = 5;

const compare = (a: string, b: string): number => (a < b ? -1 : a > b ? 1 : 0);

/**
 * Puts rows in one order, so that sums and resamples do not depend on the order given. An item's patient,
 * case and model go on all its rows: a blinded rater's file lacks what the jury's file says.
 */
export function canonical(rows: RatingRow[]): RatingRow[] {
  const sorted = rows.toSorted(
    (a, b) => compare(a.item, b.item) || compare(a.rater, b.rater) || compare(a.criterion, b.criterion),
  );
  return [...groupBy(sorted, ({ item }) => item).values()].flatMap((ratings) => {
    const [patient, caseId, scenario, model] = ITEM_FIELDS.map(
      (field) => ratings.find((row) => row[field])?.[field],
    );
    return ratings.map(({ item, rater, role, criterion, score }) => ({
      item,
      rater,
      role,
      criterion,
      score,
      patient,
      case: caseId,
      scenario,
      model,
    }));
  });
}

/** Each rater's mean for an item, where they scored it on every criterion. */
export function compositeRows(rows: RatingRow[], criteria: number): RatingRow[] {
  return [...groupBy(rows, ({ item, role, rater }) => `${item}\0${role}\0${rater}`).values()]
    .filter((ratings) => ratings.length === criteria)
    .map((ratings) => ({ ...ratings[0]!, score: average(ratings.map(({ score }) => score)) }));
}

/** The items that a clinician scored, from canonical rows of one criterion. */
export function scoredItems(rows: RatingRow[]): ScoredItem[] {
  const raters = unique(rows.filter(({ role }) => role === 'clinician').map(({ rater }) => rater)).sort();
  const numberOf = new Map(raters.map((rater, index) => [rater, index]));
  return [...groupBy(rows, ({ item }) => item)].flatMap(([id, ratings]) => {
    const clinicians = ratings.filter(({ role }) => role === 'clinician');
    const jurors = ratings.filter(({ role }) => role === 'jury');
    if (!clinicians[0]) return [];
    return {
      id,
      patient: clinicians[0].patient,
      case: clinicians[0].case,
      raters: clinicians.map(({ rater }) => numberOf.get(rater)!),
      scores: clinicians.map(({ score }) => score),
      jury: jurors.length > 0 ? average(jurors.map(({ score }) => score)) : undefined,
    };
  });
}

export const countsOf = (items: ScoredItem[]): Counts => ({
  items: items.length,
  raters: new Set(items.flatMap(({ raters }) => raters)).size,
  patients: new Set(items.flatMap(({ patient }) => patient ?? [])).size,
  ratings: sum(items.map(({ scores }) => scores.length)),
});

/** Items about one patient are alike, so they are resampled together; failing that, those of one case. */
export function clustered<T extends ScoredItem>(items: T[]): { clusters: T[][]; unit: Bootstrap['unit'] } {
  const byPatient = countsOf(items).patients >= MIN_PATIENTS;
  const clusters = groupBy(items, (item) => {
    if (byPatient && item.patient) return `patient ${item.patient}`;
    return item.case ? `case ${item.patient}\0${item.case}` : `item ${item.id}`;
  });
  return {
    clusters: [...clusters.values()],
    unit: byPatient ? 'patients' : items.some((item) => item.case) ? 'cases' : 'items',
  };
}
