import type { z } from 'zod';
import type { RawResource } from '../files.ts';
import type { Coded } from '../needs.ts';
import { whenOver, type Time } from '../time.ts';
import type { Change, ChartEvent } from '../timeline.ts';

export type DropReason =
  | 'not declared'
  | 'another patient'
  | 'duplicate'
  | 'restricted'
  | 'entered in error'
  | 'refuted'
  | 'not done'
  | 'no value'
  | 'visit not over'
  | 'undated'
  | 'malformed';

export type Fact = Omit<ChartEvent, keyof Coded | 'source'>;

/** Finds a supporting resource by the reference that `refersTo` gave. */
export type Lookup = (reference: string) => unknown;

export interface Reading extends Omit<Coded, 'type'> {
  refersTo: string[];
  read(lookup: Lookup): Fact | DropReason | Promise<Fact | DropReason>;
}

export interface Reader {
  /** The search parameters behind a need's categories and codes. */
  search: { category: string; code: string };
  /** Undefined if the resource is malformed. */
  open(resource: RawResource): Reading | undefined;
}

export function defineReader<T>(definition: {
  schema: z.ZodType<T>;
  search?: Partial<Reader['search']>;
  coded(resource: T): Omit<Coded, 'type'>;
  /** References to the supporting resources that `read` will look up. */
  refersTo?(resource: T): (string | undefined)[];
  read(resource: T, lookup: Lookup): Fact | DropReason | Promise<Fact | DropReason>;
}): Reader {
  return {
    search: { category: 'category', code: 'code', ...definition.search },
    open(raw) {
      const { data } = definition.schema.safeParse(raw);
      if (!data) return undefined;
      return {
        ...definition.coded(data),
        refersTo: (definition.refersTo?.(data) ?? []).filter((url) => url !== undefined),
        read: (lookup) => definition.read(data, lookup),
      };
    },
  };
}

/** Statuses and verification statuses under which a resource states no fact. */
const NOT_FACTS = new Map<string | undefined, DropReason>([
  ['entered-in-error', 'entered in error'],
  ['refuted', 'refuted'],
  ['not-done', 'not done'],
  ['cancelled', 'not done'],
  ['draft', 'not done'],
  ['planned', 'not done'],
  ['preparation', 'not done'],
]);

export const whyNoFact = (...statuses: (string | undefined)[]): DropReason | undefined =>
  statuses.map((status) => NOT_FACTS.get(status)).find(Boolean);

export const ended = (end: Time | undefined, more: Pick<Change, 'text' | 'reasons'> = {}): Change[] =>
  end ? [{ kind: 'ended', happened: end, known: whenOver(end), ...more }] : [];
