import { expect, test } from 'vitest';
import { rougeL } from '../../../server/scoring/answers/rouge.ts';

const words = (length, wordAt) => Array.from({ length }, (_, index) => `w${wordAt(index)}`).join(' ');

test.each([
  [
    'Started metformin 500mg; kidneys are improving.',
    'Metformin (500mg) was started, and kidney function improved.',
    0.5714286,
  ],
  [words(100, (i) => (i * i) % 17), words(75, (i) => (i * 3) % 13), 0.3314286],
  ['', 'anything', 0],
  ['...', '', 0],
])("ROUGE-L is that of Google's rouge_score (%#)", (output, reference, expected) => {
  expect(rougeL(output, reference)).toBeCloseTo(expected, 6);
});
