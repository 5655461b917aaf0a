import { readFileSync } from 'node:fs';
import type { Page } from 'playwright-core';
import { expect } from 'vitest';
import { PATIENCE, serve } from '../support/browser.ts';
import { tempFile } from '../support/files.ts';

const OPENS = /^open(at2?)?$/;
const FOR_WRITING = /O_(WRONLY|RDWR|CREAT|TRUNC|TMPFILE)/;
const CHANGES_FILES = /^(creat|mkdir|mknod|rename|link|symlink|unlink|rmdir|truncate|l?setxattr)(at2?)?$/;
const SENDS = /^(connect|sendto|sendmsg|sendmmsg)$/;

function addressIn(line: string) {
  const port = /sin6?_port=htons\((\d+)\)/.exec(line)?.[1];
  const host = /(?:inet_addr\(|AF_INET6, |sun_path=@?)"([^"]+)"/.exec(line)?.[1];
  return host ? [port ? `${host}:${port}` : host] : [];
}

/** The built server under strace, which follows its threads and children. */
export async function tracedServer(args: string[], env: object, nodeFlags: string[] = []) {
  const file = tempFile('trace', '');
  // -D leaves the server as the direct child, so that signals reach it.
  const strace = ['strace', '-D', '-f', '-q', '--seccomp-bpf', '-e', 'trace=%file,%network', '-o', file];
  // Files opened through io_uring would not show.
  const seen = { ...env, PATH: process.env.PATH, UV_USE_IO_URING: '0' };
  const server = await serve(args, seen, [...strace, process.execPath, ...nodeFlags]);

  async function finish() {
    await server.stop();
    const trace = () => readFileSync(file, 'utf8');
    await expect.poll(trace, PATIENCE).toMatch(new RegExp(`^${server.child.pid} +\\+{3} exited`, 'm'));
    const calls = trace()
      .split('\n')
      .map((line) => ({ line, name: /^\d+ +(\w+)\(/.exec(line)?.[1] ?? '' }));
    const changes = calls.filter(
      ({ line, name }) => CHANGES_FILES.test(name) || (OPENS.test(name) && FOR_WRITING.test(line)),
    );
    return {
      written: changes.map(({ line }) => /"(.*?)"/.exec(line)?.[1] ?? line),
      contacted: new Set(calls.flatMap(({ line, name }) => (SENDS.test(name) ? addressIn(line) : []))),
      log: server.output(),
    };
  }
  return { ...server, finish };
}

/** Gathers the host of every request and socket of this page's profile. */
export function watchHosts(page: Page, hosts: Set<string>) {
  page.context().on('request', (request) => hosts.add(new URL(request.url().replace(/^blob:/, '')).host));
  page.on('websocket', (socket) => hosts.add(new URL(socket.url()).host));
}

/** The places that hold a match, of all where this page could keep something. */
export async function placesHolding(page: Page, wanted: RegExp) {
  const inPage = await page.evaluate(async () => {
    const cached = [];
    for (const name of await caches.keys()) {
      const cache = await caches.open(name);
      for (const request of await cache.keys())
        cached.push(name, request.url, await (await cache.match(request))!.text());
    }
    return {
      caches: cached,
      localStorage: Object.entries(localStorage),
      sessionStorage: Object.entries(sessionStorage),
      history: [location.href, document.title, history.state, window.name],
    };
  });
  const { cookies, origins } = await page.context().storageState({ indexedDB: true });
  const places = { ...inPage, cookies, indexedDB: origins.map((origin) => origin.indexedDB) };
  return Object.keys(places).filter((place) => wanted.test(JSON.stringify(places[place])));
}
