import type { Scoresheet } from '../../server/report/results/scoresheet.ts';
import { call } from '../api.ts';
import { currentLaunch } from '../tab.ts';

/**
 * The tab fetches outcomes when a run ends, and an audit comes later. Its own items stay, since it may hold more
 * than the server. Without a server or a sign-in, its copy is all that there is.
 */
export async function withLatestOutcomes(scoresheet: Scoresheet): Promise<Scoresheet> {
  if (!currentLaunch() || scoresheet.methods?.data === 'simulated') return scoresheet;
  const latest = await call('outcomes', { study: scoresheet.study }).catch(() => null);
  return latest
    ? { ...scoresheet, methods: latest.methods, audit: latest.audit ?? scoresheet.audit }
    : scoresheet;
}
