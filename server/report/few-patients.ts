import { MIN_CLUSTERS } from '../stats/jackknife.ts';

/** With fewer, intervals are over cases, and say nothing of other patients. */
export const MIN_PATIENTS = MIN_CLUSTERS;

/** A benchmark has no patients, which is not too few. */
export const areFew = (patients: number): boolean => patients > 0 && patients < MIN_PATIENTS;

export type FewLabel = 'these charts only' | null;

export const fewLabel = (isFew: boolean): FewLabel => (isFew ? 'these charts only' : null);
