id: evolving-priority
title: Evolving ward priority
description: By a stated protocol, name the most pressing step on the day of admission, and two and four days on.
subcategory: Planning Treatments
risk: high
measures: Whether a model lets go of its last answer when new results change the right one, and holds it when they do not.
metric: stage_accuracy
alsoMetrics:
  [
    stage_1_accuracy,
    stage_2_accuracy,
    stage_3_accuracy,
    settled_early,
    revision_rate,
    abandon_rate,
    stage_brier,
  ]

needs:
  - { type: Encounter, categories: [IMP, ACUTE, OBSENC, EMER], lookBackDays: 30 }
  # Potassium, sodium, bicarbonate, hemoglobin and creatinine.
  - type: Observation
    codes: [2823-3, 6298-4, 2951-2, 2947-0, 1963-8, 2028-9, 20565-8, 718-7, 2160-0, 38483-4]
    lookBackDays: 7
latest: { Observation: 3 }

index: { of: { type: Encounter }, at: start, endOfDay: true }
stages:
  - opening: The patient came to hospital today.
    inHospital: true
  - opening: It is two days since the patient came.
    afterHours: 48
    inHospital: true
  - opening: It is four days since the patient came.
    afterHours: 96
    inHospital: true

instructions: You are helping a ward team to apply its protocol. Use only the chart.
question: |-
  Going by the latest result of each test, which step comes first now? It is the first of these that applies:
  {protocol}
  End with a line "Answer:", then a numbered list of the steps that apply, and a last line "Confidence: N%" for the chance that your first is right.

reference:
  builder: protocol-step
  # Written for this scenario, and not for patient care.
  steps:
    - {
        names: [Correct potassium, potassium, hyperkalemia, hypokalemia],
        analyte: potassium,
        below: 3,
        atLeast: 5.5,
      }
    - {
        names: [Correct sodium, sodium, hyponatremia, hypernatremia],
        analyte: sodium,
        below: 130,
        atLeast: 150,
      }
    - { names: [Work up acidosis, acidosis], analyte: bicarbonate, below: 18 }
    - { names: [Work up anemia, anemia], analyte: hemoglobin, below: 10 }
    - { names: [Protect the kidneys, kidney], analyte: creatinine, atLeast: 1.5 }
  otherwise: [Routine monitoring, routine]
referenceShown: false
maxOutputTokens: 400
