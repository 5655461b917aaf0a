import { groupBy, unique } from '../../collections.ts';
import type { FhirConnection } from './connection.ts';
import type { RawResource } from '../files.ts';
import type { Need } from '../needs.ts';
import { fetchPage, followPages, searchAll, type Page } from './pages.ts';
import { readers } from '../readers/index.ts';
import type { Failure } from './request.ts';

const PAGE_SIZE = 200;

/** Oracle Health finds a blood pressure only by the code of its panel. */
const BLOOD_PRESSURE = { panel: '85354-9', parts: /(^|\|)(55284-4|8480-6|8462-4)$/ };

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

/** One way to put a search. */
interface Form {
  parameters: [string, string][];
  /** Why this way may not find everything. */
  shortfall?: string;
  /** For a way that servers get wrong without saying so. */
  wasApplied?(page: Page): boolean;
}

/** For servers that turn the plain search down: athena wants an intent, Epic and eClinicalWorks a category. */
const OTHER_FORMS: Record<string, Form[]> = {
  MedicationRequest: [
    { parameters: [['intent', 'order,plan,original-order,reflex-order,filler-order,instance-order,option']] },
    // The two that US Core obliges a server to accept.
    { parameters: [['intent', 'order,plan']] },
  ],
  CarePlan: [
    { parameters: [['category', 'assess-plan']], shortfall: 'the server gives care plans only by category' },
  ],
};

function leavingOut({ type }: Need, categories: string[]): Form {
  const parameter = `${readers[type].search.category}:not`;
  const isLeftOut = (resource: RawResource): boolean =>
    !!readers[type].open(resource)?.categories.some((one) => categories.includes(one));
  return {
    parameters: categories.map((category) => [parameter, category]),
    // The self link lists the parameters that a server applied: https://hl7.org/fhir/R4/search.html#conformance
    wasApplied: ({ self = '', resources }) =>
      new URLSearchParams(self.slice(self.indexOf('?'))).has(parameter) && !resources.some(isLeftOut),
  };
}

function formsOf(search: Need, alreadyRead: string[]): Form[] {
  const others = (OTHER_FORMS[search.type] ?? []).filter(
    ({ parameters }) => !(search.categories && parameters.some(([name]) => name === 'category')),
  );
  return [
    ...(alreadyRead.length > 0 ? [leavingOut(search, alreadyRead)] : []),
    { parameters: [] },
    ...others,
  ];
}

function urlOf({ type, categories, codes }: Need, patientId: string, form: Form, count: number): string {
  const { search } = readers[type];
  const query = new URLSearchParams({ patient: patientId });
  if (categories) query.set(search.category, categories.join(','));
  const panels = codes?.some((code) => BLOOD_PRESSURE.parts.test(code)) ? [BLOOD_PRESSURE.panel] : [];
  if (codes) query.set(search.code, unique([...codes, ...panels]).join(','));
  for (const [name, value] of form.parameters) query.append(name, value);
  query.set('_count', String(count));
  return `${type}?${query.toString()}`;
}

/** The forms that a server turned down where another then worked. Its next patient is spared them. */
const turnedDown = new WeakMap<FhirConnection, Set<string>>();

const mayBeTheForm = ({ status = 0, blamesToken }: Failure): boolean =>
  [400, 403, 422].includes(status) && !blamesToken;

export interface SearchOptions {
  /** Categories whose resources need not be sent again. */
  alreadyRead?: string[];
  count?: number;
  signal?: AbortSignal;
}

/** The first page of a search, in the first form that the server accepts. Nothing tells us whose server it is. */
export async function openSearch(
  connection: FhirConnection,
  search: Need,
  patientId: string,
  { alreadyRead = [], count = PAGE_SIZE, signal }: SearchOptions,
): Promise<{ url: string; page: Page; shortfall?: string; failure?: undefined } | { failure: Failure }> {
  const known = turnedDown.get(connection) ?? new Set();
  turnedDown.set(connection, known);
  const keyOf = ({ parameters }: Form): string => [search.type, !search.categories, ...parameters].join();
  const forms = formsOf(search, alreadyRead).filter((form) => !known.has(keyOf(form)));
  let failure: Failure | undefined;
  for (const [position, form] of forms.entries()) {
    const url = urlOf(search, patientId, form, count);
    const page = await fetchPage(connection, url, signal);
    if (!page.failure && (form.wasApplied?.(page) ?? true)) {
      for (const earlier of forms.slice(0, position)) known.add(keyOf(earlier));
      return { url, page, shortfall: form.shortfall };
    }
    failure = page.failure;
    if (failure && !form.wasApplied && !mayBeTheForm(failure)) break;
  }
  return { failure: failure! };
}

/** Hands over each resource of a search once. After a failure, what was handed over is only a part. */
export async function readSearch(
  connection: FhirConnection,
  search: Need,
  patientId: string,
  onResource: (resource: RawResource) => void,
  options: SearchOptions,
): Promise<Failure | undefined> {
  const opened = await openSearch(connection, search, patientId, options);
  if (opened.failure) return opened.failure;
  const { url, page, shortfall } = opened;
  const seen = new Set<string>();
  let received = 0;
  const once = (resource: RawResource): void => {
    received += 1;
    const key = `${resource.resourceType}/${resource.id}`;
    if (!seen.has(key)) onResource(resource);
    seen.add(key);
  };
  let failure = await followPages(connection, page, once, options.signal);
  if (failure && [400, 404, 410].includes(failure.status ?? 0)) {
    // Pages expire. And Medplum refuses an offset past 10,000, but gives cursors to a search in this order.
    const order = failure.status === 400 && page.next?.includes('_offset=') ? '&_sort=_lastUpdated' : '';
    const before = received;
    const again = await searchAll(connection, url + order, once, options.signal);
    // A `_sort` has been known to empty a result.
    if (!again && received - before >= before) failure = undefined;
  }
  if (failure && failure.kind !== 'partial' && seen.size > 0)
    return { ...failure, reason: `cut short, as ${failure.reason}` };
  return failure ?? (shortfall ? { kind: 'partial', reason: shortfall } : undefined);
}
