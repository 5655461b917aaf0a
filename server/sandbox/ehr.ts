import type { Request } from 'express';
import type { Charts } from './charts.ts';
import type { Clinician } from './clinicians.ts';

/** What the sandbox's routes share. */
export interface Ehr {
  url: string;
  /** The FHIR base. */
  iss: string;
  charts: Charts;
  clinicians: Clinician[];
  client: { id: string; launchUrl: string; redirectUris: string[] };
  now: () => number;
}

export const clinicianOf = (ehr: Ehr, id: string | null): Clinician | undefined =>
  ehr.clinicians.find((clinician) => clinician.id === id);

export const queryOf = (request: Request): URLSearchParams =>
  new URL(request.originalUrl, 'http://unused.invalid').searchParams;
