import { useCallback, useEffect, useState } from 'react';
import type { Leaderboard } from '../../../server/report/leaderboard/leaderboard.ts';
import type { Outcomes } from '../../../server/report/results/scoresheet.ts';
import { inBackground } from '../../in-background.ts';

interface Outcome<T> {
  value?: T;
  error?: unknown;
}

/** The result of a job, which is run again whenever it is another function. The last one stands meanwhile. */
export function useJob<T>(job: () => Promise<T>): Outcome<T> {
  const [outcome, setOutcome] = useState<Outcome<T>>({});
  useEffect(() => {
    let isCurrent = true;
    job().then(
      (value) => isCurrent && setOutcome({ value }),
      (error: unknown) => isCurrent && setOutcome({ error }),
    );
    return () => {
      isCurrent = false;
    };
  }, [job]);
  return outcome;
}

/** Several cards show one leaderboard, and a study's items are replaced whenever its scenarios are. */
const boards = new WeakMap<Outcomes['items'], Promise<Leaderboard>>();

export const useLeaderboard = ({ ranked, items, notLlms }: Outcomes): Outcome<Leaderboard> =>
  useJob(
    useCallback(() => {
      if (!boards.has(items))
        boards.set(items, inBackground().leaderboardOf({ scenarios: ranked, items, notLlms }));
      return boards.get(items)!;
    }, [ranked, items, notLlms]),
  );
