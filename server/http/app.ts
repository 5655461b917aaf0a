import express, { type ErrorRequestHandler, type Express, type Request, type RequestHandler } from 'express';
import { UserError, type ErrorCode } from '../errors.ts';
import { onlyHosts } from '../listen.ts';
import { routes } from './api.ts';
import { securityHeaders } from './headers.ts';
import { pages } from './pages.ts';
import type { Route } from './route.ts';
import type { Services } from './services.ts';

const STATUS: Record<ErrorCode, number> = {
  'bad-input': 400,
  'signed-out': 401,
  forbidden: 403,
  'not-found': 404,
  conflict: 409,
  'too-large': 413,
  unavailable: 503,
};

const handleOf = (request: Request): string => request.get('authorization')?.replace(/^Bearer /, '') ?? '';

const handler =
  (services: Services, route: Route<unknown, unknown>): RequestHandler =>
  async (request, response) => {
    const abandoned = new AbortController();
    response.once('close', () => response.writableEnded || abandoned.abort());
    const handle = handleOf(request);
    const body: unknown = request.body;
    response.json((await route.answer({ services, handle, body, signal: abandoned.signal })) ?? null);
  };

function asUserError(error: unknown): UserError | null {
  if (error instanceof UserError) return error;
  // Express's body parser marks its faults with a status; their messages quote the body.
  const status = error instanceof Error && 'expose' in error && 'status' in error ? error.status : null;
  if (status === 413)
    return new UserError('too-large', 'The request is too large.', 'The limit for a file is 200 MB.');
  return status === null ? null : new UserError('bad-input', 'The request is not JSON.', 'Reload the page.');
}

const errorHandler =
  (services: Services): ErrorRequestHandler =>
  (error: unknown, _request, response, _next) => {
    if (response.closed) return;
    const known = asUserError(error);
    if (!known) services.reportFault(error);
    const { code, problem, remedy } =
      known ??
      new UserError('unavailable', 'Chartjury met an unexpected fault.', 'Try again, or tell its operator.');
    response.status(known ? STATUS[code] : 500).json({ code, problem, remedy });
  };

export function createApp(services: Services, hostnames: string[]): Express {
  const app = express().set('etag', false);
  app.use(onlyHosts(hostnames), securityHeaders(services.ehrs), pages());
  app.get('/.well-known/jwks.json', (_request, response) => response.json(services.signIn.publicKeys()));
  app.use(
    ['/api/openStudy', '/api/mergeAnswers', '/api/checkBenchmarks', '/api/createStudy'],
    (request, _response, next) => {
      // Only someone who is signed in can make the server hold an upload.
      services.signIn.session(handleOf(request));
      next();
    },
    express.json({ limit: '200mb' }),
  );
  app.use('/api', express.json({ limit: '5mb' }));
  for (const [name, route] of Object.entries(routes)) app.post(`/api/${name}`, handler(services, route));
  app.use(() => {
    throw new UserError('not-found', 'There is nothing at this address.', 'Launch Chartjury from the EHR.');
  });
  return app.use(errorHandler(services));
}
