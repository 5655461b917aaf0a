import { groupBy } from '../../collections.ts';
import { undefinedBecause, type Estimate } from '../../stats/estimate.ts';
import { jackknifedLikeForLike, type LikeForLike } from '../../stats/like-for-like.ts';
import type { Scale } from '../../stats/mean.ts';
import { zScoredIcc } from '../../stats/medhelm.ts';
import { average, sum } from '../../stats/moments.ts';
import { pairedAgreement, type Pair } from '../../stats/paired.ts';
import { settled } from '../../stats/ranks.ts';
import type { RatingRow } from '../ratings/rating-row.ts';
import { isBaseline } from './baseline-rules.ts';
import { meanGap } from './calibration.ts';
import { NOTHING_SHARED } from './jury-agreement.ts';
import { modelMeans } from './model-means.ts';
import { panelIcc } from './panel-agreement.ts';
import {
  allItems,
  clustered,
  clusteredValues,
  compare,
  isJudged,
  isRated,
  isRepeated,
  juryAndClinicians,
  namesOf,
  renumbered,
  type JudgedItem,
  type ScoredItem,
} from './scored-items.ts';
import type {
  AgreementBlock,
  Breakdowns,
  GroupFigures,
  GroupRow,
  JurorRow,
  Point,
  RaterRow,
} from './types.ts';

const DISAGREEMENTS_LISTED = 20;

export interface MainScores {
  /** Canonical rows of one criterion or of the composite, and their analysis. */
  rows: RatingRow[];
  block: AgreementBlock | undefined;
  /** The rows of rule-based jurors that were kept out of an LLM jury. */
  ruleRows: RatingRow[];
  scale: Scale;
}

export function breakdowns({ rows, block, ruleRows, scale }: MainScores): Breakdowns {
  const items = allItems(rows);
  const rated = items.filter(isRated);
  const models = named(rated, 'model');
  const points = rated.filter(isJudged).map(pointOf);
  const width = ({ gap }: Point): number => settled(Math.abs(gap));
  return {
    byScenario: named(rated, 'scenario').map(groupRow),
    byModel: models.map(groupRow),
    acrossModels:
      block && models.length > 1
        ? { pooled: pooled(block), within: groupFigures(models.flatMap(([, own]) => centred(own))) }
        : null,
    byJuror: jurorRows(rated, [...rows.filter(({ role }) => role === 'jury'), ...ruleRows], scale),
    byRater: raterRows(rated, namesOf(rows, 'clinician'), scale),
    modelMeans: named(items, 'model').map(([model, own]) => modelMeans(model, own, scale)),
    points,
    disagreements: points
      .filter((point) => width(point) > 0)
      .sort((a, b) => width(b) - width(a))
      .slice(0, DISAGREEMENTS_LISTED),
  };
}

type Group = [name: string, items: ScoredItem[]];

const named = (items: ScoredItem[], field: 'scenario' | 'model'): Group[] =>
  [
    ...groupBy(
      items.filter((item) => item[field]),
      (item) => item[field]!,
    ),
  ].sort(([a], [b]) => compare(a, b));

function pointOf(item: JudgedItem): Point {
  const [jury, clinicians] = juryAndClinicians(item);
  const { id, model = null, scenario = null } = item;
  return { item: id, model, scenario, jury, clinicians, gap: jury - clinicians };
}

function groupRow([name, items]: Group): GroupRow {
  const pairs = items.filter(isJudged).map(juryAndClinicians);
  return {
    name,
    ...groupFigures(items),
    medhelm: zScoredIcc(
      pairs.map(([jury]) => jury),
      pairs.map(([, clinicians]) => clinicians),
    ),
  };
}

function groupFigures(group: ScoredItem[]): GroupFigures {
  const items = renumbered(group);
  const judged = items.filter(isJudged);
  return {
    items: items.length,
    clinicians: panelIcc(items),
    jury: ofPairs(clusteredValues(judged, juryAndClinicians), pairedAgreement, NOTHING_SHARED),
    likeForLike: likeForLikeOf(judged),
  };
}

const pooled = ({ clinicians, jury }: AgreementBlock): GroupFigures => ({
  items: clinicians.items,
  clinicians: clinicians.icc['ICC(2,1)'],
  jury: jury?.icc['ICC(2,1)'] ?? undefinedBecause(NOTHING_SHARED),
  likeForLike: jury?.likeForLike
    ? { 'ICC(2,1)': jury.likeForLike['ICC(2,1)'], 'ICC(3,1)': jury.likeForLike['ICC(3,1)'] }
    : null,
});

/** The jury loses the clinicians' mean too, not its own, so that favouring a model still counts against it. */
function centred(items: ScoredItem[]): ScoredItem[] {
  const centre = average(items.map(({ scores }) => average(scores)));
  return items.map((item) => ({
    ...item,
    scores: item.scores.map((score) => score - centre),
    jury: item.jury === undefined ? undefined : item.jury - centre,
  }));
}

const ofPairs = (clusters: Pair[][], figure: (clusters: Pair[][]) => Estimate, ifNone: string): Estimate =>
  clusters.length > 0 ? figure(clusters) : undefinedBecause(ifNone);

function likeForLikeOf(items: JudgedItem[]): LikeForLike | null {
  const repeated = items.filter(isRepeated);
  return repeated.length > 0 ? jackknifedLikeForLike(clustered(repeated).clusters) : null;
}

function jurorRows(rated: ScoredItem[], rows: RatingRow[], scale: Scale): JurorRow[] {
  const itemOf = new Map(rated.map((item) => [item.id, item]));
  return Array.from(
    groupBy(rows, ({ rater }) => rater),
    ([juror, own]): JurorRow => {
      const items = own
        .filter(({ item }) => itemOf.has(item))
        .map(({ item, score }) => ({ ...itemOf.get(item)!, jury: score }));
      const pairs = clusteredValues(items, juryAndClinicians);
      return {
        juror,
        kind: isBaseline(juror) ? 'rule-based' : 'llm',
        items: items.length,
        icc: ofPairs(pairs, pairedAgreement, NOTHING_SHARED),
        meanGap: ofPairs(pairs, (gaps) => meanGap(gaps, scale), NOTHING_SHARED),
        likeForLike: likeForLikeOf(items),
      };
    },
  ).sort((a, b) => compare(a.kind, b.kind) || compare(a.juror, b.juror));
}

function raterRows(rated: ScoredItem[], names: string[], scale: Scale): RaterRow[] {
  const ratings = rated.flatMap(({ id, patient, case: caseId, raters, scores, jury }) => {
    const total = sum(scores);
    return scores.map((score, index) => {
      const colleagues = scores.length > 1 ? (total - score) / (scores.length - 1) : undefined;
      return { id, patient, case: caseId, rater: raters[index]!, score, colleagues, jury };
    });
  });
  const byRater = groupBy(ratings, ({ rater }) => rater);
  const alone = 'No colleague scored the same items.';
  return names.map((rater, number) => {
    const own = byRater.get(number)!;
    const against = (other: 'colleagues' | 'jury'): Pair[][] =>
      clusteredValues(
        own.filter((rating) => rating[other] !== undefined),
        (rating): Pair => [rating.score, rating[other]!],
      );
    const colleagues = against('colleagues');
    return {
      rater,
      items: own.length,
      offset: ofPairs(colleagues, (gaps) => meanGap(gaps, scale), alone),
      withColleagues: ofPairs(colleagues, pairedAgreement, alone),
      withJury: ofPairs(against('jury'), pairedAgreement, NOTHING_SHARED),
    };
  });
}
