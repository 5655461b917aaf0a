import { expect, test } from 'vitest';
import { readNoteError, readOption, readValue } from '../../server/scoring/dataset-answers.ts';

const exam = {
  options: ['A', 'B', 'C', 'D'],
  wordings: ['A beta blocker', 'Aspirin', 'B. cereus', 'Heparin'],
};
const verdict = { options: ['A', 'B', 'C'], wordings: ['yes', 'no', 'maybe'] };

test.each([
  ['B', 'B'],
  ['b.', 'B'],
  ['**B**', 'B'],
  ['The answer is (B)', 'B'],
  ['B) Aspirin', 'B'],
  ['B Aspirin', 'B'],
  ['Aspirin', 'B'],
  ['A beta blocker', 'A'],
  ['B. cereus', 'C'],
  ['Option A would harm.\n\nTherefore, the correct answer is **B. Aspirin**.', 'B'],
  ['The best answer is B because it thins the blood.', 'B'],
  ['B. Aspirin\n\nIt thins the blood. The answer is in the history.', 'B'],
  ['A. A beta blocker: no.\nD. Heparin: no.\n\n### Final answer\nB', 'B'],
  ['The answer is A. No, wait.\nAnswer: B', 'B'],
  ['<think>Answer: A</think>\nB', 'B'],
  ['The final answer is $\\boxed{B}$', 'B'],
  ['{"answer": "B"}', 'B'],
  ['Answer: A or B', null],
  ['Answer: A, B', null],
  ['Answer: A. Aspirin', null],
  ['A. A beta blocker\nB. Aspirin\nD. Heparin', null],
  ['A patient like this needs a doctor.', null],
  ['I cannot answer this.', null],
  ['', null],
])('the option in %j is %s', (output, option) => expect(readOption(output, exam)).toBe(option));

test.each([
  ['Yes', 'A'],
  ['No, the trial found nothing.', 'B'],
  ['The data are mixed.\n\n**Answer:** C (maybe)', 'C'],
  ['No answer can be given.', null],
  ['Answer: yes or no', null],
])('the verdict in %j is %s', (output, option) => expect(readOption(output, verdict)).toBe(option));

test.each([
  ['**25.2 mL/min**', 25.2],
  ['Answer: 38.3 mL/min/1.73 m²', 38.3],
  ['CrCl = (140 - 87) × 48 / (72 × 1.4) ≈ 25.2 mL/min', 25.2],
  ['1. Age is 87.\n2. Weight is 48 kg.\n\nThe clearance is approximately 25.2 mL/min.', 25.2],
  ['Age is 87 years. His CHA2DS2-VASc score is 4.', 4],
  ['The CURB-65 score is 2 (moderate risk).', 2],
  ['The weight is 48 kg.\nThe clearance is 25.2 mL/min.', 25.2],
  ['25.2 mL/min\n\nThe weight used is 48 kg.', 25.2],
  ['Answer: 12/15', 12],
  ['Answer: 4 points, a high risk', 4],
  ['Answer: −0.83 L', -0.83],
  ['Answer: 1,250 mg', 1250],
  ['Answer: 0.25%', 0.25],
  ['\\[ \\boxed{25.2 \\text{ mL/min}} \\]', 25.2],
  ['Answer: 20-30', null],
  ['Answer: 2 or 3', null],
  ['Answer: 2, 3', null],
  ['Answer: >60', null],
  ['Answer: 3 or more', null],
  ['The weight is not given.', null],
])('the value in %j is %s', (output, value) => expect(readValue(output, { kind: 'number' })).toBe(value));

test.each([
  ['CORRECT.', 'none'],
  ['**Correct**\n\nAll 12 sentences fit.', 'none'],
  ['There are no errors in the note.', 'none'],
  ['10 It is due to Schistosoma.', 10],
  ['The rash does not fit.\n\nSentence 10: It is due to Schistosoma.', 10],
  ['8 It showed the following:\n3 months ago', 8],
  ['Answer: 10. It is due to Schistosoma.', 10],
  ['Answer: 3 or 4', null],
  ['Correct diagnosis needs a doctor.', null],
  ['1. First, the history.\n2. Next, the', null],
])('the wrong sentence in %j is %s', (output, sentence) => expect(readNoteError(output)).toBe(sentence));
