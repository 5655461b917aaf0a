import { z } from 'zod';
import { badInput, UserError } from '../../errors.ts';
import type { FhirConnection } from './connection.ts';
import type { RawResource } from '../files.ts';
import { searchAll } from './pages.ts';
import { list, maybe, number, oneLine, period, reference, referenceKey, string } from '../datatypes.ts';
import { fetchResource, noAnswer, reasonOf } from './request.ts';
import { endOf } from '../time.ts';

export { searchPatients, type FoundPatient, type PatientCriteria } from './patient-search.ts';

/** Of each type, so that a server with thousands is not read through. */
const MAX_EXAMINED = 500;

export interface Cohort {
  /** `Group/id` or `List/id` */
  reference: string;
  name: string;
  size: number | null;
}

export type MemberExclusion = 'inactive' | 'deleted' | 'repeated' | 'on another server' | 'not a patient';

export interface Members {
  ids: string[];
  /** Only the reasons that occur. */
  excluded: Partial<Record<MemberExclusion, number>>;
}

const flag = maybe(z.boolean());
const memberSchema = z
  .object({ entity: maybe(reference), item: maybe(reference), inactive: flag, deleted: flag, period })
  .nullable()
  .catch(null);

/** A Group or a List. */
const cohortSchema = z.object({
  name: string,
  title: string,
  type: string,
  status: string,
  active: flag,
  actual: flag,
  quantity: number,
  subject: maybe(reference),
  member: list(memberSchema),
  entry: list(memberSchema),
});
type Listed = z.infer<typeof cohortSchema>;

function patientIn(
  member: z.infer<typeof memberSchema>,
  baseUrl: string,
  now: number,
): { id: string } | MemberExclusion {
  const link = (member?.entity ?? member?.item)?.reference ?? '';
  const id = /^Patient\/([\w.~-]+)$/.exec(referenceKey(link))?.[1];
  if (!member || !id) return 'not a patient';
  // The same id on this server could be someone else.
  if (!URL.parse(link, `${baseUrl}/`)?.href.startsWith(new URL(`${baseUrl}/Patient/`).href))
    return 'on another server';
  if (member.deleted) return 'deleted';
  const end = member.period?.end;
  return member.inactive || (end && endOf(end).at < now) ? 'inactive' : { id };
}

function membersOf({ member, entry }: Listed, baseUrl: string, now: number): Members {
  const ids = new Set<string>();
  const excluded: Members['excluded'] = {};
  const exclude = (reason: MemberExclusion): number => (excluded[reason] = (excluded[reason] ?? 0) + 1);
  for (const each of [...member, ...entry]) {
    const patient = patientIn(each, baseUrl, now);
    if (typeof patient === 'string') exclude(patient);
    else if (ids.has(patient.id)) exclude('repeated');
    else ids.add(patient.id);
  }
  return { ids: [...ids], excluded };
}

/** Not a retired one, a definition without members, a team of staff, or one patient's list of drugs. */
function asCohort(resource: RawResource, baseUrl: string, now: number): Cohort | undefined {
  const listed = cohortSchema.safeParse(resource).data;
  if (!listed || listed.subject || listed.active === false || listed.actual === false) return undefined;
  if ((listed.type ?? 'person') !== 'person' || (listed.status ?? 'current') !== 'current') return undefined;
  const hasMembers = listed.member.length + listed.entry.length > 0;
  // A search may leave the members out.
  const size = hasMembers ? membersOf(listed, baseUrl, now).ids.length : (listed.quantity ?? null);
  if (size === 0) return undefined;
  const reference = `${resource.resourceType}/${resource.id}`;
  return { reference, name: oneLine(listed.name ?? listed.title ?? '') || reference, size };
}

/** The narrowest search first: most Lists in an EHR are parts of some patient's chart. */
const SEARCHES = {
  Group: ['Group?type=person&_count=100', 'Group'],
  List: ['List?status=current&subject:missing=true&_count=100', 'List?status=current&_count=100'],
};

/** Empty where the server has none, or lets this token list none. */
export async function listCohorts(
  connection: FhirConnection,
  signal?: AbortSignal,
  now = Date.now(),
): Promise<Cohort[]> {
  const cohorts = new Map<string, Cohort>();
  const search = async ([type, urls]: [string, string[]]): Promise<void> => {
    let examined = 0;
    const onResource = (resource: RawResource): 'enough' | undefined => {
      const cohort = resource.resourceType === type && asCohort(resource, connection.baseUrl, now);
      if (cohort) cohorts.set(cohort.reference, cohort);
      return (examined += 1) >= MAX_EXAMINED ? 'enough' : undefined;
    };
    for (const url of urls) {
      const failure = await searchAll(connection, url, onResource, signal);
      if (failure?.status !== 400) return;
    }
  };
  await Promise.all(Object.entries(SEARCHES).map(search));
  return [...cohorts.values()].sort(
    (a, b) => a.name.localeCompare(b.name) || a.reference.localeCompare(b.reference),
  );
}

export async function cohortMembers(
  connection: FhirConnection,
  reference: string,
  signal?: AbortSignal,
  now = Date.now(),
): Promise<Members> {
  const type = /^(Group|List)\/(?!\.+$)[\w.~-]+$/.exec(reference)?.[1];
  if (!type) throw badInput('That is not a Group or a List.', 'Give one like Group/123.');
  const read = await fetchResource(connection, reference, signal);
  if (read.failure?.kind === 'outage') throw noAnswer(read.failure);
  const listed = !read.failure && read.body.resourceType === type && cohortSchema.safeParse(read.body).data;
  if (listed) return membersOf(listed, connection.baseUrl, now);
  throw new UserError(
    [401, 403].includes(read.failure?.status ?? 0) ? 'forbidden' : 'not-found',
    `The ${type} could not be read: ${reasonOf(read)}.`,
    'Choose another, or search for the patients.',
  );
}
