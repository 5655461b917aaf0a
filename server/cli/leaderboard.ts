import { leaderboardOf } from '../report/leaderboard/leaderboard.ts';
import { readResultSet } from './leaderboard-files.ts';
import { jsonLine, type Terminal } from './terminal.ts';
import { leaderboardText } from './text/leaderboard.ts';

export default async function leaderboard(
  { files, json }: { files: string[]; json?: boolean },
  terminal: Terminal,
): Promise<number> {
  const board = leaderboardOf(await readResultSet(files));
  terminal.stdout(json ? jsonLine(board) : leaderboardText(board));
  return 0;
}
