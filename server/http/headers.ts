import type { RequestHandler, Response } from 'express';
import helmet from 'helmet';
import { randomSecret } from '../random.ts';
import type { EhrConfig } from '../smart/ehr-config.ts';

/** The page may talk to this server alone, may be framed by the configured EHRs alone, and is never cached. */
export function securityHeaders(ehrs: EhrConfig[]): RequestHandler[] {
  const framers = ehrs.flatMap(({ iss, frameAncestors }) => [iss, ...frameAncestors]);
  return [
    (_request, response, next) => {
      response.locals.nonce = randomSecret();
      response.setHeader('Cache-Control', 'no-store');
      next();
    },
    helmet({
      contentSecurityPolicy: {
        useDefaults: false,
        directives: {
          defaultSrc: ["'none'"],
          scriptSrc: ["'self'"],
          connectSrc: ["'self'"],
          imgSrc: ["'self'"],
          styleSrc: ["'self'", (_request, response) => `'nonce-${(response as Response).locals.nonce}'`],
          baseUri: ["'none'"],
          formAction: ["'none'"],
          frameAncestors: ["'self'", ...framers.map((url) => new URL(url).origin)],
        },
      },
      // It would forbid the frames that frame-ancestors allows.
      xFrameOptions: false,
    }),
  ];
}
