// https://hl7.org/fhir/uv/bulkdata/export.html
import { chunk } from 'es-toolkit';
import { Router, type Request, type RequestHandler, type Response } from 'express';
import type { RawResource } from '../chart/files.ts';
import { unique } from '../collections.ts';
import { grantOf, reachOf } from './access.ts';
import type { Charts } from './charts.ts';
import { clientIds } from './clients.ts';
import { inDialect } from './dialects.ts';
import { queryOf, type Ehr } from './ehr.ts';
import { textsAt } from './fields.ts';
import { Issued, type Grant, type Grants } from './grants.ts';
import { asOutcome, noScope, notFound, Refusal } from './outcomes.ts';
import { filterFor } from './search.ts';

export interface ExportOptions {
  /** How long a job runs. */
  exportSeconds?: number;
  resourcesPerFile?: number;
}

interface Job {
  request: string;
  startedAt: number;
  /** Retry-After names the job's end, so a second poll before then is too soon. */
  wasPolled?: boolean;
  files: { type: string; resources: RawResource[] }[];
}

const JOB_SECONDS = 3600;

const notExported = (type: string): RawResource => ({
  resourceType: 'OperationOutcome',
  id: `no-${type}`,
  issue: [{ severity: 'error', code: 'not-supported', diagnostics: `${type} was not exported.` }],
});

const throttled = (seconds: number, message: string): Refusal =>
  new Refusal(429, 'throttled', message, { headers: { 'retry-after': `${seconds}` } });

/** The members' resources of one type. Medications belong to no chart, and go with the orders that name them. */
function resourcesOf(charts: Charts, type: string, members: string[]): RawResource[] {
  const inCharts = (wanted: string): RawResource[] =>
    members.flatMap((patient) => charts.list(wanted, patient).map(({ resource }) => resource));
  if (type !== 'Medication') return inCharts(type);
  const orders = charts.types.filter((one) => /^Medication./.test(one)).flatMap(inCharts);
  const named = new Set(orders.flatMap((order) => textsAt(order, 'medicationReference.reference')));
  return charts.list(type).flatMap(({ resource }) => (named.has(`${type}/${resource.id}`) ? [resource] : []));
}

/** Of the filters for a type, a resource must pass one. */
function filterOf(query: URLSearchParams, type: string): (resource: RawResource) => boolean {
  const tests = query
    .getAll('_typeFilter')
    .flatMap((filters) => filters.split(/,(?=[A-Z][A-Za-z]+\?)/))
    .filter((filter) => filter.startsWith(`${type}?`))
    .map((filter) => filterFor(new URLSearchParams(filter.slice(type.length))));
  return (resource) => tests.length === 0 || tests.some((test) => test(resource));
}

export function bulkExport(ehr: Ehr, grants: Grants, options: ExportOptions): Router {
  const { exportSeconds = 1, resourcesPerFile = 500 } = options;
  const jobs = new Issued<Job>(JOB_SECONDS, ehr.now);
  const latestJobs = new Map<string, string>();
  const secondsLeft = (job: Job): number => Math.ceil((job.startedAt - ehr.now()) / 1000 + exportSeconds);

  type Handler = (request: Request, response: Response, grant: Grant) => void;
  const forBackend =
    (handle: Handler): RequestHandler =>
    (request, response) => {
      const grant = grantOf(request, grants);
      if (grant.client !== clientIds.backend) throw noScope();
      handle(request, response, grant);
    };

  function jobOf({ params }: Request): Job {
    const job = jobs.get(String(params.job));
    if (job) return job;
    throw notFound();
  }

  function filesFor(query: URLSearchParams, members: string[], grant: Grant): Job['files'] {
    const charts = inDialect(ehr.charts, ehr.profile, ehr.iss);
    const isGranted = (type: string): boolean => reachOf(grant, type, 's') !== null;
    const asked = unique(query.getAll('_type').flatMap((types) => types.split(',')));
    // A note's Binary is read by its URL, and is never a file of its own.
    const isServed = (type: string): boolean =>
      isGranted(type) && type !== 'Binary' && !ehr.profile.missingTypes?.includes(type);
    const failures = asked.filter((type) => !isServed(type));
    const wanted = [
      ...(asked.length > 0 ? asked : charts.types).filter(isServed).map((type) => ({
        type,
        resources: resourcesOf(charts, type, members).filter(filterOf(query, type)),
      })),
      {
        type: 'OperationOutcome',
        resources: failures.map(notExported),
      },
    ];
    return wanted.flatMap(({ type, resources }) =>
      chunk(resources, resourcesPerFile).map((part) => ({ type, resources: part })),
    );
  }

  const kickOff: Handler = (request, response, grant) => {
    const { path, headers, params, originalUrl } = request;
    if (!/\brespond-async\b/.test(String(headers.prefer)) || headers.accept !== 'application/fhir+json')
      throw new Refusal(400, 'invalid', 'Send Prefer: respond-async and Accept: application/fhir+json.');
    const members = params.group
      ? ehr.charts.groups.get(String(params.group))?.members
      : [...ehr.charts.patients.keys()];
    if (!members) throw notFound();
    const earlier = jobs.get(latestJobs.get(path) ?? '');
    if (earlier && secondsLeft(earlier) > 0)
      throw throttled(secondsLeft(earlier), 'An export of these patients is already running.');
    const files = filesFor(queryOf(request), members, grant);
    const id = jobs.issue({ request: ehr.url + originalUrl, startedAt: ehr.now(), files });
    latestJobs.set(path, id);
    response.status(202).set('content-location', `${ehr.url}/bulk/${id}`).end();
  };

  const status: Handler = (request, response) => {
    const job = jobOf(request);
    const seconds = secondsLeft(job);
    if (seconds > 0) {
      if (job.wasPolled) throw throttled(seconds, 'Wait for as long as Retry-After says.');
      job.wasPolled = true;
      return void response
        .status(202)
        .set({ 'retry-after': `${seconds}`, 'x-progress': 'running' })
        .end();
    }
    const listed = job.files.map(({ type, resources }, index) => ({
      type,
      url: `${ehr.url}${request.path}/${index}`,
      count: resources.length,
    }));
    response.json({
      transactionTime: new Date(job.startedAt).toISOString(),
      request: job.request,
      requiresAccessToken: true,
      output: listed.filter(({ type }) => type !== 'OperationOutcome'),
      error: listed.filter(({ type }) => type === 'OperationOutcome'),
    });
  };

  const download: Handler = (request, response, grant) => {
    const file = jobOf(request).files[Number(request.params.file)];
    if (!file) throw notFound();
    if (file.type !== 'OperationOutcome' && !reachOf(grant, file.type, 's')) throw noScope();
    response
      .type('application/fhir+ndjson')
      .send(file.resources.map((resource) => `${JSON.stringify(resource)}\n`).join(''));
  };

  const remove: Handler = (request, response) => {
    jobOf(request);
    jobs.take(String(request.params.job));
    response.status(202).end();
  };

  return Router()
    .get(['/fhir/Patient/$export', '/fhir/Group/:group/$export'], forBackend(kickOff))
    .get('/bulk/:job', forBackend(status))
    .delete('/bulk/:job', forBackend(remove))
    .get('/bulk/:job/:file', forBackend(download))
    .use(asOutcome(ehr.profile));
}
