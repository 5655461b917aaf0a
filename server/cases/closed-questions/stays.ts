import { z } from 'zod';
import { DAY, dayOf, HOUR } from '../../chart/time.ts';
import { endingOf, type ChartEvent } from '../../chart/timeline.ts';
import type { ChartView } from '../../chart/view.ts';
import type { Builder } from '../references/builder.ts';
import { outcome } from '../references/answers.ts';
import { isIn, isIncomplete, isOpen, ofType, shown, STAY_CLASSES } from '../entries.ts';
import { mentions } from '../words.ts';

// Dispositions in the words of HL7's discharge-disposition codes, the NUBC's and MIMIC-IV's.
const DIED = ['exp', 'expired', 'died', 'deceased', 'death'];
const TRANSFERRED = [
  'other-hcf',
  'other healthcare facility',
  'acute hospital',
  'general hospital',
  'another hospital',
];

function endedAs(stay: ChartEvent, dispositions: string[]): boolean {
  const disposition = endingOf(stay)?.text?.split('disposition ')[1] ?? '';
  return dispositions.some((each) => mentions(disposition, each));
}

export const leftAlive = (stay: ChartEvent): boolean => !endedAs(stay, DIED);

const endAt = (stay: ChartEvent): number => endingOf(stay)?.happened.at ?? Infinity;

/** MIMIC-IV and others class an emergency admission as an emergency visit. Only its length tells them apart. */
const isStay = (visit: ChartEvent): boolean =>
  isIn(visit, STAY_CLASSES) ||
  (isIn(visit, ['EMER']) && !isOpen(visit) && endAt(visit) - visit.happened.at > DAY);

/** An older visit without an end was never closed. */
const LONGEST_STAY = 90 * DAY;

/** Stays and emergency visits, oldest first. */
export const underWay = (view: ChartView): ChartEvent[] =>
  shown(view, 'Encounter').filter(
    (visit) =>
      isIn(visit, [...STAY_CLASSES, 'EMER']) &&
      isOpen(visit) &&
      visit.happened.at > view.index.at - LONGEST_STAY,
  );

export const readmissionSchema = z.strictObject({
  builder: z.literal('readmission'),
  withinDays: z.int().positive(),
  /** A stay that begins this soon after the last is a transfer. */
  transferHours: z.number().nonnegative().default(12),
});

export const readmission: Builder<z.infer<typeof readmissionSchema>> = (
  { withinDays, transferHours },
  view,
) => {
  const { index } = view;
  if (isIncomplete(view, 'Encounter')) return 'the visits are incomplete';
  const stay = shown(view, 'Encounter').find(
    (visit) => isStay(visit) && !visit.isPart && !isOpen(visit) && dayOf(endingOf(visit)!.known, index) === 0,
  );
  if (!stay || !leftAlive(stay)) return 'no discharge';
  if (underWay(view).length > 0 || endedAs(stay, TRANSFERRED)) return 'transferred, not discharged';
  return {
    evidence: [stay],
    slots: { days: String(withinDays) },
    reference({ events, diedAt }) {
      const later = ofType(events, 'Encounter').filter(({ known }) => known.at > index.at);
      const next = later.find(isStay);
      if (next && next.happened.at - endAt(stay) <= transferHours * HOUR)
        return 'transferred, not discharged';
      if (next && dayOf(next.happened, index) <= withinDays) return outcome(true);
      const windowEnd = index.at + withinDays * DAY;
      if (diedAt !== null && diedAt <= windowEnd) return 'censored: died before the outcome was known';
      const isFollowed = diedAt !== null || events.some(({ happened }) => happened.at > windowEnd);
      return isFollowed ? outcome(false) : 'censored: the record ends too soon';
    },
  };
};

export const longStaySchema = z.strictObject({
  builder: z.literal('long-stay'),
  atLeastDays: z.int().positive(),
});

export const longStay: Builder<z.infer<typeof longStaySchema>> = ({ atLeastDays }, view) => {
  const { index } = view;
  const open = underWay(view);
  const stay = open.find((visit) => !visit.isPart && isIn(visit, STAY_CLASSES));
  if (!stay) return 'the stay was already over';
  const justLeft = shown(view, 'Encounter').filter(
    (visit) => isStay(visit) && !isOpen(visit) && endAt(visit) >= stay.happened.at - HOUR,
  );
  if ([...open, ...justLeft].some(({ known }) => dayOf(known, index) < 0)) return 'part of a longer stay';
  return {
    evidence: [stay],
    slots: { days: String(atLeastDays) },
    reference({ events, diedAt }) {
      const stays = ofType(events, 'Encounter').filter(isStay);
      let last = stays.find(({ source }) => source === stay.source)!;
      // A move between wards may be filed as a new encounter.
      for (const next of stays)
        if (
          next.happened.at <= endAt(last) + HOUR &&
          endAt(next) > endAt(last) &&
          next.known.at > stay.known.at
        )
          last = next;
      const end = endingOf(last);
      if (!end) return 'censored: the stay has no recorded end';
      if (dayOf(end.happened, index) >= atLeastDays) return outcome(true);
      if (!leftAlive(last) || (diedAt !== null && diedAt <= end.known.at + DAY))
        return 'censored: died before the outcome was known';
      return endedAs(last, TRANSFERRED) ? 'censored: transferred to another hospital' : outcome(false);
    },
  };
};
