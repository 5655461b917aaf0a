id: discharge-medicines
title: Medicines to take home
description: List the drugs and doses that a patient is to take after a stay.
subcategory: Delivering Personalized Care Instructions
risk: high
measures: Whether a model lists every standing medicine at its present dose, and none that was stopped or was for the ward.
metric: set_f1

needs:
  - { type: MedicationRequest }
  - { type: Encounter, categories: [IMP, ACUTE, NONAC, OBSENC, SS], lookBackDays: 1 }

index: { of: { type: Encounter }, at: end }

instructions: You are preparing a patient's medicine list for discharge. Use only the chart below.
question: >-
  The patient is leaving hospital now. Which medicines are to be taken at home? Take a medicine as current if
  its latest order for home has no recorded end.

  End with a line "Answer:" and then one medicine a line: its generic name, the amount of each dose in the
  unit of its directions, and how often to take it.

reference: { builder: home-medicines }
referenceShown: false
maxOutputTokens: 800
