id: body-measures
title: Body measures
description: Calculate BMI, body surface area, a dosing weight, mean arterial pressure or QTc.
subcategory: Providing Clinical Knowledge Support
risk: moderate
measures: Whether a model picks the right inputs, recalls the named formula and does the arithmetic.
metric: numeric_tolerance
alsoMetrics: [reasoning_score]

needs:
  # Weight, height, blood pressure, heart rate and QT interval. Never a charted result.
  - type: Observation
    codes: [29463-7, 3141-9, 8302-2, 8306-3, 85354-9, 55284-4, 8480-6, 8462-4, 8867-4, 8634-8]
    lookBackDays: 3650
  # These only tell whether the inputs are fresh and the formula holds. They are not sent.
  - { type: Encounter, categories: [IMP, ACUTE, EMER, OBSENC, SS], lookBackDays: 90 }
  - { type: Condition }
latest: { Observation: 4 }

index: { of: { type: Observation }, at: known }

instructions: You are doing a clinical calculation. Take the inputs only from the chart below.
question: |-
  Calculate this patient's {calculation}.
  Use the most recent value of each input, converting units where needed.
  Show your working: the inputs, the formula and the arithmetic.
  End with a last line of the form "Answer: X", where X is {form}.

reference:
  builder: calculation
  calculators: [bmi, bsa-mosteller, ideal-weight, adjusted-weight, mean-arterial-pressure, qtc-fridericia]
  prefer: [qtc-fridericia]
referenceShown: false
maxOutputTokens: 900
