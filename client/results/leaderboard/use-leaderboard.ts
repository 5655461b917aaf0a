import { useCallback } from 'react';
import type { Leaderboard } from '../../../server/report/leaderboard/leaderboard.ts';
import type { Outcomes } from '../../../server/report/results/scoresheet.ts';
import { inBackground } from '../../in-background.ts';
import { useJob, type Outcome } from '../../use-job.ts';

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
