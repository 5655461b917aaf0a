import { expect, test } from 'vitest';
import { exampleScoresheet } from '../../server/report/scoresheets/example.ts';
import { agreementOptions } from '../../server/report/agreement/study-design.ts';

test('a study is analysed on its rubric’s scale, whichever scores were given', () => {
  const scoresheet = exampleScoresheet();
  const scale = { min: 0, max: 10 };
  expect(agreementOptions({ ...scoresheet, rubric: { ...scoresheet.rubric, scale } }).scale).toEqual(scale);
});
