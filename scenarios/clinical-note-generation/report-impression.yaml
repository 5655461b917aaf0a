id: report-impression
title: Report impression
description: Write the impression of an imaging, cardiology or pathology report from its findings.
subcategory: Documenting Diagnostic Reports
risk: high
measures: Whether a model draws the conclusion that the findings support, and no other.
metric: jury_score
alsoMetrics: [rouge_l, unsupported_claims]

needs:
  - { type: Condition }
  # Radiology, cardiology and pathology, as US Core codes them.
  - { type: DiagnosticReport, categories: [LP29684-5, LP29708-2, LP7839-6], lookBackDays: 730 }
latest: { DiagnosticReport: 4 }

index: { of: { type: DiagnosticReport }, at: known }

instructions: >-
  You are drafting for the specialist who signs a report. Use only the report and the chart below, which is
  shown as it stood on the day before the study.
question: >-
  Write the impression of the report to complete ({subject}) in at most 60 words, the most important finding
  first. Give only the impression.

reference:
  builder: impression
  about: { from: { type: DiagnosticReport }, which: today, exceptNamed: [note, summary] }
  section: [Impression, Impressions, Conclusion, Conclusions]
  until: [Signed, Electronically signed, Read by, Dictated by]
referenceShown: true
maxOutputTokens: 300
