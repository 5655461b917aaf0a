import { groupBy, unique } from '../collections.ts';
import { seededRandom } from '../random.ts';
import { krippendorffAlpha } from '../stats/alpha.ts';
import type { Resampling } from '../stats/bootstrap.ts';
import { REASONS, undefinedBecause, type Estimate } from '../stats/estimate.ts';
import { anovaIccs, undefinedIccs } from '../stats/icc.ts';
import { likeForLike, type Judged } from '../stats/like-for-like.ts';
import { clusteredInterval } from '../stats/mean.ts';
import { meanPairIcc, zScoredIcc } from '../stats/medhelm.ts';
import { average } from '../stats/moments.ts';
import { remlIccs } from '../stats/reml.ts';
import type {
  Agreement,
  AgreementBlock,
  AgreementOptions,
  Caveat,
  ClinicianAgreement,
  JuryAgreement,
} from './agreement-types.ts';
import { admitted, type Admitted } from './baseline-rules.ts';
import type { RatingRow } from './rating-row.ts';
import {
  canonical,
  clustered,
  compositeRows,
  countsOf,
  MIN_PATIENTS,
  scoredItems,
  type ScoredItem,
} from './scored-items.ts';
import { judge, NEEDS_TWO_CLINICIANS } from './verdict.ts';

export type * from './agreement-types.ts';

type JudgedItem = ScoredItem & Judged;
type Settings = AgreementOptions & Omit<Admitted, 'rows'>;

const THESE_CHARTS_ONLY: Caveat = {
  label: 'these charts only',
  text: `With fewer than ${MIN_PATIENTS} patients, the figures and their intervals do not carry over to other patients.`,
};

/** Takes at most one row for each item, rater and criterion, in any order. The same rows give the same digits. */
export function analyseAgreement(
  ratings: RatingRow[],
  { seed = 1, resamples = 10_000, margin = 0.1 }: Partial<AgreementOptions> = {},
): Agreement {
  const { rows, ...study } = admitted(canonical(ratings));
  const settings = { seed, resamples, margin, ...study };
  const byCriterion = groupBy(rows, ({ criterion }) => criterion);
  const names = [...byCriterion.keys()].sort();
  return {
    criteria: Object.fromEntries(names.map((name) => [name, blockOf(byCriterion.get(name)!, settings)])),
    composite: names.length > 1 ? blockOf(compositeRows(rows, names.length), settings) : null,
  };
}

function blockOf(rows: RatingRow[], settings: Settings): AgreementBlock {
  const items = scoredItems(rows);
  const jurors = unique(rows.filter(({ role }) => role === 'jury').map(({ rater }) => rater)).sort();
  const clinicians = amongClinicians(items, settings);
  const jury = jurors.length > 0 ? againstClinicians(jurors, items, clinicians, settings) : null;
  const fewPatients = [clinicians, jury, jury?.likeForLike].some(
    (counts) => counts && counts.patients > 0 && counts.patients < MIN_PATIENTS,
  );
  return { clinicians, jury, caveats: [...settings.caveats, ...(fewPatients ? [THESE_CHARTS_ONLY] : [])] };
}

/** Each bootstrap starts afresh, so that no figure depends on which others were computed. */
const resampling = ({ seed, resamples }: Settings): Resampling => ({ resamples, random: seededRandom(seed) });

function amongClinicians(items: ScoredItem[], settings: Settings): ClinicianAgreement {
  const counts = countsOf(items);
  const table = items.map(({ scores }) => scores);
  const alpha = krippendorffAlpha(table);
  if (counts.ratings === counts.items * counts.raters) {
    const icc =
      counts.raters > 1
        ? anovaIccs(table)
        : undefinedIccs(counts.raters === 0 ? REASONS.noRatings : REASONS.oneRater);
    return { ...counts, method: 'anova', icc, bootstrap: null, alpha };
  }
  const { clusters, unit } = clustered(items);
  const { icc, resamples } = remlIccs(clusters, resampling(settings));
  return { ...counts, method: 'reml', icc, bootstrap: { unit, clusters: clusters.length, resamples }, alpha };
}

function againstClinicians(
  jurors: string[],
  all: ScoredItem[],
  clinicians: ClinicianAgreement,
  settings: Settings,
): JuryAgreement {
  const items = all.filter((item): item is JudgedItem => item.jury !== undefined);
  const juryMeans = items.map(({ jury }) => jury);
  const clinicianMeans = items.map(({ scores }) => average(scores));
  const clinicianPairs = meanPairIcc(all);
  const repeated = items.filter(({ scores }) => scores.length > 1);
  const comparison = repeated.length > 0 ? compared(repeated, settings) : null;
  const nothingShared =
    all.length === 0 ? REASONS.noRatings : 'No item has both a jury score and a clinician score.';

  return {
    kind: settings.ruleBased ? 'rule-based' : 'llm',
    jurors,
    ...countsOf(items),
    icc:
      items.length > 0
        ? anovaIccs(juryMeans.map((jury, item) => [jury, clinicianMeans[item]!]))
        : undefinedIccs(nothingShared),
    meanGap: items.length > 0 ? meanGap(items) : undefinedBecause(nothingShared),
    medhelm: {
      ...zScoredIcc(juryMeans, clinicianMeans),
      clinicianPairs,
      clinicianPairsReason:
        clinicianPairs === null
          ? 'No two clinicians share three items on which their scores can be compared.'
          : null,
    },
    likeForLike: comparison,
    likeForLikeReason: comparison ? null : NEEDS_TWO_CLINICIANS,
    ...(withheld(settings) ??
      judge({
        likeForLike: comparison,
        clinicianIcc: clinicians.icc['ICC(2,1)'].estimate,
        sample: (comparison?.patients ?? 0) + repeated.filter(({ patient }) => !patient).length,
        margin: settings.margin,
      })),
  };
}

function withheld({ demonstration, ruleBased }: Settings): { verdict: null; verdictReason: string } | null {
  if (demonstration) return { verdict: null, verdictReason: 'A demonstration on baselines gets no verdict.' };
  return ruleBased
    ? { verdict: null, verdictReason: 'Rule-based jurors are not an LLM jury, and get no verdict.' }
    : null;
}

function compared(items: JudgedItem[], settings: Settings): JuryAgreement['likeForLike'] {
  const { clusters, unit } = clustered(items);
  const { resamples, ...comparisons } = likeForLike(clusters, resampling(settings));
  return { ...comparisons, ...countsOf(items), bootstrap: { unit, clusters: clusters.length, resamples } };
}

function meanGap(items: JudgedItem[]): Estimate {
  const gaps = clustered(items).clusters.map((cluster) =>
    cluster.map(({ jury, scores }) => jury - average(scores)),
  );
  // A file does not state its scale, so the scores seen stand in for it.
  const seen = Float64Array.from(items.flatMap(({ jury, scores }) => [jury, ...scores])).sort();
  const span = seen.at(-1)! - seen[0]!;
  const interval = span > 0 ? clusteredInterval(gaps, { min: -span, max: span }) : null;
  return {
    estimate: average(gaps.flat()),
    lower: interval?.lower ?? null,
    upper: interval?.upper ?? null,
    reason: interval ? null : REASONS.noInterval,
  };
}
