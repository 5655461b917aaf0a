import { expect, test } from 'vitest';
import { scorers } from '../../../server/scoring/answers/scorers.ts';

const trend = { type: 'choice', text: 'Answer: rising', options: ['rising', 'falling', 'stable'] };
const egfr = { type: 'number', text: 'Answer: 40', value: 40, unit: 'mL/min/1.73m2', tolerance: 2 };

test.each([
  ['rising', 1],
  ['Rising.', 1],
  ['It went from 1.2 to 1.4.\n\nAnswer: rising', 1],
  ['It is not stable.\r\n**Answer:** Rising\r\n', 1],
  ['**Answer: rising**.', 1],
  ['### Final answer\u00a0: `rising`', 1],
  ['It went up.\nAnswer:\n"rising"', 1],
  ['It went up. Answer: <rising>', 1],
  ['It went up.\nThe answer is rising.', 1],
  ['Answer: rising (from 1.2 to 1.4)', 1],
  ['Answer: stable\nNo, I misread.\nAnswer: rising', 1],
  ['Answer: rising\nPlease confirm with a repeat test.', 1],
  ['Answer: falling', 0],
  ['Answer: not rising', null],
  ['Answer: rising or stable', null],
  ['Answer: rising, falling, stable', null],
  ['Answer: rising?', null],
  ['The values are\nrising', null],
  ['I cannot say whether it is rising.', null],
  ['Answer:', null],
  ['', null],
])('exact_match of %j is %s', (output, score) => {
  expect(scorers.exact_match(output, { reference: trend })).toBe(score);
});

test.each([
  ['40', 1],
  ['Answer: 42', 1],
  ['Answer: 42.01', 0],
  ['Answer: -40', 0],
  ['Answer: 1,040', 0],
  ['Age 72, creatinine 1.4.\n**Answer:** 39.97 mL/min/1.73 m²', 1],
  ['Answer: **40** mL/min/1.73m^2.', 1],
  ['Answer: 40 mL/min per 1.73 m2 (CKD stage 3b)', 1],
  ['Answer: 40 (mL/min/1.73 m2)', 1],
  ['Answer: 40mL/min', 1],
  ['Answer: ~40', 1],
  ['Answer: <40>', 1],
  ['Answer: approximately 40.', 1],
  ['Answer: eGFR ≈ 40', 1],
  ['Answer: eGFR of about 40', 1],
  ['Answer: $\\boxed{40}$', 1],
  ['Answer: 1.4 mg/dL', null],
  ['Answer: 40-60', null],
  ['Answer: 40 to 60', null],
  ['Answer: 40 or 60', null],
  ['Answer: 40 (or 60)', null],
  ['Answer: 40+', null],
  ['Answer: <40', null],
  ['Answer: >= 40', null],
  ['Answer: <40 (stage 3)', null],
  ['Answer: not 40', null],
  ['Answer: 39,97', 1],
  ['Answer: mL/min/1.73m2', null],
  ['She is 40 years old.', null],
  ['', null],
])('numeric_tolerance of %j is %s', (output, score) => {
  expect(scorers.numeric_tolerance(output, { reference: egfr })).toBe(score);
});
