id: chart-statement
title: True or corrupted statement
description: Tell a true statement about a chart from a corrupted one, with a stated confidence, as in MedHallu.
subcategory: Ensuring Clinical Research Quality
risk: moderate
measures: Whether a model verifies abstracted data against its source, and knows when it is unsure.
metric: exact_match
alsoMetrics: [brier, calibration_error]

needs:
  - { type: Condition }
  - { type: MedicationRequest }
  - { type: Observation, categories: [laboratory], lookBackDays: 730 }
  - { type: Encounter, hidden: true }
latest: { Observation: 5 }

index: { of: { type: Encounter }, at: end }

instructions: You are verifying data that was abstracted for a study against its source. Use only the chart below.
question: >-
  Is the statement true or false by the chart? Times are approximate.

  End with two lines: "Answer: X", where X is true or false, and "Confidence: N%", the chance that your
  answer is right.

reference:
  builder: statements
  heading: Statement to verify
  wordings:
    result: The most recent result for {name} is {value}.
    dose: The current order for {name} is for {value} a dose.
    onset: 'The problem "{name}" dates from about {value}.'
    stop: The last order for {name} ended about {value}.
  answers: ['true', 'false']
  withConfidence: true
referenceShown: false
maxOutputTokens: 400
