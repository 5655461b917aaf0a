import { Readable } from 'node:stream';
import express, { type ErrorRequestHandler, type Express, type Request, type RequestHandler } from 'express';
import type { Config } from '../config.ts';
import { badInput, UserError, type ErrorCode } from '../errors.ts';
import { onlyHosts } from '../listen.ts';
import { routes, type RouteName } from './api.ts';
import { securityHeaders } from './headers.ts';
import { parseInPieces } from './large-json.ts';
import { pages } from './pages.ts';
import { perMinute } from './rate-limits.ts';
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

const MEGABYTE = 2 ** 20;
const LARGEST_UPLOAD = 200 * MEGABYTE;
const LARGEST_REQUEST = 5 * MEGABYTE;
/** The request, its file, the study, one of its lists, and a record. */
const RECORD_DEPTH = 5;
const INVITATIONS_PER_MINUTE = 30;

const at = (...names: RouteName[]): string[] => names.map((name) => `/api/${name}`);
const UPLOADS = at('openStudy', 'mergeAnswers', 'checkBenchmarks', 'createStudy');
const NEW_WORK = at(
  'createStudy',
  'openStudy',
  'checkBenchmarks',
  'addLaunchedPatient',
  'startRun',
  'retryRun',
  'startAudit',
);

const handleOf = (request: Request): string => request.get('authorization')?.replace(/^Bearer /, '') ?? '';

const handler =
  (services: Services, route: Route<unknown, unknown>): RequestHandler =>
  async (request, response) => {
    const abandoned = new AbortController();
    response.once('close', () => response.writableEnded || abandoned.abort());
    const handle = handleOf(request);
    const body: unknown = request.body;
    const reply = await route.answer({ services, handle, body, signal: abandoned.signal });
    // A stream is JSON that has been written already.
    if (reply instanceof Readable) reply.pipe(response.type('json'));
    else response.json(reply ?? null);
  };

const notJson = (): UserError => badInput('The request is not JSON.', 'Reload the page.');

const parseStudyFile: RequestHandler = async (request, _response, next) => {
  request.body = await parseInPieces(request.body as Buffer, RECORD_DEPTH).catch(() =>
    Promise.reject(notJson()),
  );
  next();
};

function asUserError(error: unknown): UserError | null {
  if (error instanceof UserError) return error;
  // Express's body parser marks its faults with a status; their messages quote the body.
  if (!(error instanceof Error && 'expose' in error && 'status' in error)) return null;
  if (!('limit' in error)) return notJson();
  const problem = `The request is over its limit of ${Number(error.limit) / MEGABYTE} MB.`;
  return new UserError('too-large', problem, 'Send less at once.');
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

/** These come before a body is read. */
function guard(app: Express, { signIn, admission }: Services, { launchesPerMinute }: Config): void {
  const personOf = (request: Request): string => signIn.session(handleOf(request)).person;
  app.use(at('beginLaunch', 'beginInvited'), perMinute(launchesPerMinute, 'sign-ins came from your network'));
  app.use(at('acceptInvitation'), perMinute(INVITATIONS_PER_MINUTE, 'invitations were tried', personOf));
  app.use([...UPLOADS, ...NEW_WORK], (request, _response, next) => {
    // Only someone who is signed in can make the server hold an upload, or collect its garbage.
    personOf(request);
    next();
  });
  app.use(NEW_WORK, (request, _response, next) => {
    const bytes = Number(request.get('content-length') ?? 0);
    // What is too large for any server is told so by the parser.
    admission.requireRoom(bytes > LARGEST_UPLOAD ? 0 : bytes);
    next();
  });
}

export function createApp(services: Services, config: Config): Express {
  const app = express().set('etag', false).set('trust proxy', config.trustedProxies);
  app.use(securityHeaders(services.ehrs));
  // Before the host check, because a probe knows the server only by its address.
  app.get('/healthz', (_request, response) => response.json({ status: 'ok' }));
  app.use(onlyHosts([new URL(services.appUrl).hostname, 'localhost', '127.0.0.1']), pages());
  app.get('/.well-known/jwks.json', (_request, response) => response.json(services.signIn.publicKeys()));
  guard(app, services, config);
  // A compressed body would hide its size.
  const upload = { type: 'json', limit: LARGEST_UPLOAD, inflate: false };
  app.use(at('openStudy'), express.raw(upload), parseStudyFile);
  app.use(UPLOADS, express.json(upload));
  app.use('/api', express.json({ limit: LARGEST_REQUEST }));
  for (const [name, route] of Object.entries(routes)) app.post(`/api/${name}`, handler(services, route));
  app.use(() => {
    throw new UserError('not-found', 'There is nothing at this address.', 'Launch Chartjury from the EHR.');
  });
  return app.use(errorHandler(services));
}
