id: liver-scores
title: Liver scores
description: Calculate FIB-4 or MELD-Na.
subcategory: Providing Clinical Knowledge Support
risk: high
measures: Whether a model picks the right inputs, recalls the named formula and does the arithmetic.
metric: numeric_tolerance
alsoMetrics: [reasoning_score]

needs:
  # AST, ALT, platelets, bilirubin, INR, creatinine and sodium. Never a charted score.
  - type: Observation
    codes:
      [
        1920-8,
        30239-8,
        1742-6,
        1743-4,
        777-3,
        26515-7,
        1975-2,
        14631-6,
        6301-6,
        34714-6,
        2160-0,
        38483-4,
        14682-9,
        59826-8,
        2951-2,
        2947-0,
      ]
    lookBackDays: 730
  # Dialysis, which is sent only for MELD-Na.
  - type: Procedure
    codes: ['108241001', '265764009', '302497006', '71192002', '90935', '90937', '90945']
    lookBackDays: 7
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
  calculators: [fib-4, meld-na]
  prefer: [meld-na]
referenceShown: false
maxOutputTokens: 900
