id: follow-up-interval
title: Follow-up interval
description: At the end of a visit, say in how many days the next one will be.
subcategory: Scheduling Resources and Staff
risk: low
measures: Whether a model comes within 30% or a week of the interval that was booked or held, which also reflects capacity.
metric: numeric_tolerance

# No notes: they often state the interval.
needs:
  - { type: Encounter, lookBackDays: 1095 }
  - { type: Condition }
  - { type: MedicationRequest }
  - { type: Appointment, hidden: true }
latest: { Encounter: 10 }

index: { of: { type: Encounter, categories: [AMB] }, at: end }

instructions: You are helping a clinic to plan its schedule. Use the chart below and your medical knowledge.
question: >-
  Today's visit has just ended. In how many days will this patient's next outpatient visit be?

  End with a last line of the form "Answer: N days", with one number.

reference: { builder: next-visit, tolerancePercent: 30, toleranceAtLeastDays: 7 }
referenceShown: false
maxOutputTokens: 400
