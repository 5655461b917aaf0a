// Kept apart from the app's reading of scopes on purpose: each is the test of the other.
import type { Request } from 'express';
import { isCohortType } from './cohorts.ts';
import type { Grant, Grants } from './grants.ts';
import { Refusal } from './outcomes.ts';

export type Interaction = 'r' | 's';
/** Whether a token may have a resource of this patient, or one that is in no chart. */
export type Reach = (patient: string | undefined) => boolean;

export const READ_SCOPE = /^(patient|user)\/([A-Z][A-Za-z]+|\*)\.(read|rs|r|s)$/;
/** Types that belong to no chart, and so need only their scope. */
const DIRECTORY_TYPES = ['Location', 'Medication', 'Organization', 'Practitioner', 'PractitionerRole'];

export function grantOf({ headers }: Pick<Request, 'headers'>, { accessTokens }: Grants): Grant {
  const grant = accessTokens.get(/^Bearer (.+)$/i.exec(headers.authorization ?? '')?.[1] ?? '');
  if (grant) return grant;
  throw new Refusal(401, 'login', 'The access token is missing or has expired.', {
    headers: { 'www-authenticate': 'Bearer error="invalid_token"' },
  });
}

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
