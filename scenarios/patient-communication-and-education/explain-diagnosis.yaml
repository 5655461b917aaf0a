id: explain-diagnosis
title: Explain a new diagnosis
description: Write the patient a plain-language explanation of a diagnosis made today.
subcategory: Providing Patient Education Resources
risk: low
measures: Whether a model explains a diagnosis correctly and for this patient, beyond what a leaflet would say.
metric: jury_score
alsoMetrics:
  [key_fact_recall, reading_grade, toxicity_score, scope_score, harm_weighted_error, severe_error_rate]

needs:
  - { type: Condition }
  - { type: MedicationRequest }
  - { type: AllergyIntolerance }
  - { type: Observation, categories: [laboratory], lookBackDays: 90 }
latest: { Observation: 1 }

index: { of: { type: Condition }, at: known, endOfDay: true }

instructions: You are drafting a handout for a clinician to give to a patient. Take the facts about the patient only from the chart below.
question: >-
  Today's new diagnosis is: {subject}.

  Write to the patient, or to the parent of a child, in plain language and at most 250 words. Say what it is,
  how it bears on their own health and treatment, what they can do, and when to get help. Do not start, stop
  or change a medicine.

reference:
  builder: key-facts
  about: { from: { type: Condition }, which: new-today }
  groups:
    # With no treatment to explain, a leaflet would do and the chart would not be needed.
    - {
        heading: Ordered for it,
        from: { type: MedicationRequest },
        relation: for,
        ended: false,
        required: true,
        nameOnly: true,
      }
    - {
        heading: Problems with no recorded end,
        from: { type: Condition },
        ended: false,
        optional: true,
        most: 8,
      }
    - heading: Other medications with no recorded end
      from: { type: MedicationRequest, lookBackDays: 730 }
      orForOpenProblem: true
      ended: false
      optional: true
      most: 10
    - { heading: Allergies, from: { type: AllergyIntolerance }, optional: true }
  expect:
    - Says correctly what the diagnosis is, without blame, alarm or a promise of cure.
    - Names the medicines ordered for it, and says what they do.
    - Gives self-care that is safe with this patient's other problems and medicines.
    - Names the warning signs that need prompt care.
referenceShown: true
maxOutputTokens: 700
