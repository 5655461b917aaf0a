import { z } from 'zod';
import { currentEntries } from '../../chart/lines/common.ts';
import type { ChartType } from '../../chart/needs.ts';
import { seriesKey } from '../../chart/series.ts';
import { dayLabel, dayOf, type Instant } from '../../chart/time.ts';
import { endingOf, type ChartEvent } from '../../chart/timeline.ts';
import { eventsOf, type ChartView } from '../../chart/view.ts';
import { groupBy, unique } from '../../collections.ts';
import type { Random } from '../../random.ts';
import { isFor } from '../entries.ts';
import type { Reference } from '../reference.ts';
import { bulleted, type Answer } from '../references/builder.ts';
import { filterSchema, isRecent, matching, subjectSchema, subjectsOf, wordsSchema } from './subjects.ts';
import { factOf, isNamedIn, shortName } from './wording.ts';

/** By day, since a visit's own entries are often stamped before it starts, or with a date alone. */
export const beganSince = (
  event: Pick<ChartEvent, 'happened'>,
  subject: ChartEvent,
  index: Instant,
): boolean => dayOf(event.happened, index) >= dayOf(subject.happened, index);

const relations = {
  itself: (event, subject) => event === subject,
  // An illness begins before the visit at which it is diagnosed.
  'began-since': (event, subject, index) =>
    beganSince(event, subject, index) ||
    (event.type === 'Condition' && dayOf(event.known, index) >= dayOf(subject.happened, index)),
  'ended-since': (event, subject, index) =>
    !beganSince(event, subject, index) && !!endingOf(event) && beganSince(endingOf(event)!, subject, index),
  'same-time': (event, subject) => event.happened.at === subject.happened.at,
  for: isFor,
} satisfies Record<string, (event: ChartEvent, subject: ChartEvent, index: Instant) => boolean>;

const groupSchema = filterSchema.extend({
  heading: z.string().min(1),
  /** Whether to take what has ended, or what has not. The default is both. */
  ended: z.boolean().optional(),
  /** How an entry stands to the subject. */
  relation: z.enum(Object.keys(relations) as (keyof typeof relations)[]).optional(),
  /** Also takes what is older than the look-back, if a note in the prompt still names it. */
  orNamedInNotes: z.boolean().default(false),
  /** Also takes what is older than the look-back, if it is for a problem with no recorded end. */
  orForOpenProblem: z.boolean().default(false),
  /** Takes the whole history, oldest first and with days, in place of the standing entry for each name. */
  history: z.boolean().default(false),
  /** To name an entry is enough, without its strength or value. */
  nameOnly: z.boolean().default(false),
  /** Listed in the reference, but not counted as key facts. */
  optional: z.boolean().default(false),
  /** Without an entry here, there is no case. */
  required: z.boolean().default(false),
  /** With an entry here, there is no case. */
  disqualifies: z.boolean().default(false),
  most: z.int().positive().optional(),
});

export const factsSchema = z.strictObject({
  about: subjectSchema.optional(),
  groups: z.array(groupSchema).default([]),
  /** With fewer key facts, there is too little to write about. */
  atLeast: z.int().nonnegative().default(1),
  /** What else a good answer does, for jurors and raters. */
  expect: wordsSchema.default([]),
});

type FactOptions = z.infer<typeof factsSchema>;

export const keyFactsSchema = factsSchema.extend({ builder: z.literal('key-facts') });

export const typesOf = ({ about, groups }: FactOptions): ChartType[] =>
  [...(about ? [about] : []), ...groups].map(({ from }) => from.type);

function chosen(
  group: z.infer<typeof groupSchema>,
  view: ChartView,
  subjects: ChartEvent[],
  taken: Set<ChartEvent>,
): ChartEvent[] {
  const { from, ended, relation, orNamedInNotes, orForOpenProblem, history, most } = group;
  const all = eventsOf(view);
  const notes = all
    .flatMap(({ type, text }) => (orNamedInNotes && type === 'DocumentReference' ? text : []))
    .join('\n');
  const problems = all.filter((event) => orForOpenProblem && event.type === 'Condition' && !endingOf(event));
  const stillCounts = (event: ChartEvent): boolean =>
    isNamedIn(notes, event) || problems.some((problem) => isFor(event, problem));
  const events = matching(group, all);
  const standing = (): ChartEvent[] =>
    from.type === 'Observation'
      ? Array.from(groupBy(events, seriesKey).values(), (series) => series.at(-1)!)
      : currentEntries(events);
  const newestFirst = (history ? events : standing())
    .filter((event) => !taken.has(event) && (ended === undefined || ended === !!endingOf(event)))
    .filter((event) => !relation || subjects.some((each) => relations[relation](event, each, view.index)))
    .filter((event) => isRecent(event, view, from.lookBackDays) || stillCounts(event))
    .sort((a, b) => b.happened.at - a.happened.at)
    .slice(0, most);
  return history ? newestFirst.reverse() : newestFirst;
}

function historyOf(event: ChartEvent, index: Instant): string {
  const fact = factOf(event, index);
  const when = dayLabel(event.happened, index);
  return fact.includes(`(${when})`) ? fact : `${fact} (began ${when})`;
}

export interface Facts extends Answer {
  reference: Extract<Reference, { type: 'text' }>;
  subjects: ChartEvent[];
}

export const listed = (heading: string, lines: string[]): string[] =>
  lines.length > 0 ? [`${heading}:\n${bulleted(lines)}`] : [];

/** The facts that an answer should hold, each in the first group that takes it. */
export function keyFacts(options: FactOptions, view: ChartView, random: Random): Facts | string {
  const { about, groups, atLeast, expect } = options;
  const subjects = about ? subjectsOf(about, view, random) : [];
  if (about && subjects.length === 0) return `no suitable ${about.from.type} to write about`;
  const taken = new Set<ChartEvent>();
  const found = groups.map((group) => {
    const events = chosen(group, view, subjects, taken);
    for (const event of events) taken.add(event);
    return { ...group, events };
  });
  const lacking = found.find(({ required, events }) => required && events.length === 0);
  if (lacking) return `nothing was on record for "${lacking.heading}"`;
  const barring = found.find(({ disqualifies, events }) => disqualifies && events.length > 0);
  if (barring) return `the chart had "${barring.heading}"`;
  const facts = found.flatMap(({ optional, events, nameOnly }) =>
    optional ? [] : events.map((event) => (nameOnly ? shortName(event) : factOf(event, view.index))),
  );
  if (facts.length < atLeast) return 'too little was on record by then';
  const blocks = found.flatMap(({ heading, events, history }) =>
    listed(heading, unique(events.map((event) => (history ? historyOf : factOf)(event, view.index)))),
  );
  return {
    reference: {
      type: 'text',
      text: [...blocks, ...listed('A good answer', expect)].join('\n\n'),
      keyFacts: unique(facts),
    },
    evidence: unique([...subjects, ...taken]),
    subjects,
    slots: {
      subject: unique(subjects.map(({ name }) => name)).join('; '),
      shortName: unique(subjects.map(shortName)).join(' and '),
      began: subjects[0] ? dayLabel(subjects[0].happened, view.index) : '',
    },
  };
}
