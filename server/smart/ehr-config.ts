import { z } from 'zod';

export const ehrConfigSchema = z.strictObject({
  iss: z.url({ protocol: /^https?$/ }),
  name: z.string().optional(),
  clientId: z.string(),
  /** The providers that this EHR's chart text may be sent to. */
  providers: z.array(z.string()).default([]),
  /** Origins that may show the app in a frame, besides the origin of `iss`. */
  frameAncestors: z.array(z.url()).default([]),
});

export type EhrConfig = z.infer<typeof ehrConfigSchema>;
