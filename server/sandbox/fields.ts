import { isObject } from '../json.ts';

/** Every value at a dotted path, through arrays. The files may hold anything, so no shape is assumed. */
export function valuesAt(value: unknown, path: string): unknown[] {
  let values = [value];
  // Loops, because every search runs this on every resource and flatMap is several times slower.
  for (const key of path.split('.')) {
    const children: unknown[] = [];
    for (const parent of values) {
      const child = isObject(parent) ? parent[key] : undefined;
      if (Array.isArray(child)) for (const member of child) children.push(member);
      else if (child !== undefined && child !== null) children.push(child);
    }
    values = children;
  }
  return values;
}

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
