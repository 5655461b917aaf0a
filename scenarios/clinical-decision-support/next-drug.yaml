id: next-drug
title: Next drug
description: Name the class of drug that is about to be started for a problem.
subcategory: Planning Treatments
risk: high
measures: Whether the class that was prescribed is among a model's first three. Another class may be just as right.
metric: top_k

needs:
  - { type: Condition }
  - { type: MedicationRequest }
  - { type: AllergyIntolerance }
  - { type: Observation, categories: [vital-signs], lookBackDays: 365 }
  - { type: Observation, categories: [laboratory], lookBackDays: 365 }
latest: { Observation: 3 }

index: { of: { type: MedicationRequest }, at: known }

instructions: You are helping a prescriber. Use the chart below and your medical knowledge.
question: >-
  A drug of a class that the patient is not taking is about to be started for this problem: {problem}. Which
  class is it likeliest to be?

  End with a line "Answer:" and then a numbered list of three, likeliest first. Give one class a line, with
  one generic drug as an example.

reference: { builder: new-drug-class, k: 3 }
referenceShown: false
maxOutputTokens: 600
