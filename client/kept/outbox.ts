import type { Answer, Notes } from '../../server/study/answer.ts';
import { byStanding } from '../../server/study/revisions.ts';
import { ApiError, call } from '../api.ts';
import { personalValue } from '../tab.ts';

const RETRY_AFTER = 2000;

export interface OutboxState {
  answers: Record<string, Answer>;
  notes: Record<string, Notes>;
  /** Screens of which the server lacks the latest word. */
  unsent: number;
  /** Screens of outputs that the server's study does not hold: it was opened from an older file. */
  refused: string[];
  /** Finished screens that the server has confirmed. */
  settled: number;
  error: ApiError | null;
}

/** Under the rater's code, which a scores file needs. */
export const keptAnswers = (study: string) =>
  personalValue<Record<string, Record<string, Answer>>>(`answers.${study}`);

/** By the clock, so that of two tabs the later word stands. */
const revisionAfter = (earlier?: { revision: number }): number =>
  Math.max(Date.now(), (earlier?.revision ?? 0) + 1);

/**
 * A rater's work, sent until the server has the latest revision of each screen. Answers are also kept in the
 * tab's storage. Notes can quote the chart, so they are only in memory.
 */
export class Outbox {
  #state: OutboxState = { answers: {}, notes: {}, unsent: 0, refused: [], settled: 0, error: null };
  #isSending = false;
  #retry?: ReturnType<typeof setTimeout>;
  /** The answers and notes that need no sending. A new revision is a new object. */
  #confirmed = new WeakSet<Answer | Notes>();
  readonly #listeners = new Set<() => void>();

  constructor(
    readonly study: string,
    readonly rater: string,
  ) {
    addEventListener('beforeunload', (event) => this.#state.unsent > 0 && event.preventDefault());
  }

  state = (): OutboxState => this.#state;

  subscribe = (listener: () => void): (() => void) => {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  };

  /** Takes in what the server holds, and sends whatever it lacks. */
  reconcile(onServer: Answer[]): void {
    this.#confirmed = new WeakSet(onServer);
    this.#state = { ...this.#state, refused: [] };
    this.#keep(onServer);
  }

  give(answer: Omit<Answer, 'revision'>): void {
    this.#keep([{ ...answer, revision: revisionAfter(this.#state.answers[answer.screen]) }]);
  }

  note(notes: Omit<Notes, 'revision'> & { revision?: number }): void {
    const revision = revisionAfter(this.#state.notes[notes.screen] ?? { revision: notes.revision ?? 0 });
    this.#publish({ notes: { ...this.#state.notes, [notes.screen]: { ...notes, revision } } });
    void this.#send();
  }

  #keep(arrivals: Answer[]): void {
    const storage = keptAnswers(this.study);
    // Storage is read again because another frame of this tab may have written to it.
    const kept = storage.read() ?? {};
    const answers = { ...kept[this.rater] };
    for (const answer of [...Object.values(this.#state.answers), ...arrivals]) {
      if (byStanding(answer, answers[answer.screen] ?? answer) >= 0) answers[answer.screen] = answer;
    }
    storage.write({ ...kept, [this.rater]: answers });
    this.#publish({ answers });
    void this.#send();
  }

  #unsent<T extends Answer | Notes>(all: Record<string, T>): T[] {
    return Object.values(all).filter((each) => !this.#confirmed.has(each));
  }

  #publish(change: Partial<OutboxState>): void {
    const state = { ...this.#state, ...change };
    const waiting = [...this.#unsent(state.answers), ...this.#unsent(state.notes)];
    const settled = Object.values(state.answers).filter(
      (answer) => answer.done && this.#confirmed.has(answer),
    );
    this.#state = {
      ...state,
      unsent: new Set(waiting.map(({ screen }) => screen)).size,
      settled: settled.length,
    };
    for (const listener of this.#listeners) listener();
  }

  async #send(): Promise<void> {
    if (this.#isSending) return;
    this.#isSending = true;
    clearTimeout(this.#retry);
    try {
      while (this.#state.unsent > 0) {
        const [answers, notes] = [this.#unsent(this.#state.answers), this.#unsent(this.#state.notes)];
        const { refused } = await call('saveAnswers', { study: this.study, answers, notes });
        for (const sent of [...answers, ...notes]) this.#confirmed.add(sent);
        this.#publish({ error: null, refused: [...new Set([...this.#state.refused, ...refused])] });
      }
    } catch (thrown) {
      const error = ApiError.from(thrown);
      this.#publish({ error });
      if (error.code !== 'signed-out') this.#retry = setTimeout(() => void this.#send(), RETRY_AFTER);
    } finally {
      this.#isSending = false;
    }
  }
}

const outboxes = new Map<string, Outbox>();

/** One for the life of the page, so that sending goes on when the rater leaves the screen. */
export function outboxFor(study: string, rater: string): Outbox {
  const outbox = outboxes.get(study) ?? new Outbox(study, rater);
  outboxes.set(study, outbox);
  return outbox;
}
