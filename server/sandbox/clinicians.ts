import type { RawResource } from '../chart/files.ts';

export interface Clinician {
  id: string;
  name: string;
  /** The ids of the patients whose charts they may read. */
  patients: Set<string>;
}

/** Roles, not people. The locum has every other patient, so that limited access can be shown. */
export function cliniciansFor(patients: string[], extra = 0): Clinician[] {
  const everyone = new Set(patients);
  return [
    { id: 'internist', name: 'Sandbox Internist', patients: everyone },
    { id: 'hospitalist', name: 'Sandbox Hospitalist', patients: everyone },
    { id: 'locum', name: 'Sandbox Locum', patients: new Set(patients.filter((_, index) => index % 2 === 0)) },
    ...Array.from({ length: extra }, (_, index) => ({
      id: `extra-${index + 1}`,
      name: `Sandbox Clinician ${index + 1}`,
      patients: everyone,
    })),
  ];
}

export const practitioner = ({ id, name }: Clinician): RawResource => ({
  resourceType: 'Practitioner',
  id,
  active: true,
  name: [{ text: name }],
});
