import { wrap, type Remote } from 'comlink';
import type { analyseAgreement } from '../../server/report/agreement.ts';

let worker: Remote<typeof analyseAgreement> | undefined;

/** In this browser and off its main thread: a bootstrap never holds up the server or the page. */
export function analyse(...input: Parameters<typeof analyseAgreement>) {
  worker ??= wrap<typeof analyseAgreement>(
    new Worker(new URL('analysis-worker.ts', import.meta.url), { type: 'module' }),
  );
  return worker(...input);
}
