import type { ChartType } from '../needs.ts';
import { encounter, procedure } from './care.ts';
import { medicationRequest } from './medication.ts';
import { documentReference } from './note.ts';
import { observation } from './observation.ts';
import { allergyIntolerance, condition } from './problems.ts';
import type { Reader } from './reader.ts';

export const readers: Record<ChartType, Reader> = {
  AllergyIntolerance: allergyIntolerance,
  Condition: condition,
  DocumentReference: documentReference,
  Encounter: encounter,
  MedicationRequest: medicationRequest,
  Observation: observation,
  Procedure: procedure,
};
