import { labelled } from '../plain-words.ts';
import type { Place, RankAgreement } from './ranks.ts';

const ROW = 28;
const TOP = 44;
const WIDTH = 760;
const EDGES = { first: 280, second: 480 };
const LONGEST_NAME = 38;

type Ranked = RankAgreement['models'][number];
type SideKey = keyof typeof EDGES;

/** The end of a name holds its version, so the middle goes. */
const shortened = (name: string): string =>
  name.length > LONGEST_NAME ? `${name.slice(0, 16)}…${name.slice(17 - LONGEST_NAME)}` : name;

const heightOf = (rank: number): number => TOP + (rank - 1) * ROW;

function RankRange({ x, stability }: { x: number } & Pick<Place, 'stability'>) {
  if (!stability) return null;
  const [y1, y2] = [heightOf(stability.best), heightOf(stability.worst)];
  return <line x1={x} x2={x} y1={y1} y2={y2} strokeWidth={2} strokeLinecap="round" opacity={0.35} />;
}

/**
 * Each model's rank on two sides, joined by a line. It uses no hook or style sheet, so that a static page can
 * hold it. Colours are `--accent` and `--caution` where the page sets them.
 */
export function SlopeChart({ ranks: { models, sides, swaps } }: { ranks: RankAgreement }) {
  if (models.length < 2) return null;
  const reversed = new Set(swaps.flatMap(({ rose, fell, isShown }) => (isShown ? [rose, fell] : [])));
  // Tied models share a rank, and take a row each.
  const rowOf = (own: Ranked, side: SideKey): number =>
    1 + models.toSorted((a, b) => a[side].rank - b[side].rank).indexOf(own);
  const moves = models.map((each) => `${labelled(each)}: ${each.first.rank} to ${each.second.rank}`);
  const hasRanges = models.some(({ first, second }) => first.stability ?? second.stability);
  const key = [
    hasRanges && 'Upright bars: 95% range of a rank.',
    reversed.size > 0 && 'Thick lines: a reversal.',
  ];
  // Points are staggered, so that their bars do not overlap.
  const spacing = hasRanges ? Math.min(5, 40 / models.length) : 0;
  const bottom = heightOf(models.length + 1);
  return (
    <svg
      className="slope-chart"
      // oxlint-disable-next-line jsx-a11y/prefer-tag-over-role -- an img could not take the page's colours
      role="img"
      aria-label={`Ranks from ${sides[0].name} to ${sides[1].name}. ${moves.join('; ')}.`}
      viewBox={`0 0 ${WIDTH} ${bottom + 8}`}
      style={{ width: '100%', maxWidth: WIDTH }}
      fontSize={13}
      fill="currentColor"
    >
      <g fontWeight={600}>
        <text x={EDGES.first + 4} y={16} textAnchor="end">
          {shortened(sides[0].name)}
        </text>
        <text x={EDGES.second - 4} y={16}>
          {shortened(sides[1].name)}
        </text>
      </g>
      {models.map((each) => {
        const isReversed = reversed.has(each.model);
        const colour = isReversed ? 'var(--caution, #9a4a00)' : 'var(--accent, #1c5fa8)';
        const [from, to] = [rowOf(each, 'first'), rowOf(each, 'second')];
        const [x1, x2] = [EDGES.first + spacing * from, EDGES.second - spacing * to];
        const [y1, y2] = [heightOf(from), heightOf(to)];
        const name = shortened(labelled(each));
        return (
          <g key={each.model}>
            <g stroke={colour} fill={colour}>
              <RankRange x={x1} stability={each.first.stability} />
              <RankRange x={x2} stability={each.second.stability} />
              <line x1={x1} y1={y1} x2={x2} y2={y2} strokeWidth={isReversed ? 3 : 1.25} />
              <circle cx={x1} cy={y1} r={3.5} />
              <circle cx={x2} cy={y2} r={3.5} />
            </g>
            <text x={EDGES.first - 6} y={y1 + 4} textAnchor="end">
              {name} <tspan fontWeight={700}>{each.first.rank}</tspan>
            </text>
            <text x={EDGES.second + 6} y={y2 + 4}>
              <tspan fontWeight={700}>{each.second.rank}</tspan> {name}
            </text>
          </g>
        );
      })}
      <text x={WIDTH / 2} y={bottom + 2} textAnchor="middle" fontSize={11}>
        {key.filter(Boolean).join(' ')}
      </text>
    </svg>
  );
}
