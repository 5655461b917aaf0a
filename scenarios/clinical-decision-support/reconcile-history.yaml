id: reconcile-history
title: Reconcile a history
description: Say whether what a patient reports agrees or conflicts with the record.
subcategory: Supporting Diagnostic Decisions
risk: moderate
measures: Whether a model notices one wrong dose, date or reaction in a history made from the chart, without false alarms.
metric: exact_match

needs:
  - { type: Condition }
  - { type: MedicationRequest }
  - { type: AllergyIntolerance }
  - { type: Encounter, hidden: true }

index: { of: { type: Encounter }, at: before-start }

instructions: You are checking a patient's own account against the record. Use only the chart below.
question: >-
  Does the reported history agree with the record, or does any part of it conflict? Times are approximate,
  and what the patient leaves out is no conflict.

  End with a last line of the form "Answer: X", where X is agrees or conflicts.

reference:
  builder: statements
  heading: History reported by the patient today
  count: 4
  wordings:
    dose: I take {value} of {name} at a time.
    onset: '"{name}" goes back to about {value}.'
    stop: I came off {name} about {value}.
    reaction: My reaction to {name} was {value}.
  answers: [agrees, conflicts]
referenceShown: false
maxOutputTokens: 500
