import { groupBy } from '../../collections.ts';
import { seededRandom } from '../../random.ts';
import type { Resampling } from '../../stats/bootstrap.ts';
import { varies } from '../../stats/moments.ts';
import { areFew, MIN_PATIENTS } from '../few-patients.ts';
import type { RatingRow } from '../ratings/rating-row.ts';
import { admitted, type Admitted } from './baseline-rules.ts';
import { breakdowns } from './breakdowns.ts';
import { scaleOf } from './calibration.ts';
import { juryFigures } from './jury-agreement.ts';
import { missingScores, type Missing } from './missing-scores.ts';
import { panelAgreement, panelIcc } from './panel-agreement.ts';
import {
  canonical,
  compositeRows,
  countsOf,
  isJudged,
  isRepeated,
  namesOf,
  renumbered,
  scoredItems,
  type ScoredItem,
} from './scored-items.ts';
import type {
  Agreement,
  AgreementBlock,
  AgreementOptions,
  Caveat,
  JuryAgreement,
  PanelAgreement,
} from './types.ts';
import { judge, type Evidence, type Judgement } from './verdict.ts';

export type * from './types.ts';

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
  const jurors = namesOf(rows, 'jury');
  const blocks = names.map((name) => {
    const own = byCriterion.get(name)!;
    return [name, blockOf(own, missingScores(own, jurors), settings)] as const;
  });

  const overall = (some: RatingRow[]): RatingRow[] =>
    names.length > 1 ? compositeRows(some, names.length) : some;
  const main = overall(rows);
  const composite =
    names.length > 1
      ? blockOf(main, missingScores(main, jurors, rows), settings, scaleOf(rows, options.scale))
      : null;
  return {
    criteria: Object.fromEntries(blocks),
    composite: composite && { ...composite, warning: hiddenWeakness(composite, blocks) },
    ...breakdowns({
      rows: main,
      block: composite ?? blocks[0]?.[1],
      ruleRows: overall(ruleRows.filter(({ criterion }) => byCriterion.has(criterion))),
      scale: scaleOf([...rows, ...ruleRows], options.scale),
    }),
  };
}

/** A mean over criteria can hide that the jury fails on one of them. */
function hiddenWeakness(
  composite: AgreementBlock,
  criteria: (readonly [string, AgreementBlock])[],
): string | null {
  const weak = criteria.filter(([, { jury }]) => jury?.verdict === 'inferior').map(([name]) => name);
  if (weak.length === 0 || composite.jury?.verdict === 'inferior') return null;
  return `On ${weak.join(' and ')} alone, the jury is inferior.`;
}

function blockOf(
  rows: RatingRow[],
  missing: Missing,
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
    const judgement =
      withheld(settings) ?? judged(items, unit, figures.likeForLike, clinicians, missing, settings);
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
    (counts) => counts && areFew(counts.patients),
  );
  return {
    clinicians,
    allRaters: jury && asOnePanel(rows),
    jury,
    warning: null,
    caveats: [...settings.caveats, ...missing.caveats, ...(fewPatients ? [THESE_CHARTS_ONLY] : [])],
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
  missing: Missing,
  { margin, minutesPerRating }: Settings,
): Judgement {
  const sampleOf = (some: ScoredItem[]): number =>
    unit === 'patient' ? countsOf(some).patients : some.length;
  const shared = items.filter(isJudged);
  const repeated = shared.filter(isRepeated);
  const isPart = repeated.length > 0 && repeated.length < items.length;
  return judge({
    likeForLike,
    clinicianIcc: clinicians.icc['ICC(2,1)'],
    comparedIcc: isPart ? panelIcc(renumbered(repeated)) : undefined,
    sample: sampleOf(repeated),
    unplaced: countsOf(repeated.filter(({ patient }) => unit === 'patient' && !patient)),
    juryHasGaps: missing.isLarge,
    ratedOnce: sampleOf(shared) - sampleOf(repeated),
    unit,
    juryVaries: varies(repeated.map(({ jury }) => jury)),
    margin,
    minutesPerRating,
  });
}
