import { expect, it } from 'vitest';
import { loadExam } from '../../server/cases/matching/read-exam.ts';
import { chartScenario } from '../../server/cases/matching/scenario.ts';
import { readChartsFromFiles } from '../../server/chart/from-files.ts';
import { paths } from '../../server/paths.ts';
import { addExam, matchPatient, rejectMatch, restoreMatch } from '../../server/study/set-up/exam.ts';

it('sends nothing of a rejected match, and restores it with its twins', async () => {
  const [{ timeline }] = await readChartsFromFiles(
    [`${paths.fixtures}/castillo-diego.json`],
    chartScenario.needs,
  );
  const study = {
    cases: [],
    pending: [],
    probes: ['chart-withheld'],
    perPatient: 3,
    seed: 1,
    ledger: { excludedCases: 0 },
  };
  addExam(study, await loadExam('sample'));
  study.pending = matchPatient(study, { code: 'P01', timeline }, null);
  const waiting = () => study.pending.map(({ id }) => id).filter((id) => /q3\b/.test(id));
  const before = waiting();
  expect(before).toContain('exam-chart-q3-P01-chart-withheld');
  rejectMatch(study, 'exam-chart-q3-P01');
  expect(waiting()).toEqual([]);
  restoreMatch(study, 'exam-chart-q3-P01');
  expect(waiting()).toEqual(before);
});
