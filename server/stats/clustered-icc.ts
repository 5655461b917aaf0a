import { ClusterSums } from './bootstrap.ts';
import { absoluteAgreement, anovaIccs, sixFromSingles, ICC_FORMS, type IccTable } from './icc.ts';
import { jackknifedCorrelation } from './jackknife.ts';
import { sum, withoutNoise } from './moments.ts';

// The sums hold these, then each rater's total.
const [ITEMS, SQUARES, SQUARED_TOTALS, BY_RATER] = [0, 1, 2, 3];

/**
 * ANOVA's ICCs for a complete table whose rows come in clusters. F intervals take rows as independent, so
 * each bound moves out to the cluster jackknife's where that is further: clustering never counts as a gain.
 */
export function clusteredAnovaIccs(clusters: number[][][]): IccTable {
  const table = clusters.flat();
  const independent = anovaIccs(table);
  if (clusters.length === table.length) return independent;

  const k = table[0]!.length;
  const leftOut = ClusterSums.of(clusters, BY_RATER + k, (row, add) => {
    add(ITEMS, 1);
    add(SQUARES, sum(row.map((score) => score ** 2)));
    add(SQUARED_TOTALS, sum(row) ** 2);
    row.forEach((score, rater) => add(BY_RATER + rater, score));
  }).leaveOneOut(singleForms);

  const singles = ICC_FORMS.slice(0, 3).map((form, index) => {
    const { estimate, lower, upper } = independent[form];
    if (estimate === null || lower === null || upper === null) return independent[form];
    const wider = jackknifedCorrelation(
      estimate,
      leftOut.map((iccs) => iccs[index]!),
    );
    return {
      ...independent[form],
      lower: Math.min(lower, wider.lower ?? lower),
      upper: Math.max(upper, wider.upper ?? upper),
    };
  });
  return sixFromSingles(singles, k);
}

function singleForms(sums: Float64Array): number[] {
  const totals = [...sums.subarray(BY_RATER)];
  const [n, k] = [sums[ITEMS]!, totals.length];
  const correction = sum(totals) ** 2 / (n * k);
  const ofItems = sums[SQUARED_TOTALS]! / k - correction;
  const ofRaters = sum(totals.map((total) => total ** 2)) / n - correction;
  const rest = sums[SQUARES]! - correction - ofItems;
  const items = withoutNoise(ofItems / (n - 1));
  const error = withoutNoise((rest - ofRaters) / ((n - 1) * (k - 1)));
  const against = (noise: number): number => (items - noise) / (items + (k - 1) * noise);
  return [
    against(withoutNoise(rest / (n * (k - 1)))),
    absoluteAgreement({ n, k, items, raters: ofRaters / (k - 1), error }),
    against(error),
  ];
}
