import { resolve } from 'node:path';
import type { Chart } from '../chart/draft.ts';
import { readChartsFromOpenServer } from '../chart/ehr/open-server.ts';
import { readChartsFromFiles } from '../chart/from-files.ts';
import { typesToRead, type Need } from '../chart/needs.ts';
import type { ReadOptions } from '../chart/traits.ts';
import { unique } from '../collections.ts';
import type { Config } from '../config.ts';
import { badInput, UserError } from '../errors.ts';
import { requireApproved } from '../models/approval.ts';
import type { ModelInfo } from '../models/candidate.ts';
import { paths } from '../paths.ts';
import type { EhrConfig } from '../smart/ehr-config.ts';
import { withoutEndSlash } from '../smart/ehr-urls.ts';
import { tell, type Terminal } from './terminal.ts';

interface Server {
  base: string;
  group?: string;
  /** Its entry in the configuration. */
  ehr?: EhrConfig;
}

/** What --fhir names. */
export interface Sources {
  files: string[];
  servers: Server[];
}

const normalised = (url: string): string => withoutEndSlash(new URL(url).href);

function serverAt(text: string, ehrs: EhrConfig[]): Server {
  const url = URL.parse(text);
  if (!url || url.username || url.password || url.search)
    throw badInput('A --fhir URL is not a FHIR base.', 'Give it without a password or a query.');
  // The URL of the export operation itself is taken too.
  const [, path = '', group] = /^(.*?)(?:\/Group\/([^/]+)|\/Patient)?(?:\/\$export)?\/*$/.exec(url.pathname)!;
  const base = url.origin + path;
  const ehr = ehrs.find(({ iss }) => normalised(iss) === base);
  if (group && !ehr?.backend)
    throw badInput(
      `A Group is read by Bulk Data, and the configuration has no backend client for ${base}.`,
      'Add that FHIR base under "ehrs", with backend: { clientId, privateKeyFile }. See docs/connecting.md.',
    );
  return { base, group, ehr };
}

export function sourcesFrom(fhir: string[] | undefined, { ehrs }: Config): Sources {
  const named = unique(fhir ?? [paths.fixtures]);
  const isUrl = (source: string): boolean => /^https?:\/\//i.test(source);
  return {
    files: named.filter((source) => !isUrl(source)),
    servers: named.filter(isUrl).map((url) => serverAt(url, ehrs)),
  };
}

const isFixtures = (file: string): boolean => resolve(file) === paths.fixtures;

export const areFixtures = ({ files, servers }: Sources): boolean =>
  servers.length === 0 && files.every(isFixtures);

/** A configured EHR's own list binds, whatever `otherwise` allows for charts from anywhere else. */
export function requireApprovedFor(
  { files, servers }: Sources,
  models: ModelInfo[],
  otherwise: string[],
): void {
  for (const { ehr } of servers) {
    try {
      if (ehr) requireApproved(models, ehr.providers);
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      throw new UserError(
        error.code,
        error.problem,
        `If it may receive them, add it to the providers of ${ehr?.iss}.`,
      );
    }
  }
  if (!files.every(isFixtures) || servers.some(({ ehr }) => !ehr)) requireApproved(models, otherwise);
}

async function readServer(
  { base, group, ehr }: Server,
  needs: Need[],
  onSkipped: (message: string) => void,
  terminal: Terminal,
  options: ReadOptions,
): Promise<Chart[]> {
  const { signal } = terminal;
  if (!ehr?.backend) return readChartsFromOpenServer(base, needs, fetch, signal, options);
  const { signInAsBackend } = await import('../smart/backend.ts');
  const { readChartsFromExport } = await import('../chart/bulk/from-export.ts');
  const connection = await signInAsBackend({ ...ehr, backend: ehr.backend }, typesToRead(needs));
  const onProgress = (message: string): void => tell(terminal, message);
  return readChartsFromExport(connection, { ...options, group, needs, signal, onSkipped, onProgress });
}

export async function readSources(
  { files, servers }: Sources,
  needs: Need[],
  onSkipped: (message: string) => void,
  terminal: Terminal,
  options: ReadOptions,
): Promise<Chart[]> {
  const charts = await readChartsFromFiles(files, needs, onSkipped, options);
  // Two Groups of one EHR can share a patient, who must not count twice.
  const served = new Map<string, Chart>();
  for (const server of servers)
    for (const chart of await readServer(server, needs, onSkipped, terminal, options))
      served.set(`${server.base}/${chart.patient}`, chart);
  return [...charts, ...served.values()];
}
