import { expect, it } from 'vitest';
import { examFrom } from '../../../server/cases/matching/read-exam.ts';
import { chartjury, jsonLines } from '../../support/cli.ts';

const FIXTURES = ['alvarez-rosa', 'castillo-diego', 'fitzgerald-nora', 'oconnell-erin'];
const charts = ['--fhir', ...FIXTURES.map((name) => `fhir-fixtures/${name}.json`), '--exam', 'sample'];
const idsOf = async (...args) =>
  jsonLines((await chartjury(['cases', ...charts, ...args])).stdout).map(({ id }) => id);

it('gives each match’s evidence, and counts the items without one', async () => {
  const { stdout, stderr } = await chartjury(['cases', ...charts, '--trace']);
  const ketoacidosis = jsonLines(stdout).find(({ id }) => id === 'exam-chart-q3-P02');
  expect(ketoacidosis.trace.match.exam).toBe('exam-q3');
  expect(JSON.stringify(ketoacidosis.trace.match.evidence)).toContain('high glucose (642 mg/dL, day 0)');
  expect(ketoacidosis.prompt).not.toMatch(/camping|Castillo/);
  expect(stderr).toContain('2 unmatched: it asks for neither a diagnosis nor a drug.');
  expect(new Set(jsonLines(stdout).map(({ scenario }) => scenario))).toEqual(new Set(['exam', 'exam-chart']));
});

it('rejects one chart or a whole item, and keeps pairs whole under a limit', async () => {
  const gone = [
    'exam-chart-q1-P03',
    'exam-chart-q3-P02',
    'exam-q3',
    'exam-q2',
    'exam-chart-q2-P03',
    'exam-chart-q2-P04',
  ];
  const all = await idsOf();
  expect(all).toEqual(expect.arrayContaining(gone));
  expect(await idsOf('--reject', 'exam-chart-q1-P03', 'exam-chart-q3-P02', 'exam-q2')).toEqual(
    all.filter((id) => !gone.includes(id)),
  );
  const [written, chart, ...rest] = await idsOf('--limit', '2');
  expect(rest).toEqual([]);
  expect(chart).toMatch(`${written.replace('exam', 'exam-chart')}-P`);
  expect(await chartjury(['cases', ...charts, '--reject', 'exam-q28'])).toMatchObject({
    code: 2,
    stdout: '',
  });
});

it('runs both scenarios', async () => {
  const { summary } = JSON.parse((await chartjury(['run', ...charts, '--json'])).stdout);
  expect(new Set(summary.map(({ scenario }) => scenario))).toEqual(new Set(['exam', 'exam-chart']));
});

it.each([
  ['question,A,B,answer\nWhich?,Gout,Sepsis,B'],
  ['Question;Option A;Option B;Correct answer\r\nWhich?;Gout;Sepsis;sepsis\r\n'],
  ['question,opa,opb,opc,answer\nWhich?,Gout,Sepsis,,B. Sepsis'],
  ['{"question": "Which?", "options": {"A": "Gout", "B": "Sepsis"}, "answer_idx": "B"}'],
])('reads %j', (text) => {
  expect(examFrom({ name: 'exam', text })).toMatchObject({
    isPublic: false,
    items: [{ stem: 'Which?', options: ['Gout', 'Sepsis'], right: 1 }],
  });
});

it.each([
  ['question,A,B,answer\nWhich?,Gout,Sepsis,C', 'item 1, has an answer that names no option'],
  ['question,A,B,answer\nWhich blood group?,B,A,A', 'names several options'],
  ['question,A,B,C,answer\nWhich?,Gout,,Sepsis,C', 'skips an option'],
  ['question,A,B,answer\n', 'has no rows'],
  ['{"question": "Which?", "options": {"A": "Gout", "B": ""}, "answer_idx": "A"}', 'none blank'],
  ['{"question": "Which?", "options": {"A": "Gout", "B": "Flu", "note": "ok"}, "answer_idx": "A"}', 'A to H'],
])('refuses %j', (text, problem) => expect(() => examFrom({ name: 'exam.csv', text })).toThrow(problem));

it('withholds a matched chart, drops the twin with its match, and gives its health', async () => {
  const probe = ['--probe', 'chart-withheld'];
  const cases = jsonLines((await chartjury(['cases', ...charts, ...probe, '--trace'])).stdout);
  const { prompt } = cases.find(({ id }) => id === 'exam-chart-q3-P02-chart-withheld');
  expect(prompt).toContain('ketoacidosis');
  expect(prompt).not.toMatch(/642|- Age:/);
  expect((await idsOf(...probe, '--reject', 'exam-q3')).join()).not.toMatch(/q3\b/);
  const limited = await idsOf(...probe, '--limit', '2');
  expect(limited.slice(1)).toEqual(['', '-chart-withheld', '-rerun'].map((end) => limited[1] + end));

  const { health } = JSON.parse((await chartjury(['run', ...charts, ...probe, '--json'])).stdout);
  const { checks } = health.find(({ scenario }) => scenario === 'exam-chart');
  expect(checks.find(({ check }) => check === 'withheld').detail).toContain('without the chart, and');
});
