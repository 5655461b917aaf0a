import { Text } from '@mantine/core';
import type { Estimate } from '../../server/stats/estimate.ts';
import { figure } from '../text/format.ts';

export function EstimateText({ estimate, lower, upper, reason }: Estimate) {
  const detail = lower === null || upper === null ? reason : `(${figure(lower)} to ${figure(upper)})`;
  return (
    <span>
      <strong>{estimate === null ? 'Undefined.' : figure(estimate)}</strong>{' '}
      <Text span inherit c="dimmed">
        {detail}
      </Text>
    </span>
  );
}

/** For a table cell. Why a part is undefined opens on a press, since touch has no hover. */
export function BriefEstimate(value: Estimate) {
  const brief = <EstimateText {...value} reason={null} />;
  if (!value.reason) return brief;
  return (
    <details className="why">
      <summary>{value.estimate === null ? 'undefined' : brief}</summary>
      {value.reason}
    </details>
  );
}

interface IntervalBarProps extends Estimate {
  min: number;
  max: number;
}

/** Repeats the figure beside it, so it is hidden from screen readers. */
export function IntervalBar({ estimate, lower, upper, min, max }: IntervalBarProps) {
  if (estimate === null) return null;
  const at = (value: number): string =>
    `${(100 * (Math.min(max, Math.max(min, value)) - min)) / (max - min)}%`;
  return (
    <svg className="interval-bar" aria-hidden>
      <line className="track" x1="0" x2="100%" y1="50%" y2="50%" />
      {lower !== null && upper !== null && (
        <line className="range" x1={at(lower)} x2={at(upper)} y1="50%" y2="50%" />
      )}
      <circle cx={at(estimate)} cy="50%" r="5" />
    </svg>
  );
}
