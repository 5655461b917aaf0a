import type { Case } from '../cases/case.ts';
import { unique } from '../collections.ts';
import { outbound } from './outbound.ts';
import type { Study } from './study.ts';

/** What waits to be sent; with nothing waiting, what was. */
export const casesUnderReview = ({ pending, cases }: Study): Case[] => (pending.length > 0 ? pending : cases);

/** What the lead checks before anything is sent: counts and reasons, no chart text. */
export function reviewOf(study: Study) {
  const cases = casesUnderReview(study);
  return {
    isReading: study.phase === 'reading',
    pending: study.pending.length,
    patients: unique(cases.flatMap(({ patients }) => patients)).length,
    scenarios: study.scenarios.map(({ id, title }) => ({
      id,
      title,
      cases: cases.filter(({ scenario }) => scenario === id).length,
      skipped: study.skipped[id] ?? {},
    })),
    hosts: outbound({ ...study, cases, candidates: study.models }),
    cohort: study.cohort,
    ledger: study.ledger,
  };
}
