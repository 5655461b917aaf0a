id: every-type
title: Every type
description: A scenario for tests, which declares every type that can be read.
subcategory: Documenting Patient Visits
risk: low
measures: Nothing.
metric: jury_score

needs:
  - { type: Condition }
  - { type: AllergyIntolerance }
  - { type: MedicationRequest }
  - { type: MedicationStatement }
  - { type: MedicationAdministration }
  - { type: Observation, categories: [laboratory] }
  - { type: Observation, categories: [vital-signs], lookBackDays: 730 }
  - { type: Observation, categories: [social-history, survey, exam] }
  - { type: Immunization }
  - { type: Procedure, lookBackDays: 730 }
  - { type: ServiceRequest }
  - { type: CarePlan }
  - { type: Appointment }
  - { type: Encounter }
  - { type: Claim }
  - { type: Communication }
  - { type: DiagnosticReport }
  - { type: DocumentReference }
  - { type: Media }
latest: { Observation: 3, Encounter: 8, Claim: 5, DiagnosticReport: 8, DocumentReference: 2 }

index: { of: { type: Encounter }, at: before-start }
instructions: Use only the chart below.
question: Sum it up.
reference:
  builder: key-facts
  groups: [{ heading: Problems, from: { type: Condition } }]
referenceShown: true
maxOutputTokens: 100
