import { defineBuilder } from '../references/builder.ts';
import { keyFacts, keyFactsSchema } from './key-facts.ts';
import { newResults, newResultsSchema } from './new-results.ts';

/** References for open-ended writing. */
export const writingBuilders = [
  defineBuilder(keyFactsSchema, {
    about: 'The facts that a good answer holds, in groups.',
    gives: ['text'],
    reads: ({ groups }) => groups.map(({ from }) => from.type),
    build: keyFacts,
  }),
  defineBuilder(newResultsSchema, {
    about: 'The results of the index day, each against its range and the one before.',
    gives: ['text'],
    slots: ['results'],
    build: newResults,
  }),
];
