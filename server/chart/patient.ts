import { z } from 'zod';
import { isObject } from '../json.ts';
import type { RawResource } from './files.ts';
import { list, maybe, reference, referenceKey, string, time } from './datatypes.ts';
import { isRestricted } from './restricted.ts';
import { isMarkedSynthetic } from './synthetic.ts';
import { endOf } from './time.ts';
import type { Timeline } from './timeline.ts';
import { traitsOf, type ReadOptions } from './traits.ts';

const attendees = z.array(z.object({ actor: maybe(reference) })).catch([]);

/** An Appointment names its patient among the participants. */
const attendeeOf = ({ resourceType, participant }: RawResource): unknown =>
  resourceType === 'Appointment' &&
  attendees
    .parse(participant)
    .find(({ actor }) => referenceKey(actor?.reference ?? '').startsWith('Patient/'))?.actor;

/** `Patient/id` of the chart that a resource belongs to. */
export function patientOf(resource: RawResource): string | undefined {
  if (resource.resourceType === 'Patient') return `Patient/${resource.id}`;
  const link = resource.subject ?? resource.patient ?? resource.beneficiary ?? attendeeOf(resource);
  if (!isObject(link) || typeof link.reference !== 'string') return undefined;
  return referenceKey(link.reference).replace('urn:uuid:', 'Patient/');
}

/** What is kept of a Patient resource. */
export interface Person extends Pick<Timeline, 'sex' | 'birth' | 'diedAt' | 'traits' | 'isSynthetic'> {
  /** Whether the chart writes 03/04/2020 for a day in March. */
  monthFirst: boolean;
  restricted: boolean;
}

const patientSchema = z.object({
  gender: z.enum(['female', 'male', 'other']).nullable().catch(null),
  birthDate: time.catch(undefined),
  deceasedDateTime: time.catch(undefined),
  address: list(z.object({ country: string })).catch([]),
});

/** `earlier` is from another version of the same Patient. */
export function personOf(patient: RawResource, { subgroups }: ReadOptions, earlier?: Person): Person {
  const { gender, birthDate, deceasedDateTime, address } = patientSchema.parse(patient);
  return {
    // Where two versions disagree on sex, neither is relied on.
    sex: earlier && earlier.sex !== gender ? null : gender,
    birth: birthDate ?? null,
    diedAt: deceasedDateTime ? endOf(deceasedDateTime).at : null,
    ...(subgroups && { traits: traitsOf(patient) }),
    ...((earlier?.isSynthetic || isMarkedSynthetic(patient)) && { isSynthetic: true }),
    monthFirst: address.every(({ country = 'US' }) => /^(?:U\.?S\.?A?\.?|United States.*)$/i.test(country)),
    restricted: earlier?.restricted || isRestricted(patient),
  };
}
