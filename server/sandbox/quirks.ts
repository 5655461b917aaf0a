import type { RawResource } from '../chart/files.ts';
import { textsAt } from './fields.ts';
import { badSearch, Refusal } from './outcomes.ts';
import type { Profile } from './profiles.ts';
import { choicesIn, startOf } from './search.ts';

const bare = (token: string): string => token.slice(token.indexOf('|') + 1);

/** Throws what this kind of server answers to a search that it does not accept. */
function checkForm(profile: Profile, type: string, query: URLSearchParams): void {
  const required = profile.required?.[type];
  if (required && !required.oneOf.some((name) => query.get(name)))
    throw new Refusal(required.status, 'required', `This search needs ${required.oneOf.join(' or ')}.`, {
      epicCode: '59108',
    });
  const categories = query.getAll('category').flatMap(choicesIn).map(bare);
  if (profile.unsupportedCategories?.[type]?.some((category) => categories.includes(category)))
    throw new Refusal(400, 'value', 'That category cannot be searched.', { epicCode: '59022' });
  const modified = [...query.keys()].find((name) => name.includes(':'));
  if (modified && profile.modifiers === 'refused') throw badSearch(modified, 'Leave out the modifier.');
  const dates = query.getAll('date');
  if (profile.exclusiveDates?.includes(type) && dates.length > 0 && query.has('_lastUpdated'))
    throw badSearch('date', 'It cannot go with _lastUpdated.');
  if (profile.timedRanges?.includes(type) && dates.length > 1 && !dates.every((date) => date.includes('T')))
    throw badSearch('date', 'Give both ends a time.');
}

/** The parameters that this kind of server applies. */
export function acceptedQuery(profile: Profile, type: string, query: URLSearchParams): URLSearchParams {
  checkForm(profile, type, query);
  const isIgnored = (name: string): boolean | undefined =>
    name.includes(':') ? profile.modifiers === 'ignored' : profile.ignoredParameters?.[type]?.includes(name);
  return new URLSearchParams([...query].filter(([name]) => !isIgnored(name)));
}

/** Where a panel stands for its parts: asking for it finds them too, and asking for a part finds nothing. */
export function withPanels({ panels }: Profile, query: URLSearchParams): URLSearchParams {
  if (!panels) return query;
  const byPanel = new Map(Object.entries(panels));
  const parts = Object.values(panels).flat();
  const found = (code: string): string[] =>
    parts.includes(bare(code)) ? ['no-such-code'] : [code, ...(byPanel.get(bare(code)) ?? [])];
  return new URLSearchParams(
    [...query].map(([name, values]): [string, string] => [
      name,
      name === 'code' ? values.split(',').flatMap(found).join(',') : values,
    ]),
  );
}

export function isWithheld({ unsupportedCategories }: Profile, resource: RawResource): boolean {
  const unsupported = unsupportedCategories?.[resource.resourceType];
  if (!unsupported) return false;
  const categories = textsAt(resource, 'category.coding.code');
  return categories.length > 0 && categories.every((category) => unsupported.includes(category));
}

export function inOrder({ order }: Profile, type: string, matches: RawResource[]): RawResource[] {
  if (!order?.[type]) return matches;
  const sign = order[type] === 'oldest' ? 1 : -1;
  return matches
    .map((resource) => ({ resource, at: startOf(resource) }))
    .sort((a, b) => sign * (a.at - b.at))
    .map(({ resource }) => resource);
}
