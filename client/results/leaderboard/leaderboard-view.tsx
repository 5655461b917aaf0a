import './leaderboard.css';
import { useState } from 'react';
import type { Outcomes } from '../../../server/report/results/scoresheet.ts';
import { Pending } from '../../shell/status.tsx';
import { CostCard } from './cost-card.tsx';
import { HealthCard } from './health.tsx';
import { HeatMap } from './heat-map.tsx';
import { ItemList, type Selection } from './item-list.tsx';
import { RankingCard } from './ranking-card.tsx';
import { SpeedCard } from './speed-card.tsx';
import { ToolsCard } from './tools-card.tsx';
import { useLeaderboard } from './use-leaderboard.ts';

interface LeaderboardViewProps {
  scoresheet: Outcomes;
  /** Absent where the server no longer holds the outputs. */
  onOpen?: (item: string) => void;
  isItemOpen: boolean;
}

export function LeaderboardView({ scoresheet, ...opening }: LeaderboardViewProps) {
  const { value: board, error } = useLeaderboard(scoresheet);
  const [selection, select] = useState<Selection>();

  if (!board) return <Pending error={error} />;
  if (board.models.length === 0) return null;
  return (
    <>
      <RankingCard board={board} onSelect={select} />
      <HeatMap board={board} onSelect={select} />
      <HealthCard board={board} />
      <ToolsCard board={board} />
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
