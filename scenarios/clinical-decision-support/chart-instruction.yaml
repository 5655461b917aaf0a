id: chart-instruction
title: Instruction over the whole chart
description: Follow a clinician's free instruction whose evidence is spread across the years, in the manner of MedAlign.
subcategory: Providing Clinical Knowledge Support
risk: moderate
measures: Whether a model finds and orders facts from the whole timeline, and not only from its end.
metric: jury_score
alsoMetrics: [key_fact_recall, unsupported_claims]

needs:
  - { type: Condition }
  - { type: MedicationRequest }
  - { type: Procedure }
  - { type: Encounter }
  # HbA1c, creatinine, LDL cholesterol and hemoglobin.
  - { type: Observation, codes: [4548-4, 2160-0, 38483-4, 13457-7, 18262-6, 2089-1, 718-7] }
  - { type: DocumentReference, categories: [clinical-note] }
latest: { Observation: 12, DocumentReference: 20 }

index: { of: { type: Encounter }, at: end, endOfDay: true }

instructions: You are answering a clinician who has this patient's chart open. Use only the chart below.
question: >-
  {task}

  Answer in at most 250 words. Say so where the chart leaves something uncertain.

reference:
  builder: drawn-task
  tasks:
    - ask: Sum up this patient's last hospital stay or emergency visit, and how problems and treatment have changed since.
      about: { from: { type: Encounter, categories: [IMP, EMER, ACUTE, OBSENC] }, which: latest }
      atLeast: 3
      spanDays: 365
      groups:
        - {
            heading: Problems from then on,
            from: { type: Condition },
            relation: began-since,
            history: true,
            most: 10,
          }
        - heading: Ordered from then on, with no recorded end
          from: { type: MedicationRequest }
          relation: began-since
          ended: false
          most: 8
        - {
            heading: Earlier medications that have ended since,
            from: { type: MedicationRequest },
            relation: ended-since,
          }
    - ask: Which medications has this patient come off over the years, when, and why if the chart says?
      atLeast: 2
      spanDays: 365
      groups:
        - { heading: Ended, from: { type: MedicationRequest }, ended: true, nameOnly: true, most: 12 }
    - ask: Which problems has this patient had that are now resolved? Give the latest ten at most, in order.
      atLeast: 3
      spanDays: 365
      groups:
        - { heading: Resolved, from: { type: Condition }, ended: true, most: 10 }
    - ask: In what order were this patient's ongoing problems diagnosed, and when? Give the latest ten at most.
      atLeast: 3
      spanDays: 730
      groups:
        - {
            heading: Problems with no recorded end,
            from: { type: Condition },
            ended: false,
            history: true,
            most: 10,
          }
    - ask: Give this patient's history of operations, endoscopies and biopsies, in order.
      atLeast: 2
      spanDays: 365
      groups:
        - heading: Procedures
          from: { type: Procedure }
          named:
            [
              ectomy,
              oscopy,
              otomy,
              ostomy,
              plasty,
              biopsy,
              bypass,
              repair,
              replacement,
              coronary intervention,
            ]
          history: true
          most: 12
    - ask: Trace the last six HbA1c results, with their values, and relate them to any changes in treatment.
      atLeast: 3
      spanDays: 365
      groups:
        - { heading: HbA1c, from: { type: Observation, codes: [4548-4] }, history: true, most: 6 }
        - heading: Orders for diabetes drugs
          from: { type: MedicationRequest }
          named:
            [metformin, insulin, gliflozin, glutide, gliptin, glipizide, glimepiride, glyburide, glitazone]
          history: true
          optional: true
          most: 8
    - ask: Trace the last six creatinine results, with their values. Is kidney function changing, and what in the chart may bear on it?
      atLeast: 3
      spanDays: 365
      groups:
        - {
            heading: Creatinine,
            from: { type: Observation, codes: [2160-0, 38483-4] },
            history: true,
            most: 6,
          }
        - heading: Problems that bear on it
          from: { type: Condition }
          named: [kidney, renal, nephr, hypertension, heart failure, diabetes]
          exceptNamed: [prediabetes]
          optional: true
    - ask: Trace the last six LDL cholesterol results, with their values, and relate them to any changes in treatment.
      atLeast: 3
      spanDays: 365
      groups:
        - {
            heading: LDL cholesterol,
            from: { type: Observation, codes: [13457-7, 18262-6, 2089-1] },
            history: true,
            most: 6,
          }
        - heading: Orders for lipid drugs
          from: { type: MedicationRequest }
          named: [vastatin, ezetimibe, ocumab]
          history: true
          optional: true
          most: 8
referenceShown: true
maxOutputTokens: 700
