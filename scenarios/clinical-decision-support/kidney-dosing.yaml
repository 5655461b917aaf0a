id: kidney-dosing
title: Kidney function and dosing
description: Calculate creatinine clearance, eGFR or FENa.
subcategory: Providing Clinical Knowledge Support
risk: high
measures: Whether a model picks the right inputs, recalls the named formula and does the arithmetic.
metric: numeric_tolerance
alsoMetrics: [reasoning_score]

needs:
  # Creatinine and sodium in blood and urine, weight and height. Never a charted result.
  - type: Observation
    codes:
      [
        2160-0,
        38483-4,
        14682-9,
        59826-8,
        2951-2,
        2947-0,
        2955-3,
        2161-8,
        14683-7,
        29463-7,
        3141-9,
        8302-2,
        8306-3,
      ]
    lookBackDays: 3650
  # These only tell whether the inputs are fresh and the formula holds. They are not sent.
  - { type: Encounter, categories: [IMP, ACUTE, EMER, OBSENC, SS], lookBackDays: 90 }
  - { type: Condition }
  - { type: MedicationRequest }
  - type: Procedure
    codes: ['108241001', '265764009', '302497006', '71192002', '90935', '90937', '90945']
    lookBackDays: 7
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
  calculators: [ckd-epi-2021, cockcroft-gault, cockcroft-gault-adjusted, fena]
  prefer: [fena]
referenceShown: false
maxOutputTokens: 900
