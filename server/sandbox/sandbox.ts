import express, { type ErrorRequestHandler, type RequestHandler } from 'express';
import helmet from 'helmet';
import type { OnSkipped } from '../chart/files.ts';
import { unique } from '../collections.ts';
import { badInput, UserError, type ErrorCode } from '../errors.ts';
import { isLoopback, listen, onlyHosts } from '../listen.ts';
import { authorizeEndpoint } from './authorize.ts';
import { bulkExport, type ExportOptions } from './bulk-export.ts';
import { loadCharts } from './charts.ts';
import { clientAuthentication, clientIds, type ClientOptions } from './clients.ts';
import { cliniciansFor } from './clinicians.ts';
import { authPaths, openIdConfiguration, smartConfiguration } from './discovery.ts';
import { ehrScreens } from './ehr-screens.ts';
import type { Ehr } from './ehr.ts';
import { fhirApi } from './fhir-api.ts';
import { createGrants } from './grants.ts';
import { createIdTokens } from './id-tokens.ts';
import { problemPage } from './pages/layout.ts';
import { STYLE } from './pages/style.ts';
import { profiles, type ProfileName } from './profiles.ts';
import { tokenEndpoint } from './token.ts';

export interface SandboxOptions extends ClientOptions, ExportOptions {
  port: number;
  host: string;
  /** Bundles, NDJSON or folders. */
  sources: string[];
  appUrl: string;
  onSkipped?: OnSkipped;
  profile?: ProfileName;
  tokenSeconds?: number;
  pageSize?: number;
  /** Beside the usual three, with the ids `extra-1` and so on. */
  extraClinicians?: number;
  now?: () => number;
  withheldTypes?: Ehr['withheldTypes'];
  /** Fills `requests`. Their URLs name patients, so this is for tests. */
  logRequests?: boolean;
}

export interface LoggedRequest {
  method: string;
  /** Path and query. */
  url: string;
  status: number;
}

export interface Sandbox {
  url: string;
  iss: string;
  /** Of the public client. */
  clientId: string;
  /** Ids, in the order of the patient list. */
  patients: string[];
  requests: LoggedRequest[];
  close(): Promise<void>;
}

const LOOPBACK_NAMES = ['127.0.0.1', 'localhost'];
const MAX_LOGGED = 10_000;
const STATUSES: Partial<Record<ErrorCode, number>> = { forbidden: 403, 'not-found': 404 };

function registration(appUrl: string): Ehr['client'] {
  const app = URL.parse(appUrl.replace(/\/*$/, '/'));
  if (!app || !/^https?:$/.test(app.protocol) || app.search || app.hash)
    throw badInput(`${appUrl} is not an app's URL.`, 'Give one like http://localhost:4400.');
  const aliases = (isLoopback(app.hostname) ? LOOPBACK_NAMES : []).map(
    (hostname) => Object.assign(new URL(app), { hostname }).href,
  );
  return {
    launchUrl: `${app.href}launch.html`,
    redirectUris: unique([app.href, ...aliases]),
  };
}

/** Where the sandbox listens on every address, browsers are taken to reach it as they reach the app. */
function hostnameFor(host: string, client: Ehr['client']): string {
  if (host === '0.0.0.0' || host === '::') return new URL(client.launchUrl).hostname;
  return host.includes(':') ? `[${host}]` : host;
}

function securityHeaders({ client }: Ehr): RequestHandler {
  const frames = ["'self'", ...client.redirectUris.map((uri) => new URL(uri).origin)];
  return helmet({
    contentSecurityPolicy: {
      useDefaults: false,
      directives: {
        defaultSrc: ["'none'"],
        baseUri: ["'none'"],
        formAction: ["'none'"],
        styleSrc: ["'self'"],
        imgSrc: ['data:'],
        frameSrc: frames,
        frameAncestors: [...frames, ...LOOPBACK_NAMES.map((name) => `http://${name}:*`)],
      },
    },
    // Sign-in must work in a frame, and in a window that the app opens.
    xFrameOptions: false,
    crossOriginOpenerPolicy: false,
    strictTransportSecurity: false,
  });
}

const logInto =
  (requests: LoggedRequest[]): RequestHandler =>
  ({ method, originalUrl: url }, response, next) => {
    response.on('finish', () => {
      if (requests.push({ method, url, status: response.statusCode }) > MAX_LOGGED) requests.shift();
    });
    next();
  };

/** Takes the place of Express's handler, which prints messages that may quote a chart. */
const asProblemPage: ErrorRequestHandler = (
  error: Error & { status?: number },
  _request,
  response,
  _next,
) => {
  const [status, problem, remedy] =
    error instanceof UserError
      ? [STATUSES[error.code] ?? 400, error.problem, error.remedy]
      : [error.status ?? 500, 'The sandbox could not answer this request.', 'Check it and try again.'];
  response.status(status).send(problemPage(problem, remedy));
};

export async function startSandbox(options: SandboxOptions): Promise<Sandbox> {
  const profile = profiles[options.profile ?? 'standard'];
  const { now = Date.now, tokenSeconds = profile.tokenSeconds, pageSize = 200, withheldTypes = {} } = options;
  const client = registration(options.appUrl);
  const charts = await loadCharts(options.sources, options.onSkipped);
  const patients = [...charts.patients.keys()];
  const listener = await listen(options.port, options.host);
  const hostname = hostnameFor(options.host, client);
  const url = `http://${hostname}:${listener.port}`;
  const ehr: Ehr = {
    url,
    iss: `${url}/fhir`,
    charts,
    clinicians: cliniciansFor(patients, options.extraClinicians),
    profile,
    withheldTypes,
    client,
    now,
  };
  const grants = createGrants(now, tokenSeconds);
  const idTokens = createIdTokens(ehr);
  const requests: LoggedRequest[] = [];

  const app = express().disable('etag');
  if (options.logRequests) app.use(logInto(requests));
  app
    .use(onlyHosts([hostname, ...LOOPBACK_NAMES]), securityHeaders(ehr), (_request, response, next) => {
      response.set('cache-control', 'no-store');
      next();
    })
    .get('/style.css', (_request, response) => response.type('css').send(STYLE))
    .get('/.well-known/openid-configuration', (_request, response) => response.json(openIdConfiguration(ehr)))
    .get('/fhir/.well-known/smart-configuration', (_request, response) =>
      response.json(smartConfiguration(ehr)),
    )
    .get(authPaths.keys, async (_request, response) => response.json(await idTokens.publicKeys()))
    .get(authPaths.authorize, authorizeEndpoint(ehr, grants))
    .post(
      authPaths.token,
      express.urlencoded(),
      tokenEndpoint(ehr, grants, idTokens, clientAuthentication(ehr, options)),
    )
    .use(bulkExport(ehr, grants, options))
    .use('/fhir', fhirApi(ehr, grants, pageSize))
    .use(ehrScreens(ehr, grants), () => {
      throw new UserError('not-found', 'There is no such page.', 'Start from the patient list.');
    })
    .use(asProblemPage);
  listener.server.on('request', app);
  return { url, iss: ehr.iss, clientId: clientIds.public, patients, requests, close: () => listener.close() };
}
