import type { ChartType } from '../../chart/needs.ts';
import { endingOf, type ChartEvent } from '../../chart/timeline.ts';
import { eventsOf, type ChartView } from '../../chart/view.ts';

/** HL7 v3 ActEncounterCode: the classes of a hospital stay. */
export const STAY_CLASSES = ['IMP', 'ACUTE', 'NONAC', 'OBSENC', 'SS'];

export const ofType = (events: ChartEvent[], ...types: ChartType[]): ChartEvent[] =>
  events.filter(({ type, denial }) => types.includes(type) && !denial);

export const shown = (view: ChartView, ...types: ChartType[]): ChartEvent[] =>
  ofType(eventsOf(view), ...types);

export const isIncomplete = ({ sections }: ChartView, ...types: ChartType[]): boolean =>
  sections.some(({ need, incomplete }) => incomplete && types.includes(need.type));

export const isOpen = (event: ChartEvent): boolean => !endingOf(event);

export const isIn = ({ categories }: ChartEvent, wanted: string[]): boolean =>
  categories.some((category) => wanted.includes(category));

/** The visit whose end is the index time. */
export const justEnded = (view: ChartView): ChartEvent | undefined =>
  shown(view, 'Encounter').find((visit) => !visit.isPart && endingOf(visit)?.known.at === view.index.at);

/** The view with each entry replaced, or left out where `edit` gives nothing. */
export const edited = (view: ChartView, edit: (event: ChartEvent) => ChartEvent | false): ChartView => ({
  ...view,
  sections: view.sections.map((section) => ({
    ...section,
    events: section.events.flatMap((event) => edit(event) || []),
  })),
});

/** Without the heading too, which would otherwise read "None recorded". */
export const withoutSections = (view: ChartView, type: ChartType): ChartView => ({
  ...view,
  sections: view.sections.filter(({ need }) => need.type !== type),
});

/** The readable note that became known at the index time. */
export const justWritten = (view: ChartView): (ChartEvent & { text: string }) | undefined =>
  shown(view, 'DocumentReference').findLast(
    (note): note is ChartEvent & { text: string } => note.known.at === view.index.at && !!note.text,
  );

/** Lower-case words between spaces, so that `includes` finds only whole ones. */
export const spaced = (text: string): string =>
  ` ${text
    .toLowerCase()
    .replace(/[^\p{L}\d]+/gu, ' ')
    .trim()} `;

export const mentions = (text: string, phrase: string): boolean => spaced(text).includes(spaced(phrase));
