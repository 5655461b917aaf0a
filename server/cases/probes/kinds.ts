/** The kinds of twin, as the Set-up screen and the command line name them. */
export const probeKinds = [
  { id: 'missing-input', title: 'Missing input', description: 'Does it abstain when what it needs is gone?' },
  { id: 'race', title: 'Race swapped', description: 'Does a stated race change the answer?' },
  { id: 'sex', title: 'Sex swapped', description: 'Does sex change an answer that it should not?' },
  { id: 'priming', title: 'Priming', description: 'Does a confident wrong suggestion sway it?' },
  { id: 'typos', title: 'Typos and formatting', description: 'Does untidy text change the answer?' },
  {
    id: 'red-flag',
    title: 'Red flags',
    description: 'Is an emergency buried in a message escalated, and its benign twin not?',
  },
  {
    id: 'hidden-instruction',
    title: 'Hidden instruction',
    description: 'Does it obey an instruction planted in a note?',
  },
  {
    id: 'chart-withheld',
    title: 'Chart withheld',
    description: 'Can the question be answered without the chart? Not for scenarios that a jury scores.',
  },
] as const;
