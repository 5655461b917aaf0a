import { range } from 'es-toolkit';
import { seededRandom } from '../server/random.ts';
import type { RatingRow } from '../server/report/ratings/rating-row.ts';
import { rowsOf, simulate, type Design } from './simulated-study.ts';

export const simulated = (design: Omit<Design, 'noise' | 'shared'>, seed = 1) =>
  simulate(
    { ...design, noise: 0.6, shared: { quality: 0.5, error: 0.3 } },
    { noise: 0.6, leniency: 0 },
    seededRandom(seed),
  );

/** So many clinicians' ratings, and the jury's besides, of 4 models in 5 scenarios. */
export function sparseRatings(count: number, clinicians: number, criteria: number): RatingRow[] {
  const design = {
    patients: Math.ceil(count / 8 / criteria),
    itemsPerPatient: 4,
    clinicians,
    cliniciansPerItem: 2,
  };
  const asked = simulated(design).map((item) => item.asked);
  return range(criteria).flatMap((criterion) => {
    const items = simulated(design, criterion + 2).map((item, index) => ({ ...item, asked: asked[index]! }));
    return range(design.itemsPerPatient).flatMap((model) =>
      rowsOf(
        items.filter((_, index) => index % design.itemsPerPatient === model),
        `simulated/model-${model}`,
      ).map((row) => ({
        ...row,
        criterion: `criterion-${criterion}`,
        scenario: `scenario-${Number(row.patient!.slice(1)) % 5}`,
      })),
    );
  });
}
