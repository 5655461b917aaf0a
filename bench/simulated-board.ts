import { seededRandom } from '../server/random.ts';
import type { BoardInput, BoardScenario } from '../server/report/leaderboard/input.ts';

export const closedScenario = (id: string, cases: number): BoardScenario => ({
  id,
  title: id,
  category: null,
  subcategory: null,
  source: 'chart',
  metric: 'exact_match',
  metricLabel: 'Exact match',
  scale: { min: 0, max: 1 },
  isLowerBetter: false,
  cases,
});

interface Design {
  /** Of each model, from 0.3 to 0.7. */
  accuracy: number[];
  patients: number;
  scenarios: number;
  perPatient: number;
}

/**
 * Right-or-wrong answers of models with known accuracy. Patients differ in difficulty, and each suits some
 * models more than others, so that a patient's cases are not independent.
 */
export function simulatedBoard(
  seed: number,
  { accuracy, patients, scenarios, perPatient }: Design,
): BoardInput {
  const random = seededRandom(seed);
  const around = (reach: number): number => reach * (2 * random() - 1);
  const difficulty = Array.from({ length: patients }, () => around(0.1));
  const chances = accuracy.map((mean) => difficulty.map((shift) => mean + shift + around(0.2)));
  const all = Array.from({ length: scenarios }, (_, place) =>
    closedScenario(`s${place}`, patients * perPatient),
  );
  const items = all.flatMap(({ id, cases }) =>
    chances.flatMap((own, model) =>
      Array.from({ length: cases }, (_, place) => ({
        id: `${id} ${model} ${place}`,
        case: `${id} ${place}`,
        patient: `P${place % patients}`,
        scenario: id,
        model: `m${model}`,
        score: Number(random() < own[place % patients]!),
      })),
    ),
  );
  return { scenarios: all, notLlms: [], items };
}
