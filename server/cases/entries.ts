import { declares, type ChartType, type Need } from '../chart/needs.ts';
import { endingOf, isQuantity, type ChartEvent, type Quantity, type Value } from '../chart/timeline.ts';
import { eventsOf, type ChartView } from '../chart/view.ts';

/** HL7 v3 ActEncounterCode: the classes of a stay for acute care, and of any hospital stay. */
export const ACUTE_STAY_CLASSES = ['IMP', 'ACUTE', 'OBSENC', 'SS'];
export const STAY_CLASSES = [...ACUTE_STAY_CLASSES, 'NONAC'];

export const shownNeeds = (needs: Need[]): Need[] => needs.filter(({ hidden }) => !hidden);

export const declaredBy = (needs: Need[], events: ChartEvent[]): ChartEvent[] =>
  events.filter((event) => needs.some((need) => declares(need, event)));

export const ofType = (events: ChartEvent[], ...types: ChartType[]): ChartEvent[] =>
  events.filter(({ type, denial }) => types.includes(type) && !denial);

export const shown = (view: ChartView, ...types: ChartType[]): ChartEvent[] =>
  ofType(eventsOf(view), ...types);

export const isIncomplete = ({ sections }: ChartView, ...types: ChartType[]): boolean =>
  sections.some(({ need, incomplete }) => incomplete && types.includes(need.type));

export const isOpen = (event: ChartEvent): boolean => !endingOf(event);

export const isIn = ({ categories }: ChartEvent, wanted: string[]): boolean =>
  categories.some((category) => wanted.includes(category));

/** Whether an order or a visit gives this problem as its reason. */
export const isFor = (
  { reasons = [] }: Pick<ChartEvent, 'reasons'>,
  { source, codes }: ChartEvent,
): boolean => reasons.some((reason) => reason === source || codes.includes(reason));

/** A number, and not a limit such as "<0.2". */
export const isExact = (value: Value | undefined): value is Quantity =>
  isQuantity(value) && !value.comparator;

/** Without their dots. A code system is known by its URL or by its OID. */
export const icd10Codes = (codes: string[]): string[] =>
  codes
    .filter((code) => /icd-?10|2\.16\.840\.1\.113883\.6\.(?:3|90)\|/i.test(code))
    .map((code) => code.slice(code.indexOf('|') + 1).replace('.', ''));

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

export const keeping = (view: ChartView, keep: (event: ChartEvent) => boolean): ChartView =>
  edited(view, (event) => keep(event) && event);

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
