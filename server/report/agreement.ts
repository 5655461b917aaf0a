import { groupBy } from '../collections.ts';
import { seededRandom } from '../random.ts';
import type { Resampling } from '../stats/bootstrap.ts';
import { varies } from '../stats/moments.ts';
import type {
  Agreement,
  AgreementBlock,
  AgreementOptions,
  Caveat,
  JuryAgreement,
  PanelAgreement,
} from './agreement-types.ts';
import { admitted, type Admitted } from './baseline-rules.ts';
import { breakdowns } from './breakdowns.ts';
import { scaleOf } from './calibration.ts';
import { juryFigures } from './jury-agreement.ts';
import { panelAgreement } from './panel-agreement.ts';
import type { RatingRow } from './rating-row.ts';
import {
  canonical,
  compositeRows,
  countsOf,
  isJudged,
  isRepeated,
  MIN_PATIENTS,
  namesOf,
  scoredItems,
  type ScoredItem,
} from './scored-items.ts';
import { judge, type Evidence, type Judgement } from './verdict.ts';

export type * from './agreement-types.ts';

type Settings = AgreementOptions & Omit<Admitted, 'rows' | 'ruleRows'>;

const THESE_CHARTS_ONLY: Caveat = {
  label: 'these charts only',
  text: `With fewer than ${MIN_PATIENTS} patients, the figures and their intervals do not carry over to other patients.`,
};

/** Takes at most one row for each item, rater and criterion, in any order. The same rows give the same digits. */
export function analyseAgreement(
  ratings: RatingRow[],
  { seed = 1, resamples = 10_000, margin = 0.1, ...options }: Partial<AgreementOptions> = {},
): Agreement {
  const { rows, ruleRows, ...study } = admitted(canonical(ratings));
  const settings = { seed, resamples, margin, ...options, ...study };
  const byCriterion = groupBy(rows, ({ criterion }) => criterion);
  const names = [...byCriterion.keys()].sort();
  const blocks = names.map((name) => [name, blockOf(byCriterion.get(name)!, settings)] as const);

  const overall = (some: RatingRow[]): RatingRow[] =>
    names.length > 1 ? compositeRows(some, names.length) : some;
  const main = overall(rows);
  const composite = names.length > 1 ? blockOf(main, settings, scaleOf(rows, options.scale)) : null;
  return {
    criteria: Object.fromEntries(blocks),
    composite,
    ...breakdowns({
      rows: main,
      block: composite ?? blocks[0]?.[1],
      ruleRows: overall(ruleRows.filter(({ criterion }) => byCriterion.has(criterion))),
      scale: scaleOf([...rows, ...ruleRows], options.scale),
    }),
  };
}

function blockOf(
  rows: RatingRow[],
  settings: Settings,
  scale = scaleOf(rows, settings.scale),
): AgreementBlock {
  const items = scoredItems(rows);
  const names = namesOf(rows, 'clinician');
  const clinicians = panelAgreement(items, names, resampling(settings));
  const jurors = namesOf(rows, 'jury');
  let jury: JuryAgreement | null = null;
  if (jurors.length > 0) {
    const figures = juryFigures(items, names, scale, resampling(settings));
    const unit = rows.some(({ patient }) => patient) ? 'patient' : 'item';
    const judgement = withheld(settings) ?? judged(items, unit, figures.likeForLike, clinicians, settings);
    const { planned, margin, ruleBased } = settings;
    const isProvisional =
      judgement.verdict !== null && planned !== undefined && planned.done < planned.ratings;
    jury = {
      kind: ruleBased ? 'rule-based' : 'llm',
      jurors,
      ...figures,
      ...judgement,
      margin,
      isProvisional,
    };
  }
  const fewPatients = [clinicians, jury, jury?.likeForLike].some(
    (counts) => counts && counts.patients > 0 && counts.patients < MIN_PATIENTS,
  );
  return {
    clinicians,
    allRaters: jury && asOnePanel(rows),
    jury,
    caveats: [...settings.caveats, ...(fewPatients ? [THESE_CHARTS_ONLY] : [])],
  };
}

/** Each bootstrap starts afresh, so that no figure depends on which others were computed. */
const resampling = ({ seed, resamples }: Settings): Resampling => ({ resamples, random: seededRandom(seed) });

function asOnePanel(rows: RatingRow[]): PanelAgreement {
  const alike = rows.map((row): RatingRow => ({ ...row, role: 'clinician' }));
  return panelAgreement(scoredItems(alike), namesOf(alike, 'clinician'));
}

function withheld({ demonstration, ruleBased }: Settings): Judgement | null {
  const none = (verdictReason: string): Judgement => ({ verdict: null, verdictReason, needed: null });
  if (demonstration) return none('A demonstration on baselines gets no verdict.');
  return ruleBased ? none('Rule-based jurors are not an LLM jury, and get no verdict.') : null;
}

function judged(
  items: ScoredItem[],
  unit: Evidence['unit'],
  likeForLike: JuryAgreement['likeForLike'],
  clinicians: PanelAgreement,
  { margin, minutesPerRating }: Settings,
): Judgement {
  const sampleOf = (some: ScoredItem[]): number =>
    countsOf(some).patients + some.filter(({ patient }) => !patient).length;
  const shared = items.filter(isJudged);
  const repeated = shared.filter(isRepeated);
  return judge({
    likeForLike,
    clinicianIcc: clinicians.icc['ICC(2,1)'],
    sample: sampleOf(repeated),
    ratedOnce: sampleOf(shared) - sampleOf(repeated),
    unit,
    juryVaries: varies(repeated.map(({ jury }) => jury)),
    margin,
    minutesPerRating,
  });
}
