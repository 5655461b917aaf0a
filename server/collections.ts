/** Map.groupBy, which Node 20 lacks. */
export function groupBy<T, K>(values: Iterable<T>, keyOf: (value: T) => K): Map<K, T[]> {
  const groups = new Map<K, T[]>();
  for (const value of values) {
    const key = keyOf(value);
    const group = groups.get(key);
    if (group) group.push(value);
    else groups.set(key, [value]);
  }
  return groups;
}

export const unique = <T>(values: Iterable<T>): T[] => [...new Set(values)];

export { average, sum } from './stats/moments.ts';

const indexes = new WeakMap<object, Map<string, unknown>>();

/** Looks up by id in a list that is only ever added to. */
export function withId<T extends { id: string }>(list: T[], id: string): T | undefined {
  if (indexes.get(list)?.size !== list.length)
    indexes.set(list, new Map(list.map((each) => [each.id, each])));
  return indexes.get(list)!.get(id) as T | undefined;
}
