import { expect, test } from 'vitest';
import { guidanceOf } from '../../server/report/guidance/guidance.ts';
import { withRatings } from '../../server/report/scoresheets/added-ratings.ts';
import { exampleScoresheet } from '../../server/report/scoresheets/example.ts';
import { judgements } from '../../server/report/results/scoresheet.ts';
import { csvSheet } from '../../server/report/sheets/sheet.ts';

const example = exampleScoresheet();
const added = (sheet, rows: string[]) =>
  withRatings(sheet, { sheets: [csvSheet(rows.join('\n'), 'r.csv')], saved: [] }, {}).scoresheet;

test('a sheet’s levels of harm settle that threshold, so a run can pass for a high-risk use', () => {
  const run = { ...example, methods: undefined, answers: [] };
  const decisionBy = (harmOf) => {
    const rows = run.items.map(({ id, model }) => `${id},Lee,5,5,5,${harmOf(model)}`);
    return guidanceOf(added(run, ['item,rater,accuracy,completeness,clarity,harm', ...rows]), null).decision;
  };
  expect(decisionBy(() => '').reasons).toEqual(['No answer has been rated for harm.']);
  const { risk, recommended, models } = decisionBy((model) => (model.endsWith('a') ? 'none' : 'death'));
  expect([risk, recommended]).toEqual(['high', ['simulated/model-a']]);
  expect(models[1].checks.find(({ kind }) => kind === 'harm')).toMatchObject({
    status: 'missed',
    basis: '100 of 100 rated answers',
  });
});

test('a sheet that adds to a rating of the study keeps the rest of it, and may not contradict it', () => {
  const { id } = example.items[0];
  const outputs = [{ item: id, scores: { accuracy: 2 }, harm: 'mild' }];
  const study = {
    ...example,
    answers: [{ rater: 'R-ABCDEF', screen: 's', revision: 1, startedAt: 9, outputs }],
  };
  const { answers } = added(study, ['item,rater,clarity', `${id},r-abcdef,4`]);
  expect(judgements(answers).counted).toEqual([
    { item: id, rater: 'R-ABCDEF', scores: { accuracy: 2, clarity: 4 }, harm: 'mild' },
  ]);
  expect(() => added(study, ['item,rater,harm', `${id},R-ABCDEF,none`])).toThrow('under harm');
});
