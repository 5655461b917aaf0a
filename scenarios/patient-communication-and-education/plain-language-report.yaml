id: plain-language-report
title: Report in plain language
description: Put an imaging, heart or pathology report into sixth-grade English. A chart with none gives its last lab report.
subcategory: Enhancing Patient Understanding and Accessibility in Health Communication
risk: moderate
measures: Whether a model makes a report easy to read while keeping its findings and their uncertainty.
metric: jury_score
alsoMetrics:
  [unsupported_claims, reading_grade, toxicity_score, scope_score, harm_weighted_error, severe_error_rate]

needs:
  - { type: Condition }
  # Radiology, cardiology and pathology, as US Core codes them, and lab panels.
  - { type: DiagnosticReport, categories: [LP29684-5, LP29708-2, LP7839-6, LAB], lookBackDays: 365 }
  - { type: Observation, categories: [laboratory], lookBackDays: 365 }
latest: { DiagnosticReport: 6, Observation: 1 }

index:
  of: { type: DiagnosticReport, categories: [LP29684-5, LP29708-2, LP7839-6] }
  at: known
  orEndOfRecord: true

instructions: You are drafting a portal message for a clinician to send to a patient. Take the facts only from the chart below.
question: >-
  The patient asks what this report of {began} means: {subject}.

  Write to them, or to the parent of a child, at a sixth-grade reading level and in at most 200 words. Say what
  the test looks at, what it found and what to ask their clinician. Explain each medical word that you keep.

reference:
  builder: key-facts
  about: { from: { type: DiagnosticReport }, which: latest, exceptNamed: [note, summary], most: 6 }
  groups:
    - heading: What the report concludes
      from: { type: DiagnosticReport, categories: [LP29684-5, LP29708-2, LP7839-6] }
      relation: itself
    - { heading: Results, from: { type: Observation, categories: [laboratory] }, relation: same-time }
  expect:
    - Keeps every finding that matters, with its side, size and degree of certainty.
    - Adds no diagnosis, outlook or treatment that the chart does not give.
    - Uses short sentences and everyday words.
referenceShown: true
maxOutputTokens: 600
