import { z } from 'zod';
import { UserError } from '../errors.ts';
import type { FhirConnection } from './connection.ts';
import type { Need } from './needs.ts';
import { joined, list, string } from './readers/datatypes.ts';
import { fetchResource, patientUrl, searchesFor, searchUrl, type Fetched } from './search.ts';

/** The body, or null if the server refused. An outage throws: it is not the EHR's answer. */
function decided(fetched: Fetched): Record<string, unknown> | null {
  if (!fetched.failure) return fetched.body;
  if (fetched.failure.kind === 'refused') return null;
  throw new UserError(
    'unavailable',
    `The EHR gave no answer: ${fetched.failure.reason}.`,
    'Try again in a moment.',
  );
}

/** Whether this token can read the patient and make each declared search. It asks for one entry of each. */
export async function canReadChart(
  connection: FhirConnection,
  patientId: string,
  needs: Need[],
): Promise<boolean> {
  const patient = decided(await fetchResource(connection, patientUrl(patientId)));
  if (patient?.resourceType !== 'Patient' || patient.id !== patientId) return false;
  const pages = await Promise.all(
    searchesFor(needs).map((need) => fetchResource(connection, searchUrl(need, patientId, 1))),
  );
  return pages.every((page) => decided(page)?.resourceType === 'Bundle');
}

const namesSchema = list(z.object({ use: string, text: string, family: string, given: list(string) })).catch(
  [],
);

/** For the signed-in user's own screen only. Null if this token cannot read the patient. */
export async function readPatientBanner(
  connection: FhirConnection,
  patientId: string,
): Promise<{ name: string } | null> {
  const patient = decided(await fetchResource(connection, patientUrl(patientId)));
  if (patient?.resourceType !== 'Patient') return null;
  const names = namesSchema.parse(patient.name);
  const name =
    names.find(({ use }) => use === 'official') ?? names.find(({ use }) => use !== 'old' && use !== 'maiden');
  return { name: joined([...(name?.given ?? []), name?.family], ' ') ?? name?.text ?? 'Unnamed patient' };
}
