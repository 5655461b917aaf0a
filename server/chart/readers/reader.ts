import { z } from 'zod';
import type { RawResource } from '../files.ts';
import type { Coded } from '../needs.ts';
import { whenOver, type Time } from '../time.ts';
import type { Change, ChartEvent } from '../timeline.ts';
import { period } from '../datatypes.ts';

export type DropReason =
  | 'not declared'
  | 'another patient'
  | 'duplicate'
  | 'restricted'
  | 'entered in error'
  | 'refuted'
  | 'not done'
  | 'no value'
  | 'no information'
  | 'visit not over'
  | 'undated'
  | 'malformed';

export interface Fact extends Omit<ChartEvent, 'type' | 'categories' | 'codes' | 'source'> {
  /** People whom a document's header names, for the scrubber. */
  names?: string[];
  /** `Type/id` of the entry without whose name this one's says little, as an antibiotic's without the organism. */
  namedAfter?: string;
}

/** Finds a supporting resource by the reference that `refersTo` gave. */
export type Lookup = (reference: string) => unknown;

type Codes = Pick<Coded, 'categories' | 'codes'>;
type Read = Fact | DropReason | Promise<Fact | DropReason>;

export interface Reading extends Codes {
  /** Set where its status says that it states no fact. */
  dropped: DropReason | undefined;
  refersTo: string[];
  read(lookup: Lookup): Read;
}

export interface Reader {
  /** The search parameters behind a need's categories and codes. */
  search: { category: string; code: string };
  /** Undefined if the resource is malformed. */
  open(resource: RawResource): Reading | undefined;
}

/** Statuses under which a record never was true. Every other status is today's, and is ignored. */
const RETRACTED = new Map<string | undefined, DropReason>([
  ['entered-in-error', 'entered in error'],
  ['refuted', 'refuted'],
]);

export function defineReader<T>(definition: {
  schema: z.ZodType<T>;
  search?: Partial<Reader['search']>;
  coded(resource: NoInfer<T>): Codes;
  statuses(resource: NoInfer<T>): (string | undefined)[];
  /**
   * Statuses under which the thing had not happened at any earlier time either. An order that is cancelled
   * today was live once, so that is not one of them.
   */
  notDone?: string[];
  /** References to the supporting resources that `read` will look up. */
  refersTo?(resource: NoInfer<T>): (string | undefined)[];
  read(resource: T, lookup: Lookup): Read;
}): Reader {
  let compiled: z.ZodType<T> | undefined;
  return {
    search: { category: 'category', code: 'code', ...definition.search },
    open(raw) {
      compiled ??= z.compile(definition.schema);
      const { data } = compiled.safeParse(raw);
      if (!data) return undefined;
      const statuses = definition.statuses(data);
      const retracted = statuses.map((status) => RETRACTED.get(status)).find(Boolean);
      const isNotDone = definition.notDone?.some((status) => statuses.includes(status));
      return {
        ...definition.coded(data),
        dropped: retracted ?? (isNotDone ? 'not done' : undefined),
        refersTo: (definition.refersTo?.(data) ?? []).filter((url) => url !== undefined),
        read: (lookup) => definition.read(data, lookup),
      };
    },
  };
}

export const ownStatus = ({ status }: { status?: string }): (string | undefined)[] => [status];

export const ended = (end: Time | undefined, more: Pick<Change, 'text' | 'reasons'> = {}): Change[] =>
  end ? [{ kind: 'ended', happened: end, known: whenOver(end), ...more }] : [];

const visit = z.object({ period });

/** For what is written up or coded after discharge. Undefined if the visit cannot be found. */
export function endOfVisit(
  link: { reference?: string } | undefined,
  lookup: Lookup,
): Time | 'visit not over' | undefined {
  const found = visit.safeParse(lookup(link?.reference ?? '')).data?.period;
  return found?.end ?? (found?.start && 'visit not over');
}
