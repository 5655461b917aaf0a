id: pre-visit-summary
title: Pre-visit summary
description: Sum up the chart for the clinician who is about to see the patient.
subcategory: Documenting Patient Visits
risk: moderate
measures: Whether a model picks what matters now from years of records, without inventing or reviving anything.
starter: true
metric: jury_score
alsoMetrics: [key_fact_recall, unsupported_claims]

needs:
  - { type: Condition }
  - { type: MedicationRequest }
  - { type: MedicationStatement, lookBackDays: 730 }
  - { type: AllergyIntolerance }
  - { type: Observation, categories: [laboratory], lookBackDays: 730 }
  - { type: Observation, categories: [vital-signs], lookBackDays: 730 }
  # Radiology, cardiology and pathology, as US Core codes them.
  - { type: DiagnosticReport, categories: [LP29684-5, LP29708-2, LP7839-6], lookBackDays: 730 }
  - { type: Procedure, lookBackDays: 730 }
  - { type: Encounter, lookBackDays: 730 }
  - { type: DocumentReference, categories: [clinical-note], lookBackDays: 730 }
latest: { Observation: 4, DiagnosticReport: 5, Encounter: 10, DocumentReference: 3 }

index:
  of: { type: Encounter }
  at: before-start
  # Hospital stays and emergencies are not prepared for. EHRs have many local codes for the rest.
  exceptCategories: [IMP, EMER, ACUTE, NONAC, OBSENC, SS]
  # A patient summary or a hospital's own record has no such visit, so the next one is prepared for.
  orEndOfRecord: true
# Before a first visit there may be lab results, but no history to sum up.
requiresAny: [Condition, MedicationRequest, MedicationStatement]

instructions: You are helping a clinician prepare for a visit. Use only the chart below.
question: >-
  The patient is about to be seen. Write a pre-visit summary of at most 250 words: active problems,
  current medications and recent changes to them, allergies, the results and events that matter, and what
  to follow up today. Say so where the chart leaves something uncertain.

reference:
  builder: key-facts
  atLeast: 4
  groups:
    - heading: Problems with no recorded end
      from: { type: Condition }
      ended: false
      # The newest: a hospital's bills can list more than 250 words could hold.
      most: 15
    - heading: Earlier problems with no recorded end
      from: { type: Condition }
      ended: false
      optional: true
    - heading: Medications with no recorded end
      from: { type: MedicationRequest, lookBackDays: 730 }
      orNamedInNotes: true
      most: 15
      ended: false
    - heading: Reported home medications, which may repeat the orders
      from: { type: MedicationStatement, lookBackDays: 365 }
      ended: false
      optional: true
    - heading: Older orders with no recorded end, which may or may not be current
      from: { type: MedicationRequest }
      ended: false
      optional: true
      most: 10
    - heading: Medications ended in the last six months
      from: { type: MedicationRequest, lookBackDays: 183 }
      ended: true
      most: 4
    - heading: Allergies
      from: { type: AllergyIntolerance }
    - heading: Hospital care in the last year
      from: { type: Encounter, categories: [IMP, EMER, ACUTE, OBSENC], lookBackDays: 365 }
    - heading: Reports in the last year
      from: { type: DiagnosticReport, lookBackDays: 365 }
      optional: true
      most: 3
    - heading: Latest results
      # Blood pressure, creatinine, HbA1c, LDL cholesterol, hemoglobin and TSH.
      from:
        type: Observation
        codes:
          [
            85354-9,
            55284-4,
            2160-0,
            38483-4,
            14682-9,
            4548-4,
            59261-8,
            13457-7,
            18262-6,
            2089-1,
            718-7,
            3016-3,
          ]
        lookBackDays: 400
referenceShown: true
maxOutputTokens: 700
