import { Router, type ErrorRequestHandler, type Request, type Response } from 'express';
import { unique } from '../collections.ts';
import { UserError, type ErrorCode } from '../errors.ts';
import { reachOf, type Interaction } from './access.ts';
import type { Filed } from './charts.ts';
import { practitioner } from './clinicians.ts';
import { capabilityStatement } from './discovery.ts';
import { queryOf, type Ehr } from './ehr.ts';
import type { Grants } from './grants.ts';
import { badSearch, filterFor, isFilter } from './search.ts';

const OUTCOMES: Partial<Record<ErrorCode, [status: number, issue: string]>> = {
  'signed-out': [401, 'login'],
  forbidden: [403, 'forbidden'],
  'not-found': [404, 'not-found'],
};
const PATIENT_PARAMETERS = ['patient', 'subject'];

const sendFhir = (response: Response, body: object): void =>
  void response.type('application/fhir+json').json(body);

const sendOutcome = (response: Response, status: number, code: string, diagnostics: string): void =>
  sendFhir(response.status(status), {
    resourceType: 'OperationOutcome',
    issue: [{ severity: 'error', code, diagnostics }],
  });

const outOfReach = (): UserError =>
  new UserError('forbidden', 'This token may not read that chart.', 'Sign in as a clinician who may.');
const notFound = (): UserError => new UserError('not-found', 'There is no such resource.', 'Check the URL.');

function wholeNumber(query: URLSearchParams, name: string, fallback: number): number {
  const text = query.get(name) ?? String(fallback);
  if (!/^\d+$/.test(text)) throw badSearch(name, 'Give a whole number.');
  return Number(text);
}

/** Read and search. `pageSize` is both the default and the most. */
export function fhirApi(ehr: Ehr, grants: Grants, pageSize: number): Router {
  const staff = ehr.clinicians.map((one): Filed => ({ resource: practitioner(one), patient: undefined }));
  const staffOfType = (type: string): Filed[] => (type === 'Practitioner' ? staff : []);

  function authorise(request: Request<{ type: string }>, interaction: Interaction) {
    const token = /^Bearer (.+)$/i.exec(request.headers.authorization ?? '')?.[1];
    const grant = grants.accessTokens.get(token ?? '');
    if (!grant) throw new UserError('signed-out', 'The access token is missing or has expired.', 'Sign in.');
    const reaches = reachOf(grant, request.params.type, interaction);
    if (!reaches) throw new UserError('forbidden', 'No scope covers this request.', 'Ask for its scope.');
    return reaches;
  }

  function search(request: Request<{ type: string }>): object {
    const { type } = request.params;
    const reaches = authorise(request, 's');
    const query = queryOf(request);
    const named = PATIENT_PARAMETERS.flatMap((name) => query.getAll(name)).map((values) =>
      unique(values.split(',').map((value) => value.replace(/^(.*\/)?Patient\//, ''))),
    );
    if (!named.flat().every(reaches)) throw outOfReach();
    const candidates = named[0]?.flatMap((patient) => ehr.charts.list(type, patient)) ?? [
      ...staffOfType(type),
      ...ehr.charts.list(type),
    ];
    const passes = filterFor(query);
    const matches = candidates.filter(
      ({ resource, patient }) =>
        reaches(patient) && named.every((ids) => ids.includes(patient!)) && passes(resource),
    );

    const count = Math.min(wholeNumber(query, '_count', pageSize), pageSize);
    const offset = wholeNumber(query, '_offset', 0);
    // The self link tells a client which parameters were applied.
    const applied = [...query].filter(([name]) => isFilter(name) || PATIENT_PARAMETERS.includes(name));
    const link = (relation: string, from: number): object => {
      const page = new URLSearchParams([...applied, ['_count', `${count}`], ['_offset', `${from}`]]);
      return { relation, url: `${ehr.iss}/${type}?${page.toString()}` };
    };
    const hasNext = count > 0 && offset + count < matches.length;
    const entry = matches.slice(offset, offset + count).map(({ resource }) => ({
      fullUrl: `${ehr.iss}/${type}/${resource.id}`,
      resource,
      search: { mode: 'match' },
    }));
    return {
      resourceType: 'Bundle',
      type: 'searchset',
      total: matches.length,
      link: [link('self', offset), ...(hasNext ? [link('next', offset + count)] : [])],
      ...(entry.length > 0 && { entry }),
    };
  }

  function read(request: Request<{ type: string; id: string }>): object {
    const { type, id } = request.params;
    const reaches = authorise(request, 'r');
    const found = staffOfType(type).find(({ resource }) => resource.id === id) ?? ehr.charts.read(type, id);
    if (!found) throw notFound();
    if (!reaches(found.patient)) throw outOfReach();
    return found.resource;
  }

  const asOutcome: ErrorRequestHandler = (error, _request, response, next) => {
    if (!(error instanceof UserError)) return next(error);
    const [status, issue] = OUTCOMES[error.code] ?? [400, 'invalid'];
    if (status === 401) response.set('www-authenticate', 'Bearer error="invalid_token"');
    sendOutcome(response, status, issue, error.message);
  };

  return Router()
    .get('/metadata', (_request, response) => sendFhir(response, capabilityStatement(ehr)))
    .get('/:type', (request, response) => sendFhir(response, search(request)))
    .get('/:type/:id', (request, response) => sendFhir(response, read(request)))
    .use((request, response) => {
      if (request.method === 'GET') throw notFound();
      sendOutcome(response.set('allow', 'GET'), 405, 'not-supported', 'The sandbox is read-only.');
    })
    .use(asOutcome);
}
