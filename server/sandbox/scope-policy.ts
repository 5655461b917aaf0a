import { grantable } from './access.ts';
import type { Ehr } from './ehr.ts';

const V2_SCOPE = /\.c?r?u?d?s?(\?|$)/;

export const hasRefusedWildcard = ({ profile }: Ehr, asked: string[]): boolean =>
  profile.refusesWildcards && asked.some((scope) => scope.includes('*'));

/** What this server gives a clinician, or the backend client, of the scopes that were asked for. */
export const grantedScopes = ({ profile, withheldTypes }: Ehr, asked: string[], holder: string): string[] =>
  grantable(
    asked.filter((scope) => profile.scopeVersion === 2 || !V2_SCOPE.test(scope)),
    withheldTypes[holder] ?? [],
  );
