import { unique } from '../../collections.ts';
import { joined } from '../datatypes.ts';
import { dayLabel } from '../time.ts';
import { endingOf, type ChartEvent } from '../timeline.ts';
import { byName, grouped, line, reasonFor, repeats, span, withYears, type Lines } from './common.ts';

const medicines =
  (verb: string, noun: string): Lines =>
  (events, context) =>
    grouped(events, (event, alike) => {
      const { index } = context;
      const end = endingOf(event);
      // Orders written together may differ, as a morning and an evening dose do.
      const together = alike.filter(
        (other) => other.happened.at === event.happened.at && !endingOf(other) === !end,
      );
      const before = alike.findLast(({ text }) => text && !together.some((other) => other.text === text));
      return joined(
        [
          end && `ended ${dayLabel(end.happened, index)}${end.text ? ` (${end.text})` : ''}`,
          joined(unique(together.map(({ text }) => text)), ' and '),
          reasonFor(event.reasons, context),
          `${verb} ${withYears(event.happened, index)}`,
          before && `earlier ${noun} ${dayLabel(before.happened, index)} was "${before.text}"`,
          repeats(alike, `${noun}s`, index),
        ],
        '; ',
      )!;
    });

export const medicationOrders = medicines('ordered', 'order');
export const reportedMedicines = medicines('reported', 'report');

const doseOf = (event: ChartEvent): string | undefined => joined([endingOf(event)?.text, event.text], ' ');

/** However many doses there were, one line for each drug. */
export const administrations: Lines = (events, context) =>
  byName(events.toReversed()).map((newestFirst) => {
    const { index } = context;
    const [last, first] = [newestFirst[0]!, newestFirst.at(-1)!];
    const when = span(first.happened, endingOf(last)?.happened ?? last.happened, index);
    const reason = reasonFor(
      newestFirst.flatMap(({ reasons = [] }) => reasons),
      context,
    );
    if (last === first) return line(last.name, [doseOf(last), `given ${when}`, reason]);
    const dose = doseOf(last);
    const others = unique(newestFirst.map(doseOf)).filter((other) => other && other !== dose);
    return line(last.name, [
      `${newestFirst.length} administrations, ${when}`,
      dose && (others.length > 0 ? `last ${dose}` : `each ${dose}`),
      others.length > 0 &&
        `earlier ${others.slice(0, 2).join(', ')}${others.length > 2 ? ' and other doses' : ''}`,
      reason,
    ]);
  });
