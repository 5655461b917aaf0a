import type { Case } from '../../cases/case.ts';
import type { Candidate, ModelInfo } from '../../models/candidate.ts';
import { MAX_CONCURRENCY } from '../../models/provider-config.ts';
import { allOnceSettled } from '../../promises.ts';
import { randomId } from '../../random.ts';
import type { Checklist } from '../../scoring/checklist/checklist.ts';
import { evidenceOf } from '../../scoring/evidence.ts';
import { writeChecklist } from '../../scoring/checklist/write.ts';
import type { Juror, Verdict } from '../../scoring/juror.ts';
import { dropUnasked, hearFurther, jurorsOn, llmsAmong, needsChecklist } from './further.ts';
import { hearJury, ratingKey, type Jury } from './hear-jury.ts';
import { createLanes } from './lanes.ts';
import { failedIfBrokenOff, hasAnswer, isSettled, shownOutput, type Item, type Rating } from '../records.ts';
import { needsJury, requireWithinLimit, verdictsPerItem, type RunPlan } from './plan.ts';
import { scoreAgainstReference } from './score-item.ts';
import type { Study } from '../study.ts';

const GREET_AFTER_MS = 5000;

interface RunOptions extends RunPlan {
  signal: AbortSignal;
  /** An earlier run of the same cases. Only what it lacks is asked for, and only that is announced. */
  earlier?: Finished;
  /** A juror that has had nothing to judge for this long is greeted, to find a wrong key or name. */
  greetAfterMs?: number;
  /** Called as soon as an item exists. What jurors score is set on the same object later. */
  onItem?: (item: Item) => void;
  onRating?: (rating: Rating) => void;
  /** For each verdict, on any rubric. */
  onVerdict?: () => void;
  onChecklist?: (caseId: string, checklist: Checklist) => void;
}

export interface Finished {
  /** In the order of the cases, then of the candidates. */
  items: Item[];
  ratings: Rating[];
  /** By case. */
  checklists: Record<string, Checklist>;
}

export const finishedOf = ({ items, juryRatings, caseChecklists = {} }: Study): Finished => ({
  items,
  ratings: juryRatings,
  checklists: caseChecklists,
});

export interface RunResult extends Finished {
  /** Why the run ended early; null if it ran to its end. */
  stopped: string | null;
}

/** Cancelling, a spent budget, or a fault that every call would meet, ends the run with what is finished. */
export async function runCases(options: RunOptions): Promise<RunResult> {
  const { cases, candidates, jurors, rubric, onItem, onRating } = options;
  const earlier = options.earlier ?? { items: [], ratings: [], checklists: {} };
  requireWithinLimit(options);
  const lanes = createLanes(options.signal);
  const { signal } = lanes;
  const answered = new Map(earlier.items.map((item) => [`${item.model} ${item.case}`, item]));
  const items = cases.flatMap((each) => candidates.map(({ id }) => answered.get(`${id} ${each.id}`)));
  const ratings = new Map(earlier.ratings.map((rating) => [ratingKey(rating.rater, rating.item), rating]));
  const checklists = { ...earlier.checklists };
  const unasked = new Set(llmsAmong(jurors));

  const stop = (model: ModelInfo, reason: string | undefined): void => lanes.stop(`${model.id}: ${reason}`);

  function onVerdict(item: Item, juror: Juror, verdict: Verdict): void {
    if ('isNotApplicable' in verdict) item.excusedVerdicts = (item.excusedVerdicts ?? 0) + 1;
    unasked.delete(juror);
    options.onVerdict?.();
    if ('failure' in verdict && verdict.fatal) stop(juror, verdict.failure);
  }

  const jury: Jury = {
    jurors,
    ratings,
    signal,
    onAsk: (juror) => unasked.delete(juror),
    onRating,
    onVerdict,
  };

  async function write(juror: Juror, evaluationCase: Case): Promise<void> {
    unasked.delete(juror);
    const checklist = await writeChecklist(juror, evidenceOf(evaluationCase), signal);
    checklists[evaluationCase.id] = checklist;
    options.onChecklist?.(evaluationCase.id, checklist);
    const last = checklist.calls.at(-1);
    if (last?.fatal) stop(juror, last.failure);
  }

  async function answer(evaluationCase: Case, candidate: Candidate): Promise<Item> {
    const { turns, maxOutputTokens } = evaluationCase;
    const given = await candidate.answer({ turns, maxOutputTokens }, signal);
    const { fatal, ...transcript } = failedIfBrokenOff(given, turns.length);
    if (fatal) stop(candidate, transcript.failure);
    const cost = candidate.isLlm ? (transcript.cost ?? null) : 0;
    // With a spread first, Node 20 gives every item a shape of its own, which slows all later work on them.
    const item: Item = {
      id: randomId('i'),
      case: evaluationCase.id,
      model: candidate.id,
      replicate: 1,
      ...transcript,
      cost,
      scores: {},
    };
    await scoreAgainstReference(item, evaluationCase);
    dropUnasked(item, evaluationCase, jurors);
    onItem?.(item);
    return item;
  }

  async function judge(item: Item, evaluationCase: Case): Promise<void> {
    const { id, metrics } = evaluationCase;
    // A retry asks an excused juror again.
    delete item.excusedVerdicts;
    const evidence = evidenceOf(evaluationCase);
    const hearing = { rubric, evidence, ...shownOutput(item, candidates, evidence) };
    const sitting = jurorsOn(evaluationCase, jurors);
    await allOnceSettled([
      ...(needsJury(evaluationCase) ? [hearJury(item, evaluationCase, hearing, jury)] : []),
      ...hearFurther(item, {
        ...hearing,
        metrics,
        checklist: checklists[id],
        jurors: sitting,
        signal,
        onVerdict: (juror, verdict) => onVerdict(item, juror, verdict),
      }),
    ]);
  }

  async function produce([position, evaluationCase]: [number, Case]): Promise<void> {
    const [author] = llmsAmong(jurorsOn(evaluationCase, jurors));
    // Written once, and before any model answers the case.
    if (author && needsChecklist(evaluationCase) && !checklists[evaluationCase.id]?.criteria.length) {
      await write(author, evaluationCase);
      signal.throwIfAborted();
    }
    const own = await allOnceSettled(
      candidates.map(async (candidate, seat) => {
        const index = position * candidates.length + seat;
        const kept = items[index];
        return (items[index] = kept && isSettled(kept) ? kept : await answer(evaluationCase, candidate));
      }),
    );
    // A case's answers go to the jury together, so that it is known whether their chart is worth caching.
    if (needsJury(evaluationCase) || verdictsPerItem(evaluationCase, jurors) > 0)
      await allOnceSettled(own.filter(hasAnswer).map((item) => judge(item, evaluationCase)));
  }

  async function greet(juror: Juror): Promise<void> {
    // Whatever else befalls this call, the run's own calls meet it too.
    const fault = await juror.greet?.(signal).catch(() => undefined);
    if (fault) stop(juror, fault);
  }

  const isHeard = cases.some((each) => verdictsPerItem(each, jurors) > 0);
  const greeting = setTimeout(
    () => isHeard && unasked.forEach(greet),
    options.greetAfterMs ?? GREET_AFTER_MS,
  );
  // Enough lanes to keep any provider busy, though each case first sends a juror only one of its answers.
  const { reason, isWhole } = await lanes
    .run([...cases.entries()], MAX_CONCURRENCY, produce)
    .finally(() => clearTimeout(greeting));
  return {
    items: items.filter((item) => item !== undefined),
    ratings: [...ratings.values()],
    checklists,
    stopped: reason ?? (isWhole ? null : 'The run was cancelled.'),
  };
}
