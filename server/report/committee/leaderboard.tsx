import { chunk } from 'es-toolkit';
import { CHECK_NAMES, flagsOf, uncheckedNotes } from '../leaderboard/health-words.ts';
import type { Leaderboard } from '../leaderboard/leaderboard.ts';
import { leadWords, unlessAside } from '../leaderboard/words.ts';
import type { Dossier } from './dossier.ts';
import { Bar, estimateText, Notes, Section, Table } from './parts.tsx';

const MODELS_ACROSS = 5;

type Scenario = Leaderboard['scenarios'][number];

const ScenarioName = ({ title, metricLabel, scale, isLowerBetter, shared, health }: Scenario) => (
  <>
    {title}
    <small>
      {metricLabel}, {scale.min} to {scale.max}
      {isLowerBetter && ', lower is better'}; n = {shared}
    </small>
    <small className="alarm">
      {flagsOf(health)
        .map(({ label }) => label)
        .join('; ')}
    </small>
  </>
);

function Score({ scenario, model }: { scenario: Scenario; model: string }) {
  const cell = scenario.cells.find((each) => each.model === model);
  if (!cell) return 'not run';
  if (cell.estimate === null && cell.notApplicable > 0) return 'not applicable';
  const [score, ...interval] = estimateText(cell).split(' ');
  return (
    <>
      {cell.standing === 'best' ? <b>{score}</b> : score}
      <small>{interval.join(' ')}</small>
      {cell.missing > 0 && <small>{cell.missing} missing</small>}
    </>
  );
}

export function LeaderboardSection({ board, nameOf }: Dossier) {
  const { models, scenarios, label, notes } = board;
  const across = Math.ceil(models.length / Math.ceil(models.length / MODELS_ACROSS)) || 1;
  return (
    <Section
      title="Leaderboard"
      lead="The win rate is how often a model does at least as well as a rival on a scenario. The average is its score over all scenarios, from 0 (worst) to 1 (best). Coming first does not make a model good enough: the thresholds decide that."
    >
      <Table
        rows={models}
        columns={{
          Model: ({ model }) => nameOf(model),
          Rank: ({ rank }) => rank ?? 'none',
          'Win rate': (row) => unlessAside(row, estimateText(row.intervals.winRate)),
          Average: (row) => unlessAside(row, estimateText(row.intervals.macroAverage)),
          'Average, 0 to 1': ({ intervals }) => <Bar {...intervals.macroAverage} />,
          Missing: ({ missing }) => missing,
          'Against the next': ({ lead }) => leadWords(lead),
        }}
      />
      <Notes
        notes={[
          `Brackets hold 95% intervals${label ? `, for ${label}` : ''}: the range that these cases leave plausible.`,
          ...models.flatMap(({ intervals }) => Object.values(intervals).map(({ reason }) => reason)),
          ...notes,
        ]}
      />
      <h3>Scores and health of each scenario</h3>
      <p className="lead">
        The best score is in bold, and n is the number of cases compared. A warning under a scenario is a
        reason to doubt that its scores measure the models.
      </p>
      {chunk(models, across).map((some) => (
        <Table
          key={some[0]!.model}
          className="even"
          rows={scenarios}
          columns={{
            Scenario: (scenario) => <ScenarioName {...scenario} />,
            ...Object.fromEntries(
              some.map(({ model }) => [
                nameOf(model),
                (scenario: Scenario) => <Score scenario={scenario} model={model} />,
              ]),
            ),
          }}
        />
      ))}
      <Notes
        notes={[
          `Health checks: ${Object.values(CHECK_NAMES).join('; ').toLowerCase()}.`,
          ...uncheckedNotes(scenarios),
          ...scenarios.flatMap(({ cells }) => cells.map(({ reason }) => reason)),
        ]}
      />
    </Section>
  );
}
