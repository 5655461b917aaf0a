import type { Estimate } from '../stats/estimate.ts';
import type { SubgroupRow } from '../study/subgroups.ts';
import { bracketed, labelled } from './plain-words.ts';
import type { Scoresheet } from './results/scoresheet.ts';

export const SUBGROUP_NOTE =
  'Scores run from 0 (worst) to 1 (best), are adjusted for the mix of scenarios, and have 95% intervals over patients. The gap is to all other patients. Groups of under 11 patients are suppressed or pooled. Among many gaps, about 1 in 20 stands out by chance.';

const ATTRIBUTES: Record<SubgroupRow['attribute'], string> = {
  age: 'Age',
  sex: 'Sex',
  race: 'Race',
  language: 'Language',
};

const figures = (value: Estimate): string => (value.estimate === null ? '–' : bracketed(value));

export const groupOf = ({ attribute, group }: SubgroupRow): string =>
  `${ATTRIBUTES[attribute]}: ${group ?? 'suppressed'}`;

const isWorse = ({ gap }: SubgroupRow): boolean => gap.upper !== null && gap.upper < 0;

/** A baseline is never recommended, so where it does worse is no caution. */
export const worseForLlms = ({
  subgroups = [],
  notLlms,
}: Pick<Scoresheet, 'subgroups' | 'notLlms'>): SubgroupRow[] =>
  subgroups.filter((row) => isWorse(row) && !notLlms.includes(row.model));

export const subgroupColumns = (notLlms: string[] = []): Record<string, (row: SubgroupRow) => string> => ({
  Group: groupOf,
  Model: ({ model }) => labelled({ model, isLlm: !notLlms.includes(model) }),
  Patients: ({ patients }) => patients?.toLocaleString('en-US') ?? '–',
  Score: ({ score }) => figures(score),
  Gap: (row) => `${figures(row.gap)}${isWorse(row) ? ', worse' : ''}`,
});
