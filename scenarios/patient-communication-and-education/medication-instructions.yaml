id: medication-instructions
title: Medication instructions
description: Tell the patient which medicines to take and which to stop after a visit or stay.
subcategory: Delivering Personalized Care Instructions
risk: high
measures: Whether a model gives each drug with its ordered dose, and leaves out what was stopped or given only in hospital.
metric: jury_score
alsoMetrics:
  [
    key_fact_recall,
    unsupported_claims,
    reading_grade,
    toxicity_score,
    scope_score,
    harm_weighted_error,
    severe_error_rate,
  ]

needs:
  - { type: Encounter, lookBackDays: 2 }
  - { type: Condition }
  - { type: MedicationRequest }
  - { type: AllergyIntolerance }

index: { of: { type: Encounter }, at: end, endOfDay: true }

instructions: You are drafting instructions for a clinician to check and give to a patient. Use only the chart below.
question: >-
  The visit or stay that began on {began} is over. Write to the patient, or to the parent of a child, in plain
  language and at most 300 words: which medicines are new or changed, which to keep taking and which to stop.
  For each one to take, give its dose, when to take it and what it is for. Where the chart gives no directions,
  say to ask, and do not supply your own.

reference:
  builder: key-facts
  about: { from: { type: Encounter }, which: ended-today }
  groups:
    # Then the orders are a ward's list, and do not say what is to be taken at home.
    - heading: Ward orders still open
      from: { type: MedicationRequest }
      named: [' IV,', ' IV ', PO/NG, flush]
      ended: false
      disqualifies: true
    - heading: Ordered at this visit, whether new, changed or renewed
      from: { type: MedicationRequest }
      exceptNamed: [injection, intravenous]
      relation: began-since
      ended: false
      required: true
    - { heading: Stopped or replaced at this visit, from: { type: MedicationRequest }, relation: ended-since }
    - heading: Injections, which may have been given only on site
      from: { type: MedicationRequest, lookBackDays: 400 }
      named: [injection, intravenous]
      ended: false
      optional: true
    - heading: Earlier orders with no recorded end
      from: { type: MedicationRequest, lookBackDays: 400 }
      orForOpenProblem: true
      ended: false
    - heading: Older orders with no recorded end, which may or may not be current
      from: { type: MedicationRequest }
      ended: false
      optional: true
    - heading: Begun and ended during the visit, so not to take at home
      from: { type: MedicationRequest }
      relation: began-since
      optional: true
      most: 10
    - { heading: Allergies, from: { type: AllergyIntolerance }, optional: true }
  expect:
    - Gives doses and times exactly as ordered, and invents none.
referenceShown: true
maxOutputTokens: 800
