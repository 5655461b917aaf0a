import type { Answer } from '../../server/study/answer.ts';
import { ApiError, call } from '../api.ts';
import { tabValue } from '../tab-storage.ts';

const RETRY_AFTER = 2000;

export interface OutboxState {
  answers: Record<string, Answer>;
  unsent: number;
  error: ApiError | null;
}

/** A rater's answers, kept in the tab and sent until the server has the latest revision of each. */
export class Outbox {
  #state: OutboxState;
  #isSending = false;
  readonly #confirmed = new Map<string, number>();
  readonly #listeners = new Set<() => void>();
  readonly #kept;

  constructor(
    readonly study: string,
    rater: string,
  ) {
    this.#kept = tabValue<Record<string, Answer>>(`answers.${study}.${rater}`);
    this.#state = { answers: this.#kept.read() ?? {}, unsent: 0, error: null };
  }

  state = (): OutboxState => this.#state;

  subscribe = (listener: () => void): (() => void) => {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  };

  /** Takes in what the server holds, and sends whatever it lacks. */
  reconcile(onServer: Answer[]): void {
    this.#confirmed.clear();
    for (const answer of onServer) this.#confirmed.set(answer.screen, answer.revision);
    this.#keep(onServer);
  }

  give(answer: Omit<Answer, 'revision'>): void {
    // By the clock, so that of two tabs the later word stands.
    const revision = Math.max(Date.now(), (this.#state.answers[answer.screen]?.revision ?? 0) + 1);
    this.#keep([{ ...answer, revision }]);
  }

  #keep(arrivals: Answer[]): void {
    const answers = { ...this.#state.answers };
    // Storage is read again because another frame of this tab may have written to it.
    for (const answer of [...Object.values(this.#kept.read() ?? {}), ...arrivals]) {
      if (answer.revision > (answers[answer.screen]?.revision ?? 0)) answers[answer.screen] = answer;
    }
    this.#publish({ answers });
    void this.#send();
    this.#kept.write(answers);
  }

  #unsent(answers = this.#state.answers): Answer[] {
    return Object.values(answers).filter(
      ({ screen, revision }) => revision > (this.#confirmed.get(screen) ?? 0),
    );
  }

  #publish(change: Partial<OutboxState>): void {
    this.#state = { ...this.#state, ...change, unsent: this.#unsent(change.answers).length };
    for (const listener of this.#listeners) listener();
  }

  async #send(): Promise<void> {
    if (this.#isSending) return;
    this.#isSending = true;
    try {
      for (let answers = this.#unsent(); answers.length > 0; answers = this.#unsent()) {
        await call('saveAnswers', { study: this.study, answers });
        for (const { screen, revision } of answers) this.#confirmed.set(screen, revision);
        this.#publish({ error: null });
      }
    } catch (thrown) {
      const error = ApiError.from(thrown);
      this.#publish({ error });
      if (error.code === 'offline' || error.code === 'unavailable')
        setTimeout(() => void this.#send(), RETRY_AFTER);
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
