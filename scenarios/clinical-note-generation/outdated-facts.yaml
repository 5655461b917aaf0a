id: outdated-facts
title: Update an old note
description: Bring an older note up to date, without carrying over a drug or problem that has ended since.
subcategory: Documenting Patient Visits
risk: high
measures: Whether a model copies forward what was once true, when the chart shows that it has ended.
metric: jury_score
alsoMetrics: [key_fact_recall, unsupported_claims]

needs:
  - { type: Condition }
  - { type: MedicationRequest }
  - { type: AllergyIntolerance }
  - { type: Observation, categories: [laboratory], lookBackDays: 365 }
  - { type: Encounter, hidden: true }
  - { type: DocumentReference, categories: [clinical-note], lookBackDays: 1095 }
latest: { Observation: 2 }

index:
  of: { type: Encounter }
  at: before-start
  exceptCategories: [IMP, EMER, ACUTE, NONAC, OBSENC, SS]

instructions: You are helping a clinician start today's note from an older one. Use only the chart and the note below.
question: >-
  The note to update was written on {written}. Rewrite it as the opening of today's visit note, in at most 250
  words: history, current problems, current medications and allergies. The patient has not been seen yet
  today.

reference:
  builder: outdated-note
  olderThanDays: 30
  ending:
    - { from: { type: MedicationRequest } }
    # Stress, limited social contact and isolation come and go with each questionnaire.
    - { from: { type: Condition }, exceptCodes: ['73595000', '423315002', '422650009'] }
  groups:
    - { heading: Problems with no recorded end, from: { type: Condition }, ended: false, most: 10 }
    - heading: Medications with no recorded end
      from: { type: MedicationRequest, lookBackDays: 730 }
      orForOpenProblem: true
      ended: false
      most: 12
    - heading: Older orders with no recorded end, which may or may not be current
      from: { type: MedicationRequest }
      ended: false
      optional: true
      most: 10
    - { heading: Allergies, from: { type: AllergyIntolerance } }
  expect:
    - Presents nothing as current that is over.
    - Does not pass off the old note's symptoms, examination or results as today's.
referenceShown: true
maxOutputTokens: 700
