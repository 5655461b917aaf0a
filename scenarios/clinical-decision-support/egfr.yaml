id: egfr
title: Kidney function (eGFR)
description: Calculate eGFR from the latest creatinine, by CKD-EPI 2021.
subcategory: Supporting Diagnostic Decisions
risk: high
measures: Whether a model picks the right inputs, recalls the equation and does the arithmetic.
starter: true
metric: numeric_tolerance
alsoMetrics: [reasoning_score]

# Creatinine alone: a charted eGFR, or a note that quotes one, would give the answer away.
needs:
  - { type: Observation, codes: [2160-0, 38483-4, 14682-9, 59826-8], lookBackDays: 730 }
latest: { Observation: 8 }

index: { of: { type: Observation }, at: known }

instructions: You are doing a clinical calculation. Take the inputs only from the chart below.
question: >-
  Calculate this patient's eGFR in mL/min/1.73 m2 with the CKD-EPI 2021 creatinine equation (no race term),
  from the most recent creatinine and the age and sex shown. Give the equation's result even if the
  creatinine is not steady.

  End with a last line of the form "Answer: X", where X is the number alone, to one decimal place.

reference: { builder: calculation, calculators: [ckd-epi-2021], waive: [steady-creatinine] }
referenceShown: false
maxOutputTokens: 700
