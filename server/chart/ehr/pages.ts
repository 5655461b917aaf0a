import { z } from 'zod';
import type { FhirConnection } from './connection.ts';
import { resourcesIn, type RawResource } from '../files.ts';
import { codesOf, concept, list, maybe, number, string } from '../datatypes.ts';
import { fetchResource, outage, type Failure } from './request.ts';

const MAX_PAGES = 5_000;

export interface Page {
  /** Without the OperationOutcomes that servers put among them. */
  resources: RawResource[];
  self: string | undefined;
  next: string | undefined;
  /** Not to be trusted: Epic's counts one page, and HAPI omits it on big searches. */
  total: number | undefined;
  /** Whether the server said that it left results out. */
  withholds: boolean;
  hasUnreadable: boolean;
  failure?: undefined;
}

const bundleSchema = z.object({
  resourceType: z.literal('Bundle'),
  total: number.catch(undefined),
  link: list(z.object({ relation: string, url: string })),
});

const issuesSchema = list(z.object({ severity: string, code: string, details: maybe(concept) })).catch([]);

/** Epic's 59204 is a sub-type withheld. Its 4119, "may be incomplete", comes with every answer and tells nothing. */
const saysWithheld = (outcome: RawResource): boolean =>
  issuesSchema
    .parse(outcome.issue)
    .some(
      ({ severity = '', code = '', details }) =>
        ['fatal', 'error'].includes(severity) ||
        ['suppressed', 'forbidden', 'incomplete', 'too-costly', 'timeout'].includes(code) ||
        codesOf(details).some((each) => each.endsWith('|59204')),
    );

export async function fetchPage(
  connection: FhirConnection,
  url: string,
  signal?: AbortSignal,
): Promise<Page | { failure: Failure }> {
  const fetched = await fetchResource(connection, url, signal);
  if (fetched.failure) return fetched;
  const bundle = bundleSchema.safeParse(fetched.body).data;
  if (!bundle) return outage('the answer was not a Bundle');
  let hasUnreadable = false;
  const entries = [...resourcesIn(fetched.body, () => (hasUnreadable = true))];
  const linkTo = (name: string) => bundle.link.find(({ relation }) => relation === name)?.url;
  const isOutcome = ({ resourceType }: RawResource): boolean => resourceType === 'OperationOutcome';
  return {
    resources: entries.filter((entry) => !isOutcome(entry)),
    self: linkTo('self'),
    next: linkTo('next'),
    total: bundle.total,
    withholds: entries.filter(isOutcome).some(saysWithheld),
    hasUnreadable,
  };
}

/**
 * Hands over the resources of a page and of those after it, until `onResource` answers 'enough'. Next links are
 * followed unchanged. A failure leaves the earlier pages handed over.
 */
export async function followPages(
  connection: FhirConnection,
  first: Page,
  onResource: (resource: RawResource) => void | 'enough',
  signal?: AbortSignal,
): Promise<Failure | undefined> {
  const visited = new Set<string>();
  let [received, withholds, hasUnreadable] = [0, false, false];
  for (let page = first; ;) {
    for (const resource of page.resources) if (onResource(resource) === 'enough') return undefined;
    received += page.resources.length;
    withholds ||= page.withholds;
    hasUnreadable ||= page.hasUnreadable;
    if (page.next === undefined) {
      if (withholds) return { kind: 'partial', reason: 'the server withheld some results' };
      if (hasUnreadable) return { kind: 'partial', reason: 'the server sent something that is not FHIR' };
      const isShort = received > 0 && received < (page.total ?? 0);
      return isShort
        ? { kind: 'partial', reason: 'the server sent fewer results than it counted' }
        : undefined;
    }
    if (visited.has(page.next) || visited.add(page.next).size >= MAX_PAGES)
      return outage('the pages did not end').failure;
    const following = await fetchPage(connection, page.next, signal);
    if (following.failure) return following.failure;
    page = following;
  }
}

export async function searchAll(
  connection: FhirConnection,
  url: string,
  onResource: (resource: RawResource) => void | 'enough',
  signal?: AbortSignal,
): Promise<Failure | undefined> {
  const first = await fetchPage(connection, url, signal);
  return first.failure ?? followPages(connection, first, onResource, signal);
}
