// How often the leaderboard's intervals hold a known truth, and how its time grows with the items.
// npm run bench:leaderboard [STUDIES]
import { leaderboardOf } from '../server/report/leaderboard/leaderboard.ts';
import { percent } from '../server/report/plain-words.ts';
import { simulatedBoard } from './simulated-board.ts';

const STUDIES = Number(process.argv[2] ?? 300);
const DESIGNS = [
  { patients: 6, scenarios: 3, perPatient: 2 },
  { patients: 20, scenarios: 3, perPatient: 2 },
  { patients: 100, scenarios: 1, perPatient: 1 },
];

console.table(
  DESIGNS.map((design) => {
    let [covered, toldApart] = [0, 0];
    for (let seed = 1; seed <= STUDIES; seed++) {
      const { models } = leaderboardOf(simulatedBoard(seed, { ...design, accuracy: [0.65, 0.65] }));
      for (const { intervals } of models) {
        const { lower, upper } = intervals.macroAverage;
        if (lower !== null && lower <= 0.65 && 0.65 <= upper!) covered += 0.5;
      }
      if (models[0]!.lead!.verdict !== 'not distinguishable') toldApart++;
    }
    return {
      ...design,
      covered: percent(covered / STUDIES),
      'equals told apart': percent(toldApart / STUDIES),
    };
  }),
);

console.table(
  [25, 250].map((patients) => {
    const input = simulatedBoard(1, {
      patients,
      scenarios: 40,
      perPatient: 1,
      accuracy: Array(10).fill(0.65),
    });
    const start = performance.now();
    leaderboardOf(input);
    return { items: input.items.length, ms: Math.round(performance.now() - start) };
  }),
);
