// Likert scores cut from a normal model, and what agreement in that model truly is.
// It uses nothing from server/stats, so that it can check it.
import { mean, meanBy, range, sumBy } from 'es-toolkit';
import { seededRandom, shuffled, type Random } from '../server/random.ts';
import type { RatingRow } from '../server/report/ratings/rating-row.ts';

export interface Design {
  patients: number;
  itemsPerPatient: number;
  clinicians: number;
  cliniciansPerItem: number;
  /** The standard deviation of a clinician's error, in points. */
  noise: number;
  /** The parts of the variance of quality, and of a rater's error, that a patient's items have in common. */
  shared: { quality: number; error: number };
}

export interface Jury {
  noise: number;
  leniency: number;
}

export interface SimulatedItem {
  patient: number;
  /** From every clinician, though a study sees only those of `asked`. */
  scores: number[];
  asked: number[];
  jury: number;
}

const QUALITY = { mean: 3.4, deviation: 0.9 };
/** From the harshest clinician to the kindest, in points. */
const SEVERITY_RANGE = 0.6;
const LARGE_SAMPLE = 40_000;

const likert = (impression: number): number => Math.min(5, Math.max(1, Math.round(impression)));

export function simulate(design: Design, jury: Jury, random: Random): SimulatedItem[] {
  // Box and Muller (1958).
  const normal = (): number => Math.sqrt(-2 * Math.log(1 - random())) * Math.cos(2 * Math.PI * random());
  const withinPatient = (deviation: number, share: number): (() => number) => {
    const common = Math.sqrt(share) * normal();
    return () => deviation * (common + Math.sqrt(1 - share) * normal());
  };
  const panel = range(design.clinicians);
  const severity = panel.map((rater) => SEVERITY_RANGE * (rater / (panel.length - 1) - 0.5));

  return range(design.patients).flatMap((patient) => {
    const ownQuality = withinPatient(QUALITY.deviation, design.shared.quality);
    const juryError = withinPatient(jury.noise, design.shared.error);
    const errors = panel.map(() => withinPatient(design.noise, design.shared.error));
    return range(design.itemsPerPatient).map(() => {
      const quality = QUALITY.mean + ownQuality();
      return {
        patient,
        scores: errors.map((error, rater) => likert(quality - severity[rater]! + error())),
        asked: shuffled(panel, random).slice(0, design.cliniciansPerItem),
        jury: likert(quality + jury.leniency + juryError()),
      };
    });
  });
}

export const rowsOf = (items: SimulatedItem[], model = 'simulated/model'): RatingRow[] =>
  items.flatMap(({ patient, scores, asked, jury }, index): RatingRow[] => {
    const about = { item: `${model} ${index}`, criterion: 'accuracy', patient: `p${patient}`, model };
    return [
      ...asked.map((rater): RatingRow => ({
        ...about,
        rater: `r${rater}`,
        role: 'clinician',
        score: scores[rater]!,
      })),
      { ...about, rater: 'simulated/juror', role: 'jury', score: jury },
    ];
  });

function covariance(x: number[], y: number[]): number {
  const [centreX, centreY] = [mean(x), mean(y)];
  return mean(x.map((value, index) => (value - centreX) * (y[index]! - centreY)));
}

/** What ICC(2,1) tends to as items are added: mean covariance, over mean variance plus that of the means. */
function agreementOf(columns: number[][]): number {
  const means = columns.map(mean);
  const between = sumBy(means, (each) => (each - mean(means)) ** 2) / (columns.length - 1);
  const pairs = columns.flatMap((x, index) => columns.slice(0, index).map((y) => covariance(x, y)));
  return mean(pairs) / (meanBy(columns, (x) => covariance(x, x)) + between);
}

export type Figure = 'clinicians' | 'jury' | 'absolute' | 'consistency';

/** The figures of this panel of clinicians on 40,000 patients, from plain moments. */
export function trueValues(design: Design, jury: Jury): Record<Figure, number> {
  const items = simulate({ ...design, patients: LARGE_SAMPLE }, jury, seededRandom(0));
  const panel = range(design.clinicians);
  const meanOf = ({ scores }: SimulatedItem, raters: number[]): number =>
    meanBy(raters, (rater) => scores[rater]!);
  const heldOut = panel.map((rater) => {
    const own = items.filter(({ asked }) => asked.includes(rater));
    return {
      clinician: own.map(({ scores }) => scores[rater]!),
      jury: own.map((item) => item.jury),
      others: own.map((item) =>
        meanOf(
          item,
          item.asked.filter((other) => other !== rater),
        ),
      ),
    };
  });
  type Side = 'clinician' | 'jury';
  const absolute = (side: Side): number =>
    agreementOf([heldOut.map((rows) => rows[side]).flat(), heldOut.map(({ others }) => others).flat()]);
  // Every clinician rates as many items, so their moments weigh the same.
  const consistency = (side: Side): number =>
    sumBy(heldOut, (rows) => 2 * covariance(rows[side], rows.others)) /
    sumBy(heldOut, (rows) => covariance(rows[side], rows[side]) + covariance(rows.others, rows.others));

  return {
    clinicians: agreementOf(panel.map((rater) => items.map(({ scores }) => scores[rater]!))),
    jury: agreementOf([items.map((item) => item.jury), items.map((item) => meanOf(item, item.asked))]),
    absolute: absolute('jury') - absolute('clinician'),
    consistency: consistency('jury') - consistency('clinician'),
  };
}
