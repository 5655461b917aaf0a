import type { ChartType } from '../needs.ts';
import { allergies, appointments, carePlans, claims, orders, problems, visits } from './care.ts';
import { occasions, type Lines } from './common.ts';
import { notes, reports } from './documents.ts';
import { administrations, medicationOrders, reportedMedicines } from './medicines.ts';
import { results } from './results.ts';

export const layouts: Record<ChartType, { title: string; lines: Lines }> = {
  AllergyIntolerance: { title: 'Allergies', lines: allergies },
  Appointment: { title: 'Appointments', lines: appointments },
  CarePlan: { title: 'Care plans', lines: carePlans },
  Claim: { title: 'Claims', lines: claims },
  Communication: { title: 'Messages', lines: notes },
  Condition: { title: 'Problems', lines: problems },
  DiagnosticReport: { title: 'Reports', lines: reports },
  DocumentReference: { title: 'Notes', lines: notes },
  Encounter: { title: 'Visits', lines: visits },
  Immunization: { title: 'Immunisations', lines: occasions },
  Media: { title: 'Images', lines: occasions },
  MedicationAdministration: { title: 'Medications given', lines: administrations },
  MedicationRequest: { title: 'Medication orders', lines: medicationOrders },
  MedicationStatement: { title: 'Reported home medications', lines: reportedMedicines },
  Observation: { title: 'Results', lines: results },
  Procedure: { title: 'Procedures', lines: occasions },
  ServiceRequest: { title: 'Orders', lines: orders },
};
