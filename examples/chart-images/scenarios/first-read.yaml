id: first-read
title: First read of a scan
description: Describe a study's images before its report is written. The example chart holds drawn phantoms.
subcategory: Documenting Diagnostic Reports
risk: high
measures: Whether a model sees in the images what the later report states.
starter: true
metric: jury_score

needs:
  - { type: Condition }
  - { type: Media, lookBackDays: 1 }
  - { type: DiagnosticReport, categories: [LP29684-5], hidden: true }

index: { of: { type: Media }, at: known }

instructions: You are drafting for the radiologist who signs the report. Use only the chart and the images below.
question: Describe the findings in the images and give an impression, in at most 80 words. Say what you cannot tell.

reference:
  builder: later-document
  about: { from: { type: Media }, which: today }
  document: { type: DiagnosticReport, categories: [LP29684-5] }
  withinDays: 1
referenceShown: true
maxOutputTokens: 300
