import { seededRandom } from '../../random.ts';
import { average } from '../../stats/moments.ts';
import type { RatingRow } from './rating-row.ts';

const PATIENTS = 100;
/** Only the jury scores the rest. */
const RATED_PATIENTS = 40;
const SCENARIOS = ['simulated-summary', 'simulated-explanation'];

const MODELS = [
  { id: 'simulated/model-a', quality: 3.8, words: 190 },
  { id: 'simulated/model-b', quality: 3.2, words: 140 },
];

const RATERS = [
  { id: 'simulated-rater-1', role: 'clinician', leniency: -0.2 },
  { id: 'simulated-rater-2', role: 'clinician', leniency: 0 },
  { id: 'simulated-rater-3', role: 'clinician', leniency: 0.2 },
  { id: 'simulated/juror-1', role: 'jury', leniency: -0.1 },
  { id: 'simulated/juror-2', role: 'jury', leniency: 0 },
  { id: 'simulated/juror-3', role: 'jury', leniency: 0.1 },
] as const;

/**
 * Each criterion teaches one lesson: a jury can match the clinicians (accuracy), be too kind and miss what
 * they see (completeness), or face clinicians who disagree among themselves (clarity). Jurors share their
 * `juryError`, as related models do, so averaging them does not remove it.
 */
const CRITERIA = [
  { id: 'accuracy', spread: 0.7, noise: 0.5, juryLeniency: 0.1, juryError: 0.25 },
  { id: 'completeness', spread: 0.7, noise: 0.5, juryLeniency: 1.4, juryError: 1.1 },
  { id: 'clarity', spread: 0.1, noise: 0.85, juryLeniency: 0.3, juryError: 0.5 },
];

/** Box and Muller (1958). */
function normalDraws(seed: number): (deviation: number) => number {
  const random = seededRandom(seed);
  return (deviation) => deviation * Math.sqrt(-2 * Math.log(1 - random())) * Math.cos(2 * Math.PI * random());
}

/** A worked example. No person or model gave these ratings, and every id says so. */
export function exampleRatings(): RatingRow[] {
  const [normal, textNoise] = [normalDraws(1), normalDraws(2)];
  const numbers = Array.from({ length: PATIENTS }, (_, index) => String(index + 1).padStart(3, '0'));

  return numbers.flatMap((number, index) => {
    const difficulty = normal(0.35);
    return MODELS.flatMap((model, side) => {
      const item = {
        item: `simulated-item-${number}-${side + 1}`,
        patient: `simulated-patient-${number}`,
        case: `simulated-case-${number}`,
        scenario: SCENARIOS[index % SCENARIOS.length]!,
        model: model.id,
      };
      const rows = CRITERIA.flatMap((criterion) => {
        const truth = model.quality - difficulty + normal(criterion.spread);
        const juryView = truth + criterion.juryLeniency + normal(criterion.juryError);
        return RATERS.map(({ id, role, leniency }) => {
          const impression = (role === 'jury' ? juryView : truth) + leniency + normal(criterion.noise);
          const score = Math.min(5, Math.max(1, Math.round(impression)));
          return { ...item, rater: id, role, criterion: criterion.id, score };
        });
      });
      // Shared words follow quality, but only loosely.
      const quality = average(rows.filter(({ role }) => role === 'clinician').map(({ score }) => score));
      const rougeL = Number(Math.max(0, 0.12 + 0.05 * quality + textNoise(0.07)).toFixed(3));
      const words = Math.round(model.words * Math.exp(textNoise(0.3)));
      return rows
        .filter(({ role }) => role === 'jury' || index < RATED_PATIENTS)
        .map((row) => ({ ...row, rougeL, words }));
    });
  });
}
