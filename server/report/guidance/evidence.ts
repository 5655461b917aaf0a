import { average, groupBy } from '../../collections.ts';
import { isSevereHarm } from '../../scoring/harm.ts';
import { metrics } from '../../scoring/metrics.ts';
import type { Estimate } from '../../stats/estimate.ts';
import { clusteredMean, type Scale } from '../../stats/mean.ts';
import { disputes } from '../agreement/rater-figures.ts';
import { hasScore, isJuryScored, isOnePatient, type BoardItem } from '../leaderboard/input.ts';
import type { Leaderboard } from '../leaderboard/leaderboard.ts';
import { judgements, type Scoresheet } from '../results/scoresheet.ts';

export interface Measured {
  value: Estimate;
  /** Patients, or cases where they are not about one patient each. */
  sample: number;
  unit: 'patient' | 'case';
}

export interface ScenarioEvidence {
  scenario: Leaderboard['scenarios'][number];
  /** On the scenario's main metric. */
  scored: Measured & { source: 'reference' | 'jury' | 'rule' };
  clinicians: Measured | null;
  /** A share of the cases that it was asked. */
  missing: number;
  notApplicable: number;
}

export interface ModelEvidence {
  scenarios: ScenarioEvidence[];
  /** The share of answers that could do severe harm, among those rated for harm. */
  harm: Measured & { severe: number; rated: number };
}

const clusterOf = (item: BoardItem): string => (isOnePatient(item.patient) ? item.patient : item.case);

function measured(
  items: BoardItem[],
  valueOf: (item: BoardItem) => number | undefined,
  scale: Scale,
): Measured {
  const known = items.filter((item) => valueOf(item) !== undefined);
  const clusters = Array.from(groupBy(known, clusterOf).values(), (own) => own.map((item) => valueOf(item)!));
  return {
    value: clusteredMean(clusters, scale),
    sample: clusters.length,
    unit: items.every(({ patient }) => isOnePatient(patient)) ? 'patient' : 'case',
  };
}

/** By item. An adjudication stands; otherwise scores are the blind raters' mean, and harm is the worst that anyone saw. */
function cliniciansOn(scoresheet: Scoresheet) {
  const { answers, rubric, resolutions } = scoresheet;
  const resolved = new Map(resolutions.map((each) => [each.item, each]));
  const scores = new Map<string, number>();
  const severe = new Map<string, number>();
  for (const [item, own] of groupBy(judgements(answers).counted, (each) => each.item)) {
    const byCriterion = rubric.criteria.map(
      ({ id }) => resolved.get(item)?.scores[id] ?? average(own.flatMap((each) => each.scores[id] ?? [])),
    );
    if (!byCriterion.some(Number.isNaN)) scores.set(item, average(byCriterion));
    if (own.some(({ harm }) => harm)) severe.set(item, 0);
  }
  for (const { item, isSevere } of disputes(scoresheet)) if (isSevere) severe.set(item, 1);
  for (const { item, harm } of resolutions) if (harm) severe.set(item, Number(isSevereHarm(harm)));
  return { scores, severe };
}

/** A model is judged on all its own answers, so that a rival's failed calls cannot move it past a threshold. */
export function evidenceOf(scoresheet: Scoresheet, board: Leaderboard): (model: string) => ModelEvidence {
  const { scores, severe } = cliniciansOn(scoresheet);
  const itemsOf = groupBy(scoresheet.items, ({ model }) => model);
  return (model) => {
    const items = itemsOf.get(model) ?? [];
    const itemsIn = groupBy(items, ({ scenario }) => scenario);
    const scenarios = board.scenarios.map((scenario): ScenarioEvidence => {
      const { id, metric, scale, cases, cells, isJudgedByRule } = scenario;
      const own = itemsIn.get(id) ?? [];
      const ofSet = metric && metrics[metric].ofSet && cells.find((cell) => cell.model === model);
      const scored = ofSet
        ? { ...measured(own, ({ forecast }) => forecast?.probability, scale), value: ofSet }
        : measured(own, ({ score }) => score, scale);
      const rated = metric === 'jury_score' ? measured(own, (item) => scores.get(item.id), scale) : null;
      const answered = new Set(
        own.filter((item) => hasScore(item) || scores.has(item.id)).map((item) => item.case),
      );
      const notApplicable = cells.find((cell) => cell.model === model)?.notApplicable ?? 0;
      const asked = cases - notApplicable;
      return {
        scenario,
        scored: {
          ...scored,
          source: isJudgedByRule ? 'rule' : isJuryScored(scenario) ? 'jury' : 'reference',
        },
        clinicians: rated && rated.sample > 0 ? rated : null,
        missing: Math.max(0, asked - answered.size) / Math.max(1, asked),
        notApplicable,
      };
    });
    const harms = items.flatMap(({ id }) => severe.get(id) ?? []);
    const harm = measured(items, ({ id }) => severe.get(id), { min: 0, max: 1 });
    return { scenarios, harm: { ...harm, severe: harms.filter(Boolean).length, rated: harms.length } };
  };
}
