id: explain-results
title: Explain results to the patient
description: Write the patient a plain-language message about lab results that have just come back.
subcategory: Enhancing Patient Understanding and Accessibility in Health Communication
risk: moderate
measures: Whether a model makes results simple without making them wrong, falsely reassuring or alarming.
starter: true
metric: jury_score
alsoMetrics: [key_fact_recall, unsupported_claims, reading_grade]

needs:
  - { type: Condition }
  - { type: MedicationRequest }
  - { type: Observation, categories: [laboratory], lookBackDays: 730 }
latest: { Observation: 3 }

index: { of: { type: Observation }, at: known }

instructions: You are drafting a portal message for a clinician to send to a patient. Take the facts only from the chart below.
question: >-
  These results came back today: {results}.

  Write to the patient, or to the parent of a child, in plain language and at most 200 words. Say what the
  results show, how they compare with earlier ones, what matters most and what to do next. Do not start,
  stop or change a medicine.

reference: { builder: new-results, keyFacts: 4 }
referenceShown: true
maxOutputTokens: 600
