import type { ChartType } from '../needs.ts';
import { encounter, immunization, procedure } from './care.ts';
import { claim } from './claim.ts';
import { communication, diagnosticReport, documentReference } from './documents.ts';
import { media } from './media.ts';
import { medicationAdministration, medicationRequest, medicationStatement } from './medication.ts';
import { observation } from './observation.ts';
import { appointment, carePlan, serviceRequest } from './plans.ts';
import { allergyIntolerance, condition } from './problems.ts';
import type { Reader } from './reader.ts';

export const readers: Record<ChartType, Reader> = {
  AllergyIntolerance: allergyIntolerance,
  Appointment: appointment,
  CarePlan: carePlan,
  Claim: claim,
  Communication: communication,
  Condition: condition,
  DiagnosticReport: diagnosticReport,
  DocumentReference: documentReference,
  Encounter: encounter,
  Immunization: immunization,
  Media: media,
  MedicationAdministration: medicationAdministration,
  MedicationRequest: medicationRequest,
  MedicationStatement: medicationStatement,
  Observation: observation,
  Procedure: procedure,
  ServiceRequest: serviceRequest,
};
