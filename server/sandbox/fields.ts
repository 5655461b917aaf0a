import { isObject } from '../chart/files.ts';

/** Every value at a dotted path, through arrays. The files may hold anything, so no shape is assumed. */
export const valuesAt = (value: unknown, path: string): unknown[] =>
  path
    .split('.')
    .reduce<unknown[]>(
      (values, key) => values.flatMap((parent) => (isObject(parent) ? (parent[key] ?? []) : [])),
      [value],
    );

/** The strings at each path, in the order of the paths. */
export const textsAt = (value: unknown, ...paths: string[]): string[] =>
  paths.flatMap((path) => valuesAt(value, path)).filter((found) => typeof found === 'string');

export const isAt = (value: unknown, path: string): boolean => valuesAt(value, path).includes(true);

/** The ids of those references that name a resource of the type. */
export const idsIn = (references: string[], type: string): string[] =>
  references.flatMap((reference) => {
    const parts = reference.replace(/\/_history\/.*/, '').split('/');
    return parts.at(-2) === type ? parts.slice(-1) : [];
  });
