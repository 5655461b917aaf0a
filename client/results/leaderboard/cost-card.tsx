import { dollars } from '../../../server/report/cost-words.ts';
import type { Leaderboard } from '../../../server/report/leaderboard/leaderboard.ts';
import { DataTable } from '../../shell/data-table.tsx';
import { Card } from '../../shell/frame.tsx';
import { figure } from '../../text/format.ts';
import { ModelName } from '../model-name.tsx';

const PLOT = { width: 460, height: 290, left: 48, top: 14, bottom: 244 };
/** Free and unknown have no place on a logarithmic axis, so each has a lane beside it. */
const LANES = { free: 80, first: 140, last: 350, unknown: 420 };
const DOT = 10;

type Point = Leaderboard['models'][number] & { key: string; cost: number | null };

/** Whole powers of ten, from under the cheapest to over the dearest. */
function decadesOf(costs: number[]): number[] {
  if (costs.length === 0) return [];
  const first = Math.floor(Math.log10(Math.min(...costs)));
  const last = Math.max(first + 1, Math.ceil(Math.log10(Math.max(...costs))));
  return Array.from({ length: last - first + 1 }, (_, step) => first + step);
}

function Plot({ points }: { points: Point[] }) {
  const decades = decadesOf(points.flatMap(({ cost }) => cost || []));
  const reach = points.flatMap(
    ({
      macroAverage,
      intervals: {
        macroAverage: { lower, upper },
      },
    }) => [lower ?? macroAverage!, upper ?? macroAverage!],
  );
  const lowest = Math.min(9, Math.floor(10 * Math.min(...reach)));
  const highest = Math.max(lowest + 1, Math.ceil(10 * Math.max(...reach)));
  const y = (score: number): number =>
    PLOT.bottom - DOT - ((10 * score - lowest) / (highest - lowest)) * (PLOT.bottom - DOT - PLOT.top);
  const alongAxis = (power: number): number =>
    LANES.first + ((power - decades[0]!) / (decades.length - 1)) * (LANES.last - LANES.first);
  function x(point: Point): number {
    if (point.cost) return alongAxis(Math.log10(point.cost));
    const lane = points.filter(({ cost }) => cost === point.cost);
    const step = Math.min(2 * DOT, 44 / Math.max(1, lane.length - 1));
    return (
      (point.cost === 0 ? LANES.free : LANES.unknown) + step * (lane.indexOf(point) - (lane.length - 1) / 2)
    );
  }
  const ticks = [
    { at: LANES.free, label: 'Free' },
    ...decades.map((power) => ({ at: alongAxis(power), label: dollars(10 ** power).replace(/\.00$/, '') })),
    { at: LANES.unknown, label: 'Unknown' },
  ];
  return (
    <svg className="cost-plot" viewBox={`0 0 ${PLOT.width} ${PLOT.height}`} aria-hidden>
      <rect x={LANES.unknown - 36} y={0} width={72} height={PLOT.bottom} />
      {Array.from({ length: highest - lowest + 1 }, (_, step) => (lowest + step) / 10).map((score) => (
        <g key={score}>
          <path d={`M${PLOT.left} ${y(score)}H${PLOT.width - 4}`} />
          <text x={PLOT.left - 16} y={y(score)}>
            {figure(score).slice(0, 3)}
          </text>
        </g>
      ))}
      {ticks.map(({ at, label }) => (
        <text key={label} x={at} y={PLOT.bottom + 12}>
          {label}
        </text>
      ))}
      <text x={(LANES.first + LANES.last) / 2} y={PLOT.height - 10}>
        Cost per 1,000 answers
      </text>
      <text transform={`translate(7 ${PLOT.bottom / 2}) rotate(-90)`}>Macro average</text>
      {points.map((point) => {
        const { lower, upper } = point.intervals.macroAverage;
        return (
          lower !== null && <line key={point.key} x1={x(point)} x2={x(point)} y1={y(lower)} y2={y(upper!)} />
        );
      })}
      {points.toReversed().map((point) => (
        <g key={point.key} className="dot" transform={`translate(${x(point)} ${y(point.macroAverage!)})`}>
          <circle r={DOT} />
          <text>{point.key}</text>
        </g>
      ))}
    </svg>
  );
}

/** The plot repeats the table beside it, so it is hidden from screen readers. */
export function CostCard({ board }: { board: Leaderboard }) {
  const points = board.models.map((row, place) => ({
    ...row,
    key: String(place + 1),
    cost: row.usage?.costPer1000Answers ?? null,
  }));
  const plotted = points.filter(({ macroAverage }) => macroAverage !== null);
  return (
    <Card
      title="Cost against quality"
      hint="Higher and further left is better. Quality is the macro average, with its 95% interval as a line. Cost is for 1,000 answers, without the jury."
    >
      <div className="cost-card">
        {plotted.length > 0 && <Plot points={plotted} />}
        <DataTable
          label="Cost and quality of each model"
          rows={points}
          columns={{
            Dot: ({ key }) => key,
            Model: (point) => <ModelName model={point.model} isLlm={point.isLlm} />,
            Quality: ({ macroAverage }) => (macroAverage === null ? 'undefined' : figure(macroAverage)),
            Cost: ({ cost }) => dollars(cost),
          }}
        />
      </div>
    </Card>
  );
}
