import { setTimeout as sleep } from 'node:timers/promises';
import { groupBy, unique } from '../collections.ts';
import { UserError } from '../errors.ts';
import type { FhirConnection } from './connection.ts';
import { isObject, parseJson, resourcesIn, type RawResource } from './files.ts';
import type { Need } from './needs.ts';
import { readers } from './readers/index.ts';

const ATTEMPTS = 3;
const LONGEST_WAIT = 30_000;
const MAX_PAGES = 5_000;

/** `refused` is the server's decision; `outage` says nothing about what this token may read. */
interface Failure {
  kind: 'refused' | 'outage';
  reason: string;
}

export type Fetched = { body: Record<string, unknown>; failure?: undefined } | { failure: Failure };

const outage = (reason: string): Fetched => ({ failure: { kind: 'outage', reason } });

/** Seconds or an HTTP date (RFC 9110, section 10.2.3). */
function waitFor(retryAfter: string | null, attempt: number): number {
  const asked = /^\d+$/.test(retryAfter ?? '')
    ? Number(retryAfter) * 1000
    : Date.parse(retryAfter ?? '') - Date.now();
  return Math.min(Number.isNaN(asked) ? 200 * 2 ** attempt : Math.max(asked, 0), LONGEST_WAIT);
}

/** Rejects only if aborted or signed out. Reasons never quote the server, whose messages can name the patient. */
export async function fetchResource(
  connection: FhirConnection,
  url: string,
  signal?: AbortSignal,
): Promise<Fetched> {
  try {
    for (let attempt = 1; ; attempt += 1) {
      const response = await connection.get(url, { signal });
      if (response.ok) {
        const body = parseJson(await response.text());
        return isObject(body) ? { body } : outage('the answer was not FHIR JSON');
      }
      await response.body?.cancel();
      const { status } = response;
      if (status >= 400 && status < 500 && status !== 408 && status !== 429)
        return { failure: { kind: 'refused', reason: `the server refused (HTTP ${status})` } };
      if (attempt === ATTEMPTS || ![429, 502, 503, 504].includes(status))
        return outage(`the server failed (HTTP ${status})`);
      await sleep(waitFor(response.headers.get('retry-after'), attempt), undefined, { signal });
    }
  } catch (error) {
    const code = error instanceof UserError ? error.code : undefined;
    if (signal?.aborted || code === 'signed-out') throw error;
    return outage(code === 'forbidden' ? 'a link led outside the server' : 'the server could not be reached');
  }
}

/** Hands over every page's resources. A failure on a later page leaves the earlier ones handed over. */
export async function searchAll(
  connection: FhirConnection,
  firstPage: string,
  onResource: (resource: RawResource) => void,
  signal?: AbortSignal,
): Promise<Failure | undefined> {
  const visited = new Set<string>();
  for (let url: unknown = firstPage; typeof url === 'string';) {
    if (visited.has(url) || visited.add(url).size > MAX_PAGES)
      return { kind: 'outage', reason: 'the pages did not end' };
    const page = await fetchResource(connection, url, signal);
    if (page.failure) return page.failure;
    const { resourceType, link } = page.body;
    if (resourceType !== 'Bundle') return { kind: 'outage', reason: 'the answer was not a Bundle' };
    for (const resource of resourcesIn(page.body)) onResource(resource);
    url = (Array.isArray(link) ? link : []).filter(isObject).find(({ relation }) => relation === 'next')?.url;
  }
  return undefined;
}

/** The fewest searches that cover the needs, one category at a time: Epic fails a whole search for one category. */
export function searchesFor(needs: Need[]): Need[] {
  return [...groupBy(needs, ({ type }) => type)].flatMap(([type, ofType]) => {
    if (ofType.some(({ categories, codes }) => !categories && !codes)) return [{ type }];
    const parts = ofType.flatMap(({ categories, codes }) =>
      (categories ?? [undefined]).map((category) => ({ category, codes })),
    );
    return Array.from(
      groupBy(parts, ({ category }) => category),
      ([category, alike]): Need => ({
        type,
        ...(category && { categories: [category] }),
        ...(alike.every(({ codes }) => codes) && { codes: unique(alike.flatMap(({ codes }) => codes!)) }),
      }),
    );
  });
}

export function searchUrl({ type, categories, codes }: Need, patientId: string, pageSize: number): string {
  const query = new URLSearchParams({ patient: patientId });
  if (categories) query.set(readers[type].search.category, categories.join(','));
  if (codes) query.set(readers[type].search.code, codes.join(','));
  query.set('_count', String(pageSize));
  return `${type}?${query.toString()}`;
}

export const patientUrl = (patientId: string): string => `Patient/${encodeURIComponent(patientId)}`;
