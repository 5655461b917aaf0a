id: overdue-care
title: Overdue care
description: List the screening, monitoring and vaccines that are due by a stated reminder schedule.
subcategory: Facilitating Patient Engagement and Support
risk: low
measures: Whether a model works out which reminders apply to a patient, and which the record already meets.
metric: set_f1

needs:
  - { type: Condition }
  - { type: Immunization }
  # Mammography, colonoscopy and bone density, in SNOMED CT and CPT.
  - type: Procedure
    codes:
      ['71651007', '24623002', '241055006', '77067', '73761001', '444783004', '45378', '312681000', '77080']
  # HbA1c, LDL cholesterol and creatinine.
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
      ]
    lookBackDays: 1900
  - { type: Encounter, categories: [AMB], hidden: true }
latest: { Observation: 2 }
requiresAny: [Condition, Immunization]

index: { of: { type: Encounter }, at: before-start }

instructions: You are preparing reminders for a patient's visit. Use only the chart below.
question: |-
  Which reminders are due for this patient by {version}? Go by these rules alone. A reminder only asks the patient about the care, which may have been given elsewhere.

  {rules}

  A reminder is due if its "applies" is true (or it has none) and its "met" is false. What is unknown is not due.
  End with a line "Answer:" and then the name of each such rule, one a line, or with "Answer: none".

# A simplified schedule for testing, not a guideline. Change the version with the rules.
reference:
  builder: unmet-rules
  version: the adult reminder schedule, version 1
  population: { age: { atLeast: 18 } }
  rules:
    - name: Influenza
      require:
        recorded:
          {
            label: an influenza vaccine,
            type: Immunization,
            words: [influenza, flu],
            exceptWords: [haemophilus],
          }
        daysAgo: { atMost: 365 }
    - name: Tetanus
      require:
        recorded: { label: a Td or Tdap vaccine, type: Immunization, words: [td, tdap, tetanus] }
        daysAgo: { atMost: 3650 }
    - name: Pneumococcal
      if: { age: { atLeast: 65 } }
      require:
        recorded: { label: a pneumococcal vaccine, type: Immunization, words: [pneumococcal] }
    - name: Zoster
      if: { age: { atLeast: 50 } }
      require:
        recorded: { label: a zoster vaccine, type: Immunization, words: [zoster, shingles] }
    - name: Mammogram
      if: { all: [{ sex: female }, { age: { atLeast: 40, atMost: 74 } }] }
      require:
        recorded:
          { label: a mammogram, type: Procedure, codes: ['71651007', '24623002', '241055006', '77067'] }
        daysAgo: { atMost: 730 }
    - name: Colonoscopy
      if: { age: { atLeast: 45, atMost: 75 } }
      require:
        recorded: { label: a colonoscopy, type: Procedure, codes: ['73761001', '444783004', '45378'] }
        daysAgo: { atMost: 3650 }
    - name: Bone density
      if: { all: [{ sex: female }, { age: { atLeast: 65 } }] }
      require:
        recorded: { label: a bone density scan, type: Procedure, codes: ['312681000', '77080'] }
    - name: HbA1c
      if: { listed: diabetes }
      require: { recorded: hba1c, daysAgo: { atMost: 180 } }
    - name: Creatinine
      if: { any: [{ listed: hypertension }, { listed: kidney-disease }] }
      require: { recorded: creatinine, daysAgo: { atMost: 365 } }
    - name: Cholesterol
      if: { age: { atLeast: 40, atMost: 75 } }
      require: { recorded: ldl, daysAgo: { atMost: 1825 } }
referenceShown: false
maxOutputTokens: 900
