// Kept apart from the app's reading of scopes on purpose: each is the test of the other.
import { isCohortType } from './cohorts.ts';
import type { Grant } from './grants.ts';

export type Interaction = 'r' | 's';
/** Whether a token may have a resource of this patient, or one that is in no chart. */
export type Reach = (patient: string | undefined) => boolean;

const CONTEXT_SCOPES = ['openid', 'fhirUser', 'launch', 'launch/patient', 'online_access'];
const READ_SCOPE = /^(patient|user)\/([A-Z][A-Za-z]+|\*)\.(read|rs|r|s)$/;
/** Types that belong to no chart, and so need only their scope. */
const DIRECTORY_TYPES = ['Location', 'Medication', 'Organization', 'Practitioner', 'PractitionerRole'];

/** Leaves out what a read-only server without offline access cannot give. */
export const grantable = (asked: string[], withheldTypes: string[]): string[] =>
  asked.filter((scope) => {
    const type = READ_SCOPE.exec(scope)?.[2];
    return type ? !withheldTypes.includes(type) : CONTEXT_SCOPES.includes(scope);
  });

/** Says whose resources of a type a token may have. Null where no scope covers the type. */
export function reachOf(grant: Grant, type: string, interaction: Interaction): Reach | null {
  const levels = grant.scopes.flatMap((scope) => {
    const [, level, scopeType, permission = ''] = READ_SCOPE.exec(scope) ?? [];
    const permits = permission === 'read' || permission.includes(interaction);
    return permits && (scopeType === type || scopeType === '*') ? [level] : [];
  });
  const isUserLevel = levels.includes('user');
  if (!isUserLevel && (levels.length === 0 || !grant.patient)) return null;
  return (patient) => {
    if (patient === undefined) return DIRECTORY_TYPES.includes(type) || (isUserLevel && isCohortType(type));
    return isUserLevel ? grant.clinician.patients.has(patient) : patient === grant.patient;
  };
}
