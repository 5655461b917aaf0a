import type { Estimate } from '../../server/stats/estimate.ts';
import { Scrollable } from '../shell/scrollable.tsx';
import { figure } from '../text/format.ts';
import { BriefEstimate, IntervalBar } from './interval.tsx';

export interface ForestRow {
  label: string;
  /** At most two; the second is drawn in another colour and shape. */
  series: { name: string; value: Estimate }[];
}

interface ForestProps {
  label: string;
  rows: ForestRow[];
  /** The axis holds at least these, and widens to fit the estimates. */
  range: [number, number];
  marks: { at: number; label: string }[];
}

/** A forest plot as a table, so that every mark has its figure beside it. */
export function Forest({ label, rows, range, marks }: ForestProps) {
  const bounds = rows.flatMap(({ series }) =>
    series.flatMap(({ value }) => [value.lower ?? 0, value.estimate ?? 0, value.upper ?? 0]),
  );
  const min = Math.max(-1, Math.floor(10 * Math.min(range[0], ...bounds)) / 10);
  const max = Math.min(1, Math.ceil(10 * Math.max(range[1], ...bounds)) / 10);
  const at = (value: number): string => `${(100 * (value - min)) / (max - min)}%`;
  const isCrowded = (end: number): boolean =>
    marks.some((mark) => Math.abs(mark.at - end) < 0.12 * (max - min));
  const ticks = [
    ...marks,
    ...[min, max].filter((end) => !isCrowded(end)).map((end) => ({ at: end, label: figure(end) })),
  ];
  return (
    <Scrollable label={label}>
      <table className="forest" aria-label={label}>
        {rows.map(({ label: name, series }) => (
          <tbody key={name}>
            {series.map((each, index) => (
              <tr key={each.name} data-series={index}>
                {index === 0 && (
                  <th scope="rowgroup" rowSpan={series.length}>
                    {name}
                  </th>
                )}
                <td>{each.name}</td>
                <td>
                  <BriefEstimate {...each.value} />
                </td>
                <td className="plot">
                  {marks.map((mark) => (
                    <i key={mark.at} style={{ left: at(mark.at) }} />
                  ))}
                  <IntervalBar {...each.value} min={min} max={max} />
                </td>
              </tr>
            ))}
          </tbody>
        ))}
        <tfoot aria-hidden>
          <tr>
            <td colSpan={3} aria-hidden />
            <td className="plot">
              {ticks.map((tick) => (
                <span key={tick.at} style={{ left: at(tick.at) }}>
                  {tick.label}
                </span>
              ))}
            </td>
          </tr>
        </tfoot>
      </table>
    </Scrollable>
  );
}
