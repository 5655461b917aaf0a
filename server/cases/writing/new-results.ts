import { z } from 'zod';
import { rangeText, resultOf } from '../../chart/lines/results.ts';
import { seriesKey } from '../../chart/series.ts';
import { dayLabel, dayOf } from '../../chart/time.ts';
import type { ChartEvent } from '../../chart/timeline.ts';
import type { ChartView } from '../../chart/view.ts';
import { groupBy, unique } from '../../collections.ts';
import { isExact, shown } from '../entries.ts';
import { bulleted, type Builder } from '../references/builder.ts';

export const newResultsSchema = z.strictObject({
  builder: z.literal('new-results'),
  /** Every abnormal result is a key fact; the largest changes fill the list up to this. */
  keyFacts: z.int().positive(),
});

const exact = (event: ChartEvent | undefined): number | undefined =>
  isExact(event?.value) ? event.value.number : undefined;

/** Only the chart's own flag or range decides; we bring no thresholds. */
function standingOf(event: ChartEvent): { abnormal: boolean; words: string } | undefined {
  const value = exact(event);
  const { low = -Infinity, high = Infinity } = event.range ?? {};
  const range = rangeText(event);
  if (event.flag && event.flag !== 'normal')
    return { abnormal: true, words: `flagged ${event.flag}${range ? ` (reference ${range})` : ''}` };
  if (value === undefined || (low === -Infinity && high === Infinity)) return undefined;
  const side = value > high ? 'above' : value < low ? 'below' : 'within';
  return { abnormal: side !== 'within', words: `${side} the reference range (${range})` };
}

function endsInConflict(series: ChartEvent[]): boolean {
  const latest = series.at(-1)!;
  return series.some(
    (other) => other.happened.at === latest.happened.at && resultOf(other).text !== resultOf(latest).text,
  );
}

function describe(series: ChartEvent[], { index }: ChartView) {
  const [latest, previous] = [series.at(-1)!, series.at(-2)];
  const [now, before] = [exact(latest), exact(previous)];
  const change = now === undefined || before === undefined ? undefined : now - before;
  const direction =
    change === undefined
      ? 'previously'
      : change > 0
        ? 'up from'
        : change < 0
          ? 'down from'
          : 'unchanged from';
  const { text, unit } = resultOf(latest);
  const standing = standingOf(latest);
  const parts = [
    `${latest.name}: ${text} ${unit}`.trim(),
    standing?.words,
    previous && `${direction} ${resultOf(previous).text} (${dayLabel(previous.happened, index)})`,
  ];
  return {
    latest,
    evidence: series.slice(-2),
    fact: parts.filter(Boolean).join(', '),
    abnormal: standing?.abnormal ?? false,
    size: change && before ? Math.abs(change / before) : 0,
  };
}

/** The results that came back on the index day, each against its range and the result before it. */
export const newResults: Builder<z.infer<typeof newResultsSchema>> = (options, view) => {
  const fresh = [...groupBy(shown(view, 'Observation'), seriesKey).values()].filter(
    (series) => dayOf(series.at(-1)!.known, view.index) === 0,
  );
  if (fresh.length === 0) return 'no new result';
  if (fresh.some(endsInConflict)) return 'two different results cannot be put in order';
  const results = fresh
    .map((series) => describe(series, view))
    .sort((a, b) => Number(b.abnormal) - Number(a.abnormal) || b.size - a.size);
  const count = Math.max(options.keyFacts, results.filter(({ abnormal }) => abnormal).length);
  const facts = results.map(({ fact }) => fact);
  const [keyFacts, others] = [facts.slice(0, count), facts.slice(count)];
  const text = `Results to explain:\n${bulleted(keyFacts)}${others.length > 0 ? `\n\nMay be summed up together:\n${bulleted(others)}` : ''}`;
  // By name: in the reference's order, the question would tell which results matter.
  const names = unique(results.map(({ latest }) => latest.name)).sort((a, b) => a.localeCompare(b, 'en'));
  return {
    reference: { type: 'text', text, keyFacts },
    evidence: results.flatMap(({ evidence }) => evidence),
    slots: { results: names.join('; ') },
  };
};
