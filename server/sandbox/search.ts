import type { RawResource } from '../chart/files.ts';
import { textsAt, valuesAt } from './fields.ts';
import { badSearch } from './outcomes.ts';

type Test = (resource: RawResource) => boolean;

/** Passes what matches any of the values. */
type Parameter = (values: string[], name: string) => Test;

/** https://hl7.org/fhir/R4/search.html#token */
const token =
  (...paths: string[]): Parameter =>
  (values) => {
    const asked = values.map((value) => (value.includes('|') ? value.split('|') : [undefined, value]));
    function matches(coding: unknown): boolean {
      const [[ownSystem = ''], ownCodes] = [textsAt(coding, 'system'), textsAt(coding, 'code', 'value')];
      return asked.some(
        ([system = ownSystem, code]) => system === ownSystem && (!code || ownCodes.includes(code)),
      );
    }
    return (resource) =>
      paths.some((path) =>
        valuesAt(resource, path).some((found) =>
          typeof found === 'string'
            ? asked.some(([, code]) => found === code)
            : valuesAt(found, 'coding').some(matches) || matches(found),
        ),
      );
  };

const plain = (text: string): string => text.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase();

/** https://hl7.org/fhir/R4/search.html#string, on each word as well as on the whole. */
const string =
  (...paths: string[]): Parameter =>
  (values) =>
  (resource) =>
    textsAt(resource, ...paths).some((text) =>
      [text, ...text.split(/[\s-]+/)].some((part) =>
        values.some((value) => plain(part).startsWith(plain(value))),
      ),
    );

/** From its first millisecond to the one after its last. */
type Span = [start: number, end: number];

/** A date without a zone is taken as UTC. */
function spanOf(date: string): Span {
  if (date.includes('T')) {
    const start = Date.parse(/(Z|[+-]\d\d:\d\d)$/.test(date) ? date : `${date}Z`);
    return [start, start + 1000];
  }
  const [year = NaN, month, day] = date.split('-').map(Number);
  const end = day ? Date.UTC(year, month! - 1, day + 1) : Date.UTC(year, month ?? 12);
  return [/^\d{4}(-\d\d){0,2}$/.test(date) ? Date.parse(date) : NaN, end];
}

function spanOfField(field: unknown): Span {
  if (typeof field === 'string') return spanOf(field);
  const [[start], [end]] = [textsAt(field, 'start'), textsAt(field, 'end')];
  return [start ? spanOf(start)[0] : -Infinity, end ? spanOf(end)[1] : Infinity];
}

/** https://hl7.org/fhir/R4/search.html#prefix */
const within = (found: Span, asked: Span): boolean => found[0] >= asked[0] && found[1] <= asked[1];
const PREFIXES: Record<string, (found: Span, asked: Span) => boolean> = {
  eq: within,
  ne: (found, asked) => !within(found, asked),
  gt: (found, asked) => found[1] > asked[1],
  lt: (found, asked) => found[0] < asked[0],
  ge: (found, asked) => found[1] > asked[1] || within(found, asked),
  le: (found, asked) => found[0] < asked[0] || within(found, asked),
};

function dateTest(value: string, name: string): (found: Span) => boolean {
  const [, prefix = 'eq', text = ''] = /^([a-z]{2})?(.*)$/.exec(value) ?? [];
  const [compare, asked] = [PREFIXES[prefix], spanOf(text)];
  if (!compare || asked.some(Number.isNaN)) throw badSearch(name, 'Write a date such as ge2020-01-31.');
  return (found) => compare(found, asked);
}

const date =
  (...paths: string[]): Parameter =>
  (values, name) => {
    const tests = values.map((value) => dateTest(value, name));
    return (resource) =>
      paths.some((path) =>
        valuesAt(resource, path).some((field) => tests.some((test) => test(spanOfField(field)))),
      );
  };

const DATE_PATHS = [
  'date',
  'period',
  'effectiveDateTime',
  'effectiveInstant',
  'effectivePeriod',
  'performedDateTime',
  'performedPeriod',
  'occurrenceDateTime',
  'createdDateTime',
  'recordedDate',
  'start',
];

/** For putting results in order. Zero where there is no date. */
export const startOf = (resource: RawResource): number =>
  DATE_PATHS.flatMap((path) => valuesAt(resource, path))
    .map((field) => spanOfField(field)[0])
    .find(Number.isFinite) ?? 0;

const PARAMETERS = new Map<string, Parameter>(
  Object.entries({
    _id: token('id'),
    identifier: token('identifier'),
    category: token('category'),
    code: token('code', 'medicationCodeableConcept'),
    type: token('type'),
    modality: token('modality'),
    class: token('class'),
    status: token('status'),
    'clinical-status': token('clinicalStatus'),
    intent: token('intent'),
    'vaccine-code': token('vaccineCode'),
    'service-category': token('serviceCategory'),
    'service-type': token('serviceType'),
    name: string('name', 'name.text', 'name.family', 'name.given'),
    birthdate: date('birthDate'),
    authoredon: date('authoredOn'),
    date: date(...DATE_PATHS),
  }),
);

const withoutNot = (name: string): string => name.replace(/:not$/, '');

export const isFilter = (name: string): boolean => PARAMETERS.has(withoutNot(name));

/** https://hl7.org/fhir/R4/search.html#escaping */
export const choicesIn = (values: string): string[] =>
  (values.match(/(?:\\.|[^,])+/g) ?? []).map((value) => value.replace(/\\(.)/g, '$1'));

/** Repeated parameters must all hold; of values separated by commas, one. Unknown ones are ignored. */
export function filterFor(query: URLSearchParams): Test {
  const tests = [...query].flatMap(([name, values]): Test[] => {
    const parse = PARAMETERS.get(withoutNot(name));
    if (!parse || !values) return [];
    const test = parse(choicesIn(values), name);
    const isWanted = name === withoutNot(name);
    return [(resource) => test(resource) === isWanted];
  });
  return (resource) => tests.every((test) => test(resource));
}
