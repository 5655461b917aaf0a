import { z } from 'zod';
import { dayOf } from '../../chart/time.ts';
import type { ChartEvent } from '../../chart/timeline.ts';
import { eventsOf } from '../../chart/view.ts';
import { SENDERS } from '../../chart/wording.ts';
import { keeping } from '../entries.ts';
import type { Builder } from '../references/builder.ts';
import { factsSchema, keyFacts } from './key-facts.ts';
import { asExample } from './later-document.ts';
import { drawTask, taskSchema } from './tasks.ts';
import { bodyShown } from './wording.ts';

export const messageReplySchema = factsSchema.omit({ about: true }).extend({
  builder: z.literal('message-reply'),
  withinDays: z.int().nonnegative(),
  /** Made-up messages from an adult, for an index time with no message that day. */
  otherwise: z.array(taskSchema).default([]),
});

export const MESSAGE_HEADING = 'Message from the patient';

const isMessage = ({ type }: ChartEvent): boolean => type === 'Communication';

const isFrom = (sender: string, { name }: ChartEvent): boolean => name.startsWith(SENDERS.get(sender)!);

/** The patient's message of the index time, and the reply if the next message is one from the care team. */
export const messageReply: Builder<z.infer<typeof messageReplySchema>> = (options, known, random) => {
  const message = eventsOf(known).findLast(
    (event) => isMessage(event) && dayOf(event.known, known.index) === 0,
  );
  if (!message) {
    const isChild = (known.age.years ?? Infinity) < 18;
    const drawn = !isChild && drawTask(options.otherwise, known, random);
    if (!drawn) return 'no message from the patient';
    const { reference, evidence } = drawn.facts;
    return {
      reference: { ...reference, text: `The message is made up, so there is no reply.\n\n${reference.text}` },
      evidence,
      material: { heading: MESSAGE_HEADING, text: drawn.ask },
    };
  }
  if (!isFrom('Patient', message) || !message.text) return 'no message from the patient';
  const facts = keyFacts(options, known, random);
  if (typeof facts === 'string') return facts;
  return {
    evidence: [...facts.evidence, message],
    view: keeping(known, (event) => event !== message),
    material: { heading: MESSAGE_HEADING, text: bodyShown(message, known.index) },
    reference: ({ events, index }) => {
      const next = events.find((event) => isMessage(event) && event.known.at > index.at);
      const isReply =
        next &&
        !['Patient', 'RelatedPerson'].some((sender) => isFrom(sender, next)) &&
        dayOf(next.happened, index) <= options.withinDays;
      return isReply && next.text
        ? { ...facts.reference, text: `${asExample(next.text)}\n\n${facts.reference.text}` }
        : facts.reference;
    },
  };
};
