import { unique } from '../collections.ts';
import { UserError } from '../errors.ts';

/** Whose charts a token reaches: the patient in context, or all that the user may read. */
export type Access = 'patient' | 'user';

interface ScopeRequest {
  types: string[];
  access: Access;
  isEhrLaunch: boolean;
  /** From the EHR's discovery document. */
  capabilities: string[];
}

export function scopesToAsk({ types, access, isEhrLaunch, capabilities }: ScopeRequest): string[] {
  if (!types.every((type) => /^[A-Z][A-Za-z]+$/.test(type)))
    throw new UserError('bad-input', 'Access is asked for by resource type only.', 'Name each type.');
  const standaloneContext = access === 'patient' ? ['launch/patient'] : [];
  const permission = capabilities.includes('permission-v2') ? 'rs' : 'read';
  return [
    ...(isEhrLaunch ? ['launch'] : standaloneContext),
    'openid',
    'fhirUser',
    'online_access',
    ...unique(types).map((type) => `${access}/${type}.${permission}`),
  ];
}

const RESOURCE_SCOPE = /^(patient|user)\/(\w+|\*)\.(read|\*|c?r?u?d?s?)$/;
/** These are fetched by id, so permission to search adds nothing. */
const READ_BY_ID = ['Patient', 'Medication', 'Binary'];

/**
 * Compares by meaning, since a grant may be wider, split or in the other version's syntax.
 * A scope narrowed by a query does not cover its whole type, and so does not count.
 */
export function coversType(granted: string[], type: string, hasPatient: boolean): boolean {
  const letters = granted
    .map((scope) => {
      const [, access, scopeType, permission = ''] = RESOURCE_SCOPE.exec(scope) ?? [];
      if ((scopeType !== type && scopeType !== '*') || (access === 'patient' && !hasPatient)) return '';
      return permission === 'read' || permission === '*' ? 'rs' : permission;
    })
    .join('');
  return letters.includes('r') && (letters.includes('s') || READ_BY_ID.includes(type));
}
