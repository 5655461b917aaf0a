import type { BuilderEntry } from '../references/builder.ts';

/** Closed questions: diagnoses, predictions, codes and checks. */
export const judgingBuilders: BuilderEntry[] = [];
