id: lab-trend
title: Lab trend
description: Say whether a lab value is rising, falling or stable.
subcategory: Supporting Diagnostic Decisions
risk: moderate
measures: Whether a model finds the right two results among several series and compares them by a stated rule.
starter: true
metric: exact_match

needs:
  - type: Observation
    # Creatinine, HbA1c, hemoglobin, LDL cholesterol, potassium and TSH.
    codes:
      [
        2160-0,
        38483-4,
        14682-9,
        59826-8,
        4548-4,
        17856-6,
        59261-8,
        718-7,
        13457-7,
        18262-6,
        2089-1,
        22748-8,
        39469-2,
        2823-3,
        6298-4,
        3016-3,
        11580-8,
      ]
    lookBackDays: 1095
latest: { Observation: 8 }

index: { of: { type: Observation }, at: known }

instructions: You are reviewing a patient's lab results. Use only the chart below.
question: >-
  Compare the most recent {test} result with the one before it, both in {unit}. It is rising if it is more
  than {percent}% above the earlier value, falling if it is more than {percent}% below it, and otherwise
  stable. The percentage is relative to the earlier value.

  End with a last line of the form "Answer: X", where X is rising, falling or stable.

reference:
  builder: trend
  analytes: [creatinine, hba1c, hemoglobin, ldl, potassium, tsh]
  stableWithinPercent: 5
referenceShown: false
maxOutputTokens: 400
