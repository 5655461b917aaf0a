import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { text } from 'node:stream/consumers';
import { sum } from '../server/collections.ts';

/** The built command. CHARTJURY_PACKAGE names another package's folder, such as an installed one. */
export const CHARTJURY = resolve(
  process.env.CHARTJURY_PACKAGE ?? join(import.meta.dirname, '..'),
  'dist/chartjury.js',
);

export interface Cost {
  wallMs: number;
  cpuMs: number;
  peakMiB: number;
}

/** Loaded into the program and any Node process that it starts. Worker threads are in their process's figures. */
const REPORT_ON_EXIT = `data:text/javascript,${encodeURIComponent(`
  import { appendFileSync } from 'node:fs';
  import { isMainThread } from 'node:worker_threads';
  if (isMainThread)
    process.on('exit', () => appendFileSync(process.env.USAGE_FILE, JSON.stringify(process.resourceUsage()) + '\\n'));
`)}`;

export async function inTemporaryFolder<T>(work: (folder: string) => Promise<T>): Promise<T> {
  const folder = await mkdtemp(join(tmpdir(), 'chartjury-bench-'));
  return work(folder).finally(() => rm(folder, { recursive: true }));
}

/** What is not text is written as JSON, which is also YAML. */
export const asText = (content: unknown): string =>
  typeof content === 'string' ? content : JSON.stringify(content);

export async function writeFiles(folder: string, files: Record<string, unknown>): Promise<void> {
  for (const [name, content] of Object.entries(files)) await writeFile(join(folder, name), asText(content));
}

/** Runs a Node program from start to exit. It gets none of the caller's environment, and so no key. */
export const measureProgram = (args: string[], cwd: string, env: Record<string, string> = {}) =>
  inTemporaryFolder(async (home): Promise<Cost & { stdout: string }> => {
    const USAGE_FILE = join(home, 'usage');
    const start = performance.now();
    const child = spawn(process.execPath, args, {
      cwd,
      env: { ...env, HOME: home, USAGE_FILE, NODE_OPTIONS: `--import=${REPORT_ON_EXIT}` },
      stdio: ['ignore', 'pipe', 'pipe'],
    });
    const [stdout, stderr, [code]] = await Promise.all([
      text(child.stdout),
      text(child.stderr),
      once(child, 'exit'),
    ]);
    const wallMs = performance.now() - start;
    if (code !== 0) throw new Error(`${args.join(' ')} exited with ${code}.\n${stderr}`);
    const lines = (await readFile(USAGE_FILE, 'utf8')).trim().split('\n');
    const usages = lines.map((line) => JSON.parse(line) as NodeJS.ResourceUsage);
    return {
      stdout,
      wallMs,
      cpuMs: sum(usages.map(({ userCPUTime, systemCPUTime }) => userCPUTime + systemCPUTime)) / 1000,
      peakMiB: sum(usages.map(({ maxRSS }) => maxRSS)) / 1024,
    };
  });
