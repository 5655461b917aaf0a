import { once } from 'node:events';
import { createServer, type Server } from 'node:http';
import { isIPv4, type AddressInfo } from 'node:net';
import type { RequestHandler } from 'express';
import { badInput, UserError } from './errors.ts';

export interface Listener {
  server: Server;
  port: number;
  close(): Promise<void>;
}

/** Longer than a proxy's usual minute: a request that is sent as Node closes an idle connection is lost. */
const KEEP_ALIVE_MS = 65_000;

/** The caller attaches a handler with `server.on('request', ...)`, once it knows its URLs. */
export async function listen(port: number, host: string): Promise<Listener> {
  const server = createServer({ keepAliveTimeout: KEEP_ALIVE_MS });
  try {
    await once(server.listen(port, host), 'listening');
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    throw code === 'EADDRINUSE'
      ? new UserError(
          'conflict',
          `Port ${port} on ${host} is already in use.`,
          'Stop the program that holds it, or choose another with --port.',
        )
      : badInput(`Cannot listen on ${host}, port ${port} (${code}).`, 'Check --host and --port.');
  }
  return {
    server,
    port: (server.address() as AddressInfo).port,
    close: () =>
      new Promise((resolve) => {
        server.close(() => resolve());
        server.closeAllConnections();
      }),
  };
}

/** A URL writes an IPv6 address in brackets; `listen` takes it without. */
const bare = (host: string): string => host.toLowerCase().replace(/^\[(.*)\]$/, '$1');

export function isLoopback(host: string): boolean {
  const name = bare(host);
  return name === 'localhost' || name === '::1' || (isIPv4(name) && name.startsWith('127.'));
}

/** Stops DNS rebinding, where a foreign page reaches a local server under the page's own name. */
export function onlyHosts(hostnames: string[]): RequestHandler {
  const allowed = new Set(hostnames.map(bare));
  return (request, response, next) => {
    // Not request.hostname, which believes X-Forwarded-Host behind a trusted proxy.
    if (allowed.has(bare((request.headers.host ?? '').replace(/:\d+$/, '')))) return next();
    response.status(421).type('text').send('This server does not answer to that host name.\n');
  };
}
