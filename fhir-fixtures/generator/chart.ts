import { createHash } from 'node:crypto';
import type { Condition, Encounter, MedicationRequest, Reference, Resource } from '@medplum/fhirtypes';
import { badInput } from '../../server/errors.ts';
import type { Random } from '../../server/random.ts';
import { hl7 } from './codes.ts';
import type { Story, StoryEvent } from './story.ts';
import type { Row, Tables } from './tables.ts';
import type { WallTime } from './time.ts';

/** Fits a reference to any type of resource. */
export type Link = Pick<Reference, 'reference' | 'display'>;

export interface Reading {
  time: WallTime;
  value: number;
  /** As a note quotes it: `1.40`, `<20`. */
  written: string;
}

export interface Problem {
  row: Row<'conditions'>;
  resource: Condition;
  link: Link;
}

/** One patient's record, as it stands part-way through the story. */
export interface Chart {
  name: string;
  story: Story;
  tables: Tables;
  resources: Map<string, Resource>;
  readings: Map<string, Reading[]>;
  problems: Map<string, Problem>;
  /** Current orders, by ingredient. */
  orders: Map<string, { resource: MedicationRequest; written: string; ends?: WallTime }>;
  allergies: string[];
  stay?: { encounter: Encounter; link: Link; start: WallTime; diagnosed: Problem[] };
  /** The last visit or discharge, until what was booked at its end has come about. */
  lastSeen?: Scene;
}

/** One event of the story, placed in time, with the links that its resources share. */
export interface Scene {
  chart: Chart;
  event: StoryEvent;
  random: Random;
  start: WallTime;
  end: WallTime;
  /** When the clinician records diagnoses and signs orders. */
  decided: WallTime;
  inpatient: boolean;
  subject: Link;
  /** A message has none, nor has a death at home. */
  encounter?: Link;
  clinician: Link;
}

const digest = (text: string) => createHash('sha256').update(text).digest();

export const seedOf = (text: string): number => digest(text).readInt32BE();

/** The id depends on the key alone, so an edit to a story leaves its other resources as they were. */
export function addShared(chart: Chart, key: string, display: string, resource: Resource): Link {
  const id = digest(`${resource.resourceType}/${key}`).toString('hex', 0, 8);
  const reference = `${resource.resourceType}/${id}`;
  const security = [{ system: hl7('v3-ActReason'), code: 'HTEST', display: 'test health data' }];
  chart.resources.set(reference, Object.assign(resource, { id, meta: { security } }));
  return { reference, display };
}

type Place = Pick<Scene, 'chart' | 'event'>;

export const add = ({ chart, event }: Place, key: string, display: string, resource: Resource): Link =>
  addShared(chart, `${chart.name}/${event.date}/${key}`, display, resource);

export function fail({ chart, event }: Place, problem: string): never {
  throw badInput(`${chart.name}.yaml, ${event.date}: ${problem}.`, 'Correct the story.');
}

/** A whole number from `low` to `high`, both included. */
export const between = (random: Random, low: number, high: number): number =>
  low + Math.floor(random() * (high - low + 1));
