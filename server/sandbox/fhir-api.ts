import { Router, type Request } from 'express';
import { unique } from '../collections.ts';
import { ExpiringMap } from '../expiring-map.ts';
import { grantOf, reachOf, type Interaction, type Reach } from './access.ts';
import type { Filed } from './charts.ts';
import { practitioner } from './clinicians.ts';
import { limitedTo } from './cohorts.ts';
import { inDialect } from './dialects.ts';
import { capabilityStatement } from './discovery.ts';
import { queryOf, type Ehr } from './ehr.ts';
import type { Grant, Grants } from './grants.ts';
import { asOutcome, noScope, notFound, outOfReach, Refusal, sendFhir } from './outcomes.ts';
import { createPaging, type Position, type Results } from './paging.ts';
import { acceptedQuery, inOrder, isWithheld, withPanels } from './quirks.ts';
import { filterFor, isFilter } from './search.ts';

const PATIENT_PARAMETERS = ['patient', 'subject'];
const FHIR_JSON = 'application/fhir+json';

interface Usage {
  requests: number;
  /** Results by search, so that reading a chart page by page takes linear time. */
  recent: ExpiringMap<Results>;
}

function reachFor(grant: Grant, type: string, interaction: Interaction): Reach {
  const reaches = reachOf(grant, type, interaction);
  if (!reaches) throw noScope();
  return reaches;
}

/** Read and search, as the profile's kind of server would. No page is longer than `pageSize`. */
export function fhirApi(ehr: Ehr, grants: Grants, pageSize: number): Router {
  const { profile } = ehr;
  const charts = inDialect(ehr.charts, profile, ehr.iss);
  const paging = createPaging(ehr, pageSize);
  const staff = ehr.clinicians.map((one): Filed => ({ resource: practitioner(one), patient: undefined }));
  const staffOfType = (type: string): Filed[] => (type === 'Practitioner' ? staff : []);
  const usages = new WeakMap<Grant, Usage>();

  function usageOf(grant: Grant): Usage {
    if (!usages.has(grant))
      usages.set(grant, {
        requests: 0,
        recent: new ExpiringMap({ lifetimeMs: 60_000, limit: 64, now: ehr.now }),
      });
    return usages.get(grant)!;
  }

  function admit(request: Request<{ type: string }>): Grant {
    const grant = grantOf(request, grants);
    const count = (usageOf(grant).requests += 1);
    if (profile.busyEvery && count % profile.busyEvery === 0)
      throw new Refusal(429, 'throttled', 'There are too many requests.', {
        headers: { 'retry-after': '1' },
      });
    if (profile.missingTypes?.includes(request.params.type)) throw notFound();
    return grant;
  }

  function positionOf(type: string, asked: URLSearchParams): Position {
    const applied = [...acceptedQuery(profile, type, asked)].filter(
      ([name]) => isFilter(name) || PATIENT_PARAMETERS.includes(name),
    );
    return { type, query: new URLSearchParams(applied), ...paging.limits(type, asked) };
  }

  function find({ type, query }: Position, reaches: Reach): Results {
    const named = PATIENT_PARAMETERS.flatMap((name) => query.getAll(name)).map((values) =>
      unique(values.split(',').map((value) => value.replace(/^(.*\/)?Patient\//, ''))),
    );
    if (!named.flat().every(reaches)) throw outOfReach();
    const candidates = named[0]?.flatMap((patient) => charts.list(type, patient)) ?? [
      ...staffOfType(type),
      ...charts.list(type),
    ];
    const passes = filterFor(withPanels(profile, query));
    const matches = candidates.filter(
      ({ resource, patient }) =>
        reaches(patient) && named.every((ids) => ids.includes(patient!)) && passes(resource),
    );
    const served = matches.flatMap(({ resource }) =>
      isWithheld(profile, resource) ? [] : limitedTo(resource, reaches),
    );
    return { matches: inOrder(profile, type, served), withholds: served.length < matches.length };
  }

  function search(request: Request<{ type: string }>): object {
    const { type } = request.params;
    const grant = admit(request);
    const reaches = reachFor(grant, type, 's');
    const asked = queryOf(request);
    // A handle holds the search and not its results, so each page is checked against the token that asks.
    const position = paging.resumed(type, asked) ?? positionOf(type, asked);
    const { recent } = usageOf(grant);
    const key = `${type}?${position.query.toString()}`;
    const results = recent.get(key) ?? find(position, reaches);
    recent.set(key, results);
    return paging.bundle(position, results);
  }

  function read(request: Request<{ type: string; id: string }>): Filed['resource'] {
    const { type, id } = request.params;
    const grant = admit(request);
    const reaches = reachFor(grant, type, 'r');
    const found = staffOfType(type).find(({ resource }) => resource.id === id) ?? charts.read(type, id);
    if (!found) throw notFound();
    if (!reaches(found.patient)) throw outOfReach();
    if (profile.guardsBinaries && found.referrer) reachFor(grant, found.referrer, 'r');
    return limitedTo(found.resource, reaches);
  }

  return Router()
    .get('/metadata', (_request, response) => sendFhir(response, capabilityStatement({ ...ehr, charts })))
    .get('/:type', (request, response) => sendFhir(response, search(request)))
    .get('/:type/:id', (request, response) => {
      const resource = read(request);
      if (resource.resourceType !== 'Binary') return sendFhir(response, resource);
      // https://hl7.org/fhir/R4/binary.html#rest
      const contentType = String(resource.contentType);
      const [ownType = ''] = contentType.split(';');
      const accepted = request.accepts(FHIR_JSON, ownType);
      if (accepted === ownType && ownType !== FHIR_JSON)
        return void response.type(contentType).send(Buffer.from(String(resource.data), 'base64'));
      if (!accepted && profile.guardsBinaries)
        throw new Refusal(406, 'not-supported', `Accept ${FHIR_JSON} or the attachment's own type.`);
      sendFhir(response, resource);
    })
    .use((request) => {
      if (request.method === 'GET') throw notFound();
      throw new Refusal(405, 'not-supported', 'The sandbox is read-only.', { headers: { allow: 'GET' } });
    })
    .use(asOutcome(profile));
}
