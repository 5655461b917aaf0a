import { z } from 'zod';
import { declares, needSchema } from '../../chart/needs.ts';
import { dayOf } from '../../chart/time.ts';
import type { ChartEvent } from '../../chart/timeline.ts';
import { eventsOf } from '../../chart/view.ts';
import { unique } from '../../collections.ts';
import { isFor, keeping } from '../entries.ts';
import { asWritten } from '../references/answers.ts';
import { bulleted, type Builder } from '../references/builder.ts';
import { subjectSchema, wordsSchema } from './subjects.ts';
import { beganSince, factsSchema, keyFacts } from './key-facts.ts';
import { isCopiedIn, sectionOf } from './sections.ts';

export const laterDocumentSchema = factsSchema.extend({
  builder: z.literal('later-document'),
  about: subjectSchema,
  /** A note or care plan. Any that dates from the subject's first day or later is held out of the prompt. */
  document: needSchema,
  withinDays: z.int().nonnegative(),
  /** Takes one part of the document, under any of these headings and up to any of `until`. */
  section: wordsSchema.optional(),
  until: wordsSchema.default([]),
  /** Where no document follows, the groups' facts are the reference. Otherwise there is no case. */
  orFactsAlone: z.boolean().default(false),
});

function bodyOf({ type, name, text, changes = [] }: ChartEvent): string | undefined {
  if (type !== 'CarePlan') return text;
  const steps = unique(changes.flatMap((change) => (change.kind === 'remark' && change.text) || []));
  return text || steps.length > 0 ? [name, text, bulleted(steps)].filter(Boolean).join('\n') : undefined;
}

export const asExample = (text: string): string =>
  `What the care team wrote. It is one sound answer, and what the chart does not show cannot be asked for:\n${text}`;

/** What a clinician went on to write about the subject: alone, or after the facts of any groups. */
export const laterDocument: Builder<z.infer<typeof laterDocumentSchema>> = (options, known, random) => {
  const { document, withinDays, section, until, orFactsAlone, groups, atLeast } = options;
  const facts = keyFacts({ ...options, atLeast: groups.length > 0 ? atLeast : 0 }, known, random);
  if (typeof facts === 'string') return facts;
  const { subjects, reference } = facts;
  const isHeldOut = (event: ChartEvent): boolean =>
    declares(document, event) && subjects.some((subject) => beganSince(event, subject, known.index));
  const isAboutSubject = (event: ChartEvent): boolean =>
    !event.reasons?.length || subjects.some((subject) => isFor(event, subject));
  const view = keeping(known, (event) => !isHeldOut(event));
  return {
    ...facts,
    view,
    reference: ({ events, index }) => {
      const written = events
        .filter((event) => isHeldOut(event) && isAboutSubject(event))
        .filter(({ happened }) => dayOf(happened, index) <= withinDays)
        .map(bodyOf)
        .map((body) => (body && section ? sectionOf(body, section, until)?.body : body))
        .find(Boolean);
      if (!written) return orFactsAlone ? reference : 'no such document followed';
      const shown = eventsOf(view).map(({ text }) => text);
      if (isCopiedIn(shown.join('\n'), written)) return 'the held-out text is copied in another entry';
      return groups.length > 0
        ? { ...reference, text: `${reference.text}\n\n${asExample(written)}` }
        : asWritten(written);
    },
  };
};
