import { defineBuilder, type BuilderEntry } from '../references/builder.ts';
import { billedCodes, billedCodesSchema } from './coding.ts';
import { stayDiagnosis, stayDiagnosisSchema } from './diagnosis.ts';
import { allergyCheck, allergyCheckSchema, interactionCheck, interactionCheckSchema } from './drug-checks.ts';
import { nextVisit, nextVisitSchema } from './follow-up.ts';
import { noteError, noteErrorSchema } from './note-error.ts';
import { pendingResults, pendingResultsSchema } from './pending-results.ts';
import { homeMedicines, homeMedicinesSchema, newDrugClass, newDrugClassSchema } from './prescribing.ts';
import { protocolSchema, protocolStep } from './protocol.ts';
import { statements, statementsSchema } from './statements.ts';
import { longStay, longStaySchema, readmission, readmissionSchema } from './stays.ts';
import { stayTreatment, stayTreatmentSchema } from './treatment.ts';

/** Closed questions: diagnoses, predictions, codes and checks. */
export const closedQuestionBuilders: BuilderEntry[] = [
  defineBuilder(stayDiagnosisSchema, {
    about: "The diagnoses made early in a stay. The admission note's assessment is held out.",
    gives: ['ranked'],
    reads: () => ['Encounter', 'Condition', 'DocumentReference'],
    inStages: 'one-answer',
    build: stayDiagnosis,
  }),
  defineBuilder(stayTreatmentSchema, {
    about:
      "The classes of drug that were started in a stay, for home. Its orders and the admission note's plan are held out.",
    gives: ['ranked'],
    reads: () => ['Encounter', 'MedicationRequest', 'DocumentReference'],
    inStages: 'one-answer',
    build: stayTreatment,
  }),
  defineBuilder(protocolSchema, {
    about: 'The first step of a stated protocol that the latest results call for.',
    gives: ['ranked'],
    slots: ['protocol'],
    reads: () => ['Observation'],
    inStages: 'answer-each',
    build: protocolStep,
  }),
  defineBuilder(statementsSchema, {
    about: 'Sentences made from the chart. In half of the cases, one has a value that the chart contradicts.',
    gives: ['choice'],
    build: statements,
  }),
  defineBuilder(noteErrorSchema, {
    about: "A note's numbered sentences. In half of the cases, one has a planted error.",
    gives: ['choice'],
    reads: () => ['DocumentReference'],
    build: noteError,
  }),
  defineBuilder(newDrugClassSchema, {
    about: "The classes of drug that were started for a problem. That day's prescribing is held out.",
    gives: ['ranked'],
    slots: ['problem'],
    reads: () => ['MedicationRequest', 'Condition'],
    build: newDrugClass,
  }),
  defineBuilder(allergyCheckSchema, {
    about: 'A proposed drug, which in half of the cases conflicts with a recorded allergy.',
    gives: ['choice'],
    slots: ['drug'],
    reads: () => ['AllergyIntolerance'],
    build: allergyCheck,
  }),
  defineBuilder(interactionCheckSchema, {
    about: 'A proposed drug, which in half of the cases interacts with a current medicine.',
    gives: ['choice'],
    slots: ['drug'],
    reads: () => ['MedicationRequest'],
    build: interactionCheck,
  }),
  defineBuilder(homeMedicinesSchema, {
    about: 'The drugs and doses that stand at discharge, without those for the ward.',
    gives: ['set'],
    reads: () => ['Encounter', 'MedicationRequest'],
    build: homeMedicines,
  }),
  defineBuilder(readmissionSchema, {
    about:
      'Whether another stay began in time. Transfers, deaths and records that end too soon give no case.',
    gives: ['event'],
    slots: ['days'],
    reads: () => ['Encounter'],
    build: readmission,
  }),
  defineBuilder(longStaySchema, {
    about: 'Whether the stay lasted so long. An earlier death or transfer gives no case.',
    gives: ['event'],
    slots: ['days'],
    reads: () => ['Encounter'],
    build: longStay,
  }),
  defineBuilder(nextVisitSchema, {
    about: 'The days until the next visit that was booked, or else held.',
    gives: ['number'],
    reads: () => ['Encounter'],
    build: nextVisit,
  }),
  defineBuilder(billedCodesSchema, {
    about: "The ICD-10 diagnoses on the claim for a note's visit, or else its coded diagnoses.",
    gives: ['set'],
    reads: () => ['DocumentReference', 'Encounter'],
    build: billedCodes,
  }),
  defineBuilder(pendingResultsSchema, {
    about: 'The tests that were ordered in a stay, and whose results came after it.',
    gives: ['set'],
    reads: () => ['Encounter', 'ServiceRequest'],
    build: pendingResults,
  }),
];
