import { SimpleGrid } from '@mantine/core';
import { groupBy } from '../../server/collections.ts';
import type { JuryAgreement, Point } from '../../server/report/agreement/agreement.ts';
import { Facts } from '../shell/facts.tsx';
import { Card } from '../shell/frame.tsx';
import { figure } from '../text/format.ts';
import { EstimateText } from './interval.tsx';

const [SIZE, LEFT, TOP, SPAN] = [320, 44, 12, 264];
/** Points closer than this share of the scale are drawn as one, larger dot. */
const CELLS = 24;

function Scatter({ points }: { points: Point[] }) {
  const min = Math.floor(
    points.reduce((least, { jury, clinicians }) => Math.min(least, jury, clinicians), 1),
  );
  const max = Math.ceil(
    points.reduce((most, { jury, clinicians }) => Math.max(most, jury, clinicians), min + 1),
  );
  const share = (score: number): number => (score - min) / (max - min);
  const [x, y] = [(part: number) => LEFT + SPAN * part, (part: number) => TOP + SPAN * (1 - part)];
  const snapped = (score: number): number => Math.round(share(score) * CELLS) / CELLS;
  const dots = [...groupBy(points, ({ jury, clinicians }) => `${snapped(jury)} ${snapped(clinicians)}`)];
  const most = Math.max(4, ...dots.map(([, own]) => own.length));
  const step = Math.ceil((max - min) / 10);
  const ticks = Array.from({ length: Math.floor((max - min) / step) + 1 }, (_, index) => min + index * step);
  return (
    <svg className="scatter" viewBox={`0 0 ${SIZE} ${SIZE}`}>
      <title>Each output’s jury score against its clinicians’ score</title>
      {ticks.map((tick) => (
        <g key={tick}>
          <path d={`M${x(share(tick))} ${y(0)}V${y(1)}M${x(0)} ${y(share(tick))}H${x(1)}`} />
          <text x={x(share(tick))} y={y(0) + 18}>
            {tick}
          </text>
          <text x={x(0) - 16} y={y(share(tick)) + 4}>
            {tick}
          </text>
        </g>
      ))}
      <path className="equal" d={`M${x(0)} ${y(0)}L${x(1)} ${y(1)}`} />
      {dots.map(([key, own]) => (
        <circle
          key={key}
          cx={x(snapped(own[0]!.clinicians))}
          cy={y(snapped(own[0]!.jury))}
          r={Math.max(2, 9 * Math.sqrt(own.length / most))}
        />
      ))}
      <text x={x(0.5)} y={SIZE - 6}>
        Clinicians’ mean
      </text>
      <text transform={`translate(11 ${y(0.5)}) rotate(-90)`}>Jury’s mean</text>
    </svg>
  );
}

export function CalibrationCard({ jury, points }: { jury: JuryAgreement; points: Point[] }) {
  if (!jury.calibration) return null;
  const { gap, limits, missedFailures: missed } = jury.calibration;
  const { rougeFloor } = jury;
  return (
    <Card
      title="Jury against clinicians"
      hint="Each dot is one output, or several. Above the dashed line the jury is the kinder."
    >
      <SimpleGrid cols={{ base: 1, sm: 2 }}>
        <Scatter points={points} />
        <Facts
          isStacked
          facts={{
            'Points by which the jury is kinder': <EstimateText {...gap} />,
            'For 95% of single outputs': limits && `${figure(limits.lower)} to ${figure(limits.upper)}`,
            [`Outputs that clinicians scored ${missed.atMost} or less, and the jury higher`]:
              missed.failures > 0 ? (
                <>
                  {missed.passed} of {missed.failures}, a share of <EstimateText {...missed.share} />
                </>
              ) : (
                'Clinicians failed none.'
              ),
            'Correlation with clinicians: the jury': rougeFloor && <EstimateText {...rougeFloor.jury} />,
            'The same for word overlap (ROUGE-L), which a jury should beat': rougeFloor ? (
              <EstimateText {...rougeFloor.rougeL} />
            ) : (
              jury.rougeFloorReason
            ),
          }}
        />
      </SimpleGrid>
    </Card>
  );
}
