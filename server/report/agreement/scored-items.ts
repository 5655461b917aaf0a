import { groupBy, unique } from '../../collections.ts';
import { average, sum } from '../../stats/moments.ts';
import type { Pair } from '../../stats/paired.ts';
import type { Rated } from '../../stats/panel.ts';
import { MIN_PATIENTS } from '../few-patients.ts';
import { labelsIn, type ItemLabels, type RatingRow } from '../ratings/rating-row.ts';
import type { Bootstrap, Counts } from './types.ts';

/** One item on one criterion: the clinicians' scores, and the jury's mean where it has one. */
export interface ScoredItem extends Rated, ItemLabels {
  id: string;
  jury: number | undefined;
}

export type JudgedItem = ScoredItem & { jury: number };

export const isJudged = (item: ScoredItem): item is JudgedItem => item.jury !== undefined;

export const isRated = ({ scores }: ScoredItem): boolean => scores.length > 0;

export const isRepeated = ({ scores }: ScoredItem): boolean => scores.length > 1;

export const juryAndClinicians = ({ jury, scores }: JudgedItem): Pair => [jury, average(scores)];

export const compare = (a: string, b: string): number => (a < b ? -1 : a > b ? 1 : 0);

/**
 * Puts rows in one order, so that sums and resamples do not depend on the order given. An item's patient,
 * case, model and numbers go on all its rows: a blinded rater's file lacks what the jury's file says.
 */
export function canonical(rows: RatingRow[]): RatingRow[] {
  const sorted = rows.toSorted(
    (a, b) => compare(a.item, b.item) || compare(a.rater, b.rater) || compare(a.criterion, b.criterion),
  );
  return [...groupBy(sorted, ({ item }) => item).values()].flatMap((ratings) => {
    const labels = labelsIn(ratings);
    return ratings.map(({ item, rater, role, criterion, score }) => ({
      item,
      rater,
      role,
      criterion,
      score,
      ...labels,
    }));
  });
}

/** Each rater's mean for an item, where they scored it on every criterion. */
export function compositeRows(rows: RatingRow[], criteria: number): RatingRow[] {
  return [...groupBy(rows, ({ item, role, rater }) => `${item}\0${role}\0${rater}`).values()]
    .filter((ratings) => ratings.length === criteria)
    .map((ratings) => ({ ...ratings[0]!, score: average(ratings.map(({ score }) => score)) }));
}

/** In the order in which `allItems` numbers clinicians. */
export const namesOf = (rows: RatingRow[], role: RatingRow['role']): string[] =>
  unique(rows.filter((row) => row.role === role).map(({ rater }) => rater)).sort();

/** From canonical rows of one criterion. An item that only the jury scored has no `scores`. */
export function allItems(rows: RatingRow[]): ScoredItem[] {
  const numberOf = new Map(namesOf(rows, 'clinician').map((rater, index) => [rater, index]));
  return Array.from(
    groupBy(rows, ({ item }) => item),
    ([id, ratings]) => {
      const clinicians = ratings.filter(({ role }) => role === 'clinician');
      const jurors = ratings.filter(({ role }) => role === 'jury');
      return {
        id,
        ...labelsIn(ratings),
        raters: clinicians.map(({ rater }) => numberOf.get(rater)!),
        scores: clinicians.map(({ score }) => score),
        jury: jurors.length > 0 ? average(jurors.map(({ score }) => score)) : undefined,
      };
    },
  );
}

/** The items that a clinician scored. */
export const scoredItems = (rows: RatingRow[]): ScoredItem[] => allItems(rows).filter(isRated);

type Placed = Pick<ScoredItem, 'id' | 'patient' | 'case'>;

export function patientCount(items: Placed[]): number {
  const patients = new Set<string>();
  for (const { patient } of items) if (patient) patients.add(patient);
  return patients.size;
}

export const countsOf = (items: ScoredItem[]): Counts => ({
  items: items.length,
  raters: new Set(items.flatMap(({ raters }) => raters)).size,
  patients: patientCount(items),
  ratings: sum(items.map(({ scores }) => scores.length)),
});

/** Items about one patient are alike, so they are resampled together; failing that, those of one case. */
export function clustered<T extends Placed>(items: T[]): { clusters: T[][]; unit: Bootstrap['unit'] } {
  const byPatient = patientCount(items) >= MIN_PATIENTS;
  const clusters = groupBy(items, (item) => {
    if (byPatient && item.patient) return `patient ${item.patient}`;
    return item.case ? `case ${item.patient}\0${item.case}` : `item ${item.id}`;
  });
  return {
    clusters: [...clusters.values()],
    unit: byPatient ? 'patients' : items.some((item) => item.case) ? 'cases' : 'items',
  };
}

export const clusteredValues = <T extends Placed, V>(items: T[], valueOf: (item: T) => V): V[][] =>
  clustered(items).clusters.map((cluster) => cluster.map(valueOf));

/** Numbers the raters of some of a study's items without gaps. */
export function renumbered(items: ScoredItem[]): ScoredItem[] {
  const present = unique(items.flatMap(({ raters }) => raters)).sort((a, b) => a - b);
  const numberOf = new Map(present.map((rater, index) => [rater, index]));
  return items.map((item) => ({ ...item, raters: item.raters.map((rater) => numberOf.get(rater)!) }));
}
