import { z } from 'zod';
import { unique } from '../../collections.ts';
import { UserError } from '../../errors.ts';
import type { Chart } from '../draft.ts';
import {
  awaitManifest,
  deleteExport,
  persistently,
  startExport,
  type ExportConnection,
  type JobOptions,
  type Manifest,
} from './job.ts';
import { MissingSupport } from './missing-support.ts';
import { ndjsonResources, type OnSkipped, type RawResource } from '../files.ts';
import { readCharts } from '../from-files.ts';
import { typesToRead, type Need } from '../needs.ts';
import { readers } from '../readers/index.ts';
import { searchesFor } from '../ehr/search.ts';
import type { ReadOptions } from '../traits.ts';

export interface ExportRequest extends JobOptions, ReadOptions {
  /** Without one, every patient whom the client may read. */
  group?: string;
  needs: Need[];
  onSkipped: OnSkipped;
}

/** By resource type, why some or all of it is missing. */
type Shortfalls = Map<string, string>;

const issuesSchema = z.array(z.looseObject({ severity: z.string().catch('error') })).catch([]);

/** One filter for each category and code, because a comma inside a filter reads as the end of it. */
function filtersFor({ type, categories, codes }: Need): string[] {
  const choices = (name: string, values: string[] | undefined): string[] =>
    values?.map((value) => `${name}=${encodeURIComponent(value)}`) ?? [''];
  const { search } = readers[type];
  return choices(search.category, categories)
    .flatMap((category) =>
      choices(search.code, codes).map((code) => [category, code].filter(Boolean).join('&')),
    )
    .filter(Boolean)
    .map((query) => `${type}?${query}`);
}

/** The narrowest request first, then what a server with less support may take. */
function requestsFor(group: string | undefined, searches: Need[], types: string[]): string[] {
  const path = `${group ? `Group/${encodeURIComponent(group)}` : 'Patient'}/$export`;
  // A supporting resource may be of any category.
  const isSupport = (type: string): boolean =>
    typesToRead(searches.filter((search) => search.type !== type)).includes(type);
  const filters = searches.filter(({ type }) => !isSupport(type)).flatMap(filtersFor);
  const own = unique(['Patient', ...searches.map(({ type }) => type)]);
  // Oracle Health does not take a repeated _type.
  const request = (named: string[], narrowedBy: string[]): string => {
    const query = new URLSearchParams({ _type: named.join() });
    if (narrowedBy.length > 0) query.set('_typeFilter', narrowedBy.join());
    return `${path}?${query.toString()}`;
  };
  return unique([request(types, filters), request(own, filters), request(types, []), request(own, [])]);
}

/** Streams the manifest's files of these types, and notes in `shortfalls` what they lack. */
async function* exported(
  connection: ExportConnection,
  manifest: Manifest,
  types: string[],
  shortfalls: Shortfalls,
  request: ExportRequest,
): AsyncIterable<RawResource> {
  const { signal, onSkipped, onProgress } = request;
  async function* file(url: URL, label: string, onLost: () => void): AsyncIterable<RawResource> {
    const options = { needsToken: manifest.requiresAccessToken, signal };
    try {
      const response = await persistently(() => connection.download(url, options), request);
      if (response.ok) return yield* ndjsonResources(response.body ?? new Blob().stream(), label, onSkipped);
      await response.body?.cancel();
    } catch (error) {
      if (signal?.aborted || (error instanceof UserError && error.code !== 'unavailable')) throw error;
    }
    onSkipped(`${label} could not be read to its end.`);
    onLost();
  }

  // Patient is the first type. A server that ignores _type lists other files too.
  const files = types.flatMap((type) => manifest.output.filter((one) => one.type === type));
  const empty = types.filter((type) => !files.some((one) => one.type === type));
  const blame = (blamed: string[]): void =>
    blamed.forEach((type) => shortfalls.set(type, 'the export reported an error'));
  let errors = 0;
  for (const { url } of manifest.problems)
    for await (const outcome of file(url, "The export's list of errors", () => blame(empty)))
      for (const issue of issuesSchema.parse(outcome.issue)) {
        // An issue has no field for the type that it is about, so its words are all there is to go by.
        const words = JSON.stringify(issue).split(/\W+/);
        const named = types.filter((type) => type !== 'Patient' && words.includes(type));
        const isError = ['error', 'fatal'].includes(issue.severity);
        errors += Number(isError);
        if (isError) blame(named.length > 0 ? named : empty);
        else blame(named.filter((type) => empty.includes(type)));
      }
  if (errors > 0) onSkipped(`The export reports ${errors} error(s), so records may be missing.`);

  onProgress?.(`Reading ${files.length} file(s).`);
  for (const [index, { type, url }] of files.entries())
    yield* file(url, `Export file ${index + 1} (${type})`, () =>
      shortfalls.set(type, 'a file of the export could not be read'),
    );
}

function markUnavailable({ timeline, tally }: Chart, search: Need, reason: string): void {
  timeline.gaps.push({ search });
  tally.find(({ type }) => type === search.type)!.unavailable ??= reason;
}

/** Runs a Bulk Data export of what the needs declare. Its files pass through memory a line at a time. */
export async function readChartsFromExport(
  connection: ExportConnection,
  request: ExportRequest,
): Promise<Chart[]> {
  const { group, needs, signal, onSkipped, onProgress } = request;
  if (!connection.canRead('Patient'))
    throw new UserError(
      'forbidden',
      'The EHR did not let the backend client read Patient.',
      'Add system/Patient.read to its registration.',
    );
  const searches = searchesFor(needs);
  const granted = searches.filter(({ type, categories }) => connection.canRead(type, categories));
  // Bulk Data never exports the Binary of a note, which is read by its URL instead.
  const types = typesToRead(granted).filter(
    (type) =>
      granted.some((search) => search.type === type) || (type !== 'Binary' && connection.canRead(type)),
  );

  const statusUrl = await startExport(connection, requestsFor(group, granted, types), request);
  try {
    onProgress?.(`Exporting ${types.join(', ')}.`);
    const manifest = await awaitManifest(connection, statusUrl, request);
    const shortfalls: Shortfalls = new Map();
    const support = new MissingSupport(needs);
    async function* resources(): AsyncIterable<RawResource> {
      for await (const resource of exported(connection, manifest, types, shortfalls, request)) {
        support.notice(resource);
        yield resource;
      }
      yield* support.read(connection, onSkipped, signal);
    }
    const charts = await readCharts(resources(), needs, onSkipped, request);
    for (const search of searches) {
      const reason = granted.includes(search) ? shortfalls.get(search.type) : 'the EHR did not grant it';
      if (reason) for (const chart of charts) markUnavailable(chart, search, reason);
    }
    return charts;
  } finally {
    await deleteExport(connection, statusUrl, request);
  }
}
