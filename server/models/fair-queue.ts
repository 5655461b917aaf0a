import { PriorityQueue, type Queue, type QueueAddOptions } from 'p-queue';

type Task = () => Promise<unknown>;

/**
 * Runs take turns, and priority orders the calls within each. A run is known by the signal that cancels it.
 * In one common line, a large study's verdicts would keep another's answers waiting to its end.
 */
export class FairQueue implements Queue<Task, QueueAddOptions> {
  /** In the order of their turns; none is empty. */
  readonly #lines = new Map<AbortSignal | undefined, PriorityQueue>();

  get size(): number {
    let size = 0;
    for (const line of this.#lines.values()) size += line.size;
    return size;
  }

  enqueue(task: Task, options?: Partial<QueueAddOptions>): void {
    const line = this.#lines.get(options?.signal) ?? new PriorityQueue();
    line.enqueue(task, options);
    this.#lines.set(options?.signal, line);
  }

  dequeue(): Task | undefined {
    const [next] = this.#lines;
    if (!next) return undefined;
    const [run, line] = next;
    const task = line.dequeue();
    this.#lines.delete(run);
    if (line.size > 0) this.#lines.set(run, line);
    return task;
  }

  /** Only a cancelled call is removed, and the rest of its run goes with it. */
  remove(): void {
    for (const run of this.#lines.keys()) if (run?.aborted) this.#lines.delete(run);
  }

  filter(options: Readonly<Partial<QueueAddOptions>>): Task[] {
    return [...this.#lines.values()].flatMap((line) => line.filter(options));
  }

  setPriority(): never {
    throw new Error('A waiting call keeps its priority.');
  }
}
