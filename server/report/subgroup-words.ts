import type { Estimate } from '../stats/estimate.ts';
import { figure } from './plain-words.ts';
import type { SubgroupRow } from './subgroups.ts';

export const SUBGROUP_NOTE =
  'Scores run from 0 (worst) to 1 (best), are adjusted for the mix of scenarios, and have 95% intervals over patients. The gap is to all other patients. Groups of under 11 patients are suppressed or pooled. Among many gaps, about 1 in 20 stands out by chance.';

const ATTRIBUTES: Record<SubgroupRow['attribute'], string> = {
  age: 'Age',
  sex: 'Sex',
  race: 'Race',
  language: 'Language',
};

function figures({ estimate, lower, upper }: Estimate): string {
  if (estimate === null) return '–';
  return lower === null || upper === null
    ? figure(estimate)
    : `${figure(estimate)} (${figure(lower)} to ${figure(upper)})`;
}

export const groupOf = ({ attribute, group }: SubgroupRow): string =>
  `${ATTRIBUTES[attribute]}: ${group ?? 'suppressed'}`;

export const isWorse = ({ gap }: SubgroupRow): boolean => gap.upper !== null && gap.upper < 0;

export const subgroupColumns = (notLlms: string[] = []): Record<string, (row: SubgroupRow) => string> => ({
  Group: groupOf,
  Model: ({ model }) => (notLlms.includes(model) ? `${model} (not an LLM)` : model),
  Patients: ({ patients }) => patients?.toLocaleString('en-US') ?? '–',
  Score: ({ score }) => figures(score),
  Gap: (row) => `${figures(row.gap)}${isWorse(row) ? ', worse' : ''}`,
});
