import { groupBy, sum } from '../../collections.ts';
import { harmScores, isSevereHarm } from '../../scoring/harm.ts';
import type { SignedAnswer } from '../../study/answer.ts';
import { judgements, latestAnswers, type RatersJudgement, type Scoresheet } from '../results/scoresheet.ts';

const DISPUTED_GAP = 2;

export function raterProgress(own: SignedAnswer[]) {
  const screens = latestAnswers(own.map((answer) => ({ ...answer, unblinded: undefined })));
  const { counted, repeats } = judgements(own);
  const gaps = repeats.flatMap(([first, again]) =>
    Object.entries(again.scores).flatMap(([id, score]) =>
      id in first.scores ? Math.abs(score - first.scores[id]!) : [],
    ),
  );
  return {
    screens: screens.filter(({ done }) => done).length,
    minutes: sum(screens.map(({ seconds }) => seconds)) / 60,
    unblinded: own.filter(({ unblinded }) => unblinded).length,
    cannotAssess: counted.filter(({ cannotAssess }) => cannotAssess).length,
    /** Of the scores given twice, how many were the same, and how many within a point. */
    repeated: {
      scores: gaps.length,
      same: gaps.filter((gap) => gap === 0).length,
      withinOne: gaps.filter((gap) => gap <= 1).length,
    },
  };
}

export interface Dispute {
  item: string;
  ratings: RatersJudgement[];
  /** The criteria on which two raters are two or more points apart. */
  criteria: string[];
  isSevere: boolean;
  isResolved: boolean;
}

/** What needs adjudication: every severe harm first, then wide gaps between raters. */
export function disputes({ answers, rubric, resolutions }: Scoresheet): Dispute[] {
  const resolved = new Set(resolutions.map(({ item }) => item));
  const { counted } = judgements(answers);
  // A severe harm is never passed over, even if it was seen on a repeat or after unblinding.
  const harmful = new Set(
    answers.flatMap(({ outputs }) => outputs.flatMap(({ item, harm }) => (isSevereHarm(harm) ? item : []))),
  );
  const byItem = groupBy(counted, ({ item }) => item);
  return [...new Set([...harmful, ...byItem.keys()])].flatMap((item) => {
    const ratings = byItem.get(item) ?? [];
    const criteria = rubric.criteria.flatMap(({ id }) => {
      const scores = ratings.flatMap((rating) => rating.scores[id] ?? []);
      return Math.max(...scores) - Math.min(...scores) >= DISPUTED_GAP ? id : [];
    });
    const isSevere = harmful.has(item);
    return isSevere || criteria.length > 0
      ? { item, ratings, criteria, isSevere, isResolved: resolved.has(item) }
      : [];
  });
}

/** The counts by level always stand beside the weighted mean. */
export function harmsByModel({ answers, items }: Scoresheet) {
  const modelOf = new Map(items.map(({ id, model }) => [id, model]));
  const { counted } = judgements(answers);
  const byModel = groupBy(
    counted.filter(({ item }) => modelOf.has(item)),
    ({ item }) => modelOf.get(item)!,
  );
  return Array.from(byModel, ([model, own]) => {
    const harms = own.flatMap(({ harm }) => harm ?? []);
    return {
      model,
      harms: {
        rated: harms.length,
        any: harms.filter((harm) => harm !== 'none').length,
        severe: harms.filter(isSevereHarm).length,
      },
      ...harmScores(harms),
    };
  });
}
