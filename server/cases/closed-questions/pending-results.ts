import { z } from 'zod';
import { byName } from '../../chart/lines/common.ts';
import { HOUR } from '../../chart/time.ts';
import type { ChartEvent } from '../../chart/timeline.ts';
import type { ChartView } from '../../chart/view.ts';
import { unique } from '../../collections.ts';
import { shuffled, type Random } from '../../random.ts';
import type { Builder } from '../references/builder.ts';
import { setOf } from '../references/answers.ts';
import { isIn, isIncomplete, justEnded, keeping, ofType, shown } from '../entries.ts';

export const pendingResultsSchema = z.strictObject({
  builder: z.literal('pending-results'),
  /** Orders that give no result, such as referrals. */
  exceptCategories: z.array(z.string()).default([]),
});

/** An order may be entered just after its specimen was taken. */
const answers = (result: ChartEvent, order: ChartEvent): boolean =>
  result.known.at >= order.happened.at &&
  result.happened.at >= order.happened.at - HOUR &&
  (result.codes.some((code) => order.codes.includes(code)) ||
    result.name.toLowerCase() === order.name.toLowerCase());

/** "Hemoglobin A1c in Blood by HPLC" is also "Hemoglobin A1c". */
const namesOf = (name: string): string[] =>
  unique([name, name.split(/ (?:in|by|with|panel|-) |[,(]| panel$/)[0]!.trim()]);

/** Newest first, the list would begin with what is pending. Each test's own orders keep their sequence. */
const withOrdersShuffled = (view: ChartView, random: Random): ChartView => ({
  ...view,
  sections: view.sections.map((section) =>
    section.need.type === 'ServiceRequest'
      ? { ...section, events: shuffled(byName(section.events), random).flat() }
      : section,
  ),
});

/** Only a result that is on record tells when it came back: an order without one may have been cancelled. */
export const pendingResults: Builder<z.infer<typeof pendingResultsSchema>> = (
  { exceptCategories },
  view,
  random,
) => {
  const stay = justEnded(view);
  if (!stay) return 'no discharge';
  if (isIncomplete(view, 'ServiceRequest', 'DiagnosticReport', 'Observation'))
    return 'the orders or results are incomplete';
  const ofStay = keeping(
    view,
    (event) => event.happened.at >= stay.happened.at && !isIn(event, exceptCategories),
  );
  const orders = shown(ofStay, 'ServiceRequest');
  if (orders.length === 0) return 'no test was ordered during the stay';
  const back = shown(ofStay, 'DiagnosticReport', 'Observation');
  const waiting = orders.filter((order) => !back.some((result) => answers(result, order)));
  return {
    view: withOrdersShuffled(ofStay, random),
    evidence: [stay, ...orders, ...back.filter((result) => orders.some((order) => answers(result, order)))],
    reference({ events }) {
      const later = ofType(events, 'DiagnosticReport', 'Observation').filter(
        ({ known }) => known.at > view.index.at,
      );
      if (!waiting.every((order) => later.some((result) => answers(result, order))))
        return 'censored: an order has no result on record';
      return setOf(unique(waiting.map(({ name }) => name)).map((name) => ({ names: namesOf(name) })));
    },
  };
};
