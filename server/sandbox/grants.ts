import { ExpiringMap } from '../expiring-map.ts';
import { randomSecret } from '../random.ts';
import type { Clinician } from './clinicians.ts';

export interface Context {
  clinician: Clinician;
  patient: string | undefined;
  /** Whether the EHR's own patient banner is on screen. */
  hasBanner: boolean;
}

export interface Grant extends Context {
  /** The id of the client that it was given to. */
  client: string;
  scopes: string[];
}

export interface CodeGrant {
  grant: Grant;
  redirectUri: string;
  challenge: string;
  nonce: string | undefined;
}

/** Things that are held under a random secret for a time. */
export class Issued<T> extends ExpiringMap<T> {
  constructor(
    readonly seconds: number,
    now: () => number,
  ) {
    super({ lifetimeMs: seconds * 1000, limit: 10_000, now });
  }

  issue(value: T): string {
    const secret = randomSecret();
    this.set(secret, value);
    return secret;
  }
}

export const createGrants = (now: () => number, tokenSeconds: number) => ({
  launches: new Issued<Context>(600, now),
  codes: new Issued<CodeGrant>(60, now),
  accessTokens: new Issued<Grant>(tokenSeconds, now),
  refreshTokens: new Issued<Grant>(12 * 3600, now),
});

export type Grants = ReturnType<typeof createGrants>;
