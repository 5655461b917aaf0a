import { Router, type Request } from 'express';
import { UserError } from '../errors.ts';
import type { Clinician } from './clinicians.ts';
import { clinicianOf, queryOf, type Ehr } from './ehr.ts';
import type { Grants } from './grants.ts';
import { chartPage, patientListPage } from './pages/workspace.ts';

/** What a clinician sees of the EHR, and the link that launches the app. */
export function ehrScreens(ehr: Ehr, grants: Grants): Router {
  function chosenClinician(request: Request): Clinician {
    const id = queryOf(request).get('clinician');
    const clinician = id === null ? ehr.clinicians[0] : clinicianOf(ehr, id);
    if (clinician) return clinician;
    throw new UserError('not-found', 'The sandbox has no such clinician.', 'Choose one on the patient list.');
  }

  function chosenChart(request: Request): { clinician: Clinician; patient: string } {
    const clinician = chosenClinician(request);
    const patient = queryOf(request).get('patient') ?? '';
    const remedy = 'Choose another on the patient list.';
    if (!ehr.charts.patients.has(patient))
      throw new UserError('not-found', 'The sandbox has no such patient.', remedy);
    if (!clinician.patients.has(patient))
      throw new UserError('forbidden', `${clinician.name} may not read this patient's chart.`, remedy);
    return { clinician, patient };
  }

  return Router()
    .get('/', (request, response) => response.send(patientListPage(ehr, chosenClinician(request))))
    .get('/chart', (request, response) => response.send(chartPage(ehr, chosenChart(request))))
    .get('/launch', (request, response) => {
      const launch = grants.launches.issue({
        ...chosenChart(request),
        hasBanner: queryOf(request).has('banner'),
      });
      response.redirect(
        `${ehr.client.launchUrl}?${new URLSearchParams({ iss: ehr.iss, launch }).toString()}`,
      );
    });
}
