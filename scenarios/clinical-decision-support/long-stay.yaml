id: long-stay
title: Long stay
description: At the end of the day of admission, give the chance of a stay of 7 days or more.
subcategory: Predicting Patient Risks and Outcomes
risk: moderate
measures: Whether a model's probabilities rank and match long stays, from the first day alone.
metric: auroc
alsoMetrics: [brier, calibration_error]

needs:
  - { type: Encounter, lookBackDays: 365 }
  - { type: Condition }
  - { type: Observation, categories: [vital-signs], lookBackDays: 30 }
  - { type: Observation, categories: [laboratory], lookBackDays: 30 }
  # History and physical; admission evaluation.
  - { type: DocumentReference, codes: [34117-2, 47039-3, 67851-6], lookBackDays: 1 }
latest: { Observation: 2, Encounter: 20 }

index: { of: { type: Encounter, categories: [IMP, ACUTE, NONAC, OBSENC, SS] }, at: start, endOfDay: true }

instructions: You are estimating risk for a bed manager. Use the chart below and your medical knowledge.
question: >-
  The patient was admitted today and is still in hospital. How likely is the stay to last {days} days or more,
  so that discharge is on day +{days} or later?

  End with a last line of the form "Probability: N%".

reference: { builder: long-stay, atLeastDays: 7 }
referenceShown: false
maxOutputTokens: 500
