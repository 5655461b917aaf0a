import { unique } from '../collections.ts';
import { badInput } from '../errors.ts';
import type { Discovery } from './discovery.ts';
import type { EhrConfig } from './ehr-config.ts';

/** Whose charts a token reaches: the patient in context, or all that the user may read. */
export type Access = 'patient' | 'user';

/** One read-only scope for each type, in the syntax that this EHR takes. */
export function resourceScopes(
  level: Access | 'system',
  types: string[],
  { scopeVersion }: EhrConfig,
  { capabilities, scopes_supported: listed }: Discovery,
): string[] {
  if (!types.every((type) => /^[A-Z][A-Za-z]+$/.test(type)))
    throw badInput('Access is asked for by resource type only.', 'Name each type.');
  const scopes = unique(types).map((type) => `${level}/${type}`);
  // Oracle Health advertises permission-v2, and yet lists most types in v1 syntax only.
  const isV1Only = (scope: string): boolean =>
    listed.includes(`${scope}.read`) && !listed.includes(`${scope}.rs`);
  const isV2 = scopeVersion
    ? scopeVersion === 'v2'
    : capabilities.includes('permission-v2') && !scopes.some(isV1Only);
  return scopes.map((scope) => `${scope}.${isV2 ? 'rs' : 'read'}`);
}

export function contextScopes(access: Access, isEhrLaunch: boolean): string[] {
  const standalone = access === 'patient' ? ['launch/patient'] : [];
  return [...(isEhrLaunch ? ['launch'] : standalone), 'openid', 'fhirUser', 'online_access'];
}

const RESOURCE_SCOPE = /^(patient|user|system)\/(\w+|\*)\.(read|write|\*|c?r?u?d?s?)(?:\?(.*))?$/i;
const V1_LETTERS: Record<string, string> = { read: 'rs', write: 'cud', '*': 'cruds' };
/** These are fetched by id, so permission to search adds nothing. */
const READ_BY_ID = ['Patient', 'Medication', 'Binary'];

/** The codes in a token parameter such as `system|a,b`. */
const codesIn = (value: string): string[] => value.split(',').map((token) => token.replace(/^.*\|/, ''));

/** What a token response's `scope` means. A grant may be wider, split, or in the other version's syntax. */
export class Grant {
  readonly #scopes: { type: string; letters: string; filters: [string, string][] }[];
  /** An EHR that names its grants in a syntax of its own is left to decide each request. */
  readonly #isUnderstood: boolean;

  constructor(
    readonly scopes: string[],
    hasPatient: boolean,
  ) {
    const matches = scopes.map((scope) => RESOURCE_SCOPE.exec(scope)).filter((match) => match !== null);
    this.#isUnderstood = matches.length > 0;
    this.#scopes = matches
      .filter(([, level]) => hasPatient || level !== 'patient')
      .map(([, , type = '', permission = '', query]) => ({
        type,
        letters: V1_LETTERS[permission.toLowerCase()] ?? permission.toLowerCase(),
        filters: [...new URLSearchParams(query)],
      }));
  }

  /** Whether all of a type can be read, or all of these categories of it. */
  covers(type: string, categories?: string[]): boolean {
    const letters = READ_BY_ID.includes(type) ? ['r'] : ['r', 's'];
    return letters.every((letter) => this.#allows(letter, type, categories));
  }

  /**
   * Whether a search of one chart reaches beyond the grant. Some servers answer such a search with an empty or
   * narrowed list, which would read as "none recorded".
   */
  excludes(type: string, query: URLSearchParams): boolean {
    const category = query.get('category');
    return this.#isUnderstood && !this.#allows('s', type, category ? codesIn(category) : undefined);
  }

  #allows(letter: string, type: string, categories: string[] | undefined): boolean {
    const filters = this.#scopes
      .filter((scope) => [type, '*'].includes(scope.type) && scope.letters.includes(letter))
      .map((scope) => scope.filters);
    // A scope narrowed by anything else covers no category in full.
    const granted = filters.flatMap(([first, ...more]) =>
      first?.[0] === 'category' && more.length === 0 ? codesIn(first[1]) : [],
    );
    return filters.some(({ length }) => length === 0) || !!categories?.every((one) => granted.includes(one));
  }
}
