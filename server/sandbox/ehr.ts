import type { Request } from 'express';
import type { Charts } from './charts.ts';
import type { Clinician } from './clinicians.ts';
import type { Profile } from './profiles.ts';

/** What the sandbox's routes share. */
export interface Ehr {
  url: string;
  /** The FHIR base. */
  iss: string;
  charts: Charts;
  clinicians: Clinician[];
  profile: Profile;
  /** By clinician or backend client id, the resource types whose scopes are not granted. */
  withheldTypes: Record<string, string[]>;
  /** Where the app is, whichever client it signs in as. */
  client: { launchUrl: string; redirectUris: string[] };
  now: () => number;
}

export const clinicianOf = (ehr: Ehr, id: string | null): Clinician | undefined =>
  ehr.clinicians.find((clinician) => clinician.id === id);

export const queryOf = (request: Request): URLSearchParams =>
  new URL(request.originalUrl, 'http://unused.invalid').searchParams;
