id: note-error
title: Error in a note
description: Find the sentence of a note that the chart contradicts, if there is one, as in MEDEC.
subcategory: Planning Treatments
risk: high
measures: Whether a model finds a planted wrong result, dose or drug. A note without a planted error is taken to be right.
metric: exact_match

needs:
  - { type: MedicationRequest }
  - { type: Observation, categories: [laboratory], lookBackDays: 730 }
  - { type: DocumentReference, categories: [clinical-note], lookBackDays: 30 }
latest: { Observation: 4 }

index: { of: { type: DocumentReference }, at: known }

instructions: You are checking a note before it is signed. Use only the chart below.
question: >-
  At most one sentence of the note gives a lab result, a dose or a newly started drug that the chart
  contradicts. Which is it? What the chart does not cover is no error.

  End with a last line of the form "Answer: X", where X is that sentence's number alone, or none.

reference: { builder: note-error, errors: [result, dose, medicine] }
referenceShown: false
maxOutputTokens: 700
