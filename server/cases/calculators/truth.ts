import type { MeasureId } from '../../chart/measures.ts';
import { dayOf } from '../../chart/time.ts';
import type { ChartEvent } from '../../chart/timeline.ts';
import type { ChartView } from '../../chart/view.ts';
import { hasDay, latestMeasurements, resultsOf, type Measurement } from './analytes.ts';
import { isOldest, leastAge } from './inputs.ts';
import type { Range, Rule } from './rules.ts';
import { entriesFor, isUnread, openEntriesFor, termOf, type Term } from './terms.ts';

export type Truth = 'yes' | 'no' | 'unknown';

export interface Finding {
  truth: Truth;
  evidence: ChartEvent[];
  /** Why careful readers could differ. It gives no case, where a missing fact gives "unknown". */
  unclear?: string;
}

const UNKNOWN: Finding = { truth: 'unknown', evidence: [] };
const OPPOSITE = { yes: 'no', no: 'yes', unknown: 'unknown' } as const;
const VAGUE_DATE = 'a date is too vague for a window';

const decided = (holds: boolean, evidence: ChartEvent[] = []): Finding => ({
  truth: holds ? 'yes' : 'no',
  evidence,
});

const within = (value: number, { atLeast = -Infinity, atMost = Infinity }: Range): boolean =>
  value >= atLeast && value <= atMost;

/** Kleene's logic: one `deciding` part settles the whole. */
function combined(parts: Finding[], deciding: 'yes' | 'no'): Finding {
  const settling = parts.filter(({ truth }) => truth === deciding);
  if (settling.length > 0) return { truth: deciding, evidence: settling.flatMap(({ evidence }) => evidence) };
  return {
    truth: parts.some(({ truth }) => truth === 'unknown') ? 'unknown' : OPPOSITE[deciding],
    evidence: parts.flatMap(({ evidence }) => evidence),
    unclear: parts.find(({ unclear }) => unclear)?.unclear,
  };
}

/** Undefined if there is no result in the window. A string is why there is no one reading. */
export function latestWithin(view: ChartView, id: MeasureId, days: number): Measurement | string | undefined {
  const last = resultsOf(view, id).at(-1)?.event;
  if (last && !hasDay(last)) return VAGUE_DATE;
  if (!last || dayOf(last.happened, view.index) < -days) return undefined;
  const found = latestMeasurements(view, id, 1);
  return typeof found === 'string' ? found : found[0];
}

function ageWithin(range: Range, view: ChartView): Finding {
  const least = leastAge(view);
  if (Number.isNaN(least)) return UNKNOWN;
  const most = view.age.years ?? (isOldest(view) ? Infinity : least + 1);
  if (within(least, range) && within(most, range)) return decided(true);
  return most < (range.atLeast ?? 0) || least > (range.atMost ?? Infinity) ? decided(false) : UNKNOWN;
}

const onRecord = (found: ChartEvent[], { type }: Term, view: ChartView): Finding =>
  found.length === 0 && isUnread(view, type) ? UNKNOWN : decided(found.length > 0, found);

function recordedWithin(term: Term, daysAgo: Range | undefined, view: ChartView): Finding {
  const entries = entriesFor(view, term);
  const found = entries.filter(
    (event) =>
      !daysAgo || (hasDay(event) && within(-dayOf(event.happened, view.index), { atLeast: 0, ...daysAgo })),
  );
  if (found.length === 0 && !entries.every(hasDay)) return { ...UNKNOWN, unclear: VAGUE_DATE };
  return onRecord(found, term, view);
}

export function evaluate(rule: Rule, view: ChartView): Finding {
  const each = (rules: Rule[]): Finding[] => rules.map((part) => evaluate(part, view));
  if ('all' in rule) return combined(each(rule.all), 'no');
  if ('any' in rule) return combined(each(rule.any), 'yes');
  if ('not' in rule) {
    const finding = evaluate(rule.not, view);
    return { ...finding, truth: OPPOSITE[finding.truth] };
  }
  if ('age' in rule) return ageWithin(rule.age, view);
  if ('sex' in rule) return view.sex ? decided(view.sex === rule.sex) : UNKNOWN;
  if ('recorded' in rule) return recordedWithin(termOf(rule.recorded), rule.daysAgo, view);
  if ('listed' in rule) return onRecord(openEntriesFor(view, termOf(rule.listed)), termOf(rule.listed), view);
  if ('has' in rule) {
    const [open, all] = [openEntriesFor(view, termOf(rule.has)), entriesFor(view, termOf(rule.has))];
    return all.length === 0 ? UNKNOWN : decided(open.length > 0, open.length > 0 ? open : all);
  }
  const latest = latestWithin(view, rule.latest, rule.withinDays);
  return typeof latest === 'object'
    ? decided(within(latest.value, rule), [latest.event])
    : { ...UNKNOWN, unclear: latest };
}
