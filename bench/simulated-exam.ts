import { EXAM_ON_CHARTS } from '../server/cases/matching/ids.ts';
import type { Matching } from '../server/cases/matching/matching.ts';
import { seededRandom } from '../server/random.ts';
import type { BoardInput, BoardItem, BoardScenario } from '../server/report/leaderboard/input.ts';
import { closedScenario } from './simulated-board.ts';

export const scenarioWith = (id: string, more: Partial<BoardScenario> = {}): BoardScenario => ({
  ...closedScenario(id, 0),
  ...more,
});

/**
 * Simulated models, each with a known accuracy on the exam and on charts. An exam item has `charts` patients, and
 * each item and patient is easier or harder by up to `spread`, which leaves those accuracies as they are.
 */
export function simulatedExam(
  skills: Record<string, [exam: number, chart: number]>,
  { items = 60, patients = 40, charts = 3, spread = 0.15, seed = 1 } = {},
): [BoardInput, Matching] {
  const random = seededRandom(seed);
  const eases = (length: number) => Array.from({ length }, () => spread * (random() < 0.5 ? -1 : 1));
  const [ofItem, ofPatient] = [eases(items), eases(patients)];
  const answers: BoardItem[] = [];
  const pairs: Matching['pairs'] = [];
  function ask(scenario: string, id: string, patient: string, ease: number) {
    for (const [model, skill] of Object.entries(skills)) {
      const score = Number(random() < skill[scenario === 'exam' ? 0 : 1] + ease);
      answers.push({ id: `${id} ${model}`, case: id, patient, scenario, model, score });
    }
  }
  for (let item = 0; item < items; item++) {
    ask('exam', `e${item}`, '', ofItem[item]!);
    const first = charts === 1 && items === patients ? item : Math.floor(random() * patients);
    for (let chart = 0; chart < charts; chart++) {
      const patient = (first + chart) % patients;
      ask(EXAM_ON_CHARTS, `c${item}-${patient}`, `P${patient}`, ofItem[item]! + ofPatient[patient]!);
      pairs.push({ exam: `e${item}`, chart: `c${item}-${patient}` });
    }
  }
  const scenarios = [
    scenarioWith('exam', { source: 'public', cases: items }),
    scenarioWith(EXAM_ON_CHARTS, { cases: pairs.length }),
  ];
  const notLlms = Object.keys(skills).filter((model) => model.startsWith('baseline/'));
  const matching = {
    scenarios: { exam: 'exam', chart: EXAM_ON_CHARTS },
    items: items + 2,
    unmatched: { 'no patient has the diagnosis': 2 },
    rejected: 0,
    pairs,
    concepts: { inCharts: 200, alsoInExam: 50, perExamItem: 4, perChartCase: 31 },
    tasks: [{ task: 'diagnosis', subcategory: 'Diagnosing', items: items + 2, matched: items }],
  };
  return [{ scenarios, notLlms, items: answers }, matching];
}
