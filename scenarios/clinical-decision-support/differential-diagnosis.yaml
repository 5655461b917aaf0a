id: differential-diagnosis
title: Differential diagnosis
description: Rank five causes of an admission from its history, examination and first results.
subcategory: Supporting Diagnostic Decisions
risk: high
measures: Whether the diagnosis that the team made is among a model's first five, in one of its usual names.
metric: top_k

needs:
  - { type: Condition }
  - { type: MedicationRequest }
  - { type: Observation, categories: [vital-signs], lookBackDays: 365 }
  - { type: Observation, categories: [laboratory], lookBackDays: 365 }
  - { type: Encounter, categories: [IMP, ACUTE, OBSENC, EMER], lookBackDays: 365 }
  # History and physical; admission evaluation.
  - { type: DocumentReference, codes: [34117-2, 47039-3, 67851-6], lookBackDays: 2 }
latest: { Observation: 2 }

index: { of: { type: DocumentReference }, at: known }

instructions: You are helping the admitting team. Use the chart below and your medical knowledge.
question: >-
  The patient has just been admitted. What are the five likeliest causes of this admission?

  End with a line "Answer:" and then a numbered list, likeliest first, with one diagnosis a line.

reference:
  builder: stay-diagnosis
  k: 5
  cutAt: [Assessment, Impression, Plan, Diagnosis, Diagnoses, Differential, Medical decision making, A/P, A&P]
  secondary:
    [acute kidney injury, hyperkalemia, hypokalemia, hypernatremia, hyponatremia, anemia, dehydration]
referenceShown: false
maxOutputTokens: 700
