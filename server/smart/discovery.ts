import { z } from 'zod';
import { UserError } from '../errors.ts';
import type { EhrConfig } from './ehr-config.ts';
import { endpointSchema, withoutEndSlash } from './ehr-urls.ts';
import { MAX_DOCUMENT_BYTES } from '../chart/ehr/transport.ts';

/** Gives the JSON at a URL, or null where the server has none there. Rejects on an outage. */
export type ReadPublished = (url: string, maxBytes: number) => Promise<unknown>;

/** A CapabilityStatement lists every search parameter of every type. */
const MAX_METADATA_BYTES = 20_000_000;
const OAUTH_URIS = 'http://fhir-registry.smarthealthit.org/StructureDefinition/oauth-uris';

const discoverySchema = (ehr: EhrConfig) =>
  z.object({
    /** A server for backend clients only has none. */
    authorization_endpoint: endpointSchema(ehr).optional(),
    token_endpoint: endpointSchema(ehr),
    issuer: endpointSchema(ehr).optional(),
    jwks_uri: endpointSchema(ehr).optional(),
    capabilities: z.array(z.string()).catch([]),
    scopes_supported: z.array(z.string()).catch([]),
  });

export type Discovery = z.infer<ReturnType<typeof discoverySchema>>;

const extensionSchema = z.object({
  url: z.string(),
  extension: z.array(z.object({ url: z.string(), valueUri: z.string().optional() })).catch([]),
});
const metadataSchema = z.object({
  rest: z.array(z.object({ security: z.object({ extension: z.array(extensionSchema) }).optional() })),
});

function endpointsIn(metadata: unknown): object {
  const uris = metadataSchema
    .safeParse(metadata)
    .data?.rest[0]?.security?.extension.find(({ url }) => url === OAUTH_URIS)?.extension;
  const named = (name: string): string | undefined => uris?.find(({ url }) => url === name)?.valueUri;
  return { authorization_endpoint: named('authorize'), token_endpoint: named('token') };
}

export const undiscovered = (ehr: EhrConfig): UserError =>
  new UserError(
    'unavailable',
    `${ehr.iss} did not say how to sign in (.well-known/smart-configuration or metadata).`,
    'Check that the EHR is running and supports SMART on FHIR, and try again.',
  );

/** Whether an HTTP status means that a document is not published, rather than that the server is down. */
export const isAbsent = (status: number): boolean => status < 500 && status !== 408 && status !== 429;

/** https://hl7.org/fhir/smart-app-launch/conformance.html; SMART 1 servers publish only in /metadata. */
export async function discover(ehr: EhrConfig, read: ReadPublished): Promise<Discovery> {
  const base = withoutEndSlash(ehr.iss);
  try {
    const document = await read(`${base}/.well-known/smart-configuration`, MAX_DOCUMENT_BYTES);
    const isPublished = z.object({ token_endpoint: z.string() }).safeParse(document).success;
    return discoverySchema(ehr).parse(
      isPublished ? document : endpointsIn(await read(`${base}/metadata`, MAX_METADATA_BYTES)),
    );
  } catch {
    throw undiscovered(ehr);
  }
}
