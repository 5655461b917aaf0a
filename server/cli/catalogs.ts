import { mapValues } from 'es-toolkit';
import PQueue from 'p-queue';
import { createCatalog, type Catalog } from '../models/catalog.ts';
import { MAX_CONCURRENCY, type ProviderConfig } from '../models/provider-config.ts';
import type { Throttles } from '../models/throttle.ts';
import type { Terminal } from './terminal.ts';

export type OpenCatalog = (providers: Record<string, ProviderConfig>, env: Terminal['env']) => Catalog;

/**
 * The catalogs of a run share each provider's concurrency. With --num-threads they share that many calls at once
 * instead, as HELM's threads do.
 */
export function catalogOpener(threads: number | undefined): OpenCatalog {
  const throttles: Throttles = new Map();
  const open: OpenCatalog = (providers, env) => createCatalog(providers, env, undefined, throttles);
  if (threads === undefined) return open;
  const queue = new PQueue({ concurrency: threads });
  const concurrency = Math.min(threads, MAX_CONCURRENCY);
  return (providers, env) => {
    const catalog = open(
      mapValues(providers, (config) => ({ ...config, concurrency })),
      env,
    );
    return {
      ...catalog,
      candidate(...which) {
        const candidate = catalog.candidate(...which);
        return { ...candidate, answer: (...call) => queue.add(() => candidate.answer(...call)) };
      },
      chatModel(...which) {
        const model = catalog.chatModel(...which);
        return { ...model, chat: (...call) => queue.add(() => model.chat(...call), { priority: 1 }) };
      },
    };
  };
}
