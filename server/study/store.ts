import { UserError } from '../errors.ts';
import type { Candidate } from '../models/candidate.ts';
import { seededRandom } from '../random.ts';
import type { Juror } from '../scoring/jury.ts';
import { runCases } from './run.ts';
import { planSheets } from './sheets.ts';
import type { Study } from './study.ts';

const MOST_PER_LEAD = 20;

/** The studies in this process's memory, and the runs under way. Nothing here touches a disk. */
export class StudyStore {
  readonly #studies = new Map<string, Study>();
  readonly #runs = new Map<string, AbortController>();

  constructor(readonly now: () => number) {}

  add(study: Study): void {
    if (this.all().filter(({ lead }) => lead === study.lead).length >= MOST_PER_LEAD) {
      throw new UserError(
        'too-large',
        `You lead ${MOST_PER_LEAD} open studies.`,
        'End one to start another.',
      );
    }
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

  async run(study: Study, candidates: Candidate[], jurors: Juror[]): Promise<void> {
    const run = new AbortController();
    this.#runs.set(study.id, run);
    study.phase = 'running';
    try {
      const { stopped } = await runCases({
        cases: study.cases,
        candidates,
        jurors,
        rubric: study.rubric,
        signal: run.signal,
        onItem: (item) => study.items.push(item),
        onRating: (rating) => study.juryRatings.push(rating),
      });
      study.stopped = stopped;
    } catch (error) {
      study.stopped = 'Chartjury met an unexpected fault. What was finished is kept.';
      throw error;
    } finally {
      this.#runs.delete(study.id);
      study.sheets = planSheets(study, seededRandom(crypto.getRandomValues(new Int32Array(1))[0]!));
      study.phase = 'rating';
    }
  }

  cancelRun(id: string): void {
    this.#runs.get(id)?.abort();
  }

  end(id: string): void {
    this.cancelRun(id);
    this.#studies.delete(id);
  }

  sweep(): void {
    for (const study of this.#studies.values()) if (study.endsAt <= this.now()) this.end(study.id);
  }
}
