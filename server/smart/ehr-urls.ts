import { z } from 'zod';
import type { EhrConfig } from './ehr-config.ts';

export const withoutEndSlash = (url: string): string => url.replace(/\/$/, '');

/** An EHR reached over TLS may not send codes or tokens over plain HTTP. */
export const endpointSchema = (ehr: EhrConfig): z.ZodURL =>
  z.url({ protocol: new URL(ehr.iss).protocol === 'https:' ? /^https$/ : /^https?$/ });
