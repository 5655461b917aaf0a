import type { RawResource } from '../chart/files.ts';
import { unique } from '../collections.ts';
import { idsIn, isAt, textsAt, valuesAt } from './fields.ts';

export interface Group {
  name: string;
  /** The ids of the patients who are members now. */
  members: string[];
}

/** Where each kind of cohort keeps its members, and how it marks one who has left. */
const SHAPES: Record<string, { list: string; link: string; gone: string }> = {
  Group: { list: 'member', link: 'entity.reference', gone: 'inactive' },
  List: { list: 'entry', link: 'item.reference', gone: 'deleted' },
};

export const isCohortType = (type: string): boolean => Object.hasOwn(SHAPES, type);

const group = (id: string, name: string, patients: string[]): RawResource => ({
  resourceType: 'Group',
  id,
  type: 'person',
  actual: true,
  name,
  quantity: patients.length,
  member: patients.map((patient) => ({ entity: { reference: `Patient/${patient}` } })),
});

export const builtInCohorts = (patients: string[]): RawResource[] => [
  group('all', 'All patients', patients),
  group('first-five', 'First five patients', patients.slice(0, 5)),
  {
    resourceType: 'List',
    id: 'last-three',
    status: 'current',
    mode: 'working',
    title: 'Last three patients',
    entry: patients.slice(-3).map((patient) => ({ item: { reference: `Patient/${patient}` } })),
  },
];

export function groupOf(resource: RawResource, isPatient: (id: string) => boolean): Group {
  const { list, link, gone } = SHAPES.Group!;
  const links = valuesAt(resource, list).flatMap((member) =>
    isAt(member, gone) ? [] : textsAt(member, link),
  );
  return {
    name: textsAt(resource, 'name')[0] ?? resource.id,
    members: unique(idsIn(links, 'Patient')).filter(isPatient),
  };
}

/** A Group or List without the patients whom a token cannot reach. Other resources stay as they are. */
export function limitedTo(resource: RawResource, reaches: (patient: string) => boolean): RawResource {
  if (!isCohortType(resource.resourceType)) return resource;
  const { list, link } = SHAPES[resource.resourceType]!;
  const members = valuesAt(resource, list);
  const visible = members.filter((member) => idsIn(textsAt(member, link), 'Patient').every(reaches));
  if (visible.length === members.length) return resource;
  // The narrative and the count would tell of the others.
  return {
    ...resource,
    text: undefined,
    quantity: undefined,
    [list]: visible.length > 0 ? visible : undefined,
  };
}
