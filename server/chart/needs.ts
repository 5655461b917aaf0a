import { z } from 'zod';
import { unique } from '../collections.ts';

/** The types that a scenario may declare, each with the types that it refers to and cannot be read without. */
export const supportingReads = {
  AllergyIntolerance: [],
  // A diagnosis with no date of its own counts from the end of its encounter.
  Condition: ['Encounter'],
  DocumentReference: ['Binary'],
  Encounter: [],
  MedicationRequest: ['Medication'],
  Observation: [],
  Procedure: [],
} as const satisfies Record<string, string[]>;

export type ChartType = keyof typeof supportingReads;

export const needSchema = z
  .strictObject({
    type: z.enum(Object.keys(supportingReads) as ChartType[]),
    /** Category codes, such as `laboratory`. */
    categories: z.array(z.string().min(1)).min(1).optional(),
    /** `code` or `system|code`, as in a FHIR token search. */
    codes: z.array(z.string().min(1)).min(1).optional(),
    /** Counted back from each index time. */
    lookBackDays: z.int().positive().optional(),
  })
  .refine(({ type, categories, codes }) => type !== 'Observation' || categories || codes, {
    message: 'Observation needs categories or codes',
  });

export type Need = z.infer<typeof needSchema>;

/** Every type that reading these needs may request; the SMART scopes are made from it. */
export const typesToRead = (needs: Need[]): string[] => [
  'Patient',
  ...unique(needs.flatMap(({ type }) => [type, ...supportingReads[type]])).sort(),
];

/** What a need or a gap picks by. Codes are `system|code`. */
export interface Coded {
  type: ChartType;
  categories: string[];
  codes: string[];
}

export const hasCode = (codes: string[], wanted: string[]): boolean =>
  codes.some((code) => wanted.includes(code) || wanted.includes(code.slice(code.indexOf('|') + 1)));

export const declares = (need: Need, { type, categories, codes }: Coded): boolean =>
  need.type === type &&
  (!need.categories || need.categories.some((category) => categories.includes(category))) &&
  (!need.codes || hasCode(codes, need.codes));
