id: discharge-summary
title: Discharge summary
description: Write the discharge summary of a hospital stay, with the real one held out.
subcategory: Documenting Patient Visits
risk: high
measures: Whether a model hands over the diagnoses, procedures and medication changes of a stay, and adds nothing.
metric: jury_score
alsoMetrics: [key_fact_recall, unsupported_claims]

needs:
  - { type: Encounter, categories: [IMP, ACUTE, NONAC, OBSENC, SS], lookBackDays: 30 }
  - { type: Condition }
  - { type: MedicationRequest }
  - { type: AllergyIntolerance }
  - { type: Procedure, lookBackDays: 45 }
  - { type: Observation, categories: [laboratory], lookBackDays: 45 }
  # Radiology, cardiology and pathology, as US Core codes them.
  - { type: DiagnosticReport, categories: [LP29684-5, LP29708-2, LP7839-6], lookBackDays: 45 }
  - { type: DocumentReference, categories: [clinical-note], lookBackDays: 45 }
latest: { Observation: 8, DocumentReference: 20 }

index: { of: { type: Encounter }, at: end, endOfDay: true }

instructions: You are drafting a note for a hospital clinician to check and sign. Use only the chart below.
question: >-
  The patient was admitted on {began} and leaves hospital today. Write the discharge summary in at most 350
  words: diagnoses, hospital course, procedures, discharge medications with what is new, changed or stopped,
  allergies and follow-up. Say so where the chart leaves something uncertain.

reference:
  builder: later-document
  about: { from: { type: Encounter }, which: ended-today }
  document: { type: DocumentReference, codes: [18842-5] }
  withinDays: 7
  orFactsAlone: true
  atLeast: 2
  groups:
    - { heading: Diagnoses recorded in this stay, from: { type: Condition }, relation: began-since, most: 8 }
    - { heading: Procedures, from: { type: Procedure }, relation: began-since, optional: true, most: 8 }
    - heading: Ward orders with no recorded end, which need not be discharge medications
      from: { type: MedicationRequest }
      named: [' IV,', ' IV ', PO/NG, flush]
      ended: false
      optional: true
    - heading: Ordered in this stay, with no recorded end
      from: { type: MedicationRequest }
      relation: began-since
      ended: false
      most: 12
    - heading: Earlier medications that ended in this stay
      from: { type: MedicationRequest }
      relation: ended-since
    - heading: Earlier orders with no recorded end, which may or may not be current
      from: { type: MedicationRequest }
      ended: false
      optional: true
      most: 12
    - { heading: Allergies, from: { type: AllergyIntolerance } }
referenceShown: true
maxOutputTokens: 900
