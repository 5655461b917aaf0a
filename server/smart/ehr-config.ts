import { z } from 'zod';

// The patterns keep a secret or a key that was pasted here out of later messages.
const secretName = z
  .string()
  .regex(/^[A-Z_][A-Z\d_]*$/, 'give the name of an environment variable, not the secret itself');
const keyFile = z.string().regex(/^(?!\s*(-----|\{)).+$/, 'give the path of a file, not the key itself');
/** The `kid` that the EHR knows the key by, where that is not the JWK's own or its thumbprint. */
const keyId = z.string().min(1).optional();

export const ehrConfigSchema = z
  .strictObject({
    iss: z.url({ protocol: /^https?$/ }),
    name: z.string().optional(),
    /** The app's registration. Without it, the EHR serves the command line only. */
    clientId: z.string().optional(),
    clientSecretEnv: secretName.optional(),
    privateKeyFile: keyFile.optional(),
    keyId,
    /** The command line's registration, for Backend Services. */
    backend: z.strictObject({ clientId: z.string(), privateKeyFile: keyFile, keyId }).optional(),
    /** Overrides what discovery suggests. */
    scopeVersion: z.enum(['v1', 'v2']).optional(),
    /** For an EHR whose sign-in refuses to run in a frame. */
    signInWindow: z.boolean().default(false),
    idleMinutes: z.number().positive().max(1440).default(30),
    /** The providers that this EHR's chart text may be sent to. */
    providers: z.array(z.string()).default([]),
    /** Origins that may show the app in a frame, besides the origin of `iss`. */
    frameAncestors: z.array(z.url()).default([]),
  })
  .refine(({ clientId, backend }) => clientId ?? backend, {
    path: ['clientId'],
    message: 'give the id under which the EHR registered Chartjury',
  })
  .refine(({ clientSecretEnv, privateKeyFile }) => !(clientSecretEnv && privateKeyFile), {
    path: ['clientSecretEnv'],
    message: 'a client has a secret or a private key, not both',
  });

export type EhrConfig = z.infer<typeof ehrConfigSchema>;
