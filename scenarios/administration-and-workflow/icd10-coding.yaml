id: icd10-coding
title: ICD-10 coding
description: Give the ICD-10-CM diagnosis codes for a visit from its signed note.
subcategory: Overseeing Financial Activities
risk: moderate
measures: Whether a model's codes match those that were billed, which are not always right or supported by the note.
metric: icd10_f1

needs:
  # Progress note, consultation, discharge summary, and history and physical.
  - { type: DocumentReference, codes: [11506-3, 11488-4, 18842-5, 34117-2] }
  - { type: Encounter, hidden: true }
  - { type: Claim, hidden: true }
  - { type: Condition, categories: [encounter-diagnosis], hidden: true }
latest: { DocumentReference: 1 }

index: { of: { type: DocumentReference }, at: known }

instructions: You are a medical coder. Use only the note below.
question: >-
  Which ICD-10-CM diagnosis codes should be billed for this visit or stay?

  End with a line "Answer:" and then one code a line.

reference: { builder: billed-codes }
referenceShown: false
maxOutputTokens: 600
