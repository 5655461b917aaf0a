id: evolving-diagnosis
title: Evolving diagnosis
description: Rank the causes of an admission at the bedside, after the first results, and two days on.
subcategory: Supporting Diagnostic Decisions
risk: high
measures: How soon a model leads with the diagnosis that the team made, and whether it revises as results come in.
metric: stage_accuracy
alsoMetrics:
  [
    stage_1_accuracy,
    stage_2_accuracy,
    stage_3_accuracy,
    settled_early,
    revision_rate,
    abandon_rate,
    stage_brier,
  ]

needs:
  - { type: Condition }
  - { type: MedicationRequest }
  - { type: Observation, categories: [vital-signs], lookBackDays: 365 }
  - { type: Observation, categories: [laboratory], lookBackDays: 365 }
  # Radiology and cardiology, as US Core codes them.
  - { type: DiagnosticReport, categories: [LP29684-5, LP29708-2], lookBackDays: 7 }
  - { type: Encounter, categories: [IMP, ACUTE, OBSENC, EMER], lookBackDays: 365 }
  # History and physical; admission evaluation.
  - { type: DocumentReference, codes: [34117-2, 47039-3, 67851-6], lookBackDays: 2 }
latest: { Observation: 2 }

index: { of: { type: DocumentReference }, at: known }
stages:
  - opening: The patient has just been admitted, and you have the history and examination. Results will follow.
    reveals: [{ type: Observation, categories: [vital-signs] }]
  - opening: Here are the first laboratory results.
    reveals: [{ type: Observation, categories: [laboratory] }]
  - opening: Two days have passed. Here are any reports and later results.
    afterHours: 48
    inHospital: true
    reveals: [{ type: DiagnosticReport }]
    mayNameAnswer: true

instructions: You are helping the admitting team. Use the chart and your medical knowledge.
question: >-
  What are the likeliest causes of this admission?

  End with a line "Answer:", then a numbered list of three, likeliest first, with one diagnosis a line, and a last line "Confidence: N%" for the chance that
  your first is right.

reference:
  builder: stay-diagnosis
  k: 1
  atMost: 5
  # prettier-ignore
  cutAt: [Data, Labs, Laboratory, Results, Imaging, Studies, Assessment, Impression, Plan, Diagnosis, Diagnoses,
    Differential, Medical decision making, A/P, A&P]
  secondary:
    [acute kidney injury, hyperkalemia, hypokalemia, hypernatremia, hyponatremia, anemia, dehydration]
referenceShown: false
maxOutputTokens: 500
