import { defineBuilder, type BuilderEntry } from '../references/builder.ts';
import { comparisonOptions, reportedOptions, sqlOptions } from './options.ts';

/** Questions about the cohort as a whole. They have no `build`, which is for one chart. */
export const cohortBuilders: BuilderEntry[] = [
  defineBuilder(sqlOptions, {
    about: 'A question on the cohort’s tables, filled with values from them, and the rows that answer it.',
    gives: ['sql'],
    slots: ['question'],
  }),
  defineBuilder(comparisonOptions, {
    about: 'Unadjusted results of exposed against unexposed patients in the cohort, to be summarised.',
    gives: ['findings'],
    slots: ['exposed', 'comparator'],
    reads: ({ panels }) => (panels.flat().some((outcome) => 'codes' in outcome) ? ['Observation'] : []),
  }),
  defineBuilder(reportedOptions, {
    about: 'Study results written in the scenario file, to be summarised. No chart is read.',
    gives: ['findings'],
    slots: ['exposed', 'comparator'],
  }),
];
