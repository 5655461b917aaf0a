import { setMaxListeners } from 'node:events';
import { setImmediate as yieldToEventLoop } from 'node:timers/promises';
import type { Case } from '../cases/case.ts';
import { sum } from '../collections.ts';
import { UserError } from '../errors.ts';
import type { Candidate, ModelInfo } from '../models/candidate.ts';
import { MAX_CONCURRENCY } from '../models/provider-config.ts';
import { randomId } from '../random.ts';
import { MOST_CHECKLIST_CALLS, type Checklist } from '../scoring/checklist.ts';
import { evidenceOf } from '../scoring/evidence.ts';
import { writeChecklist } from '../scoring/expand.ts';
import type { Hearing, Juror, Verdict } from '../scoring/juror.ts';
import { rougeL } from '../scoring/rouge.ts';
import type { Rubric } from '../scoring/rubric.ts';
import { meanOf } from '../stats/mean.ts';
import { dropUnasked, furtherCalls, hearFurther, llmsAmong, needsChecklist } from './further.ts';
import { hasAnswer, juryRating, outputOf, shownOutput, type Item, type Rating } from './records.ts';
import { scoreAgainstReference } from './score-item.ts';

const MAX_CALLS = 500_000;

/** A run as plain data, which is enough to preview it. */
export interface RunOutline {
  cases: Case[];
  candidates: ModelInfo[];
  jurors: ModelInfo[];
  rubric: Rubric;
}

export interface RunPlan extends RunOutline {
  candidates: Candidate[];
  jurors: Juror[];
}

interface RunOptions extends RunPlan {
  signal: AbortSignal;
  /** Called as soon as an item exists. What jurors score is set on the same object later. */
  onItem?: (item: Item) => void;
  onRating?: (rating: Rating) => void;
  /** For each verdict, on any rubric. */
  onVerdict?: () => void;
  onChecklist?: (caseId: string, checklist: Checklist) => void;
}

export interface RunResult {
  /** In the order of the cases, then of the candidates. */
  items: Item[];
  ratings: Rating[];
  /** By case. */
  checklists: Record<string, Checklist>;
  /** Why the run ended early; null if it ran to its end. */
  stopped: string | null;
}

export const needsJury = (evaluationCase: Case): boolean => evaluationCase.metrics.includes('jury_score');

/** For one item that has an answer. */
export const verdictsPerItem = (evaluationCase: Case, jurors: ModelInfo[]): number =>
  (needsJury(evaluationCase) ? jurors.length : 0) + furtherCalls(evaluationCase) * llmsAmong(jurors).length;

/** Upper bounds: an item without an answer goes to no juror, and a checklist can be full early. */
export const plannedCalls = (
  cases: Case[],
  candidates: ModelInfo[],
  jurors: ModelInfo[],
): { answers: number; verdicts: number; checklistCalls: number } => ({
  answers: cases.length * candidates.length,
  verdicts: candidates.length * sum(cases.map((each) => verdictsPerItem(each, jurors))),
  checklistCalls:
    llmsAmong(jurors).length > 0 ? cases.filter(needsChecklist).length * MOST_CHECKLIST_CALLS : 0,
});

export function requireWithinLimit({ cases, candidates, jurors }: RunOutline): void {
  const calls = sum(Object.values(plannedCalls(cases, candidates, jurors)));
  if (calls > MAX_CALLS)
    throw new UserError(
      'too-large',
      `This would take ${calls} calls, and the limit is ${MAX_CALLS}.`,
      'Choose fewer cases, models or jurors.',
    );
}

/** Cancelling, or a fault that every call would meet, ends the run with what is finished. */
export async function runCases(options: RunOptions): Promise<RunResult> {
  const { cases, candidates, jurors, rubric, onItem, onRating } = options;
  requireWithinLimit(options);
  const halt = new AbortController();
  const signal = AbortSignal.any([options.signal, halt.signal]);
  setMaxListeners(0, signal);
  const items: (Item | undefined)[] = Array.from({ length: cases.length * candidates.length });
  const ratings: Rating[] = [];
  const checklists: RunResult['checklists'] = {};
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
    const verdict = await juror.judge(hearing, signal);
    const rating = juryRating(
      item,
      juror,
      { ...rubric, criteria: rubric.criteria.map(({ id }) => id) },
      verdict,
    );
    ratings.push(rating);
    onRating?.(rating);
    onVerdict(juror, verdict);
    if (!('failure' in verdict)) return meanOf(Object.values(verdict.scores));
    item.missingVerdicts = (item.missingVerdicts ?? 0) + 1;
    return null;
  }

  async function hearJury(item: Item, { reference }: Case, hearing: Hearing): Promise<void> {
    const output = outputOf(item);
    item.measures = { rougeL: rougeL(output, reference.text), words: output.match(/\S+/g)?.length ?? 0 };
    const means = await allOnceSettled(jurors.map((juror) => hear(juror, item, hearing)));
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

  async function produce(index: number): Promise<void> {
    const evaluationCase = cases[Math.floor(index / candidates.length)]!;
    const candidate = candidates[index % candidates.length]!;
    // Written once, and before any model answers the case.
    if (author && needsChecklist(evaluationCase)) {
      if (!writing.has(evaluationCase)) writing.set(evaluationCase, write(author, evaluationCase));
      await writing.get(evaluationCase);
      signal.throwIfAborted();
    }
    const { turns, maxOutputTokens } = evaluationCase;
    const { fatal, ...transcript } = await candidate.answer({ turns, maxOutputTokens }, signal);
    if (fatal) stop(candidate, transcript.failure);
    const ids = { id: randomId('i'), case: evaluationCase.id, model: candidate.id, replicate: 1 };
    const item: Item = { ...ids, ...transcript, scores: {} };
    await scoreAgainstReference(item, evaluationCase);
    dropUnasked(item, evaluationCase, jurors);
    items[index] = item;
    onItem?.(item);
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
  return { items: items.filter((item) => item !== undefined), ratings, checklists, stopped };
}

/** As Promise.all, but nothing is still running when it rejects. */
async function allOnceSettled<T>(promises: Promise<T>[]): Promise<T[]> {
  await Promise.allSettled(promises);
  return Promise.all(promises);
}
