import { partition, pick } from 'es-toolkit';
import type { Matching } from '../../cases/matching/matching.ts';
import { groupBy } from '../../collections.ts';
import { HARMS } from '../../scoring/harm.ts';
import type { Rubric } from '../../scoring/rubric.ts';
import type { Harm, Judgement, SignedAnswer } from '../../study/answer.ts';
import type { ProtocolRecord } from '../../study/protocol.ts';
import { byStanding } from '../../study/revisions.ts';
import type { SubgroupRow } from '../../study/subgroups.ts';
import type { AuditReport } from '../audit/audit-report.ts';
import type { BoardItem, BoardScenario } from '../leaderboard/input.ts';
import type { ProbeRow } from '../probes/probe-report.ts';
import { HARM_CRITERION, isHarmRow, ITEM_LABELS, type RatingRow } from '../ratings/rating-row.ts';
import type { Methods } from './methods.ts';
import type { SummaryRow } from './summary.ts';

type LabelledItem = Pick<BoardItem, 'id' | 'case' | 'patient' | 'scenario' | 'model'> &
  Pick<RatingRow, 'rougeL' | 'words'>;

/** What a study's runs gave, as numbers under codes and random ids. */
export interface Outcomes {
  study: string;
  rubric: Rubric;
  /** Titles by id. */
  scenarios: Record<string, string>;
  notLlms: string[];
  /** Fixed at set-up. `items` are those open to raters. */
  plan: { margin: number; ratersPerItem: number; items: number };
  summary: SummaryRow[];
  probes: ProbeRow[];
  protocol?: ProtocolRecord;
  subgroups?: SubgroupRow[];
  matching?: Matching;
  methods?: Methods;
  audit?: AuditReport | null;
  /** What each scenario is ranked on. */
  ranked: BoardScenario[];
  items: (LabelledItem & BoardItem)[];
  verdicts: { item: string; juror: string; scores: Record<string, number | null> }[];
}

/** Enough to compute Results, and nothing from a chart. */
export interface Scoresheet extends Outcomes {
  answers: SignedAnswer[];
  resolutions: { item: string; scores: Record<string, number>; harm?: Harm }[];
}

/** The latest revision of each, so that copies from any number of tabs and files can be poured together. */
export function latestAnswers(answers: SignedAnswer[]): SignedAnswer[] {
  const oldestFirst = answers.toSorted(byStanding);
  return [
    ...new Map(oldestFirst.map((each) => [`${each.rater} ${each.screen} ${each.unblinded}`, each])).values(),
  ];
}

export type RatersJudgement = Judgement & Pick<SignedAnswer, 'rater'>;

/**
 * A rater counts once for an item: by the first screen on which they scored it. What they gave on meeting it
 * again is a repeat. What a lead gave after unblinding is left out unless asked for.
 */
export function judgements(answers: SignedAnswer[], { withUnblinded = false } = {}) {
  const admitted = answers.filter(({ unblinded }) => withUnblinded || !unblinded);
  const byScreen = latestAnswers(admitted.map((answer) => ({ ...answer, unblinded: undefined })));
  const counted = new Map<string, RatersJudgement>();
  const repeats: [first: RatersJudgement, again: RatersJudgement][] = [];
  for (const { rater, outputs } of byScreen.sort((a, b) => a.startedAt - b.startedAt)) {
    for (const output of outputs) {
      const first = counted.get(`${rater} ${output.item}`);
      if (first && Object.keys(first.scores).length > 0) repeats.push([first, { ...output, rater }]);
      else counted.set(`${rater} ${output.item}`, { ...output, rater });
    }
  }
  return { counted: [...counted.values()], repeats };
}

/** Who scored what, without the rest of a study. */
export type Scored = Pick<Scoresheet, 'verdicts' | 'answers'> & { items: LabelledItem[] };

export function ratingRows(
  { items, verdicts, answers }: Scored,
  options?: { withUnblinded: boolean },
): RatingRow[] {
  const about = new Map(items.map((item) => [item.id, pick(item, ITEM_LABELS)]));
  const rows = (
    item: string,
    rater: string,
    role: RatingRow['role'],
    scores: Record<string, number | null>,
  ) =>
    Object.entries(scores).flatMap(([criterion, score]) =>
      score === null ? [] : [{ item, rater, role, criterion, score, ...about.get(item) }],
    );
  return [
    ...judgements(answers, options).counted.flatMap(({ item, rater, scores }) =>
      rows(item, rater, 'clinician', scores),
    ),
    ...verdicts.flatMap(({ item, juror, scores }) => rows(item, juror, 'jury', scores)),
  ];
}

export const harmRows = (answers: SignedAnswer[]): RatingRow[] =>
  judgements(answers).counted.flatMap(({ item, rater, harm }) =>
    harm ? { item, rater, role: 'clinician', criterion: HARM_CRITERION, score: HARMS.indexOf(harm) } : [],
  );

/** The reverse of `ratingRows` and `harmRows`. Each rater's rows for an item make one untimed screen. */
export function scoresInRows(rows: RatingRow[]): Pick<Scoresheet, 'verdicts' | 'answers'> {
  const ratings = Array.from(groupBy(rows, ({ item, rater }) => `${item} ${rater}`).values(), (own) => {
    const [[level], scored] = partition(own, isHarmRow);
    return {
      ...own[0]!,
      scores: Object.fromEntries(scored.map(({ criterion, score }) => [criterion, score])),
      harm: level && HARMS[level.score],
    };
  });
  return {
    verdicts: ratings
      .filter(({ role }) => role === 'jury')
      .map(({ item, rater, scores }) => ({ item, juror: rater, scores })),
    answers: ratings
      .filter(({ role }) => role === 'clinician')
      .map(({ item, rater, scores, harm }) => ({
        rater,
        screen: item,
        revision: 1,
        startedAt: 0,
        seconds: 0,
        done: true,
        outputs: [{ item, scores, harm }],
      })),
  };
}
