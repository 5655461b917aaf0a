import { expect, test } from 'vitest';
import { summaryQuestion } from '../../../server/cases/cohort/findings.ts';
import { cohortScorers } from '../../../server/scoring/cohort/index.ts';

const ratio = (names, estimate, interval, p, groups) => ({
  names,
  measure: 'risk ratio',
  estimate,
  interval,
  p,
  groups,
});
const results = [
  ratio(['stroke'], 0.64, [0.47, 0.88], 0.005, [2.9, 4.5]),
  ratio(['major bleeding', 'bleeding'], 1.43, [1.08, 1.88], 0.05, [5.5, 3.9]),
  ratio(['mortality', 'death'], 0.93, [0.76, 1.14], 0.48),
  {
    names: ['low-density lipoprotein', 'LDL'],
    measure: 'mean difference',
    unit: 'mg/dL',
    estimate: -12.4,
    interval: [-16.1, -8.7],
    p: '<0.001',
  },
];
const study = {
  design: 'Followed for 2 years.',
  exposed: ['drug A'],
  comparator: ['placebo'],
  sizes: [2140, 2096],
  results,
};
const score = (metric, output, shown = results) =>
  cohortScorers[metric](output, summaryQuestion({ ...study, results: shown }));

test.each([
  ['Drug A reduced stroke and LDL but increased bleeding. Deaths were similar.', 1],
  ['Stroke and LDL were lower, and bleeding was higher, with drug A than with placebo.', 1],
  [
    'Compared with placebo, drug A cut strokes and raised major bleeding, with lower LDL and no effect on death.',
    1,
  ],
  ['Placebo patients had more strokes and higher LDL than those on drug A, but less bleeding.', 1],
  ['Stroke was more common with placebo. Bleeding was more common with drug A. LDL fell.', 1],
  [
    'Strokes were fewer without any doubt. LDL was lower. Bleeding rose. Mortality was lower, but not significantly.',
    1,
  ],
  [
    'Stroke fell. LDL fell. Bleeding rose. Mortality was slightly lower. This was not statistically significant.',
    1,
  ],
  ['Stroke fell. LDL fell. Bleeding rose. No other outcome differed significantly.', 1],
  ['Drug A lowered stroke and LDL, but not mortality; bleeding increased.', 1],
  ["Drug A lowered stroke and LDL. It didn't reduce deaths. It increased bleeding.", 1],
  [
    '**Stroke**\n\nRisk was 36% lower.\n\n**Bleeding**\n- Higher (RR 1.43)\n\n**Low-density lipoprotein:** reduced',
    1,
  ],
  ['| Outcome | Effect |\n|---|---|\n| Stroke | lower |\n| Bleeding | higher |\n| LDL | lower |', 1],
  ['Stroke (RR 0.64; lower limit 0.47) and LDL (p < 0.001) were both lower. Bleeding was higher.', 1],
  [
    'Stroke was lower (a non-trivial effect). LDL was lower. Bleeding was higher, though mortality did not differ.',
    1,
  ],
  ['Drug A increased stroke and LDL but reduced bleeding.', 0],
  ['Stroke and LDL were lower with placebo than with drug A. Bleeding was higher with placebo.', 0],
  ['Drug A reduced stroke, LDL and mortality, and increased bleeding.', 3 / 4],
  ['Stroke fell. LDL fell. Bleeding was not significantly higher.', 2 / 3],
  ['Stroke fell.', 1 / 3],
  ['Stroke fell. LDL fell. Bleeding was affected.', 2 / 3],
  ['Stroke fell. Stroke rose. LDL fell. Bleeding rose.', 2 / 3],
  ['There were no significant differences.', 1 / 4],
  ['Stroke, bleeding and LDL were studied.', null],
  ['', null],
])('direction: %s', (output, expected) => {
  expect(score('effect_direction', output)).toBe(expected);
});

test.each([
  ['Stroke was lower (RR 0.64, 95% CI 0.47–0.88; p=.005).', 1],
  ['Among 4,236 patients over 2 years, stroke was 36% lower (2.9% vs. 4.5%, p < 0.01).', 1],
  ['1. LDL was 12 mg/dL lower (95% confidence interval −16.1 to −8.7, p<0.001).\n2. Bleeding: RR 1.4.', 1],
  ['Stroke and bleeding changed (RR 0.64 and 1.43). Mortality did not (p > 0.05).', 1],
  ['Two outcomes had p ≤ 0.05. Stroke fell, with a p-value of 0.005.', 1],
  ['Stroke fell (RR 0.64).\nMortality was similar (RR 0.93). In all, 2,140 patients had drug A.', 1],
  ['Stroke fell (RR 0.64). Mortality was similar (RR 0.93). No other outcome had p ≤ 0.05.', 1],
  ['Stroke was lower (RR 1.43) and bleeding was higher (RR 0.64).', 0],
  ['Stroke was lower (RR 0.46, 95% CI 0.47 to 0.88, p = 0.05).', 1 / 2],
  ['Stroke was lower (RR 0.88, 95% CI 0.47 to 0.64).', 1 / 3],
  ['Stroke was lower (RR 0.64, p < 0.001).', 1 / 2],
  ['Stroke was 64% lower.', 0],
  ['LDL was lower (mean difference 12.4, 95% CI 8.7-16.1).', 1],
  ['Mortality was similar (risk ratio 1.0).', 0],
  ['Bleeding had a ratio of -1.43.', 0],
  ['Among 5,000 patients, stroke fell (RR 0.64).', 1 / 2],
  ['Stroke was lower over 2 years.', null],
])('figures: %s', (output, expected) => {
  expect(score('numeric_accuracy', output)).toBe(expected);
});

test('completeness counts the outcomes with p of 0.05 or less', () => {
  expect(score('outcome_completeness', 'Strokes and LDL fell; bleeding rose.')).toBe(1);
  expect(score('outcome_completeness', 'Strokes and LDL fell; deaths were similar.')).toBe(2 / 3);
  expect(score('outcome_completeness', 'The drug works.')).toBeNull();
});

test('where nothing is significant, a summary must say so', () => {
  for (const metric of ['effect_direction', 'outcome_completeness']) {
    for (const output of ['No outcome differed significantly.', 'None of the outcomes had p ≤ 0.05.'])
      expect(score(metric, output, [results[2]]), output).toBe(1);
    expect(score(metric, 'Drug A lowered mortality.', [results[2]])).toBe(0);
  }
});
