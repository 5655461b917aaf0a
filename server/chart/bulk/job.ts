// https://hl7.org/fhir/uv/bulkdata/export.html#request-flow
import { setTimeout as delay } from 'node:timers/promises';
import { z } from 'zod';
import { UserError } from '../../errors.ts';
import { retryAfterMs } from '../../retry-after.ts';
import type { FhirConnection } from '../ehr/connection.ts';
import { TRANSIENT } from '../ehr/request.ts';
import { DAY } from '../time.ts';
import { jsonOrNothing } from '../../json.ts';

/** A backend client's access to one server. The token stays with whoever implements this. */
export interface ExportConnection extends FhirConnection {
  /** Whether the grant covers all of a type, or all of these categories of it. */
  canRead(type: string, categories?: string[]): boolean;
  /** With the token. Rejects, before anything is sent, a URL on another origin than the base. */
  request(
    url: URL,
    init: { method?: string; headers: Record<string, string>; signal?: AbortSignal },
  ): Promise<Response>;
  download(url: URL, options: { needsToken: boolean; signal?: AbortSignal }): Promise<Response>;
}

export interface JobOptions {
  signal?: AbortSignal;
  /** Never quotes the server. */
  onProgress?: (message: string) => void;
  sleep?: (ms: number) => Promise<unknown>;
}

const ATTEMPTS = 5;
const SHORTEST_WAIT = 250;
const LONGEST_BACK_OFF = 60_000;
const LONGEST_WAIT = DAY;

const fileUrl = z.url().transform((url) => new URL(url));
const problemFiles = z.array(z.object({ url: fileUrl })).nullish();
const manifestSchema = z
  .object({
    requiresAccessToken: z.union([z.boolean(), z.stringbool()]).default(false),
    output: z.array(z.object({ type: z.string(), url: fileUrl })).default([]),
    error: problemFiles,
    /** The next version's name for `error`. */
    outcome: problemFiles,
  })
  .transform(({ error, outcome, ...rest }) => ({
    ...rest,
    problems: [...(error ?? []), ...(outcome ?? [])],
  }));

export type Manifest = z.infer<typeof manifestSchema>;

const REMEDIES: Record<number, string> = {
  401: 'Check that the backend client is enabled at the EHR.',
  403: 'Check that the backend client may export these patients and resource types.',
  404: 'Check the URL. Many EHRs export only a Group: add /Group/ID to the FHIR base.',
  429: 'Another export may be running for this client. Try again once it has ended.',
};

const failed = (what: string, status: number): UserError =>
  new UserError(
    'unavailable',
    `The EHR ${what} (HTTP ${status}).`,
    REMEDIES[status] ?? 'Check that it offers Bulk Data for these patients, and try again.',
  );

/** Waits as Retry-After says; else twice as long each time. */
async function pause(headers: Headers | undefined, attempt: number, options: JobOptions): Promise<void> {
  const { signal, onProgress, sleep = (ms) => delay(ms, undefined, { signal }) } = options;
  const asked = retryAfterMs((name) => headers?.get(name));
  const backOff = Math.min(1000 * 2 ** attempt, LONGEST_BACK_OFF);
  const ms = asked === undefined ? backOff : Math.min(Math.max(asked, SHORTEST_WAIT), LONGEST_WAIT);
  onProgress?.(`Waiting ${Math.ceil(ms / 1000)} s for the EHR.`);
  await sleep(ms);
}

/** Tries again after a passing fault, since losing an export can cost hours. */
export async function persistently(send: () => Promise<Response>, options: JobOptions): Promise<Response> {
  for (let attempt = 0; attempt < ATTEMPTS - 1; attempt += 1) {
    const response = await send().catch((error: unknown) => {
      if (!(error instanceof UserError && error.code === 'unavailable')) throw error;
    });
    if (response && !TRANSIENT.includes(response.status)) return response;
    await response?.body?.cancel();
    await pause(response?.headers, attempt, options);
  }
  return send();
}

/** Starts the first of the requests that the server understands, and gives its status URL. */
export async function startExport(
  connection: ExportConnection,
  [path, ...plainer]: string[],
  options: JobOptions,
): Promise<URL> {
  const url = new URL(`${connection.baseUrl}/${path}`);
  const headers = { accept: 'application/fhir+json', prefer: 'respond-async' };
  const response = await persistently(
    () => connection.request(url, { headers, signal: options.signal }),
    options,
  );
  await response.body?.cancel();
  const location = response.headers.get('content-location');
  const statusUrl = response.status === 202 && location && URL.parse(location, url);
  if (statusUrl) return statusUrl;
  if ([400, 422, 501].includes(response.status) && plainer.length > 0)
    return startExport(connection, plainer, options);
  throw failed('did not start the export', response.status);
}

export async function awaitManifest(
  connection: ExportConnection,
  statusUrl: URL,
  options: JobOptions,
): Promise<Manifest> {
  const init = { headers: { accept: 'application/json' }, signal: options.signal };
  for (let poll = 0; ; poll += 1) {
    const response = await persistently(() => connection.request(statusUrl, init), options);
    if (response.status === 200) {
      const manifest = manifestSchema.safeParse(jsonOrNothing(await response.text().catch(() => ''))).data;
      if (manifest) return manifest;
      throw failed('answered with no list of files', response.status);
    }
    await response.body?.cancel();
    if (response.status !== 202 && response.status !== 429)
      throw new UserError(
        'unavailable',
        `The export failed at the EHR (HTTP ${response.status}).`,
        'Try again. If it recurs, ask the EHR administrator for the log of the job.',
      );
    await pause(response.headers, poll, options);
  }
}

/** Cancels the job, or lets the server erase its files. Some refuse a new export while the last one stands. */
export async function deleteExport(
  connection: ExportConnection,
  statusUrl: URL,
  options: JobOptions,
): Promise<void> {
  const response = await connection
    .request(statusUrl, { method: 'DELETE', headers: {} })
    .catch(() => undefined);
  await response?.body?.cancel();
  if (!response?.ok)
    options.onProgress?.('The EHR did not delete the export, and keeps it until it expires.');
}
