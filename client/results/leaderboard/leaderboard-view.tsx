import './leaderboard.css';
import { useEffect, useState } from 'react';
import type { Leaderboard } from '../../../server/report/leaderboard.ts';
import type { Outcomes } from '../../../server/report/scoresheet.ts';
import { inBackground } from '../../in-background.ts';
import { Problem, Waiting } from '../../shell/status.tsx';
import { CostCard } from './cost-card.tsx';
import { HeatMap } from './heat-map.tsx';
import { ItemList, type Selection } from './item-list.tsx';
import { RankingCard } from './ranking-card.tsx';
import { SpeedCard } from './speed-card.tsx';

interface LeaderboardViewProps {
  scoresheet: Outcomes;
  /** Absent where the server no longer holds the outputs. */
  onOpen?: (item: string) => void;
  isItemOpen: boolean;
}

export function LeaderboardView({ scoresheet, ...opening }: LeaderboardViewProps) {
  const { ranked, items, notLlms } = scoresheet;
  const [{ board, error }, setOutcome] = useState<{ board?: Leaderboard; error?: unknown }>({});
  const [selection, select] = useState<Selection>();
  useEffect(() => {
    let isCurrent = true;
    inBackground()
      .leaderboardOf({ scenarios: ranked, items, notLlms })
      .then(
        (computed) => isCurrent && setOutcome({ board: computed }),
        (fault: unknown) => isCurrent && setOutcome({ error: fault }),
      );
    return () => {
      isCurrent = false;
    };
  }, [ranked, items, notLlms]);

  if (!board) return error ? <Problem error={error} /> : <Waiting />;
  if (board.models.length === 0) return null;
  return (
    <>
      <RankingCard board={board} onSelect={select} />
      <HeatMap board={board} onSelect={select} />
      <CostCard board={board} />
      <SpeedCard board={board} />
      <ItemList
        scoresheet={scoresheet}
        selection={selection}
        onClose={() => select(undefined)}
        {...opening}
      />
    </>
  );
}
