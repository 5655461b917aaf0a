import { UserError } from '../errors.ts';
import type { StudyStore } from '../study/store.ts';
import { FULL, NEARLY_FULL, type MemoryGauge } from './memory.ts';

/** An upload is held as bytes, as text and as parsed values at once. */
const COPIES_OF_AN_UPLOAD = 4;

const STOPPING = 'Chartjury’s server is shutting down';
const SHORT_OF_MEMORY = 'Chartjury’s server is short of memory';

/** Whether the server can take on more. Rating, reading results and saving never ask. */
export class Admission {
  #stopsAt: number | null = null;

  constructor(
    private readonly studies: StudyStore,
    private readonly reaches: MemoryGauge,
  ) {}

  /** Null unless the server is shutting down. */
  get secondsLeft(): number | null {
    if (this.#stopsAt === null) return null;
    return Math.max(0, Math.ceil((this.#stopsAt - this.studies.now()) / 1000));
  }

  stopIn(seconds: number): void {
    this.#stopsAt = this.studies.now() + seconds * 1000;
    this.watch();
  }

  requireRoom(uploadBytes: number): void {
    if (this.#stopsAt !== null) {
      throw new UserError(
        'unavailable',
        `${STOPPING}, and takes no new work.`,
        'Save your study now, and carry on when the server is back.',
      );
    }
    if (!this.reaches(NEARLY_FULL, uploadBytes * COPIES_OF_AN_UPLOAD)) return;
    throw new UserError(
      'unavailable',
      `${SHORT_OF_MEMORY}, and cannot take this on. Open studies can still be rated and saved.`,
      'End a study that you no longer need, or ask the operator for more memory.',
    );
  }

  /** Work under way grows a study, and keeps it from being saved. */
  watch(): void {
    if (!this.studies.isWorking) return;
    const cause = this.#stopsAt !== null ? STOPPING : this.reaches(FULL) ? SHORT_OF_MEMORY : null;
    if (cause) this.studies.stopWork(`${cause}, so the work was stopped. What was finished is kept.`);
  }
}
