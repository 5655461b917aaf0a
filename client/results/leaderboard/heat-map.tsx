import { Text } from '@mantine/core';
import { useState, type CSSProperties, type KeyboardEvent } from 'react';
import type { HealthCheck } from '../../../server/report/leaderboard/health.ts';
import type { Cell, Group, Leaderboard } from '../../../server/report/leaderboard/leaderboard.ts';
import { Card } from '../../shell/frame.tsx';
import { figure } from '../../text/format.ts';
import { HealthFlags } from './health.tsx';
import type { Selection } from './item-list.tsx';

const MARKS = { best: '★', 'not distinguishable': '≈', behind: '' };
const MOVES: Record<string, [rows: number, columns: number]> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

type Shown = Pick<
  Cell,
  | 'model'
  | 'estimate'
  | 'lower'
  | 'upper'
  | 'reason'
  | 'normalised'
  | 'missing'
  | 'notApplicable'
  | 'standing'
>;

interface Row {
  name: string;
  /** What its figures are. */
  measure: string;
  isCategory: boolean;
  scenarios: string[];
  cells: Shown[];
  health?: HealthCheck[];
}

function rowsOf({ name, scenarios, models }: Group, board: Leaderboard): Row[] {
  const cells = models.map(({ model, intervals, macroAverage, missing, notApplicable }) => ({
    model,
    ...intervals.macroAverage,
    normalised: macroAverage,
    missing,
    notApplicable,
    standing: null,
  }));
  return [
    { name, measure: 'Macro average, 0 to 1', isCategory: true, scenarios, cells },
    ...board.scenarios
      .filter(({ id }) => scenarios.includes(id))
      .map(({ id, title, metricLabel, scale, isLowerBetter, cells: own, health }) => ({
        name: title,
        measure: `${metricLabel}, ${scale.min} to ${scale.max}${isLowerBetter ? ', lower is better' : ''}`,
        isCategory: false,
        scenarios: [id],
        cells: own,
        health,
      })),
  ];
}

const shade = (merit: number | null): CSSProperties => ({
  background: `color-mix(in srgb, var(--accent) calc(var(--strongest) * ${merit ?? 0}), var(--surface))`,
});

function described(cell: Shown | undefined): string {
  if (!cell) return 'not run';
  const { estimate, lower, upper, reason, standing, missing, notApplicable } = cell;
  if (estimate === null && notApplicable > 0) return 'not applicable: it reads only text';
  return [
    estimate === null ? 'undefined' : figure(estimate),
    lower === null ? reason : `95% interval ${figure(lower)} to ${figure(upper!)}`,
    standing === 'not distinguishable' ? 'not distinguishable from the best' : standing,
    missing > 0 && `${missing} missing`,
    notApplicable > 0 && `${notApplicable} not applicable`,
  ]
    .filter(Boolean)
    .join('; ');
}

/** One stop for the Tab key; the arrow keys move among the cells. */
export function HeatMap({
  board,
  onSelect,
}: {
  board: Leaderboard;
  onSelect: (selection: Selection) => void;
}) {
  const rows = board.categories.flatMap((category) => rowsOf(category, board));
  const [current, setCurrent] = useState('0 0');
  function move(event: KeyboardEvent<HTMLElement>, row: number, column: number): void {
    const step = MOVES[event.key];
    if (!step) return;
    event.preventDefault();
    const table = event.currentTarget.closest('table')!;
    table.querySelector<HTMLElement>(`[data-at="${row + step[0]} ${column + step[1]}"]`)?.focus();
  }
  return (
    <Card
      title="Scenario by scenario"
      hint="A stronger shade is a better score. Choose a cell to see its cases."
    >
      <div className="heat-map">
        <table aria-label="Scores of each model on each scenario">
          <thead>
            <tr>
              <th scope="col">Scenario</th>
              {board.models.map(({ model, isLlm }) => (
                <th key={model} scope="col">
                  {model.replaceAll('/', '/\u200b')}
                  {!isLlm && <small>not an LLM</small>}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {rows.map(({ name, measure, isCategory, scenarios, cells, health }, row) => (
              <tr key={row} data-category={isCategory || undefined}>
                <th scope="row">
                  {name} <small>{measure}</small>
                  <HealthFlags health={health} />
                </th>
                {board.models.map(({ model }, column) => {
                  const cell = cells.find((each) => each.model === model);
                  const { estimate = null, normalised = null, standing, missing = 0 } = cell ?? {};
                  const at = `${row} ${column}`;
                  return (
                    <td key={model}>
                      <button
                        data-at={at}
                        style={shade(normalised)}
                        tabIndex={at === current ? 0 : -1}
                        title={described(cell)}
                        aria-label={`${model} on ${name}: ${described(cell)}`}
                        onFocus={() => setCurrent(at)}
                        onKeyDown={(event) => move(event, row, column)}
                        onClick={() =>
                          onSelect({ model, name, scenarios, summary: `${measure}: ${described(cell)}` })
                        }
                      >
                        {estimate === null ? (cell?.notApplicable ? 'n/a' : '–') : figure(estimate)}
                        <span>
                          {/* The lowest score on the scale earns no star, even where every model has it. */}
                          {standing && (normalised !== 0 || standing !== 'best') && MARKS[standing]}
                          {missing > 0 && '†'}
                        </span>
                      </button>
                    </td>
                  );
                })}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      <Text size="xs" c="dimmed" className="heat-key">
        <span>★ best score</span>
        <span>≈ not distinguishable from the best</span>
        <span>† some cases missing</span>
        <span>– no score</span>
        {board.models.some(({ notApplicable }) => notApplicable > 0) && (
          <span>n/a not applicable: reads only text</span>
        )}
        <span aria-hidden>
          Worst <i /> best on the scale
        </span>
      </Text>
    </Card>
  );
}
