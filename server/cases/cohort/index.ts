import type { BuilderEntry } from '../references/builder.ts';

/** Questions about the cohort as a whole. They have no `build`, which is for one chart. */
export const cohortBuilders: BuilderEntry[] = [];
