import { setMaxListeners } from 'node:events';
import { setImmediate as yieldToEventLoop } from 'node:timers/promises';
import type { Case } from '../cases/case.ts';
import type { Candidate, ModelInfo } from '../models/candidate.ts';
import { MAX_CONCURRENCY } from '../models/provider-config.ts';
import { randomId } from '../random.ts';
import type { Checklist } from '../scoring/checklist.ts';
import { evidenceOf } from '../scoring/evidence.ts';
import { writeChecklist } from '../scoring/expand.ts';
import type { Hearing, Juror, Verdict } from '../scoring/juror.ts';
import { rougeL } from '../scoring/rouge.ts';
import { meanOf } from '../stats/mean.ts';
import { dropUnasked, hearFurther, llmsAmong, needsChecklist } from './further.ts';
import { hasAnswer, juryRating, outputOf, shownOutput, type Item, type Rating } from './records.ts';
import { needsJury, requireWithinLimit, verdictsPerItem, type RunPlan } from './run-plan.ts';
import { scoreAgainstReference } from './score-item.ts';

interface RunOptions extends RunPlan {
  signal: AbortSignal;
  /** An earlier run of the same cases. Only what it lacks is asked for, and only that is announced. */
  earlier?: Finished;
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

export interface RunResult extends Finished {
  /** Why the run ended early; null if it ran to its end. */
  stopped: string | null;
}

/** Cancelling, or a fault that every call would meet, ends the run with what is finished. */
export async function runCases(options: RunOptions): Promise<RunResult> {
  const { cases, candidates, jurors, rubric, onItem, onRating } = options;
  const earlier = options.earlier ?? { items: [], ratings: [], checklists: {} };
  requireWithinLimit(options);
  const halt = new AbortController();
  const signal = AbortSignal.any([options.signal, halt.signal]);
  setMaxListeners(0, signal);
  const answered = new Map(earlier.items.map((item) => [`${item.model} ${item.case}`, item]));
  const items = cases.flatMap((each) => candidates.map(({ id }) => answered.get(`${id} ${each.id}`)));
  const ratings = new Map(earlier.ratings.map((rating) => [`${rating.rater} ${rating.item}`, rating]));
  const checklists = { ...earlier.checklists };
  const writing = new Map<Case, Promise<void>>();
  const [author] = llmsAmong(jurors);
  let stopped: string | null = null;

  // Beside LLM jurors a rule is there for comparison, as in the agreement figures.
  const counts = ({ isLlm }: Juror): boolean => isLlm || jurors.every((juror) => !juror.isLlm);

  function stop(model: ModelInfo, reason: string | undefined): void {
    stopped ??= `${model.id}: ${reason}`;
    halt.abort();
  }

  function onVerdict(juror: Juror, verdict: Verdict): void {
    options.onVerdict?.();
    if ('failure' in verdict && verdict.fatal) stop(juror, verdict.failure);
  }

  /** Resolves to the juror's mean over the criteria. */
  async function hear(juror: Juror, item: Item, hearing: Hearing): Promise<number | null> {
    const key = `${juror.id} ${item.id}`;
    if (!ratings.has(key) || ratings.get(key)!.failure) {
      const verdict = await juror.judge(hearing, signal);
      const criteria = rubric.criteria.map(({ id }) => id);
      const rating = juryRating(item, juror, { id: rubric.id, criteria }, verdict);
      ratings.set(key, rating);
      onRating?.(rating);
      onVerdict(juror, verdict);
    }
    return meanOf(Object.values(ratings.get(key)!.scores).filter((score) => score !== null));
  }

  async function hearJury(item: Item, { reference }: Case, hearing: Hearing): Promise<void> {
    const output = outputOf(item);
    item.measures = { rougeL: rougeL(output, reference.text), words: output.match(/\S+/g)?.length ?? 0 };
    const means = await allOnceSettled(jurors.map((juror) => hear(juror, item, hearing)));
    item.missingVerdicts = means.filter((mean) => mean === null).length || undefined;
    item.scores.jury_score = meanOf(
      means.flatMap((mean, seat) => (mean !== null && counts(jurors[seat]!) ? mean : [])),
    );
  }

  async function write(juror: Juror, evaluationCase: Case): Promise<void> {
    const checklist = await writeChecklist(juror, evidenceOf(evaluationCase), signal);
    checklists[evaluationCase.id] = checklist;
    options.onChecklist?.(evaluationCase.id, checklist);
    const last = checklist.calls.at(-1);
    if (last?.fatal) stop(juror, last.failure);
  }

  async function answer(evaluationCase: Case, candidate: Candidate): Promise<Item> {
    const { turns, maxOutputTokens } = evaluationCase;
    const { fatal, ...transcript } = await candidate.answer({ turns, maxOutputTokens }, signal);
    if (fatal) stop(candidate, transcript.failure);
    const ids = { id: randomId('i'), case: evaluationCase.id, model: candidate.id, replicate: 1 };
    const cost = candidate.isLlm ? (transcript.cost ?? null) : 0;
    const item: Item = { ...ids, ...transcript, cost, scores: {} };
    await scoreAgainstReference(item, evaluationCase);
    dropUnasked(item, evaluationCase, jurors);
    onItem?.(item);
    return item;
  }

  async function produce(index: number): Promise<void> {
    const evaluationCase = cases[Math.floor(index / candidates.length)]!;
    const candidate = candidates[index % candidates.length]!;
    // Written once, and before any model answers the case.
    if (author && needsChecklist(evaluationCase) && !earlier.checklists[evaluationCase.id]?.criteria.length) {
      if (!writing.has(evaluationCase)) writing.set(evaluationCase, write(author, evaluationCase));
      await writing.get(evaluationCase);
      signal.throwIfAborted();
    }
    const kept = items[index];
    const item = (items[index] = kept && hasAnswer(kept) ? kept : await answer(evaluationCase, candidate));
    const isHeard = needsJury(evaluationCase) || verdictsPerItem(evaluationCase, jurors) > 0;
    if (!isHeard || !hasAnswer(item)) return;

    const { id, metrics } = evaluationCase;
    const evidence = evidenceOf(evaluationCase);
    const hearing = { rubric, evidence, output: shownOutput(item, candidates, evidence) };
    await allOnceSettled([
      ...(needsJury(evaluationCase) ? [hearJury(item, evaluationCase, hearing)] : []),
      ...hearFurther(item, { ...hearing, metrics, checklist: checklists[id], jurors, signal, onVerdict }),
    ]);
  }

  // Enough lanes to keep any provider busy; what is not yet begun costs no memory.
  let next = 0;
  let finished = 0;
  let turn = Promise.resolve();
  async function lane(): Promise<void> {
    try {
      while (next < items.length) {
        // Built-ins never wait. One start per turn of the event loop lets requests and Ctrl-C through.
        await (turn = turn.then(() => yieldToEventLoop()));
        if (signal.aborted || next >= items.length) return;
        await produce(next++);
        finished++;
      }
    } catch (error) {
      if (signal.aborted) return;
      halt.abort();
      throw error;
    }
  }
  await allOnceSettled(Array.from({ length: Math.min(2 * MAX_CONCURRENCY, items.length) }, lane));

  if (finished < items.length) stopped ??= 'The run was cancelled.';
  return {
    items: items.filter((item) => item !== undefined),
    ratings: [...ratings.values()],
    checklists,
    stopped,
  };
}

/** As Promise.all, but nothing is still running when it rejects. */
async function allOnceSettled<T>(promises: Promise<T>[]): Promise<T[]> {
  await Promise.allSettled(promises);
  return Promise.all(promises);
}
