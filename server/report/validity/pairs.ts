import type { Matching } from '../../cases/matching/matching.ts';
import { groupBy, unique } from '../../collections.ts';
import { seededRandom } from '../../random.ts';
import { MIN_CLUSTERS } from '../../stats/jackknife.ts';
import { differenceInterval, type Clusterings } from '../../stats/mean.ts';
import { meanOfDefined, type Column } from '../../stats/win-rate.ts';
import { areFew } from '../few-patients.ts';
import type { BoardItem } from '../leaderboard/input.ts';
import type { Side } from './ranks.ts';

const RESAMPLES = { most: 1000, fewest: 200, budget: 2e7 };

/** An exam item and one of its charts. Scores are by model, and NaN where one is missing. */
export interface Pair {
  item: string;
  /** Under five patients, its case stands for the patient. */
  patient: string;
  exam: Column;
  chart: Column;
}

export function pairsOf(items: BoardItem[], matching: Matching, models: string[]) {
  const itemsOn = groupBy(items, (item) => item.case);
  const scoresOn = (id: string): Column => {
    const byModel = groupBy(itemsOn.get(id) ?? [], ({ model }) => model);
    return models.map((model) => meanOfDefined(byModel.get(model) ?? [], ({ score }) => score ?? NaN));
  };
  const patientOf = (id: string): string | undefined => itemsOn.get(id)?.[0]!.patient;
  const patients = unique(matching.pairs.flatMap(({ chart }) => patientOf(chart) ?? [])).length;
  const isFew = areFew(patients);
  const pairs = matching.pairs.map(({ exam, chart }): Pair => {
    const patient = (!isFew && patientOf(chart)) || chart;
    return { item: exam, patient, exam: scoresOn(exam), chart: scoresOn(chart) };
  });
  return { pairs, patients, isFew };
}

export const isWhole = ({ exam, chart }: Pair, model: number): boolean =>
  !Number.isNaN(exam[model]! + chart[model]!);

const clusteringsOf = (pairs: Pair[]): Pair[][][] =>
  (['item', 'patient'] as const).map((key) => [...groupBy(pairs, (pair) => pair[key]).values()]);

/** Pairs are alike where they share an exam item, and where they share a patient. */
export const clustered = (pairs: Pair[], valueOf: (pair: Pair) => number): Clusterings =>
  clusteringsOf(pairs).map((clusters) => clusters.map((own) => own.map(valueOf)));

/**
 * Each pair's weight on each resample. Items and patients are drawn apart and their counts multiplied (Owen 2007,
 * the pigeonhole bootstrap, which errs wide). Where one lies within the other, the larger alone is drawn.
 */
function resampledWeights(pairs: Pair[], models: number): Int32Array[] {
  const both = clusteringsOf(pairs).sort((a, b) => a.length - b.length);
  if (both[0]!.length < MIN_CLUSTERS) return [];
  const isNested = unique(pairs.map(({ item, patient }) => `${item}\n${patient}`)).length === both[1]!.length;
  const placeOf = new Map(pairs.map((pair, place) => [pair, place]));
  const ways = both
    .slice(0, isNested ? 1 : 2)
    .map((clusters) => clusters.map((own) => own.map((pair) => placeOf.get(pair)!)));
  const affordable = Math.max(RESAMPLES.fewest, Math.floor(RESAMPLES.budget / (pairs.length * models)));
  const random = seededRandom(1);
  return Array.from({ length: Math.min(RESAMPLES.most, affordable) }, () => {
    const weights = new Int32Array(pairs.length).fill(1);
    for (const clusters of ways) {
      const counts = new Int32Array(clusters.length);
      for (let draw = 0; draw < counts.length; draw++) counts[Math.floor(random() * counts.length)]!++;
      clusters.forEach((places, cluster) => places.forEach((place) => (weights[place]! *= counts[cluster]!)));
    }
    return weights;
  });
}

/** The exam's and the charts' rankings of these models, on pairs that all of them have. */
export function sidesOf(pairs: Pair[], models: number[]): [exam: Side, charts: Side] {
  const resamples = resampledWeights(pairs, models.length);
  function sideOf(name: string, key: 'exam' | 'chart'): Side {
    const columns = models.map((model) => Float64Array.from(pairs, (pair) => pair[key][model]!));
    const accuracies = (weights: Int32Array): Column =>
      columns.map((scores) => {
        let [total, count] = [0, 0];
        for (let place = 0; place < scores.length; place++) {
          total += weights[place]! * scores[place]!;
          count += weights[place]!;
        }
        return total / count;
      });
    return {
      name,
      measure: 'accuracy',
      scores: accuracies(new Int32Array(pairs.length).fill(1)),
      draws: resamples.map(accuracies),
      isGiven: false,
      isAhead(model, rival, tail) {
        const gaps = clustered(pairs, (pair) => pair[key][models[model]!]! - pair[key][models[rival]!]!);
        return resamples.length > 0 && differenceInterval(gaps, tail)!.lower > 0;
      },
    };
  }
  return [sideOf('Exam', 'exam'), sideOf('Charts', 'chart')];
}
