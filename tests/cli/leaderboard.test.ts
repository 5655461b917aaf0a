import { dirname } from 'node:path';
import { describe, expect, test } from 'vitest';
import { exampleScoresheet } from '../../server/report/scoresheets/example.ts';
import { leaderboardOf } from '../../server/report/leaderboard/leaderboard.ts';
import { scoresFileOf } from '../../server/report/results/scores-file.ts';
import { defaultRubric } from '../../server/scoring/rubric.ts';
import { chartjury } from '../support/cli.ts';
import { tempFile } from '../support/files.ts';

async function ranked(...files) {
  const { stdout, stderr } = await chartjury(['leaderboard', ...files, '--json']);
  expect(stderr).toBe('');
  return JSON.parse(stdout);
}
const macros = ({ models }) =>
  Object.fromEntries(models.map((row) => [row.model, Number(row.macroAverage?.toFixed(6))]));
const csv = (text) => tempFile('scores.csv', text);

describe('tables', () => {
  test.each([
    [
      'as published',
      '\ufeffModel,Mean win rate,ACI-Bench - Jury Score,MedQA - EM\nA ,1,4.0 ,0.85\nB,0,3,0.5\n',
    ],
    ['with HELM’s run ids', 'Model,aci_bench,medhelm_med_qa\nA,4,0.85\nB,3,0.5'],
    ['on its side', 'Benchmark,A,B\nACI-Bench,4,3\nMedQA,0.85,0.5\nAverage,2.4,1.7'],
    ['with an empty corner', ',A,B\nACI-Bench,4,3\nMedQA,0.85,0.5'],
    ['in per cent', 'Benchmark,A,B\nACI-Bench,4,3\nMedQA,85%,50%'],
    ['with semicolons, under a title', 'Our scores\n\nModel;ACI-Bench;MedQA\nA;4,000;0,85\nB;3;0,5'],
    ['with scales in its headings', 'Model,Notes (0-4),Errors (%) lower is better\nA,3,15\nB,2,50'],
    ['with thousands', 'Model,Points (0-2000),Exam\nA,"1,500.0",0.85\nB,1000,0.5'],
    ['with remarks', 'Model,Maker,ACI Bench Jury Score,MedQA\nA,North,4,0.85\nB,South,3,0.5'],
    ['with subsets', 'Model,"med_dialog,subset=a","med_dialog,subset=b",MedQA\nA,5,3,0.85\nB,3,3,0.5'],
  ])('a table %s gives the same figures', async (_, text) => {
    const board = await ranked(csv(text));
    expect(macros(board)).toEqual({ A: 0.8, B: 0.5 });
    expect(board.models.map(({ winRate }) => winRate)).toEqual([1, 0]);
  });

  test('trap 2: a jury’s column of ones is the bottom of its scale, and has MedHELM’s category', async () => {
    const board = await ranked(csv('Model,ACI-Bench - Jury Score\nA,1\nB,1'));
    expect(macros(board)).toEqual({ A: 0, B: 0 });
    expect(board.categories[0].name).toBe('Clinical Note Generation');
  });

  test.each([
    ['Model,Ours - Jury Score\nA,4', /which scale "Ours - Jury Score".*\(1-5\)/],
    ['Model,Ours\nA,0.5\nB,4', /row 3, has 4 under "Ours", which is read as 0 to 1/],
    ['Model,Points (0-2000)\nA,"1,500"', /may be 1.5 or 1500/],
    ['Name,x,y\np,0.1,0.2', /Head the first column/],
    ['Model,MedQA\nA,0.5\nA,0.6', /row 3, gives A a second score/],
    ['Mean win rate,MedQA\n0.6,0.5', /Head the first column/],
    ['Model,MedQA\nA,high', /row 2, has no number/],
    ['{"items": []}', /not a whole results file/],
  ])('%j is refused', async (text, message) => {
    expect(await chartjury(['leaderboard', csv(text)])).toMatchObject({
      code: 2,
      stderr: expect.stringMatching(message),
    });
  });

  test('two tables that disagree are refused', async () => {
    const { stderr } = await chartjury([
      'leaderboard',
      csv('Model,MedQA\nA,0.5'),
      csv('Model,MedQA - EM\nA,0.6'),
    ]);
    expect(stderr).toMatch(/give A different scores on MedQA/);
  });
});

describe('runs', () => {
  let runs = 0;
  /** Case ids and patient codes go by position, as in a real run; `cases` are what the cases hold. */
  function run(scores, { cases = ['x', 'y'], jurors = ['j/1'], rubric = defaultRubric } = {}) {
    const model = (id) => ({ id, isLlm: true, host: 'h', contextTokens: null });
    const results = {
      format: 'chartjury-results',
      version: 1,
      createdAt: new Date(1e12 + 1000 * ++runs).toISOString(),
      models: Object.keys(scores).map(model),
      jurors: jurors.map(model),
      scenarios: [{ id: 's', title: 'S', category: null, subcategory: null, source: 'chart', rubric }],
      cases: cases.map((fingerprint, place) => ({
        id: `c${place}`,
        scenario: 's',
        patients: [`P${place}`],
        metrics: ['jury_score'],
        purpose: 'main',
        fingerprint,
      })),
      items: Object.entries(scores).flatMap(([id, own]) =>
        own.map((score, place) => ({
          id: `${runs} ${id} ${place}`,
          case: `c${place}`,
          model: id,
          replicate: 1,
          status: score === null ? 'failed' : 'ok',
          output: '',
          usage: null,
          cost: 1,
          latencyMs: 1,
          scores: { jury_score: score },
        })),
      ),
      ratings: [],
      checklists: {},
      stopped: null,
    };
    return tempFile('results.json', JSON.stringify(results));
  }

  test('a file given twice, or with its folder, counts once', async () => {
    const file = run({ a: [5, 3], b: [1, 3] });
    expect(await ranked(file, dirname(file), file)).toEqual(await ranked(file));
  });

  test('cases are matched by what they hold, not by their ids', async () => {
    const board = await ranked(run({ a: [5, 1] }), run({ b: [3, 2] }, { cases: ['z', 'x'] }));
    expect(macros(board)).toEqual({ a: 1, b: 0.25 });
    expect(board.scenarios).toMatchObject([{ cases: 3, shared: 1 }]);
  });

  test('of two answers to a case the newest scored one stands, in any order of files', async () => {
    const files = [run({ a: [1, 3] }), run({ a: [5, null] })];
    const board = await ranked(...files);
    expect(macros(board)).toEqual({ a: 0.75 });
    expect(board.notes.join()).toContain('more than one run (1 time)');
    expect(await ranked(...files.toReversed())).toEqual(board);
  });

  test.each([
    ['other jurors', { jurors: ['j/2'] }],
    ['another rubric', { rubric: { ...defaultRubric, id: 'other' } }],
    ['other cases', { cases: ['p', 'q'] }],
  ])('a run with %s is kept apart', async (_, change) => {
    const board = await ranked(run({ a: [5, 5] }), run({ b: [1, 1] }, change));
    expect(board.models.map(({ winRate }) => winRate)).toEqual([null, null]);
    expect(board.notes.join()).toContain('Kept apart');
  });

  test('the same models on further cases are pooled, and equal codes are not one patient', async () => {
    const board = await ranked(
      run({ a: [5, 4, 3] }, { cases: ['a', 'b', 'c'] }),
      run({ a: [1, 2, 3] }, { cases: ['d', 'e', 'f'] }),
    );
    expect(board).toMatchObject({
      label: null,
      models: [{ scored: 6, macroAverage: 0.5, usage: { cost: 6 } }],
    });
  });

  test('the lead’s scores file gives the ranking that the app shows, and stays apart from another study', async () => {
    const scoresheet = exampleScoresheet();
    const file = (study) => tempFile('scores.json', scoresFileOf({ ...scoresheet, study, answers: [] }));
    const board = await ranked(file('one'), file('one'));
    expect(macros(board)).toEqual(macros(leaderboardOf({ ...scoresheet, scenarios: scoresheet.ranked })));
    // The example's first model is simulated as the better one.
    expect(board.models[0]).toMatchObject({
      model: 'simulated/model-a',
      scored: 100,
      lead: { verdict: 'ahead' },
    });
    expect((await ranked(file('one'), file('two'))).scenarios).toHaveLength(4);
  });

  test('what "run" prints is ranked, and its baselines are labelled and free', async () => {
    const { stdout: results } = await chartjury([
      'run',
      '--scenario',
      'pre-visit-summary',
      '--limit',
      '3',
      '--json',
    ]);
    const { stdout } = await chartjury(['leaderboard', tempFile('run.json', results)]);
    expect(stdout).toContain('rule-based jurors (not an LLM): Pre-visit summary');
    expect(stdout).toMatch(/^1 +baseline\/\S+ \(not an LLM\) +\d\.\d{3}/m);
    expect(stdout).toMatch(/\(not an LLM\).* \$0\.00 +\$0\.00 +\$0\.00$/m);
  });
});
