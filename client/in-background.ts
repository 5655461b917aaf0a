import { wrap, type Remote } from 'comlink';
import type { Jobs } from './worker.ts';

let worker: Remote<Jobs> | undefined;

/** In this browser and off its main thread: a bootstrap or a key derivation holds up neither server nor page. */
export const inBackground = (): Remote<Jobs> =>
  (worker ??= wrap<Jobs>(new Worker(new URL('worker.ts', import.meta.url), { type: 'module' })));
