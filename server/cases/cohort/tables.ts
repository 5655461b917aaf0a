import { deflateRawSync } from 'node:zlib';
import type { ChartType, Need } from '../../chart/needs.ts';
import { withRelativeDates } from '../../chart/scrub/prose-dates.ts';
import { dayOf, OLDEST_AGE, type Instant, type Time } from '../../chart/time.ts';
import { endingOf, isQuantity, type ChartEvent, type Timeline } from '../../chart/timeline.ts';
import { eventsOf, viewsOf, type ChartView } from '../../chart/view.ts';
import { unique } from '../../collections.ts';
import { shownNeeds } from '../entries.ts';
import type { Scenario } from '../scenario.ts';
import { endOfRecord } from '../selectors.ts';
import type { Cell } from './references.ts';

export interface Member {
  code: string;
  /** As of the patient's own day 0, so that no two rows can be placed on one calendar. */
  view: ChartView;
}

export interface Table {
  name: string;
  /** The CREATE TABLE statement, with comments for a model to read. */
  schema: string;
  rows: Cell[][];
}

/** The patient's part in a scenario, or why they have none. */
export function memberOf(code: string, timeline: Timeline, { needs, latest }: Scenario): Member | string {
  if (timeline.withheld) return timeline.withheld;
  // Those who have died belong to a cohort too.
  const end = endOfRecord({ ...timeline, diedAt: null }, shownNeeds(needs));
  return end
    ? { code, view: viewsOf(timeline, shownNeeds(needs), latest)(end) }
    : 'nothing declared is on record';
}

/** A day further back would tell an age over 89. */
function dayCell(time: Time | undefined, index: Instant): Cell {
  const day = time && dayOf(time, index);
  return day === undefined || day < -OLDEST_AGE * 365 ? null : day;
}

interface Layout {
  name: string;
  /** After `patient`. */
  columns: string[];
  rows(event: ChartEvent, index: Instant): Cell[][];
}

const spans = (name: string, subject: string, start: string): Layout => ({
  name,
  columns: [
    `name TEXT, -- ${subject}`,
    `start_day INTEGER, -- ${start}`,
    'end_day INTEGER -- NULL if no end is recorded',
  ],
  rows: (event, index) => [
    [event.name, dayCell(event.happened, index), dayCell(endingOf(event)?.happened, index)],
  ],
});

const points = (name: string, subject: string): Layout => ({
  name,
  columns: [`name TEXT, -- ${subject}`, 'day INTEGER'],
  rows: (event, index) => [[event.name, dayCell(event.happened, index)]],
});

const LOINC = 'http://loinc.org|';

/** Only names and numbers: notes, messages, dosages and results in words have no column. */
const layouts: Partial<Record<ChartType, Layout>> = {
  AllergyIntolerance: points('allergies', 'the substance'),
  Condition: spans('conditions', 'the diagnosis or problem, which may be recorded more than once', 'onset'),
  Encounter: {
    name: 'encounters',
    columns: [
      "class TEXT, -- such as 'AMB' (outpatient), 'EMER' (emergency) or 'IMP' (hospital admission)",
      'start_day INTEGER,',
      'end_day INTEGER -- NULL if no end is recorded',
    ],
    rows: (event, index) => [
      [
        // A class is a code, which is not scrubbed: only one shaped like HL7's is let through.
        event.categories.find((code) => /^[A-Z]{2,8}$/.test(code)) ?? null,
        dayCell(event.happened, index),
        dayCell(endingOf(event)?.happened, index),
      ],
    ],
  },
  Immunization: points('immunizations', 'the vaccine'),
  MedicationAdministration: points('administrations', 'the drug; one row for each dose given'),
  MedicationRequest: spans('prescriptions', 'the drug; one row for each order', 'when it was ordered'),
  Observation: {
    name: 'results',
    columns: [
      'name TEXT, -- the test or vital sign; one row for each numeric result',
      'loinc TEXT,',
      'value REAL, -- NULL if only a limit was reported',
      'unit TEXT,',
      'day INTEGER',
    ],
    rows: (event, index) =>
      [event, ...(event.components ?? [])].flatMap(({ name, codes, value }) => {
        if (!isQuantity(value)) return [];
        const loinc = codes.find((code) => code.startsWith(LOINC))?.slice(LOINC.length) ?? null;
        const number = value.comparator ? null : value.number;
        return [[name, loinc, number, value.unit, dayCell(event.happened, index)]];
      }),
  },
  Procedure: points('procedures', 'the procedure'),
  ServiceRequest: points('orders', 'the test, procedure or referral that was ordered'),
};

const schemaOf = (name: string, columns: string[]): string =>
  `CREATE TABLE ${name} (\n${columns.map((column) => `  ${column}\n`).join('')});`;

const tabled = (view: ChartView): ChartEvent[] =>
  eventsOf(view).filter(({ type, denial }) => layouts[type] && !denial);

export const sourcesOf = ({ view }: Member): string[] => tabled(view).map(({ source }) => source);

const ageCell = ({ age }: ChartView): Cell =>
  age.years ?? (age.label.startsWith(`${OLDEST_AGE + 1}+`) ? OLDEST_AGE + 1 : null);

/** `patients`, and a table for each declared type that has one. Each patient's rows run oldest first. */
export function tablesOf(members: Member[], needs: Need[]): Table[] {
  const patients: Table = {
    name: 'patients',
    schema: schemaOf('patients', [
      "patient TEXT PRIMARY KEY, -- a code such as 'P01'",
      "sex TEXT, -- 'female', 'male', 'other' or NULL",
      `age INTEGER -- in years on day 0; ${OLDEST_AGE + 1} stands for that or older`,
    ]),
    rows: members.map(({ code, view }) => [code, view.sex, ageCell(view)]),
  };
  const others = unique(shownNeeds(needs).map(({ type }) => type)).flatMap((type): Table[] => {
    const layout = layouts[type];
    if (!layout) return [];
    const rows = members.flatMap(({ code, view }) =>
      tabled(view)
        .filter((event) => event.type === type)
        .sort((a, b) => a.happened.at - b.happened.at)
        .flatMap((event) => layout.rows(event, view.index))
        .map((row) => [
          code,
          ...row.map((cell) => (typeof cell === 'string' ? withRelativeDates(cell, view.index) : cell)),
        ]),
    );
    const { name, columns } = layout;
    return [{ name, schema: schemaOf(name, ['patient TEXT REFERENCES patients,', ...columns]), rows }];
  });
  return [patients, ...others];
}

/** What `runQuery` takes, and a reference carries. */
export const packed = (tables: Table[]): string => deflateRawSync(JSON.stringify(tables)).toString('base64');
