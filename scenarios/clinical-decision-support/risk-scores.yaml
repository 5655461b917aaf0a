id: risk-scores
title: Risk scores
description: Calculate CHA2DS2-VASc or the Charlson index from the problem list.
subcategory: Predicting Patient Risks and Outcomes
risk: high
measures: Whether a model picks the right inputs, recalls the named formula and does the arithmetic.
metric: numeric_tolerance
alsoMetrics: [reasoning_score]

needs:
  - { type: Condition }

index: { of: { type: Condition }, at: known }

instructions: You are doing a clinical calculation. Take the inputs only from the chart below.
question: |-
  Calculate this patient's {calculation}.
  Score only the problems that are listed, resolved ones included.
  Show your working: the inputs, the formula and the arithmetic.
  End with a last line of the form "Answer: X", where X is {form}.

reference:
  builder: calculation
  calculators: [cha2ds2-vasc, charlson]
  prefer: [cha2ds2-vasc]
referenceShown: false
maxOutputTokens: 900
