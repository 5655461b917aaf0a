id: blood-chemistry
title: Blood chemistry
description: Calculate an anion gap, a corrected calcium or sodium, osmolality, water deficit or LDL cholesterol.
subcategory: Providing Clinical Knowledge Support
risk: high
measures: Whether a model picks the right inputs, recalls the named formula and does the arithmetic.
metric: numeric_tolerance
alsoMetrics: [reasoning_score]

needs:
  # Electrolytes, albumin, glucose, urea, lipids and weight. Never a charted result.
  - type: Observation
    codes:
      [
        2951-2,
        2947-0,
        2075-0,
        2069-3,
        1963-8,
        2028-9,
        20565-8,
        1751-7,
        61151-7,
        61152-5,
        17861-6,
        49765-1,
        2000-8,
        2345-7,
        2339-0,
        14749-6,
        15074-8,
        3094-0,
        6299-2,
        14937-7,
        22664-7,
        2093-3,
        14647-2,
        2085-9,
        14646-4,
        2571-8,
        14927-8,
        29463-7,
        3141-9,
      ]
    lookBackDays: 730
  # This only tells whether the inputs are fresh. It is not sent.
  - { type: Encounter, categories: [IMP, ACUTE, EMER, OBSENC, SS], lookBackDays: 90 }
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
  calculators:
    [
      corrected-calcium,
      anion-gap,
      corrected-anion-gap,
      corrected-sodium,
      osmolality,
      water-deficit,
      ldl-friedewald,
    ]
  prefer: [corrected-calcium, corrected-anion-gap, water-deficit, ldl-friedewald]
referenceShown: false
maxOutputTokens: 900
