import type { RequestHandler } from 'express';
import { rateLimit, type Options } from 'express-rate-limit';

/** `whose` completes "Too many …". Without a key, requests count by address, and IPv6 ones by network. */
export const perMinute = (
  limit: number,
  whose: string,
  keyGenerator?: Options['keyGenerator'],
): RequestHandler =>
  rateLimit({
    windowMs: 60_000,
    limit,
    keyGenerator,
    standardHeaders: true,
    legacyHeaders: false,
    // Its checks would write request headers to the log.
    validate: false,
    message: { code: 'unavailable', problem: `Too many ${whose}.`, remedy: 'Wait a minute and try again.' },
  });
