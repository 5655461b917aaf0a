import type { Address, ContactPoint, Extension } from '@medplum/fhirtypes';
import { addShared, seedOf, type Chart, type Link, type Scene } from './chart.ts';
import { concept, hl7, languages, races, relations, usCore } from './codes.ts';
import type { Row } from './tables.ts';
import { stamp } from './time.ts';

export const fullName = ({ given, family }: { given: string; family: string }): string =>
  `${given} ${family}`;

export const signature = (member: Row<'staff'>): string => `${fullName(member)}, ${member.degree}`;

export const recordNumber = (chart: Chart): string =>
  String(10_000_000 + (Math.abs(seedOf(chart.name)) % 90_000_000));

const phone = (value: string, use: 'home' | 'work'): ContactPoint => ({ system: 'phone', value, use });

const address = (street: string): Address[] => [
  { line: [street], city: 'Quillfield', state: 'MA', postalCode: '01099', country: 'US' },
];

const ombCategory = (name: string, [code, display]: readonly [string, string]): Extension => ({
  url: usCore(`StructureDefinition/us-core-${name}`),
  extension: [
    { url: 'ombCategory', valueCoding: { system: 'urn:oid:2.16.840.1.113883.6.238', code, display } },
    { url: 'text', valueString: display },
  ],
});

export const addSite = (chart: Chart, site: Row<'staff'>['site']): Link =>
  addShared(chart, site.key, site.name, {
    resourceType: 'Organization',
    active: true,
    name: site.name,
    telecom: [phone(site.phone, 'work')],
    address: address(site.street),
  });

export const addClinician = (chart: Chart, member: Row<'staff'>): Link =>
  addShared(chart, member.key, signature(member), {
    resourceType: 'Practitioner',
    identifier: [{ system: 'https://ehr.example.org/staff', value: `S${Math.abs(seedOf(member.key))}` }],
    active: true,
    name: [{ family: member.family, given: [member.given], prefix: ['Dr.'], suffix: [member.degree] }],
    telecom: [phone(member.site.phone, 'work')],
    qualification: [{ code: { text: member.specialty } }],
  });

export function recordDeath({ chart, event, subject, end }: Scene): void {
  const patient = chart.resources.get(subject.reference ?? '');
  if (event.kind === 'death' && patient?.resourceType === 'Patient') patient.deceasedDateTime = stamp(end);
}

export function addPatient(chart: Chart): Link {
  const { patient } = chart.story;
  const { contact } = patient;
  return addShared(chart, chart.name, fullName(patient), {
    resourceType: 'Patient',
    extension: [
      ombCategory('race', races[patient.race]),
      ombCategory(
        'ethnicity',
        patient.hispanic ? ['2135-2', 'Hispanic or Latino'] : ['2186-5', 'Not Hispanic or Latino'],
      ),
      { url: usCore('StructureDefinition/us-core-birthsex'), valueCode: patient.sex === 'male' ? 'M' : 'F' },
    ],
    identifier: [
      {
        type: concept(hl7('v2-0203'), 'MR', 'Medical record number'),
        system: 'https://ehr.example.org/mrn',
        value: recordNumber(chart),
      },
    ],
    active: true,
    name: [{ use: 'official', family: patient.family, given: [patient.given] }],
    telecom: [phone(patient.phone, 'home'), { system: 'email', value: `${chart.name}@example.org` }],
    gender: patient.sex,
    birthDate: patient.born,
    address: address(patient.street),
    contact: [
      {
        relationship: [concept(hl7('v3-RoleCode'), relations[contact.relation], undefined, contact.relation)],
        name: { family: contact.family, given: [contact.given] },
        telecom: [phone(contact.phone, 'home')],
      },
    ],
    communication: [
      {
        language: concept('urn:ietf:bcp:47', patient.language, languages[patient.language]),
        preferred: true,
      },
    ],
    generalPractitioner: [addClinician(chart, patient.doctor)],
    managingOrganization: addSite(chart, patient.doctor.site),
  });
}
