import { isObject, type RawResource } from '../files.ts';
import { referenceKey } from '../readers/datatypes.ts';

export type IdentifierKind = 'name' | 'place' | 'id' | 'contact';

/** What a chart says of who and where, kept only until its text has been scrubbed. */
export interface Identifiers {
  known: Map<string, IdentifierKind>;
  /** The staff and facilities that it refers to, as `Type/id`. */
  parties: Set<string>;
}

export const noIdentifiers = (): Identifiers => ({ known: new Map(), parties: new Set() });

export const PARTY_TYPES = new Set(['Practitioner', 'Organization', 'Location', 'RelatedPerson']);

const kinds = (kind: IdentifierKind, fields: string): [string, IdentifierKind][] =>
  fields.split(/\s+/).map((field) => [field, kind]);

/** `parent.field` or `field`, wherever it stands in a resource. */
const FIELDS = new Map([
  ...kinds('name', 'family given name.text valueHumanName.text authorString'),
  ...kinds('place', 'line city district postalCode address.text valueAddress.text alias'),
  ...kinds('contact', 'telecom.value'),
  ...kinds('id', 'subscriberId'),
]);

/** Fields that refer to a person or a place, whose `display` is then a name. */
const LINKS = new Map([
  ...kinds(
    'name',
    `subject patient requester author authorReference authenticator performer individual actor recorder asserter
     informationSource reportedReference member generalPractitioner practitioner resultsInterpreter sender recipient`,
  ),
  ...kinds(
    'place',
    'serviceProvider custodian location organization managingOrganization onBehalfOf assigner',
  ),
]);

/** Other resources' identifiers are order numbers, which the patterns catch. */
const NUMBERED_TYPES = new Set(['Patient', 'Encounter', 'Coverage', 'Account', ...PARTY_TYPES]);

/** Nothing below these names anyone, and they are most of a chart. */
const SKIPPED = new Set(['coding', 'code', 'category', 'meta', 'valueQuantity', 'referenceRange']);

export function gatherIdentifiers(resource: RawResource, { known, parties }: Identifiers): void {
  const add = (text: unknown, kind: IdentifierKind | undefined): void => {
    if (kind && typeof text === 'string' && !known.has(text)) known.set(text, kind);
  };
  const numbered = NUMBERED_TYPES.has(resource.resourceType);

  function visit(value: unknown, field: string, parent: string): void {
    if (Array.isArray(value)) for (const member of value) visit(member, field, parent);
    else if (typeof value === 'string') add(value, FIELDS.get(field) ?? FIELDS.get(`${parent}.${field}`));
    else if (isObject(value) && !SKIPPED.has(field)) {
      if (field === 'identifier' && numbered) add(value.value, 'id');
      if (String(value.url).endsWith('mothersMaidenName')) add(value.valueString, 'name');
      if (LINKS.has(field)) {
        const target = typeof value.reference === 'string' ? referenceKey(value.reference) : '';
        add(value.display, /^(Organization|Location)\b/.test(target) ? 'place' : LINKS.get(field));
        parties.add(target);
      }
      for (const key in value) visit(value[key], key, field);
    }
  }

  if (resource.resourceType === 'Patient') add(resource.id, 'id');
  if (PARTY_TYPES.has(resource.resourceType)) add(resource.name, 'place');
  visit(resource, '', '');
}
