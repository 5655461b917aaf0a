import { groupBy, unique } from '../../collections.ts';
import { joined } from '../datatypes.ts';
import { dayLabel } from '../time.ts';
import { endingOf, type ChartEvent, type Component } from '../timeline.ts';
import {
  byName,
  grouped,
  line,
  newestFew,
  reasonFor,
  repeats,
  span,
  withYears,
  type Lines,
} from './common.ts';

export const problems: Lines = (events, { index }) =>
  grouped(events, (event, alike) => {
    const end = endingOf(event);
    const course = end
      ? `resolved, ${span(event.happened, end.happened, index)}`
      : `${event.text ? `${event.text},` : 'since'} ${withYears(event.happened, index)}`;
    const again = `recorded again ${dayLabel(alike.at(-1)!.happened, index)}`;
    return joined(
      [course, event === alike[0] ? alike.length > 1 && again : repeats(alike, 'entries', index)],
      '; ',
    )!;
  });

export const reactionsOf = ({ changes = [] }: ChartEvent): string | undefined =>
  joined(unique(changes.map(({ text }) => text)));

export const allergies: Lines = (events, { index }) =>
  events.map((event) =>
    line(event.name, [reactionsOf(event), event.text, `recorded ${dayLabel(event.happened, index)}`]),
  );

export const visits: Lines = (events, context) =>
  events.toReversed().map((event) => {
    const end = endingOf(event);
    return line(event.name, [
      span(event.happened, end?.happened, context.index),
      // A visit's type is often only its class again.
      joined(end?.text?.split('; ').filter((part) => part !== event.name) ?? [], '; '),
      reasonFor(end?.reasons, context),
    ]);
  });

export const orders: Lines = (events, context) =>
  byName(events.toReversed()).map((alike) => {
    const { name, text, reasons } = alike[0]!;
    const days = newestFew(alike.map(({ happened }) => dayLabel(happened, context.index)));
    return line(name, [`ordered ${days}`, text, reasonFor(reasons, context)]);
  });

export const carePlans: Lines = (events, context) =>
  grouped(events, (event, alike) => {
    const { index } = context;
    const end = endingOf(event);
    const steps = (event.changes ?? [])
      .filter(({ kind }) => kind === 'remark')
      .map(({ text, happened }) =>
        happened.at === event.happened.at ? text : `${text} (${dayLabel(happened, index)})`,
      );
    return joined(
      [
        end
          ? `ended, ${span(event.happened, end.happened, index)}`
          : `since ${withYears(event.happened, index)}`,
        reasonFor(event.reasons, context),
        event.text,
        joined(unique(steps)),
        repeats(alike, 'plans', index),
      ],
      '; ',
    )!;
  });

export const appointments: Lines = (events, context) =>
  events
    .toReversed()
    .map((event) =>
      line(event.name, [
        `booked for ${dayLabel(event.happened, context.index)}`,
        endingOf(event)?.text,
        reasonFor(event.reasons, context),
      ]),
    );

/** Codes are not scrubbed, and local ones have held names, so only a billing system's are shown. */
const BILLING_CODE = /(?:icd-?(?:9|10|11)|\/cpt|hcpcs)[^|]{0,99}\|([A-Z\d.]{3,8})$/i;

function billed({ name, codes }: Component): string {
  const code = codes.map((each) => BILLING_CODE.exec(each)?.[1]).find(Boolean);
  return code && code !== name ? `${name} (${code})` : name;
}

export const claims: Lines = (events, context) =>
  events.toReversed().map(({ name, happened, components = [], reasons }) =>
    line(name, [
      dayLabel(happened, context.index),
      ...Array.from(
        groupBy(components, ({ value }) => value as string),
        ([role, parts]) => `${role} ${unique(parts.map(billed)).join(', ')}`,
      ),
      reasonFor(reasons, context),
    ]),
  );
