import './styles/chart-plots.css';
import { groupBy } from '../../server/collections.ts';
import { factsOf } from '../../server/models/chart-facts.ts';

/** Where `value` lies between the least and the most of `among`, as a share. */
function share(value: number, among: number[]): number {
  const [least, most] = [Math.min(...among), Math.max(...among)];
  return most === least ? 0.5 : (value - least) / (most - least);
}

/** Drawn from the line's own text, so a rater sees nothing that the models did not. */
export function LabPlot({ line }: { line: string }) {
  const points = factsOf(line)[0]?.series?.points.map(({ value, day }) => ({
    day,
    value: Number.parseFloat(value),
  }));
  if (!points || points.length < 2 || points.some(({ value }) => Number.isNaN(value))) return null;
  const days = points.map(({ day }) => day);
  // A tenth either way is always in view, so that a steady value looks steady.
  const last = points.at(-1)!.value;
  const values = [...points.map(({ value }) => value), 0.9 * last, 1.1 * last];
  const spots = points.map(
    ({ day, value }) => [3 + 50 * share(day, days), 15 - 12 * share(value, values)] as const,
  );
  const [x, y] = spots.at(-1)!;
  return (
    <svg className="lab-plot" width="56" height="18" aria-hidden>
      <polyline points={spots.join(' ')} />
      <circle cx={x} cy={y} r="2.25" />
    </svg>
  );
}

const LANES = {
  Problems: /^problem/i,
  Drugs: /medication/i,
  Results: /result|vital/i,
  Visits: /visit|note/i,
};
const MOST_DAYS = 5 * 365;

/** When things happened. Pressing a dot finds that day in the chart, which says the same in words. */
export function Timeline({ chart, onFind }: { chart: string; onFind: (text: string) => void }) {
  const mentions = factsOf(chart)
    .filter(({ fromNote }) => !fromNote)
    .flatMap(({ section, text }) => {
      const lane = Object.entries(LANES).find(([, pattern]) => pattern.test(section))?.[0];
      return lane
        ? Array.from(text.matchAll(/\bday (-\d+|0)\b/g), ([, day]) => ({ lane, day: Number(day) }))
        : [];
    })
    .filter(({ day }) => day >= -MOST_DAYS);
  const first = mentions.reduce((earliest, { day }) => Math.min(earliest, day), 0);
  if (first === 0) return null;
  return (
    <div className="timeline" aria-hidden>
      {Array.from(
        groupBy(mentions, ({ lane }) => lane),
        ([lane, own]) => (
          <div key={lane}>
            <span>{lane}</span>
            <svg height="12">
              <line x2="100%" y1="6" y2="6" />
              {[...new Set(own.map(({ day }) => day))].map((day) => (
                <circle
                  key={day}
                  cx={`${100 * (1 - day / first)}%`}
                  cy="6"
                  r="3.5"
                  onClick={() => onFind(`day ${day}`)}
                >
                  <title>day {day}</title>
                </circle>
              ))}
            </svg>
          </div>
        ),
      )}
      <div className="ends">
        <span>day {first}</span>
        <span>day 0</span>
      </div>
    </div>
  );
}
