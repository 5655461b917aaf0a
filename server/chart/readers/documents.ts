import { z } from 'zod';
import { attachment, bestAttachment, textOf } from '../notes/attachments.ts';
import { tidy } from '../notes/formats.ts';
import { whenOver } from '../time.ts';
import { SENDERS } from '../wording.ts';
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
  reference,
  referenceKey,
  string,
  time,
} from '../datatypes.ts';
import { defineReader, endOfVisit, ownStatus } from './reader.ts';

export const documentReference = defineReader({
  schema: z.object({
    status: string,
    docStatus: string,
    type: maybe(concept),
    category: list(concept),
    date: time,
    content: list(z.object({ attachment })).transform((all) =>
      bestAttachment(all.map((each) => each.attachment)),
    ),
    context: maybe(z.object({ period })),
  }),
  search: { code: 'type' },
  coded: ({ category, type }) => ({ categories: bareCodes(...category), codes: codesOf(type) }),
  statuses: ({ status, docStatus }) => [status, docStatus],
  refersTo: ({ content }) => [content.url],
  async read({ type, date, content, context }, lookup) {
    const covered = context?.period;
    const { written, ...body } = await textOf(content, lookup);
    const happened = date ?? content.creation ?? covered?.end ?? written;
    if (!happened) return covered?.start ? 'visit not over' : 'undated';
    return {
      ...body,
      name: nameOf(type) ?? 'Note',
      happened,
      // A note may be dated at the start of a stay and cover all of it, and a summary may be made anew.
      known: whenOver(happened, covered?.end, content.creation, written),
    };
  },
});

const report = z.object({
  status: string,
  category: list(concept),
  code: maybe(concept),
  encounter: maybe(reference),
  effectiveDateTime: time,
  effectivePeriod: period,
  issued: time,
  conclusion: string,
  conclusionCode: list(concept),
  presentedForm: list(attachment).transform((forms) =>
    forms.length > 0 ? bestAttachment(forms) : undefined,
  ),
});

/** A visit's note filed as a report has no field for the stay that it covers. */
const isVisitNote = ({ code, category, presentedForm }: z.infer<typeof report>): boolean =>
  !!presentedForm && [code, ...category].some((kind) => /\b(?:note|summary)\b/i.test(nameOf(kind) ?? ''));

/** A report's `result` members are read only as Observations, each from its own time. */
export const diagnosticReport = defineReader({
  schema: report,
  coded: ({ category, code }) => ({ categories: bareCodes(...category), codes: codesOf(code) }),
  statuses: ownStatus,
  notDone: ['registered', 'cancelled'],
  refersTo: (resource) => [
    resource.presentedForm?.url,
    isVisitNote(resource) ? resource.encounter?.reference : undefined,
  ],
  async read(resource, lookup) {
    const { effectivePeriod, issued, presentedForm: form } = resource;
    const happened = resource.effectiveDateTime ?? effectivePeriod?.start ?? issued;
    if (!happened) return 'undated';
    const visitEnd = isVisitNote(resource) ? endOfVisit(resource.encounter, lookup) : undefined;
    if (typeof visitEnd === 'string') return visitEnd;
    if (isVisitNote(resource) && resource.encounter?.reference && !visitEnd) return 'undated';
    const { written, ...body } = form ? await textOf(form, lookup) : {};
    return {
      ...body,
      name: nameOf(resource.code) ?? 'Report',
      happened,
      known: whenOver(happened, effectivePeriod?.end, issued, form?.creation, written, visitEnd),
      value: oneLine(resource.conclusion ?? '') || joined(resource.conclusionCode.map(nameOf)),
    };
  },
});

export const communication = defineReader({
  schema: z.object({
    status: string,
    category: list(concept),
    topic: maybe(concept),
    sent: time,
    received: time,
    sender: maybe(reference),
    payload: list(
      z.object({
        contentString: string,
        contentAttachment: maybe(attachment.transform((each) => bestAttachment([each]))),
      }),
    ),
  }),
  coded: ({ category }) => ({ categories: bareCodes(...category), codes: [] }),
  statuses: ownStatus,
  notDone: ['preparation', 'not-done'],
  refersTo: ({ payload }) => payload.map(({ contentAttachment }) => contentAttachment?.url),
  async read({ topic, sent, received, sender, payload }, lookup) {
    // When a message was opened is filled in later, so it counts only if nothing else dates it.
    const happened = sent ?? received;
    if (!happened) return 'undated';
    const files = await Promise.all(
      payload.flatMap(({ contentAttachment: file }) => (file ? [textOf(file, lookup)] : [])),
    );
    const text = joined(
      [
        ...payload.map(({ contentString = '' }) => tidy(contentString)),
        ...files.map((file) => file.text ?? '[attachment not available]'),
      ],
      '\n',
    );
    const from = SENDERS.get(referenceKey(sender?.reference ?? '').split('/')[0]!) ?? 'Message';
    return {
      name: joined([from, nameOf(topic)], ': ')!,
      happened,
      known: whenOver(happened),
      ...(text ? { text } : { unread: 'not readable' }),
      names: files.flatMap(({ names = [] }) => names),
      restricted: files.some(({ restricted }) => restricted),
    };
  },
});
