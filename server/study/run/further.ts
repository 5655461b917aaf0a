import type { Case, MetricId } from '../../cases/case.ts';
import { unique } from '../../collections.ts';
import type { ModelInfo } from '../../models/candidate.ts';
import { appliesTo } from '../../models/vision.ts';
import {
  CHECKLIST_RUBRIC_ID,
  checklistScore,
  checksIn,
  criterionId,
  type Checklist,
} from '../../scoring/checklist/checklist.ts';
import { extraMetrics, extraRubric, extraScores } from '../../scoring/extra-rubric.ts';
import type { Hearing, Juror, Verdict } from '../../scoring/juror.ts';
import { metrics as metricsById } from '../../scoring/metrics.ts';
import { meanOf } from '../../stats/mean.ts';
import { juryRating, type Item, type Rating } from '../records.ts';

// What LLM jurors are asked beyond the study's rubric. None of it is in any agreement figure of that rubric.

export const llmsAmong = <T extends ModelInfo>(jurors: T[]): T[] => jurors.filter(({ isLlm }) => isLlm);

/** A juror that cannot see a case's images is not asked about it. Its verdict is absent, not missing. */
export const jurorsOn = <T extends ModelInfo>(evaluationCase: Pick<Case, 'turns'>, jurors: T[]): T[] =>
  jurors.filter((juror) => appliesTo(juror, evaluationCase));

export const needsChecklist = ({ metrics, purpose }: Case): boolean =>
  purpose !== 'probe' && metrics.includes('checklist_score');

/** Adds the checklist's metric to each open-ended case, which is how a run knows to write one. */
export const withChecklists = (cases: Case[], isWanted: boolean | undefined): Case[] =>
  cases.map((each) =>
    isWanted && each.purpose === 'main' && each.metrics.includes('jury_score')
      ? { ...each, metrics: unique<MetricId>([...each.metrics, 'checklist_score']) }
      : each,
  );

/** The metrics of a case that only an LLM juror can score. */
const furtherMetrics = (evaluationCase: Case): MetricId[] => [
  ...extraMetrics(evaluationCase.metrics),
  ...(needsChecklist(evaluationCase) ? (['checklist_score'] as const) : []),
];

/** For each LLM juror and item. */
export const furtherCalls = (evaluationCase: Case): number =>
  Number(extraMetrics(evaluationCase.metrics).length > 0) + Number(needsChecklist(evaluationCase));

/** Says what a jury without an LLM, or without one that sees images, leaves out; null if nothing. */
export function unscoredNotice(cases: Case[], jurors: ModelInfo[]): string | null {
  const unscored = llmsAmong(jurors).length > 0 ? [] : unique(cases.flatMap(furtherMetrics));
  const labels = unscored.map((id) => `"${metricsById[id].label}"`).join(', ');
  const unseen = cases.filter(
    (each) => each.metrics.includes('jury_score') && jurors.length > 0 && jurorsOn(each, jurors).length === 0,
  ).length;
  const notices = [
    unscored.length > 0 && `Only an LLM juror can score ${labels}, so this run leaves that out.`,
    unseen > 0 && `No juror here sees images, so the cases that have one (${unseen}) get no jury score.`,
  ];
  return notices.filter(Boolean).join(' ') || null;
}

/** The metrics of a case that will be scored. Without any juror, clinicians can still use the jury's rubric. */
export function askedMetrics(evaluationCase: Case, jurors: ModelInfo[]): MetricId[] {
  const sitting = jurorsOn(evaluationCase, jurors);
  const unasked = new Set(llmsAmong(sitting).length === 0 ? furtherMetrics(evaluationCase) : []);
  if (!needsChecklist(evaluationCase)) unasked.add('checklist_score');
  if (sitting.length === 0 && jurors.length > 0) unasked.add('jury_score');
  return evaluationCase.metrics.filter((id) => !unasked.has(id));
}

/** A metric that nobody was asked for is absent, as against missing. */
export function dropUnasked(item: Item, evaluationCase: Case, jurors: ModelInfo[]): void {
  const asked = askedMetrics(evaluationCase, jurors);
  for (const id of evaluationCase.metrics) if (!asked.includes(id)) delete item.scores[id];
}

interface FurtherHearing extends Omit<Hearing, 'rubric'> {
  metrics: MetricId[];
  checklist: Checklist | undefined;
  jurors: Juror[];
  signal: AbortSignal;
  onVerdict: (juror: Juror, verdict: Verdict) => void;
}

/** The calls for one item. Its scores follow each verdict, so a run that ends early keeps what it has. */
export function hearFurther(item: Item, hearing: FurtherHearing): Promise<void>[] {
  const { metrics, checklist, evidence, output, earlier: before, signal } = hearing;
  const heard = { evidence, output, earlier: before };
  const ask = (rubric: string, ids: string[], call: (juror: Juror) => Promise<Verdict>, rescore: Rescore) =>
    llmsAmong(hearing.jurors).map(async (juror) => {
      const earlier = item.furtherRatings?.find(
        (rating) => rating.rubric === rubric && rating.rater === juror.id,
      );
      if (earlier && !earlier.failure) return;
      const verdict = await call(juror);
      if ('isNotApplicable' in verdict) return hearing.onVerdict(juror, verdict);
      item.furtherRatings = [
        ...(item.furtherRatings ?? []).filter((rating) => rating !== earlier),
        juryRating(item, juror, { id: rubric, criteria: ids }, verdict),
      ];
      const given = item.furtherRatings.filter((rating) => rating.rubric === rubric);
      Object.assign(item.scores, rescore(given.map(({ scores }) => scores)));
      hearing.onVerdict(juror, verdict);
    });

  const calls: Promise<void>[] = [];
  const rubric = extraRubric(metrics);
  if (rubric) {
    const judge = (juror: Juror) => juror.judge({ ...heard, rubric }, signal);
    const ids = rubric.criteria.map(({ id }) => id);
    calls.push(...ask(rubric.id, ids, judge, (verdicts) => extraScores(metrics, verdicts)));
  }
  if (checklist?.criteria.length) {
    const { criteria } = checklist;
    const texts = criteria.map(({ text }) => text);
    const check = (juror: Juror) => juror.check!({ ...heard, criteria: texts }, signal);
    const ids = criteria.map((_, index) => criterionId(index));
    calls.push(
      ...ask(CHECKLIST_RUBRIC_ID, ids, check, (verdicts) => ({
        checklist_score: meanOf(
          verdicts.flatMap((scores) => checklistScore(criteria, checksIn(scores, criteria)) ?? []),
        ),
      })),
    );
  }
  return calls;
}

type Rescore = (verdicts: Rating['scores'][]) => Item['scores'];

/** A call that writes a checklist is about no item, and scores nothing. */
const WRITING = { item: '', role: 'jury', rubric: CHECKLIST_RUBRIC_ID, revision: 1, scores: {} } as const;

/** Every call that a juror got beyond the study's rubric, with its failure if it gave nothing. */
export const furtherOutcomes = (
  items: Pick<Item, 'furtherRatings'>[],
  checklists: Record<string, Checklist> = {},
): Rating[] => [
  ...Object.values(checklists).flatMap(({ author, calls }) =>
    calls.map((call) => ({ ...WRITING, rater: author, ...call })),
  ),
  ...items.flatMap(({ furtherRatings = [] }) => furtherRatings),
];
