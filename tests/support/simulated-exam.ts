import { seededRandom } from '../../server/random.ts';

export const scenarioWith = (id, more = {}) => ({
  id,
  title: id,
  category: null,
  subcategory: null,
  source: 'chart',
  metric: 'exact_match',
  metricLabel: 'Exact match',
  scale: { min: 0, max: 1 },
  isLowerBetter: false,
  cases: 0,
  ...more,
});

/**
 * Simulated models, each with a known accuracy on the exam and on charts. An exam item has `charts` patients, and
 * each item and patient is easier or harder by up to `spread`, which leaves those accuracies as they are.
 */
export function simulatedExam(
  skills,
  { items = 60, patients = 40, charts = 3, spread = 0.15, seed = 1 } = {},
) {
  const random = seededRandom(seed);
  const eases = (length) => Array.from({ length }, () => spread * (random() < 0.5 ? -1 : 1));
  const [ofItem, ofPatient] = [eases(items), eases(patients)];
  const answers = [];
  const pairs = [];
  function ask(scenario, id, patient, ease) {
    for (const [model, skill] of Object.entries(skills)) {
      const score = Number(random() < skill[scenario === 'exam' ? 0 : 1] + ease);
      answers.push({ id: `${id} ${model}`, case: id, patient, scenario, model, score });
    }
  }
  for (let item = 0; item < items; item++) {
    ask('exam', `e${item}`, '', ofItem[item]);
    const first = charts === 1 && items === patients ? item : Math.floor(random() * patients);
    for (let chart = 0; chart < charts; chart++) {
      const patient = (first + chart) % patients;
      ask('charts', `c${item}-${patient}`, `P${patient}`, ofItem[item] + ofPatient[patient]);
      pairs.push({ exam: `e${item}`, chart: `c${item}-${patient}` });
    }
  }
  const scenarios = [
    scenarioWith('exam', { source: 'public', cases: items }),
    scenarioWith('charts', { cases: pairs.length }),
  ];
  const notLlms = Object.keys(skills).filter((model) => model.startsWith('baseline/'));
  const matching = {
    scenarios: { exam: 'exam', chart: 'charts' },
    items: items + 2,
    unmatched: { 'no patient has the diagnosis': 2 },
    rejected: 0,
    pairs,
    concepts: { inCharts: 200, alsoInExam: 50, perExamItem: 4, perChartCase: 31 },
    tasks: [{ task: 'diagnosis', subcategory: 'Diagnosing', items: items + 2, matched: items }],
  };
  return [{ scenarios, notLlms, items: answers }, matching];
}
