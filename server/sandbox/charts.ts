import { readFhirFiles, type OnSkipped, type RawResource } from '../chart/files.ts';
import { groupBy } from '../collections.ts';
import { badInput } from '../errors.ts';
import { builtInCohorts, groupOf, type Group } from './cohorts.ts';
import { idsIn, textsAt } from './fields.ts';

export interface Filed {
  resource: RawResource;
  /** The id of the patient whose chart holds it. */
  patient: string | undefined;
  /** Of a Binary, the type of the resource that points to it. */
  referrer?: string;
}

export interface Charts {
  /** By id, in the order of the files. */
  patients: Map<string, RawResource>;
  /** By id: the built-in Groups and those in the files. */
  groups: Map<string, Group>;
  types: string[];
  read(type: string, id: string): Filed | undefined;
  /** One patient's resources of a type, or everyone's. */
  list(type: string, patient?: string): Filed[];
}

const OWNER_PATHS = ['subject', 'patient', 'beneficiary', 'for', 'participant.actor', 'target'].map(
  (path) => `${path}.reference`,
);

const keyOf = ({ resourceType, id }: RawResource): string => `${resourceType}/${id}`;

function ownerOf(resource: RawResource): string | undefined {
  if (resource.resourceType === 'Patient') return resource.id;
  return idsIn(textsAt(resource, ...OWNER_PATHS), 'Patient')[0];
}

/** Of resources with one type and id, the last is kept. */
export function indexCharts(resources: RawResource[]): Charts {
  const byId = new Map<string, Filed>(
    resources.map((resource) => [keyOf(resource), { resource, patient: ownerOf(resource) }]),
  );
  const all = [...byId.values()];
  // A Binary names no patient; it belongs to the chart of the note that points to it.
  for (const { resource, patient } of all)
    for (const id of idsIn(
      textsAt(resource, 'content.attachment.url', 'content.url', 'presentedForm.url'),
      'Binary',
    )) {
      const binary = byId.get(`Binary/${id}`);
      if (binary && !binary.patient) Object.assign(binary, { patient, referrer: resource.resourceType });
    }
  const byType = groupBy(all, ({ resource }) => resource.resourceType);
  const byPatient = groupBy(all, ({ resource, patient = '' }) => `${resource.resourceType}/${patient}`);
  const list: Charts['list'] = (type, patient) =>
    (patient ? byPatient.get(`${type}/${patient}`) : byType.get(type)) ?? [];
  const patients = new Map(list('Patient').map(({ resource }) => [resource.id, resource]));
  return {
    patients,
    groups: new Map(
      list('Group').map(({ resource }) => [resource.id, groupOf(resource, (id) => patients.has(id))]),
    ),
    types: [...byType.keys()].sort(),
    read: (type, id) => byId.get(`${type}/${id}`),
    list,
  };
}

export async function loadCharts(sources: string[], onSkipped?: OnSkipped): Promise<Charts> {
  const byId = new Map<string, RawResource>();
  for await (const resource of readFhirFiles(sources, onSkipped)) {
    const earlier = byId.get(keyOf(resource));
    // Bundles that each number their resources from 1 would otherwise lose parts of charts unseen.
    if (earlier && ownerOf(earlier) !== ownerOf(resource))
      onSkipped?.(`Two patients have a ${resource.resourceType} with the same id; only the first is served.`);
    else byId.set(keyOf(resource), resource);
  }
  const resources = [...byId.values()];
  const patients = resources.filter(({ resourceType }) => resourceType === 'Patient').map(({ id }) => id);
  if (patients.length === 0)
    throw badInput(
      `There is no Patient in ${sources.join(', ')}.`,
      'Give --fhir the files that hold the patients as well.',
    );
  return indexCharts([...builtInCohorts(patients), ...resources]);
}
