/** A search that a server turns down for its form, whoever asks. */
export interface Requirement {
  /** One of these parameters must be given. */
  oneOf: string[];
  status: 400 | 403;
}

/** By resource type; `*` stands for the rest. */
type ByType<T> = Record<string, T>;

/** How one kind of server behaves. The vendors' follow their documentation and recorded sandbox traffic. */
export interface Profile {
  tokenSeconds: number;
  /** Whether the sign-in pages refuse to be shown in a frame. */
  refusesFrames: boolean;
  /** The newest scope syntax understood: 1 is `.read`; 2 adds `.rs`. */
  scopeVersion: 1 | 2;
  refusesWildcards: boolean;

  missingTypes?: string[];
  required?: ByType<Requirement>;
  /** Asking for one gives 400, and other searches leave their resources out. */
  unsupportedCategories?: ByType<string[]>;
  ignoredParameters?: ByType<string[]>;
  /** What becomes of a parameter such as `category:not`. */
  modifiers: 'applied' | 'ignored' | 'refused';
  /** Types on which `date` cannot go with `_lastUpdated`. */
  exclusiveDates?: string[];
  /** Types on which a two-sided `date` needs times. */
  timedRanges?: string[];
  /** Codes that are found only by asking for their panel. */
  panels?: Record<string, string[]>;

  /** Anything but `_offset` holds an opaque handle that lasts `pageSeconds`. */
  pageParameter: '_offset' | 'sessionID' | '-pageContext' | 'cursor';
  pageSeconds?: number;
  pageSizes?: ByType<{ usual: number; most: number }>;
  order?: ByType<'newest' | 'oldest'>;
  total: 'all' | 'page' | 'none';
  /** Epic's numbered issues, in failures and as an extra entry of every search. */
  hasIssueCodes?: boolean;
  /** A 403 has no body. */
  isTerse?: boolean;
  /** One in this many of a token's requests gets 429. */
  busyEvery?: number;
  /** A Binary needs the scope of the type that refers to it, and refuses `Accept: application/json`. */
  guardsBinaries?: boolean;

  /** How resources are rewritten; see dialects.ts. */
  dialects: Dialect[];
}

export type Dialect =
  | 'medication-references'
  | 'binary-notes'
  | 'absolute-attachments'
  | 'empty-attachments'
  | 'local-codings'
  | 'text-units'
  | 'no-last-updated'
  | 'long-ids';

export type ProfileName = 'standard' | 'epic' | 'oracle' | 'athena';

export const profiles: Record<ProfileName, Profile> = {
  standard: {
    tokenSeconds: 900,
    refusesFrames: false,
    scopeVersion: 2,
    refusesWildcards: false,
    modifiers: 'applied',
    pageParameter: '_offset',
    total: 'all',
    dialects: [],
  },
  epic: {
    tokenSeconds: 3600,
    refusesFrames: false,
    scopeVersion: 2,
    refusesWildcards: false,
    missingTypes: ['MedicationStatement'],
    required: {
      Observation: { oneOf: ['category', 'code'], status: 400 },
      CarePlan: { oneOf: ['category'], status: 400 },
      Patient: { oneOf: ['_id', 'identifier', 'birthdate'], status: 400 },
    },
    unsupportedCategories: { Observation: ['procedure', 'therapy', 'activity'] },
    ignoredParameters: { MedicationRequest: ['code'] },
    modifiers: 'ignored',
    pageParameter: 'sessionID',
    pageSeconds: 600,
    pageSizes: { '*': { usual: 100, most: 100 } },
    total: 'page',
    hasIssueCodes: true,
    isTerse: true,
    dialects: ['medication-references', 'binary-notes', 'no-last-updated', 'long-ids'],
  },
  oracle: {
    tokenSeconds: 570,
    refusesFrames: true,
    scopeVersion: 1,
    refusesWildcards: true,
    ignoredParameters: { Condition: ['date'], MedicationRequest: ['authoredon'] },
    modifiers: 'refused',
    exclusiveDates: ['Observation', 'DiagnosticReport'],
    timedRanges: ['DocumentReference', 'DiagnosticReport'],
    panels: { '85354-9': ['55284-4', '8480-6', '8462-4'] },
    pageParameter: '-pageContext',
    pageSeconds: 600,
    pageSizes: {
      '*': { usual: 50, most: 200 },
      DocumentReference: { usual: 10, most: 100 },
      DiagnosticReport: { usual: 10, most: 100 },
    },
    order: { Observation: 'newest', Encounter: 'oldest' },
    total: 'none',
    guardsBinaries: true,
    dialects: ['binary-notes', 'absolute-attachments', 'local-codings'],
  },
  athena: {
    tokenSeconds: 300,
    refusesFrames: false,
    scopeVersion: 2,
    refusesWildcards: false,
    required: { MedicationRequest: { oneOf: ['intent'], status: 403 } },
    modifiers: 'ignored',
    pageParameter: 'cursor',
    pageSeconds: 600,
    pageSizes: { '*': { usual: 100, most: 100 } },
    total: 'none',
    busyEvery: 40,
    dialects: ['text-units', 'empty-attachments'],
  },
};
