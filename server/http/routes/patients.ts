import { z } from 'zod';
import { listCohorts, searchPatients } from '../../chart/ehr/cohort.ts';
import { badInput, UserError } from '../../errors.ts';
import { enrolPatient } from '../../study/set-up/enrol.ts';
import { recordScopes } from '../../study/ledger.ts';
import { requireOpen } from '../../study/lifetime.ts';
import { route } from '../route.ts';

const term = z.string().trim().min(1).max(100).optional();

export const patientRoutes = {
  /** Names go to the searching user's own screen, and into no study. */
  findPatients: route(
    'signedIn',
    { name: term, birthdate: z.iso.date().optional(), identifier: term },
    (criteria, { session, signal }) => searchPatients(session.fhir, criteria, signal),
  ),

  cohorts: route('signedIn', {}, (_, { session, signal }) => listCohorts(session.fhir, signal)),

  addLaunchedPatient: route('lead', {}, async (_, { session, study, signal }) => {
    requireOpen(study);
    if (session.patient === null) {
      throw badInput('This sign-in has no patient.', 'Launch Chartjury from a patient’s chart.');
    }
    if (study.phase === 'reading') {
      throw new UserError(
        'conflict',
        'The study is still reading its sample.',
        'Add the patient afterwards.',
      );
    }
    recordScopes(study.ledger, session.scopes);
    if (await enrolPatient(study, session.fhir, session.patient, signal)) return;
    throw badInput('This chart gives no case for the study’s scenarios.', 'Try another patient.');
  }),
};
