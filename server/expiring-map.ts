interface Options<T> {
  lifetimeMs: number;
  /** Beyond this, the oldest entry goes. */
  limit: number;
  now: () => number;
  /** Called with every value that leaves, whatever the cause. */
  onDrop?: (value: T) => void;
}

const SWEEP_MS = 60_000;

/** Holds short-lived secrets. An entry lasts from when it was last set, and leaves memory without traffic. */
export class ExpiringMap<T> {
  /** Oldest first. */
  readonly #entries = new Map<string, { value: T; expiresAt: number }>();
  #timer: NodeJS.Timeout | undefined;

  constructor(private readonly options: Options<T>) {}

  set(key: string, value: T): void {
    this.#entries.delete(key);
    this.#entries.set(key, { value, expiresAt: this.options.now() + this.options.lifetimeMs });
    this.#sweep();
  }

  get(key: string): T | undefined {
    this.#sweep();
    return this.#entries.get(key)?.value;
  }

  /** Gets a value and removes it, so that it serves once. */
  take(key: string): T | undefined {
    const value = this.get(key);
    if (value !== undefined) this.#drop(key, value);
    return value;
  }

  #drop(key: string, value: T): void {
    this.#entries.delete(key);
    this.options.onDrop?.(value);
  }

  #sweep(): void {
    const now = this.options.now();
    for (const [key, { value, expiresAt }] of this.#entries) {
      if (expiresAt > now && this.#entries.size <= this.options.limit) break;
      this.#drop(key, value);
    }
    if (this.#entries.size === 0 || this.#timer) return;
    this.#timer = setTimeout(() => {
      this.#timer = undefined;
      this.#sweep();
    }, SWEEP_MS).unref();
  }
}
