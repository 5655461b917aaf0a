import type { ErrorRequestHandler, Response } from 'express';
import { badInput, UserError } from '../errors.ts';
import type { Profile } from './profiles.ts';

const EPIC_ISSUES = 'urn:oid:1.2.840.114350.1.13.0.1.7.2.657369';

/** An HTTP failure of the FHIR API. `issue` is from https://hl7.org/fhir/R4/valueset-issue-type.html. */
export class Refusal extends Error {
  constructor(
    readonly status: number,
    readonly issue: string,
    message: string,
    readonly more: { epicCode?: string; headers?: Record<string, string> } = {},
  ) {
    super(message);
  }
}

export const notFound = (): Refusal => new Refusal(404, 'not-found', 'There is no such resource.');

export const outOfReach = (): Refusal =>
  new Refusal(403, 'forbidden', 'This token may not read that chart.', { epicCode: '4118' });

export const noScope = (): Refusal =>
  new Refusal(403, 'forbidden', 'No scope covers this request.', {
    headers: { 'www-authenticate': 'Bearer error="insufficient_scope"' },
  });

export const badSearch = (name: string, remedy: string): UserError =>
  badInput(`The search parameter ${name} is not valid.`, remedy);

export const sendFhir = (response: Response, body: object): void =>
  void response.type('application/fhir+json').json(body);

const issueOf = (severity: string, code: string, diagnostics: string, epicCode?: string): object => ({
  severity,
  code,
  diagnostics,
  ...(epicCode && { details: { coding: [{ system: EPIC_ISSUES, code: epicCode }] } }),
});

/** The extra entry of each of Epic's search results. */
export function warningsEntry(isEmpty: boolean, withholds: boolean): object {
  const issue = [
    issueOf('warning', 'processing', 'This may not be the whole record.', '4119'),
    ...(isEmpty ? [issueOf('warning', 'processing', 'There are no results.', '4101')] : []),
    ...(withholds ? [issueOf('information', 'suppressed', 'A sub-type is left out.', '59204')] : []),
  ];
  return { resource: { resourceType: 'OperationOutcome', issue }, search: { mode: 'outcome' } };
}

export const asOutcome =
  ({ hasIssueCodes, isTerse }: Profile): ErrorRequestHandler =>
  (error, _request, response, next) => {
    const refusal = error instanceof UserError ? new Refusal(400, 'invalid', error.message) : error;
    if (!(refusal instanceof Refusal)) return next(error);
    const { status, issue, message, more } = refusal;
    response.status(status).set(more.headers ?? {});
    if (isTerse && status === 403 && !more.epicCode) return void response.end();
    sendFhir(response, {
      resourceType: 'OperationOutcome',
      issue: [issueOf('error', issue, message, hasIssueCodes ? more.epicCode : undefined)],
    });
  };
