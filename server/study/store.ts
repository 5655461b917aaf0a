import { partition } from 'es-toolkit';
import { UserError } from '../errors.ts';
import type { Candidate } from '../models/candidate.ts';
import type { Random } from '../random.ts';
import type { Juror } from '../scoring/juror.ts';
import type { AuditPlan } from './audit/plan.ts';
import { newAudit, runAudit } from './audit/audit.ts';
import { withChecklists } from './run/further.ts';
import { isCleared } from './image-approval.ts';
import { expire, SCORES_KEPT_FOR } from './lifetime.ts';
import { progressOf } from './run/progress.ts';
import { isSettled } from './records.ts';
import type { RunPlan } from './run/plan.ts';
import { finishedOf, runCases } from './run/run.ts';
import { withNewSheets } from './rating/sheets.ts';
import { fixProtocol } from './study-protocol.ts';
import type { Study } from './study.ts';

const MOST_PER_LEAD = 20;
const EARLIER_RUN_UNFINISHED =
  'The new cases are done. Those of an earlier run are not, and were not sent again.';

/** The studies in this process's memory, and the work under way on them. Nothing here touches a disk. */
export class StudyStore {
  readonly #studies = new Map<string, Study>();
  readonly #work = new Map<string, { control: AbortController; stoppedFor?: string }>();

  constructor(
    readonly now: () => number,
    readonly reportFault: (error: unknown) => void,
    /** Orders the sheets and their outputs. Never the study's seed, from which a lead could tell the models. */
    private readonly random: Random,
  ) {}

  /** It takes the place of any copy of the same study. */
  add(study: Study): void {
    const others = this.all().filter(
      ({ id, lead, phase }) => id !== study.id && lead === study.lead && phase !== 'expired',
    );
    if (others.length >= MOST_PER_LEAD)
      throw new UserError(
        'too-large',
        `You lead ${MOST_PER_LEAD} open studies.`,
        'End one to start another.',
      );
    this.#studies.set(study.id, study);
  }

  find(id: string): Study | undefined {
    this.sweep();
    return this.#studies.get(id);
  }

  all(): Study[] {
    this.sweep();
    return [...this.#studies.values()];
  }

  /** Never rejects: work that ends early says why in `outcome`, which keeps what was finished. */
  async #inBackground(
    study: Study,
    work: (signal: AbortSignal) => Promise<void>,
    outcome: Pick<Study, 'stopped'> = study,
  ): Promise<void> {
    const control = new AbortController();
    this.#work.set(study.id, { control });
    // It may have been ended while its cost was worked out.
    if (this.#studies.get(study.id) !== study) control.abort();
    outcome.stopped = null;
    try {
      await work(control.signal);
    } catch (error) {
      if (control.signal.aborted) outcome.stopped = 'It was cancelled.';
      else if (error instanceof UserError) outcome.stopped = error.message;
      else {
        outcome.stopped = 'Chartjury met an unexpected fault.';
        this.reportFault(error);
      }
    } finally {
      control.abort();
      outcome.stopped &&= this.#work.get(study.id)?.stoppedFor ?? outcome.stopped;
      this.#work.delete(study.id);
    }
  }

  async read(study: Study, enrol: (signal: AbortSignal) => Promise<void>): Promise<void> {
    study.phase = 'reading';
    await this.#inBackground(study, enrol);
    study.phase = 'review';
  }

  /** Runs the cases that wait, and no others: the lead may have cancelled the rest of an earlier run. */
  async run(study: Study, candidates: Candidate[], jurors: Juror[]): Promise<void> {
    fixProtocol(study, this.now());
    const unfinished = Object.values(progressOf(study)).some(({ done, planned }) => done < planned);
    // This is the one way into `cases`, from which retries, audits and raters are served.
    const [cleared, waiting] = partition(study.pending, (each) => isCleared(study, each));
    study.pending = waiting;
    // From here on a rejection is final, and its image is erased.
    delete study.heldBack;
    const cases = withChecklists(cleared, study.checklists);
    study.cases = study.cases.concat(cases);
    await this.#complete(study, { cases, candidates, jurors }, unfinished ? EARLIER_RUN_UNFINISHED : null);
  }

  /** Cases that wait for review go on waiting. */
  retry(study: Study, candidates: Candidate[], jurors: Juror[]): Promise<void> {
    return this.#complete(study, { cases: study.cases, candidates, jurors }, null);
  }

  /** Asks for whatever these cases lack, and opens the new items for rating. */
  async #complete(study: Study, plan: Omit<RunPlan, 'rubric'>, stillStopped: string | null): Promise<void> {
    const earlier = finishedOf(study);
    const asked = new Set(plan.cases.map(({ id }) => id));
    const others = study.items.filter((item) => !asked.has(item.case));
    const otherIds = new Set(others.map(({ id }) => id));
    // What is asked for again counts as not yet done. The result has it back if the run ends before its turn.
    study.items = study.items.filter((item) => otherIds.has(item.id) || isSettled(item));
    study.juryRatings = study.juryRatings.filter(({ item, failure }) => otherIds.has(item) || !failure);
    study.phase = 'running';
    const ran = (study.ran ??= { from: study.protocol?.fixedAt ?? this.now() });
    await this.#inBackground(study, async (signal) => {
      const { items, ratings, stopped } = await runCases({
        ...plan,
        rubric: study.rubric,
        earlier,
        signal,
        onItem: (item) => study.items.push(item),
        onRating: (rating) => study.juryRatings.push(rating),
        onChecklist: (id, checklist) => ((study.caseChecklists ??= {})[id] = checklist),
      });
      study.items = others.concat(items);
      study.juryRatings = ratings;
      study.stopped = stopped ?? stillStopped;
    });
    study.sheets = withNewSheets(study, this.random);
    ran.to = this.now();
    study.runs = (study.runs ?? 0) + 1;
    study.phase = 'rating';
    this.sweep();
  }

  /** The phase stays as it is, so raters carry on meanwhile. */
  async audit(study: Study, plan: AuditPlan, jurors: Juror[]): Promise<void> {
    const audit = (study.audit = newAudit(plan, jurors));
    await this.#inBackground(study, (signal) => runAudit(audit, plan, jurors, signal), audit);
    this.sweep();
  }

  cancel(id: string): void {
    this.#work.get(id)?.control.abort();
  }

  get isWorking(): boolean {
    return this.#work.size > 0;
  }

  /** Cancels all work under way, and tells each lead why. */
  stopWork(reason: string): void {
    for (const work of this.#work.values()) {
      work.stoppedFor = reason;
      work.control.abort();
    }
  }

  end(id: string): void {
    this.cancel(id);
    this.#studies.delete(id);
  }

  sweep(): void {
    for (const study of this.#studies.values()) {
      const overdue = this.now() - study.endsAt;
      if (overdue < 0) continue;
      if (overdue >= SCORES_KEPT_FOR || study.items.length === 0) this.end(study.id);
      // Work under way may still add an output, so it is stopped first, and sweeps again when it has.
      else if (this.#work.has(study.id)) this.cancel(study.id);
      else if (study.phase !== 'expired') expire(study);
    }
  }
}
