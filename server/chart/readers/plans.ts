import { z } from 'zod';
import { unique } from '../../collections.ts';
import { endOfDay, whenOver, type Time } from '../time.ts';
import type { Change } from '../timeline.ts';
import { REMARKS } from '../wording.ts';
import {
  bareCodes,
  codesOf,
  concept,
  joined,
  list,
  maybe,
  nameOf,
  oneLine,
  period,
  reasonFields,
  reasonsOf,
  reference,
  string,
  time,
} from '../datatypes.ts';
import { defineReader, ended, ownStatus } from './reader.ts';

/** When an order was carried out is filled in later, so `occurrence` is not read. */
export const serviceRequest = defineReader({
  schema: z.object({
    status: string,
    intent: string,
    priority: string,
    doNotPerform: maybe(z.boolean()),
    category: list(concept),
    code: maybe(concept),
    orderDetail: list(concept),
    authoredOn: time,
    ...reasonFields,
  }),
  coded: ({ category, code }) => ({ categories: bareCodes(...category), codes: codesOf(code) }),
  statuses: ({ status, intent }) => [status, intent],
  notDone: ['draft', 'proposal'],
  read(resource) {
    const { authoredOn: happened, priority = '' } = resource;
    const name = nameOf(resource.code) ?? 'Order (name not available)';
    if (!happened) return 'undated';
    return {
      name: resource.doNotPerform ? `${REMARKS.prohibited}: ${name}` : name,
      happened,
      known: whenOver(happened),
      text: joined([
        /^(?:urgent|asap|stat)$/.test(priority) && priority,
        ...resource.orderDetail.map(nameOf),
      ]),
      reasons: reasonsOf(resource),
    };
  },
});

const activity = z.object({
  detail: maybe(
    z.object({
      status: string,
      doNotPerform: maybe(z.boolean()),
      code: maybe(concept),
      description: string,
      scheduledPeriod: period,
    }),
  ),
});

export const carePlan = defineReader({
  schema: z.object({
    status: string,
    intent: string,
    category: list(concept),
    title: string,
    description: string,
    created: time,
    period,
    addresses: list(reference),
    activity: list(activity),
    note: list(z.object({ text: string, time })),
  }),
  coded: ({ category }) => ({ categories: bareCodes(...category), codes: codesOf(...category) }),
  statuses: ({ status, intent }) => [status, intent],
  notDone: ['draft', 'proposal'],
  read(resource) {
    const happened = resource.period?.start ?? resource.created;
    if (!happened) return 'undated';
    const remark = (text: string | undefined, when: Time | undefined): Change[] =>
      text && when ? [{ kind: 'remark', happened: when, known: whenOver(when), text: oneLine(text) }] : [];
    const activities = resource.activity.flatMap(({ detail }) => {
      const what = nameOf(detail?.code) ?? detail?.description;
      if (!what || detail?.status === 'entered-in-error') return [];
      return remark(
        detail?.doNotPerform ? `${REMARKS.notToDo}: ${what}` : what,
        detail?.scheduledPeriod?.start ?? happened,
      );
    });
    // US Core gives every plan the same first category.
    const kind = resource.category.findLast((each) => !bareCodes(each).includes('assess-plan'));
    return {
      name: oneLine(resource.title ?? '') || (nameOf(kind) ?? 'Care plan'),
      happened,
      known: whenOver(happened, resource.created),
      text: oneLine(resource.description ?? '') || undefined,
      reasons: reasonsOf({ reasonCode: [], reasonReference: resource.addresses }),
      // A comment without a time could have been added on any day.
      changes: [
        ...activities,
        ...resource.note.flatMap((note) => remark(note.text, note.time)),
        ...ended(resource.period?.end),
      ],
    };
  },
});

const OUTCOMES = new Map<string | undefined, string>([
  ['fulfilled', 'attended'],
  ['arrived', 'attended'],
  ['checked-in', 'attended'],
  ['noshow', 'missed'],
  ['cancelled', 'cancelled'],
]);

export const appointment = defineReader({
  schema: z.object({
    status: string,
    serviceCategory: list(concept),
    serviceType: list(concept),
    specialty: list(concept),
    appointmentType: maybe(concept),
    created: time,
    start: time,
    end: time,
    ...reasonFields,
  }),
  search: { category: 'service-category', code: 'service-type' },
  coded: ({ serviceCategory, serviceType }) => ({
    categories: bareCodes(...serviceCategory),
    codes: codesOf(...serviceType),
  }),
  statuses: ownStatus,
  notDone: ['proposed', 'waitlist'],
  read(resource) {
    const { start, specialty, serviceType, appointmentType } = resource;
    if (!start) return 'not done';
    const outcome = OUTCOMES.get(resource.status);
    return {
      name: joined(unique([specialty[0], serviceType[0] ?? appointmentType].map(nameOf))) ?? 'Appointment',
      happened: start,
      // The one entry that is known before it happens.
      known: whenOver(resource.created ?? start),
      reasons: reasonsOf(resource),
      // The slot dates the status: whether the patient came is settled when that day is over.
      changes: outcome
        ? [{ kind: 'ended', happened: start, known: endOfDay(whenOver(start, resource.end)), text: outcome }]
        : [],
    };
  },
});
