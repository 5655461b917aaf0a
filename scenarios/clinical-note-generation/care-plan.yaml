id: care-plan
title: Care plan
description: Draft a care plan for a new diagnosis, with the care team's own plan held out.
subcategory: Documenting Care Plans
risk: moderate
measures: Whether a model plans for this patient, with their other problems, drugs and allergies in mind.
metric: jury_score
alsoMetrics: [key_fact_recall]

needs:
  - { type: Condition }
  - { type: MedicationRequest }
  - { type: AllergyIntolerance }
  - { type: Observation, categories: [laboratory], lookBackDays: 365 }
  - { type: Observation, categories: [vital-signs], lookBackDays: 365 }
  - { type: CarePlan, categories: [assess-plan], hidden: true }
latest: { Observation: 2 }

index: { of: { type: Condition }, at: known, endOfDay: true }

instructions: You are drafting a care plan for a clinician to check. Take the facts only from the chart below.
question: >-
  New on the problem list today: {subject}. Draft a care plan of at most 250 words: goals, treatment,
  monitoring, self-care and follow-up. Fit it to this patient's other problems, medications and allergies.

reference:
  builder: later-document
  about:
    {
      from: { type: Condition },
      which: new-today,
      exceptNamed: [social contact, social isolation, housing],
      most: 3,
    }
  document: { type: CarePlan }
  withinDays: 30
  groups:
    - { heading: New problems, from: { type: Condition }, relation: itself }
    - {
        heading: Ordered for them,
        from: { type: MedicationRequest },
        relation: for,
        ended: false,
        nameOnly: true,
      }
    - { heading: Other problems, from: { type: Condition }, ended: false, optional: true, most: 8 }
    - heading: Other medications with no recorded end
      from: { type: MedicationRequest, lookBackDays: 730 }
      orForOpenProblem: true
      ended: false
      optional: true
      most: 10
    - { heading: Allergies, from: { type: AllergyIntolerance }, optional: true }
  expect:
    - Sets goals that can be checked, and says what is monitored and when.
    - Proposes nothing that conflicts with the problems, medications or allergies.
referenceShown: true
maxOutputTokens: 700
