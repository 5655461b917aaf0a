id: hospital-course
title: Hospital course
description: Write the brief hospital course of a stay, against that section of the held-out discharge summary.
subcategory: Documenting Patient Visits
risk: moderate
measures: Whether a model turns the notes, results and orders of a stay into a short and true account of it.
metric: jury_score
alsoMetrics: [rouge_l, unsupported_claims]

needs:
  - { type: Encounter, categories: [IMP, ACUTE, NONAC, OBSENC, SS], lookBackDays: 30 }
  - { type: Condition }
  - { type: MedicationRequest }
  - { type: Procedure, lookBackDays: 45 }
  - { type: Observation, categories: [laboratory], lookBackDays: 45 }
  # Radiology, cardiology and pathology, as US Core codes them.
  - { type: DiagnosticReport, categories: [LP29684-5, LP29708-2, LP7839-6], lookBackDays: 45 }
  - { type: DocumentReference, categories: [clinical-note], lookBackDays: 45 }
latest: { Observation: 8, DocumentReference: 20 }

index: { of: { type: Encounter }, at: end, endOfDay: true }

instructions: You are drafting a note for a hospital clinician to check and sign. Use only the chart below.
question: >-
  The patient was admitted on {began} and leaves hospital today. Write only the "Hospital course" section of
  the discharge summary, in at most 150 words: what was found, what was done and how the patient responded.

reference:
  builder: later-document
  about: { from: { type: Encounter }, which: ended-today }
  document: { type: DocumentReference, codes: [18842-5] }
  withinDays: 7
  section: [Hospital course, Brief hospital course, Summary of hospital course, Course in hospital]
  until:
    - Changes
    - Medication changes
    - Medications on admission
    - Discharge medications
    - Discharge diagnosis
    - Discharge diagnoses
    - Discharge condition
    - Condition at discharge
    - Discharge disposition
    - Discharge instructions
    - Disposition
    - Pending
    - Pending results
    - Follow-up
    - Follow up
    - Allergies
    - Signed
referenceShown: true
maxOutputTokens: 500
