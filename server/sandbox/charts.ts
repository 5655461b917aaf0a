import { readFhirFiles, type OnSkipped, type RawResource } from '../chart/files.ts';
import { groupBy } from '../collections.ts';
import { UserError } from '../errors.ts';
import { textsAt } from './fields.ts';

export interface Filed {
  resource: RawResource;
  /** The id of the patient whose chart holds it. */
  patient: string | undefined;
}

export interface Charts {
  /** By id, in the order of the files. */
  patients: Map<string, RawResource>;
  types: string[];
  read(type: string, id: string): Filed | undefined;
  /** One patient's resources of a type, or everyone's. */
  list(type: string, patient?: string): Filed[];
}

const OWNER_PATHS = ['subject', 'patient', 'beneficiary', 'for', 'participant.actor', 'target'].map(
  (path) => `${path}.reference`,
);

const idsIn = (references: string[], type: string): string[] =>
  references.flatMap((reference) => {
    const parts = reference.replace(/\/_history\/.*/, '').split('/');
    return parts.at(-2) === type ? parts.slice(-1) : [];
  });

function ownerOf(resource: RawResource): string | undefined {
  if (resource.resourceType === 'Patient') return resource.id;
  return idsIn(textsAt(resource, ...OWNER_PATHS), 'Patient')[0];
}

export async function loadCharts(sources: string[], onSkipped?: OnSkipped): Promise<Charts> {
  const byId = new Map<string, Filed>();
  for await (const resource of readFhirFiles(sources, onSkipped)) {
    const key = `${resource.resourceType}/${resource.id}`;
    const patient = ownerOf(resource);
    // Bundles that each number their resources from 1 would otherwise lose parts of charts unseen.
    if (byId.has(key) && byId.get(key)?.patient !== patient)
      onSkipped?.(`Two patients have a ${resource.resourceType} with the same id; only the first is served.`);
    else byId.set(key, { resource, patient });
  }
  const all = [...byId.values()];
  // A Binary names no patient; it belongs to the chart of the note that points to it.
  for (const { resource, patient } of all)
    for (const id of idsIn(textsAt(resource, 'content.attachment.url', 'presentedForm.url'), 'Binary')) {
      const binary = byId.get(`Binary/${id}`);
      if (binary) binary.patient ??= patient;
    }
  const byType = groupBy(all, ({ resource }) => resource.resourceType);
  const byPatient = groupBy(all, ({ resource, patient = '' }) => `${resource.resourceType}/${patient}`);
  const patients = byType.get('Patient');
  if (!patients)
    throw new UserError(
      'bad-input',
      `There is no Patient in ${sources.join(', ')}.`,
      'Give --fhir the files that hold the patients as well.',
    );
  return {
    patients: new Map(patients.map(({ resource }) => [resource.id, resource])),
    types: [...byType.keys()].sort(),
    read: (type, id) => byId.get(`${type}/${id}`),
    list: (type, patient) => (patient ? byPatient.get(`${type}/${patient}`) : byType.get(type)) ?? [],
  };
}
