import { groupBy } from '../../collections.ts';
import { hasCode } from '../needs.ts';
import { joined } from '../datatypes.ts';
import { seriesKey } from '../series.ts';
import { dayLabel } from '../time.ts';
import { isQuantity, type ChartEvent, type Value } from '../timeline.ts';
import type { Lines } from './common.ts';

const amount = (value: Value): string =>
  isQuantity(value) ? `${value.comparator ?? ''}${value.number}` : value;

const withUnit = (value: Value): string =>
  isQuantity(value) ? `${amount(value)} ${value.unit}`.trim() : value;

/** A result's value and unit, with blood pressure as clinicians write it. */
export function resultOf({ value, components = [] }: ChartEvent): { text: string; unit: string } {
  const [systolic, diastolic] = ['8480-6', '8462-4'].map(
    (code) => components.find(({ codes }) => hasCode(codes, [code]))?.value,
  );
  if (isQuantity(systolic) && isQuantity(diastolic))
    return { text: `${amount(systolic)}/${amount(diastolic)}`, unit: systolic.unit };
  const parts = joined(
    components.map((part) => `${part.name} ${withUnit(part.value)}`),
    '; ',
  );
  const text = value === undefined ? parts! : `${amount(value)}${parts ? ` [${parts}]` : ''}`;
  return { text, unit: isQuantity(value) ? value.unit : '' };
}

export function rangeText({ range }: ChartEvent): string | undefined {
  const { low, high, text } = range ?? {};
  if (low !== undefined) return high === undefined ? `${low} or more` : `${low} to ${high}`;
  return high === undefined ? text : `up to ${high}`;
}

export const results: Lines = (events, { index }) =>
  Array.from(groupBy(events, seriesKey).values(), (series) => {
    const latest = series.at(-1)!;
    const { unit } = resultOf(latest);
    const points = series.map((event) => `${resultOf(event).text} (${dayLabel(event.happened, index)})`);
    const range = rangeText(latest);
    const flag = latest.flag !== 'normal' && latest.flag;
    const remarks = joined(
      [points.join(', '), flag && `latest flagged ${flag}`, range && `reference ${range}`],
      '; ',
    );
    return `- ${latest.name}${unit && ` (${unit})`}: ${remarks}`;
  }).sort((a, b) => a.localeCompare(b, 'en'));
