import type { RawResource } from '../chart/files.ts';
import { UserError } from '../errors.ts';
import { textsAt, valuesAt } from './fields.ts';

type Test = (resource: RawResource) => boolean;

export const badSearch = (name: string, remedy: string): UserError =>
  new UserError('bad-input', `The search parameter ${name} is not valid.`, remedy);

/** https://hl7.org/fhir/R4/search.html#token */
const token =
  (...paths: string[]) =>
  (value: string): Test => {
    const [system, code] = value.includes('|') ? value.split('|') : [undefined, value];
    const matches = (coding: unknown): boolean =>
      (system === undefined || system === (textsAt(coding, 'system')[0] ?? '')) &&
      (code === '' || textsAt(coding, 'code').includes(code!));
    return (resource) =>
      paths
        .flatMap((path) => valuesAt(resource, path))
        .some((found) =>
          typeof found === 'string' ? found === code : [found, ...valuesAt(found, 'coding')].some(matches),
        );
  };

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

const date =
  (...paths: string[]) =>
  (value: string, name: string): Test => {
    const [, prefix = 'eq', text = ''] = /^([a-z]{2})?(.*)$/.exec(value) ?? [];
    const [compare, asked] = [PREFIXES[prefix], spanOf(text)];
    if (!compare || asked.some(Number.isNaN)) throw badSearch(name, 'Write a date such as ge2020-01-31.');
    return (resource) =>
      paths.some((path) => valuesAt(resource, path).some((field) => compare(spanOfField(field), asked)));
  };

const PARAMETERS = new Map<string, (value: string, name: string) => Test>(
  Object.entries({
    _id: token('id'),
    category: token('category'),
    code: token('code', 'medicationCodeableConcept'),
    type: token('type'),
    class: token('class'),
    status: token('status'),
    'clinical-status': token('clinicalStatus'),
    intent: token('intent'),
    authoredon: date('authoredOn'),
    date: date(
      'date',
      'period',
      'effectiveDateTime',
      'effectiveInstant',
      'effectivePeriod',
      'performedDateTime',
      'performedPeriod',
      'occurrenceDateTime',
      'recordedDate',
    ),
  }),
);

export const isFilter = (name: string): boolean => PARAMETERS.has(name);

/** Repeated parameters must all hold; of values separated by commas, one. Unknown ones are ignored. */
export function filterFor(query: URLSearchParams): Test {
  const tests = [...query].flatMap(([name, values]) => {
    const parse = PARAMETERS.get(name);
    return parse && values ? [values.split(',').map((value) => parse(value, name))] : [];
  });
  return (resource) => tests.every((choices) => choices.some((test) => test(resource)));
}
