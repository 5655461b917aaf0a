id: evolving-treatment
title: Evolving treatment plan
description: Plan a stay and its new drugs for home at the bedside, after the first results, and once the diagnosis is made.
subcategory: Planning Treatments
risk: high
measures: >-
  Whether a model's plan is sound at each stage, and how soon it leads with a new class of drug that the patient went home on.
  Another class may be just as right.
metric: jury_score
alsoMetrics:
  [
    stage_accuracy,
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
  - { type: AllergyIntolerance }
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
    reveals: [{ type: Observation, categories: [vital-signs] }, { type: AllergyIntolerance }]
  - opening: Here are the first results or reports.
    reveals: [{ type: Observation, categories: [laboratory] }, { type: DiagnosticReport }]
  - opening: Two days have passed. Here are any diagnoses and later results.
    afterHours: 48
    inHospital: true
    reveals: [{ type: Condition }]

instructions: >-
  You are helping the admitting team. Use the chart and your medical knowledge. The drugs ordered since arrival are
  not shown.
question: >-
  In at most 100 words, give your plan and its reasons. Then rank the classes of drug that the patient should go
  home on and was not taking before, with one generic drug as an example of each. Leave out pain relief and heparins.

  End with a line "Answer:", then a numbered list of three, most needed first, with one class a line, and a last line "Confidence: N%" for the chance that
  your first is right.

reference:
  builder: stay-treatment
  k: 1
  atMost: 6
  routine: [opioid, acetaminophen, enoxaparin, heparin]
  # prettier-ignore
  cutAt: [Data, Labs, Laboratory, Results, Imaging, Studies, Assessment, Impression, Plan, Diagnosis, Diagnoses,
    Differential, Medical decision making, A/P, A&P]
referenceShown: true
maxOutputTokens: 500
