import { READ_SCOPE } from './access.ts';
import type { Ehr } from './ehr.ts';

const CONTEXT_SCOPES = ['openid', 'fhirUser', 'launch', 'launch/patient', 'online_access'];
const V2_SCOPE = /\.c?r?u?d?s?(\?|$)/;

export const hasRefusedWildcard = ({ profile }: Ehr, asked: string[]): boolean =>
  profile.refusesWildcards && asked.some((scope) => scope.includes('*'));

/** Of the scopes asked for, those that a read-only server without offline access gives this clinician or client. */
export const grantedScopes = ({ profile, withheldTypes }: Ehr, asked: string[], holder: string): string[] =>
  asked.filter((scope) => {
    const type = READ_SCOPE.exec(scope)?.[2];
    if (!type) return CONTEXT_SCOPES.includes(scope);
    return (profile.scopeVersion === 2 || !V2_SCOPE.test(scope)) && !withheldTypes[holder]?.includes(type);
  });
