import { z } from 'zod';
import { currentEntries } from '../../chart/lines/common.ts';
import { declares, hasCode, needSchema } from '../../chart/needs.ts';
import { dayOf } from '../../chart/time.ts';
import { endingOf, type ChartEvent } from '../../chart/timeline.ts';
import { eventsOf, type ChartView } from '../../chart/view.ts';
import { shuffled, type Random } from '../../random.ts';
import { isOpen } from '../entries.ts';

/** Employment, schooling and reminders, in SNOMED CT, which some records file as problems. */
const NOT_PROBLEMS = [
  '160903007', // full-time employment
  '160904001', // part-time employment
  '741062008', // not in labour force
  '73438004', // unemployed
  '224299000', // higher education
  '473461003', // high school
  '5251000175109', // high school equivalency
  '224295006', // primary school
  '224355006', // served in armed forces
  '266948004', // criminal record
  '314529007', // medication review due
];

export const wordsSchema = z.array(z.string().min(1));

export const filterSchema = z.strictObject({
  from: needSchema,
  exceptCodes: z.array(z.string()).default([]),
  /** The name, or a drug's dosage, holds one of these, in any case and anywhere: `ectomy` finds an appendectomy. */
  named: wordsSchema.optional(),
  exceptNamed: wordsSchema.default([]),
});

export function matching(filter: z.infer<typeof filterSchema>, events: ChartEvent[]): ChartEvent[] {
  const { from, named, exceptNamed } = filter;
  const exceptCodes = [...NOT_PROBLEMS, ...filter.exceptCodes];
  return events.filter((event) => {
    if (event.denial || !declares(from, event) || hasCode(event.codes, exceptCodes)) return false;
    const label = event.type.startsWith('Medication') ? `${event.name} ${event.text ?? ''}` : event.name;
    const holds = (word: string): boolean => label.toLowerCase().includes(word.toLowerCase());
    return (named?.some(holds) ?? true) && !exceptNamed.some(holds);
  });
}

export const isRecent = (event: ChartEvent, { index }: ChartView, days = Infinity): boolean =>
  dayOf(endingOf(event)?.happened ?? event.happened, index) >= -days;

const lastKnown = (events: ChartEvent[]): ChartEvent[] => {
  const last = events.reduce((latest, { known }) => Math.max(latest, known.at), -Infinity);
  return events.filter(({ known }) => known.at === last);
};

const open = (events: ChartEvent[]): ChartEvent[] => currentEntries(events).filter(isOpen);

const choices = {
  latest: lastKnown,
  today: (events, { index }) => lastKnown(events.filter(({ known }) => dayOf(known, index) === 0)),
  'new-today': (events, { index }) => open(events).filter(({ known }) => dayOf(known, index) === 0),
  'ended-today': (events, { index }) =>
    events.filter((event) => endingOf(event) && dayOf(endingOf(event)!.known, index) === 0).slice(0, 1),
  open,
} satisfies Record<string, (events: ChartEvent[], view: ChartView) => ChartEvent[]>;

/** What the writing is about: a stay, a procedure, a diagnosis. */
export const subjectSchema = filterSchema.extend({
  which: z.enum(Object.keys(choices) as (keyof typeof choices)[]),
  /** Where more qualify, this many are drawn. */
  most: z.int().positive().default(1),
});

export function subjectsOf(about: z.infer<typeof subjectSchema>, view: ChartView, random: Random) {
  const events = matching(about, eventsOf(view)).filter(
    (each) => !each.isPart && isRecent(each, view, about.from.lookBackDays),
  );
  return shuffled(choices[about.which](events, view), random).slice(0, about.most);
}
