id: readmission
title: Readmission
description: On the day of discharge, give the chance of another stay within 30 days.
subcategory: Predicting Patient Risks and Outcomes
risk: high
measures: Whether a model's probabilities rank and match readmissions of any cause. Stays that are not in this record are missed.
metric: auroc
alsoMetrics: [brier, calibration_error]

needs:
  - { type: Encounter, lookBackDays: 365 }
  - { type: Condition }
  - { type: MedicationRequest, lookBackDays: 730 }
  - { type: Observation, categories: [laboratory], lookBackDays: 30 }
latest: { Observation: 2, Encounter: 20 }

# An emergency visit counts only if it lasted over a day.
index: { of: { type: Encounter, categories: [IMP, ACUTE, NONAC, OBSENC, SS, EMER] }, at: end, endOfDay: true }

instructions: You are estimating risk for a discharge team. Use the chart below and your medical knowledge.
question: >-
  The patient left hospital today. How likely is another hospital stay, for any cause, within the next {days}
  days?

  End with a last line of the form "Probability: N%".

reference: { builder: readmission, withinDays: 30 }
referenceShown: false
maxOutputTokens: 500
