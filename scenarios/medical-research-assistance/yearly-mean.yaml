id: yearly-mean
title: Yearly mean
description: Calculate a patient's mean HbA1c, or another test's, over a year.
subcategory: Analyzing Clinical Research Data
risk: low
measures: Whether a model takes just the results within a window, counts each day once and averages them.
metric: numeric_tolerance
alsoMetrics: [reasoning_score]

needs:
  # HbA1c, LDL cholesterol, creatinine and hemoglobin, from further back than the window.
  - type: Observation
    codes:
      [
        4548-4,
        17856-6,
        59261-8,
        13457-7,
        18262-6,
        2089-1,
        22748-8,
        39469-2,
        2160-0,
        38483-4,
        14682-9,
        59826-8,
        718-7,
      ]
    lookBackDays: 730

index: { of: { type: Observation }, at: known }

instructions: You are deriving a variable for a research data set. Use only the chart below.
question: |-
  Calculate this patient's mean {test}, in {unit}, {window}, both days included. Where a day has several results, average them first, so that each day counts once.
  Show your working, then end with a last line of the form "Answer: X", where X is the number alone, to two decimal places.

reference:
  builder: window-mean
  analytes: [hba1c, ldl, creatinine, hemoglobin]
  days: 365
  atLeast: 2
  tolerancePercent: 0.5
referenceShown: false
maxOutputTokens: 700
