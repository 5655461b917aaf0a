import { z } from 'zod';
import { badInput, UserError } from '../../errors.ts';
import type { FhirConnection } from './connection.ts';
import type { RawResource } from '../files.ts';
import { searchAll } from './pages.ts';
import { joined, list, string } from '../datatypes.ts';
import { noAnswer } from './request.ts';
import { parseTime } from '../time.ts';

const MAX_FOUND = 50;
/** A server that ignores the criteria would otherwise send every patient that it has. */
const MAX_EXAMINED = 500;

export interface PatientCriteria {
  name?: string;
  /** YYYY-MM-DD */
  birthdate?: string;
  /** `value` or `system|value` */
  identifier?: string;
}

/** For the searching user's own screen only. */
export interface FoundPatient {
  id: string;
  name: string;
  birthDate: string | null;
  sex: string | null;
}

const personSchema = z.object({
  name: list(z.object({ use: string, text: string, family: string, given: list(string) })).catch([]),
  identifier: list(z.object({ system: string, value: string })).catch([]),
  birthDate: z.string().nullable().catch(null),
  gender: z.string().nullable().catch(null),
});

export function describePatient(resource: Record<string, unknown>): Omit<FoundPatient, 'id'> {
  const { name: names, birthDate, gender } = personSchema.parse(resource);
  const name =
    names.find(({ use }) => use === 'official') ?? names.find(({ use }) => use !== 'old' && use !== 'maiden');
  const spelled = joined([...(name?.given ?? []), name?.family], ' ');
  return { name: spelled ?? name?.text ?? 'Unnamed patient', birthDate, sex: gender };
}

const wordsOf = (text: string): string[] => text.split(/[\s,]+/).filter(Boolean);

const plain = (text: string): string =>
  text
    .normalize('NFD')
    .replace(/[^\p{L}\p{N}]/gu, '')
    .toLowerCase();

function meets(resource: RawResource, { name = '', birthdate, identifier }: PatientCriteria): boolean {
  const person = personSchema.parse(resource);
  const parts = person.name
    .flatMap(({ text, family, given }) => [text, family, ...given])
    .flatMap((part = '') => [part, ...part.split(/[\s,-]+/)].map(plain));
  return (
    wordsOf(name).every((word) => parts.some((part) => part.startsWith(plain(word)))) &&
    (!birthdate || person.birthDate === birthdate) &&
    (!identifier ||
      person.identifier.some(({ system = '', value }) => [value, `${system}|${value}`].includes(identifier)))
  );
}

function queryFor({ name = '', birthdate, identifier }: PatientCriteria): string {
  if (birthdate && !(/^\d{4}-\d\d-\d\d$/.test(birthdate) && parseTime(birthdate)))
    throw badInput('That is not a date of birth.', 'Write it like 1980-01-31.');
  // Servers match `name` against one part of a name, and differ on repeating it. The other words are applied here.
  const [longest] = wordsOf(name)
    .filter(plain)
    .sort((a, b) => b.length - a.length);
  const given = Object.entries({ name: longest?.replaceAll('’', "'"), birthdate, identifier }).flatMap(
    ([parameter, value]): [string, string][] =>
      value ? [[parameter, value.replace(/[\\,$]/g, '\\$&')]] : [],
  );
  if (given.length === 0)
    throw badInput('There is nothing to search for.', 'Give a name, a date of birth or a record number.');
  return new URLSearchParams([...given, ['_count', String(MAX_FOUND + 1)]]).toString();
}

/** `isTruncated` means that there may be more. */
export async function searchPatients(
  connection: FhirConnection,
  { name, birthdate, identifier }: PatientCriteria,
  signal?: AbortSignal,
): Promise<{ patients: FoundPatient[]; isTruncated: boolean }> {
  const criteria = { name, birthdate: birthdate?.trim(), identifier: identifier?.trim() };
  const found = new Map<string, FoundPatient>();
  let examined = 0;
  const isEnough = (): boolean => found.size > MAX_FOUND || examined > MAX_EXAMINED;
  const failure = await searchAll(
    connection,
    `Patient?${queryFor(criteria)}`,
    (resource) => {
      examined += 1;
      if (resource.resourceType === 'Patient' && meets(resource, criteria))
        found.set(resource.id, { id: resource.id, ...describePatient(resource) });
      return isEnough() ? 'enough' : undefined;
    },
    signal,
  );
  if (failure && examined === 0) {
    if (failure.kind === 'outage') throw noAnswer(failure);
    if (failure.blamesToken || failure.status === 403)
      throw new UserError(
        'forbidden',
        'The EHR does not let this sign-in search for patients.',
        'Launch Chartjury from a patient’s chart instead.',
      );
    throw badInput(
      'The EHR needs more to search on.',
      'Give the full name and the date of birth, or a record number.',
    );
  }
  const patients = [...found.values()].slice(0, MAX_FOUND).sort((a, b) => a.name.localeCompare(b.name));
  return { patients, isTruncated: isEnough() || failure !== undefined };
}
