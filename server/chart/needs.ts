import { z } from 'zod';
import { unique } from '../collections.ts';

/** The types that a scenario may declare, each with the types that it refers to and cannot be read without. */
const supportingReads = {
  AllergyIntolerance: [],
  Appointment: [],
  CarePlan: [],
  Claim: [],
  Communication: ['Binary'],
  // What is coded or written up after discharge counts from the end of its encounter.
  Condition: ['Encounter'],
  DiagnosticReport: ['Binary', 'Encounter'],
  DocumentReference: ['Binary'],
  Encounter: [],
  Immunization: [],
  Media: ['Binary'],
  MedicationAdministration: ['Medication'],
  MedicationRequest: ['Medication'],
  MedicationStatement: ['Medication'],
  Observation: [],
  Procedure: ['Encounter'],
  ServiceRequest: [],
} as const satisfies Record<string, string[]>;

export type ChartType = keyof typeof supportingReads;

/** FHIR R4 has no such search, or, for a drug's code, one that misses every drug given by reference. */
const NOT_SEARCHABLE: Record<'categories' | 'codes', ChartType[]> = {
  categories: ['Claim', 'Immunization', 'MedicationAdministration'],
  codes: [
    'CarePlan',
    'Claim',
    'Communication',
    'MedicationAdministration',
    'MedicationRequest',
    'MedicationStatement',
  ],
};

export const needSchema = z
  .strictObject({
    type: z.enum(Object.keys(supportingReads) as ChartType[]),
    /** Category codes, such as `laboratory`. */
    categories: z.array(z.string().min(1)).min(1).optional(),
    /** `code` or `system|code`, as in a FHIR token search. */
    codes: z.array(z.string().min(1)).min(1).optional(),
    /** Counted back from each index time. */
    lookBackDays: z.int().positive().optional(),
    /** Read for the reference or the index time alone, and never shown. */
    hidden: z.boolean().optional(),
    /** Also takes restricted records, such as psychotherapy notes. */
    includeRestricted: z.boolean().optional(),
    /** Also takes the pictures of a report or a note. A Media always gives its own. */
    images: z.boolean().optional(),
  })
  .refine(({ type, categories, codes }) => type !== 'Observation' || categories || codes, {
    message: 'Observation needs categories or codes',
  })
  .refine(
    ({ type, images }) => !images || ['DiagnosticReport', 'DocumentReference', 'Media'].includes(type),
    {
      path: ['images'],
      message: 'Only DiagnosticReport, DocumentReference and Media have images',
    },
  )
  .superRefine((need, context) => {
    for (const field of ['categories', 'codes'] as const)
      if (need[field] && NOT_SEARCHABLE[field].includes(need.type))
        context.addIssue({
          code: 'custom',
          path: [field],
          message: `${need.type} cannot be narrowed by ${field}`,
        });
  });

export type Need = z.infer<typeof needSchema>;

export const wantsImages = ({ type, images }: Need): boolean => type === 'Media' || !!images;

/** The types that entries of this type may lead to, under these needs. */
export const supportFor = (needs: Need[], type: ChartType): string[] => [
  ...supportingReads[type],
  ...(type === 'DiagnosticReport' && needs.some((need) => need.type === type && need.images)
    ? ['Media']
    : []),
];

/** Every type that reading these needs may request; the SMART scopes are made from it. */
export const typesToRead = (needs: Need[]): string[] => [
  'Patient',
  ...unique(needs.flatMap(({ type }) => [type, ...supportFor(needs, type)])).sort(),
];

/** What a need or a gap picks by. Codes are `system|code`. */
export interface Coded {
  type: ChartType;
  categories: string[];
  codes: string[];
  restricted?: boolean;
}

export const withoutSystem = (code: string): string => code.slice(code.indexOf('|') + 1);

export const hasCode = (codes: string[], wanted: string[]): boolean =>
  codes.some((code) => wanted.includes(code) || wanted.includes(withoutSystem(code)));

export const declares = (need: Need, { type, categories, codes, restricted }: Coded): boolean =>
  need.type === type &&
  (!restricted || !!need.includeRestricted) &&
  (!need.categories || need.categories.some((category) => categories.includes(category))) &&
  (!need.codes || hasCode(codes, need.codes));

export const isDeclared = (needs: Need[], coded: Coded): boolean =>
  needs.some((need) => declares(need, coded));

export const declaresImages = (needs: Need[], coded: Coded): boolean =>
  needs.some((need) => wantsImages(need) && declares(need, coded));
