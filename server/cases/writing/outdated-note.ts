import { z } from 'zod';
import { currentEntries } from '../../chart/lines/common.ts';
import { dayLabel, dayOf } from '../../chart/time.ts';
import { endingOf, type ChartEvent } from '../../chart/timeline.ts';
import { eventsOf } from '../../chart/view.ts';
import { unique } from '../../collections.ts';
import { shuffled } from '../../random.ts';
import { withoutSections } from '../entries.ts';
import type { Builder } from '../references/builder.ts';
import { filterSchema, matching } from './subjects.ts';
import { factsSchema, keyFacts, listed } from './key-facts.ts';
import { bodyShown, factOf, isNamedIn, shortName } from './wording.ts';

export const outdatedNoteSchema = factsSchema.omit({ about: true }).extend({
  builder: z.literal('outdated-note'),
  olderThanDays: z.int().nonnegative(),
  /** The kinds of entry that can go out of date. */
  ending: z.array(filterSchema).min(1),
});

/** An older note that names something which has ended since. Later notes would do the work, so none is shown. */
export const outdatedNote: Builder<z.infer<typeof outdatedNoteSchema>> = (options, known, random) => {
  const { index } = known;
  const view = withoutSections(known, 'DocumentReference');
  const facts = keyFacts(options, view, random);
  if (typeof facts === 'string') return facts;

  const entries = options.ending.map((filter) => matching(filter, eventsOf(view)));
  const standing = entries.flatMap(currentEntries);
  // A drug that goes on at another strength has not ended.
  const current = [facts.reference.text, ...standing.flatMap((each) => (endingOf(each) ? [] : each.name))];
  const over = standing.filter((event) => endingOf(event) && !isNamedIn(current.join('\n'), event));
  const outdatedIn = ({ text = '', happened }: ChartEvent): ChartEvent[] =>
    over.filter((event) => endingOf(event)!.happened.at > happened.at && isNamedIn(text, event));
  const notes = eventsOf(known).filter(
    ({ type, happened }) => type === 'DocumentReference' && dayOf(happened, index) < -options.olderThanDays,
  );
  const note = shuffled(notes, random).find((each) => outdatedIn(each).length > 0);
  if (!note) return 'no older note names anything that has ended since';

  const outdated = outdatedIn(note);
  const ended = listed(
    'No longer current',
    outdated.map((event) => factOf(event, index)),
  );
  return {
    reference: {
      ...facts.reference,
      text: [...ended, facts.reference.text].join('\n\n'),
      forbidden: unique(outdated.map(shortName)),
    },
    evidence: [...facts.evidence, ...outdated, note],
    view,
    slots: { written: dayLabel(note.happened, index) },
    material: { heading: 'Note to update', text: bodyShown(note, index) },
  };
};
