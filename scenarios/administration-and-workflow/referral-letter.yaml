id: referral-letter
title: Referral letter
description: Write the letter for a referral that has just been ordered, with the real one held out.
subcategory: Care Coordination and Planning
risk: moderate
measures: Whether a model gives a specialist a clear question and the history, results and drugs needed to answer it.
metric: jury_score
alsoMetrics: [key_fact_recall, unsupported_claims]

needs:
  # Referrals.
  - { type: ServiceRequest, categories: ['3457005'], lookBackDays: 365 }
  - { type: Condition }
  - { type: MedicationRequest }
  - { type: AllergyIntolerance }
  - { type: Observation, categories: [laboratory], lookBackDays: 730 }
  # Radiology, cardiology and pathology, as US Core codes them.
  - { type: DiagnosticReport, categories: [LP29684-5, LP29708-2, LP7839-6], lookBackDays: 365 }
  - { type: DocumentReference, categories: [clinical-note], lookBackDays: 365 }
latest: { Observation: 3, DiagnosticReport: 4, DocumentReference: 4 }

index: { of: { type: ServiceRequest }, at: known, endOfDay: true }

instructions: You are drafting a letter for the referring clinician to check and sign. Use only the chart below.
question: >-
  This was ordered today: {subject}. Write the referral letter in at most 250 words: the question for the
  specialist, how urgent it is, the history and results that bear on it, what has been tried, current
  medications and allergies.

reference:
  builder: later-document
  about: { from: { type: ServiceRequest }, which: today }
  document: { type: DocumentReference, codes: [57133-1] }
  withinDays: 14
  orFactsAlone: true
  groups:
    - { heading: Order, from: { type: ServiceRequest }, relation: itself }
    - { heading: Problems with no recorded end, from: { type: Condition }, ended: false, most: 8 }
    - heading: Medications with no recorded end
      from: { type: MedicationRequest, lookBackDays: 730 }
      orForOpenProblem: true
      orNamedInNotes: true
      ended: false
      most: 12
    - { heading: Allergies, from: { type: AllergyIntolerance } }
    - { heading: Latest reports, from: { type: DiagnosticReport }, optional: true, most: 2 }
  expect:
    - Opens with the reason for the referral and a clear question.
referenceShown: true
maxOutputTokens: 700
