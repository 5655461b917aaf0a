import { isObject } from '../../json.ts';
import type { RawResource } from '../files.ts';
import { referenceKey } from '../datatypes.ts';

/** Each kind is matched in at least the ways that the next is. */
const KINDS = ['name', 'place', 'contact', 'id'] as const;
export type IdentifierKind = (typeof KINDS)[number];

/** A text given as two kinds keeps the broader, so that neither order nor a later entry can weaken it. */
class Known extends Map<string, IdentifierKind> {
  override set(text: string, kind: IdentifierKind): this {
    const earlier = this.get(text);
    return earlier && KINDS.indexOf(earlier) <= KINDS.indexOf(kind) ? this : super.set(text, kind);
  }
}

/** What a chart says of who and where, kept only until its text has been scrubbed. */
export interface Identifiers {
  known: Map<string, IdentifierKind>;
  /** The staff and facilities that it refers to, as `Type/id`. */
  parties: Set<string>;
}

export const noIdentifiers = (): Identifiers => ({ known: new Known(), parties: new Set() });

const kinds = (kind: IdentifierKind, fields: string): [string, IdentifierKind][] =>
  fields.split(/\s+/).map((field) => [field, kind]);

const PARTIES = new Map([
  ...kinds('name', 'Practitioner PractitionerRole RelatedPerson'),
  ...kinds('place', 'Organization Location'),
]);
export const PARTY_TYPES = new Set(PARTIES.keys());
const NAMED_TYPES = new Map([...PARTIES, ...kinds('name', 'Patient Person FamilyMemberHistory')]);

/** `parent.field` or `field`, wherever it stands in a resource. */
const FIELDS = new Map([
  ...kinds('name', 'family given name.text valueHumanName.text authorString'),
  ...kinds('place', 'line city district postalCode address.text valueAddress.text alias'),
  ...kinds('contact', 'telecom.value valueContactPoint.value'),
  ...kinds('id', 'subscriberId serialNumber distinctIdentifier carrierHRF deviceIdentifier lotNumber'),
]);

/** Fields that refer to a person or a place. They decide where a reference does not give its type. */
const LINKS = new Map([
  ...kinds(
    'name',
    `subject patient requester author authorReference authenticator performer individual actor recorder asserter
     informationSource reportedReference member generalPractitioner practitioner resultsInterpreter sender recipient
     who attester party collector contributor expressedBy enterer beneficiary subscriber policyHolder provider
     prescriber receiver operator interpreter referrer`,
  ),
  ...kinds(
    'place',
    'serviceProvider custodian location organization managingOrganization onBehalfOf assigner facility issuer',
  ),
]);

/** By the end of an extension's URL, or by the wording of a question. */
const ANSWERS: [RegExp, IdentifierKind][] = [
  [
    /maiden ?name|^(?:name of )?next of kin(?: name)?$|\b(?:patient|first|last|full|preferred|contact|your)(?:'s)? name\b/i,
    'name',
  ],
  [
    /^address$|\b(?:home|street|mailing|your) address\b|birth ?place|\bemployer(?: name)?$|tribal-?affiliation/i,
    'place',
  ],
  [/\b(?:tele)?phone number\b/i, 'contact'],
];

const IDENTIFIER_FIELD = /^(?:identifier|requisition)$|Identifier$/;
/** The patterns catch these, and a chart has one for each resource. */
const CAUGHT_BY_SHAPE = /^urn:|^\d{7,}$|^[\da-f]{8}-[\da-f]{4}-/i;
/** Their identifiers name a product. */
const PRODUCT_TYPES = new Set(['Medication', 'Substance']);

/** Nothing below these names anyone, and they are most of a chart. */
const SKIPPED = new Set(['coding', 'code', 'category', 'meta', 'valueQuantity', 'referenceRange']);

function wording(concept: unknown): unknown {
  if (!isObject(concept)) return undefined;
  const coding: unknown = Array.isArray(concept.coding) ? concept.coding[0] : undefined;
  return concept.text ?? (isObject(coding) ? coding.display : undefined);
}

/** A full name in both orders, which is a name even where each part is a word, and a patient's initials. */
function formsOf({ given, family }: Record<string, unknown>, type: string): string[] {
  const parts = [given, family]
    .flat()
    .filter((part): part is string => typeof part === 'string' && part !== '');
  const ends = [parts[0] ?? '', parts.at(-1) ?? ''];
  const initials =
    type === 'Patient' ? [parts, ends].map((run) => run.map((part) => `${part.charAt(0)}.`).join('')) : [];
  return [ends.join(' '), ends.toReversed().join(' '), ...initials];
}

export function gatherIdentifiers(resource: RawResource, { known, parties }: Identifiers): void {
  const add = (text: unknown, kind: IdentifierKind | undefined): void => {
    if (kind && typeof text === 'string') known.set(text, kind);
  };

  function addAnswer(value: Record<string, unknown>): void {
    const first: unknown = Array.isArray(value.answer) ? value.answer[0] : value;
    const answer =
      isObject(first) && (first.valueString ?? (value.url && wording(first.valueCodeableConcept)));
    const question = answer && (value.url ?? wording(value.code) ?? value.text);
    if (typeof question === 'string') add(answer, ANSWERS.find(([asks]) => asks.test(question))?.[1]);
  }

  function addLink({ reference, type, display }: Record<string, unknown>, field: string): void {
    const target = typeof reference === 'string' ? referenceKey(reference) : '';
    const targetType = /^[A-Z][A-Za-z]+(?=[/?])/.exec(target)?.[0] ?? type;
    const kind = typeof targetType === 'string' ? NAMED_TYPES.get(targetType) : LINKS.get(field);
    add(display, kind);
    if (kind && target) parties.add(target);
  }

  function visit(value: unknown, field: string, parent: string, type: string): void {
    if (Array.isArray(value)) for (const member of value) visit(member, field, parent, type);
    else if (typeof value === 'string') add(value, FIELDS.get(field) ?? FIELDS.get(`${parent}.${field}`));
    else if (isObject(value) && !SKIPPED.has(field)) {
      if (typeof value.resourceType === 'string') {
        type = value.resourceType;
        add(value.name, NAMED_TYPES.get(type));
        // An id such as "example" is only a word.
        if (type === 'Patient' && /\d|.{12}/.test(String(value.id))) add(value.id, 'id');
      }
      if (typeof value.value === 'string' && IDENTIFIER_FIELD.test(field) && !PRODUCT_TYPES.has(type)) {
        const isOrderNumber = /\d{4}/.test(value.value) && !CAUGHT_BY_SHAPE.test(value.value);
        if (NAMED_TYPES.has(type) || isOrderNumber) add(value.value, 'id');
      }
      if (value.display || value.reference) addLink(value, field);
      if (value.family && value.given) for (const form of formsOf(value, type)) add(form, 'name');
      addAnswer(value);
      for (const key in value) visit(value[key], key, field, type);
    }
  }

  visit(resource, '', '', resource.resourceType);
}
