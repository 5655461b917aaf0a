import type { RawResource } from '../chart/files.ts';
import type { Ehr } from './ehr.ts';
import { Issued } from './grants.ts';
import { badSearch, Refusal, warningsEntry } from './outcomes.ts';

/** A search, and how far it has been read. */
export interface Position {
  type: string;
  /** The parameters that were applied. */
  query: URLSearchParams;
  count: number;
  offset: number;
}

export interface Results {
  matches: RawResource[];
  /** Whether other matches were left out. */
  withholds: boolean;
}

function wholeNumber(query: URLSearchParams, name: string, fallback: number): number {
  const text = query.get(name) ?? String(fallback);
  if (!/^\d+$/.test(text)) throw badSearch(name, 'Give a whole number.');
  return Number(text);
}

/** Cuts results into pages as the profile says. No page is longer than `pageSize`. */
export function createPaging({ iss, profile, now }: Ehr, pageSize: number) {
  const { pageParameter, pageSeconds = 0, pageSizes } = profile;
  const isOpaque = pageParameter !== '_offset';
  const handles = new Issued<Position>(pageSeconds, now);

  function urlOf({ type, query, count, offset }: Position): string {
    const page = new URLSearchParams([...query, ['_count', `${count}`]]);
    if (!isOpaque) page.set('_offset', `${offset}`);
    return `${iss}/${type}?${page.toString()}`;
  }

  return {
    /** Where a next link's handle left off. Undefined for a request without one. */
    resumed(type: string, query: URLSearchParams): Position | undefined {
      const handle = isOpaque ? query.get(pageParameter) : null;
      if (handle === null) return undefined;
      const position = handles.get(handle);
      if (position?.type !== type) throw new Refusal(410, 'expired', 'These pages have expired.');
      return position;
    },

    limits(type: string, query: URLSearchParams): Pick<Position, 'count' | 'offset'> {
      const { usual, most } = pageSizes?.[type] ?? pageSizes?.['*'] ?? { usual: pageSize, most: pageSize };
      return {
        count: Math.min(wholeNumber(query, '_count', usual), most, pageSize),
        offset: isOpaque ? 0 : wholeNumber(query, '_offset', 0),
      };
    },

    bundle(position: Position, { matches, withholds }: Results): object {
      const { type, count, offset } = position;
      const page = matches.slice(offset, offset + count);
      const entry: object[] = page.map((resource) => ({
        fullUrl: `${iss}/${type}/${resource.id}`,
        resource,
        search: { mode: 'match' },
      }));
      if (profile.hasIssueCodes) entry.push(warningsEntry(matches.length === 0, withholds));
      // The self link tells a client which parameters were applied.
      const link = [{ relation: 'self', url: urlOf(position) }];
      if (count > 0 && offset + count < matches.length) {
        const next = { ...position, offset: offset + count };
        const url = isOpaque ? `${iss}/${type}?${pageParameter}=${handles.issue(next)}` : urlOf(next);
        link.push({ relation: 'next', url });
      }
      return {
        resourceType: 'Bundle',
        type: 'searchset',
        total: { all: matches.length, page: page.length, none: undefined }[profile.total],
        link,
        ...(entry.length > 0 && { entry }),
      };
    },
  };
}
