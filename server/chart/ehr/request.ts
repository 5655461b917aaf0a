import { setImmediate as nextTurn, setTimeout as sleep } from 'node:timers/promises';
import { UserError } from '../../errors.ts';
import { retryAfterMs } from '../../retry-after.ts';
import type { FhirConnection } from './connection.ts';
import { referenceKey } from '../datatypes.ts';
import { isObject, jsonOrNothing } from '../../json.ts';

const ATTEMPTS = 4;
const LONGEST_WAIT = 30_000;
const MAX_BODY_MB = 64;
export const TRANSIENT = [429, 502, 503, 504];

/** Reasons never quote the server, whose messages can name the patient. */
export interface Failure {
  /**
   * `refused` is the server's decision, on the token or on the form of the request. `partial` is an answer with
   * something left out. `outage` says nothing about what this token may read.
   */
  kind: 'refused' | 'partial' | 'outage';
  reason: string;
  status?: number;
  /** Whether the server said that the token is at fault, so that asking another way is pointless. */
  blamesToken?: boolean;
}

export type Fetched = { body: Record<string, unknown>; failure?: undefined } | { failure: Failure };

export const outage = (reason: string): { failure: Failure } => ({ failure: { kind: 'outage', reason } });

export const noAnswer = ({ reason }: Failure): UserError =>
  new UserError('unavailable', `The EHR gave no answer: ${reason}.`, 'Try again in a moment.');

/** Why a read did not give the resource that was wanted. */
export const reasonOf = ({ failure }: Fetched): string => failure?.reason ?? 'the server sent something else';

/** A server that asks one request to wait is asking them all. */
const pauses = new WeakMap<FhirConnection, number>();

const UNREACHABLE = 'the server could not be reached';

/** Servers that a request gave up on. Until one answers, the hundreds of requests behind it are each tried once. */
const down = new WeakSet<FhirConnection>();

let lastTurn = Promise.resolve();

/** Dozens of answers can arrive at once. Each is read in its own turn of the event loop, between users' requests. */
const ownTurn = (): Promise<void> => (lastTurn = lastTurn.then(() => nextTurn()));

async function bodyOf(response: Response, url: string): Promise<Fetched> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of response.body ?? []) {
    size += chunk.length;
    if (size > MAX_BODY_MB * 2 ** 20) return outage(`the answer was over ${MAX_BODY_MB} MB`);
    chunks.push(chunk);
  }
  await ownTurn();
  const bytes = Buffer.concat(chunks);
  const body = jsonOrNothing(new TextDecoder().decode(bytes));
  if (isObject(body)) return { body };
  // Some servers send a Binary's content itself, whatever was asked for.
  const [type, id] = referenceKey(url).split('/');
  const contentType = response.headers.get('content-type');
  return type === 'Binary' && contentType
    ? { body: { resourceType: type, id, contentType, data: bytes.toString('base64') } }
    : outage('the answer was not FHIR JSON');
}

function refusal({ status, headers }: Response): Failure {
  // Epic's 403 can have no body, and say this only in the header.
  const blamesToken = status === 401 || /insufficient_scope/.test(headers.get('www-authenticate') ?? '');
  return { kind: 'refused', reason: `the server refused (HTTP ${status})`, status, blamesToken };
}

/** What one request came to. With `retry`, the fault may pass. */
type Attempt = Fetched & { retry?: { afterMs?: number } };

async function attemptOnce(connection: FhirConnection, url: string, signal?: AbortSignal): Promise<Attempt> {
  const began = performance.now();
  try {
    const response = await connection.get(url, { signal });
    if (response.ok) return await bodyOf(response, url);
    await response.body?.cancel();
    const { status, headers } = response;
    if (status >= 400 && status < 500 && status !== 408 && status !== 429)
      return { failure: refusal(response) };
    const failed = outage(`the server ${status === 429 ? 'was too busy' : 'failed'} (HTTP ${status})`);
    const afterMs = retryAfterMs((name) => headers.get(name));
    return TRANSIENT.includes(status) ? { ...failed, retry: { afterMs } } : failed;
  } catch (error) {
    const code = error instanceof UserError ? error.code : undefined;
    if (signal?.aborted || code === 'signed-out') throw error;
    if (code === 'forbidden') return outage('a link led outside the server');
    // A dropped connection is worth another try. A request that ran out of time would take as long again.
    const mayPass = performance.now() - began < LONGEST_WAIT && !down.has(connection);
    return mayPass ? { ...outage(UNREACHABLE), retry: {} } : outage(UNREACHABLE);
  }
}

/** Rejects only if aborted or signed out. */
export async function fetchResource(
  connection: FhirConnection,
  url: string,
  signal?: AbortSignal,
): Promise<Fetched> {
  for (let attempt = 1; ; attempt += 1) {
    const pause = (pauses.get(connection) ?? 0) - performance.now();
    if (pause > 0) await sleep(pause, undefined, { signal });
    const { retry, ...fetched } = await attemptOnce(connection, url, signal);
    const wait = retry?.afterMs ?? 200 * 2 ** attempt;
    if (!retry || attempt === ATTEMPTS || wait > LONGEST_WAIT) {
      if (fetched.failure?.reason === UNREACHABLE) down.add(connection);
      else down.delete(connection);
      return fetched;
    }
    pauses.set(connection, Math.max(pauses.get(connection) ?? 0, performance.now() + wait));
  }
}

const patientUrl = (patientId: string): string => `Patient/${encodeURIComponent(patientId)}`;

/** An outage is not the EHR's answer. */
export function requireAnswer(failure: Failure | undefined): void {
  if (failure?.kind === 'outage') throw noAnswer(failure);
}

/** `patient` is null where the server refused, or sent anything else. */
export async function fetchPatient(connection: FhirConnection, id: string, signal?: AbortSignal) {
  const read = await fetchResource(connection, patientUrl(id), signal);
  requireAnswer(read.failure);
  const isAskedFor = !read.failure && read.body.resourceType === 'Patient' && read.body.id === id;
  return { read, patient: isAskedFor ? read.body : null };
}
