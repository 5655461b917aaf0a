import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdir, mkdtemp, readdir, readFile, rm, stat, symlink, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';

const run = promisify(execFile);
const MOST_BYTES = 30e6;

/** No key reaches the installed program. */
const env = { PATH: dirname(process.execPath) };

let scratch: string;
let clone: string;

// Packing rebuilds dist/, so it is done in a clone. What is tested is therefore the last commit.
beforeAll(async () => {
  scratch = await mkdtemp(join(tmpdir(), 'chartjury-package-'));
  clone = join(scratch, 'clone');
  await run('git', ['clone', '--quiet', '.', clone]);
});
afterAll(() => rm(scratch, { recursive: true, force: true }));

/** Vitest's NODE_ENV would make a development build. */
const npm = (args: string[], cwd: string) =>
  run('npm', args, { cwd, env: { ...process.env, NODE_ENV: undefined } });

async function tarball() {
  await symlink(resolve('node_modules'), join(clone, 'node_modules'));
  const { stdout } = await npm(['pack', '--silent'], clone);
  return join(clone, stdout.trim());
}

const gitUrl = async () => `git+${pathToFileURL(clone).href}`;

async function filesUnder(folder: string) {
  const entries = await readdir(folder, { recursive: true, withFileTypes: true });
  return entries.filter((entry) => entry.isFile()).map((entry) => join(entry.parentPath, entry.name));
}

describe.each([
  ['tarball', tarball],
  ['git', gitUrl],
])('installed from %s', (name, source) => {
  let home: string;
  const installed = (path = '') => join(home, 'node_modules/chartjury', path);
  const program = () => join(home, 'node_modules/.bin/chartjury');
  const chartjury = async (...args: string[]) =>
    (await run(program(), args, { cwd: home, env, maxBuffer: 1e8 })).stdout;

  beforeAll(async () => {
    home = join(scratch, name);
    await mkdir(home);
    await writeFile(join(home, 'package.json'), '{}');
    await npm(['install', '--prefer-offline', '--no-audit', '--no-fund', await source()], home);
  });

  test('takes under 30 MB, and brings no other package', async () => {
    const files = await filesUnder(join(home, 'node_modules'));
    const sizes = await Promise.all(files.map(async (file) => (await stat(file)).size));
    const bytes = sizes.reduce((sum, size) => sum + size);
    console.info(`${name}: ${(bytes / 1e6).toFixed(1)} MB in ${files.length} files`);
    expect(bytes).toBeLessThan(MOST_BYTES);
    const packages = await readdir(join(home, 'node_modules'));
    expect(packages.filter((each) => !each.startsWith('.'))).toEqual(['chartjury']);
  });

  test('holds every scenario and fixture, and the licences of what is bundled', async () => {
    const { stdout } = await run('git', ['ls-files', 'scenarios', ':(glob)fhir-fixtures/*.json'], {
      cwd: clone,
    });
    const expected = stdout.trim().split('\n').map(installed);
    expect(await filesUnder(installed())).toEqual(expect.arrayContaining(expected));
    expect(await readFile(installed('LICENSE'), 'utf8')).toContain('MIT');
    expect(await readFile(installed('dist/LICENSES.md'), 'utf8')).toMatch(/^## express /m);
    expect(await readFile(installed('dist/client/LICENSES.md'), 'utf8')).toMatch(/^## react /m);
  });

  test('serves the page, its script and the sandbox', async () => {
    const server = spawn(program(), ['serve', '--port', '0'], { cwd: home, env });
    const exited = once(server, 'exit');
    onTestFinished(async () => {
      server.kill();
      await exited;
    });
    let output = '';
    for (const stream of [server.stdout, server.stderr]) stream.on('data', (chunk) => (output += chunk));
    await expect.poll(() => output, { timeout: 30_000 }).toMatch(/Open http\S+\n/);
    const sandbox = /Open (\S+)/.exec(output)[1];

    const patients = await (await fetch(sandbox)).text();
    const launch = /href="([^"]*launch[^"]*)"/.exec(patients)[1].replaceAll('&amp;', '&');
    const app = new URL((await fetch(new URL(launch, sandbox))).url).origin;
    const page = await (await fetch(app)).text();
    const script = await fetch(new URL(/<script[^>]* src="([^"]+)"/.exec(page)[1], app));
    expect(script.headers.get('content-type')).toContain('javascript');
    await script.body.cancel();
  });

  test('runs a study with the sample exam, and reports on it', async () => {
    await chartjury('run', '--scenario', 'pre-visit-summary', 'egfr', '--exam', 'sample', '--out', 'out');
    const results = JSON.parse(await readFile(join(home, 'out/results.json'), 'utf8'));
    expect(results.ratings.length).toBeGreaterThan(0);
    expect(results.matching).toBeTruthy();
    expect(await chartjury('report', 'out')).toMatch(/^<!doctype html>.*Pre-visit summary/is);
  });

  test('runs SQL in its worker', async () => {
    const results = JSON.parse(await chartjury('run', '--scenario', 'cohort-sql', '--json'));
    expect(results.items.length).toBeGreaterThan(0);
    // A question whose query cannot be run gives no case, so only the unanswerable ones would be left.
    expect(await chartjury('cases', '--scenario', 'cohort-sql')).toContain('SELECT COUNT');
  });
});
