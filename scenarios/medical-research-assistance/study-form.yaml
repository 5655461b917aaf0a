id: study-form
title: Study form
description: Fill in a made-up registry's baseline form from the chart.
subcategory: Recording Research Processes
risk: low
measures: Whether a model copies the right values, respects their windows and writes unknown for what is missing.
metric: field_match

needs:
  - { type: Condition }
  - { type: MedicationRequest }
  # HbA1c, creatinine, LDL cholesterol, weight and blood pressure.
  - type: Observation
    codes:
      [
        4548-4,
        17856-6,
        59261-8,
        2160-0,
        38483-4,
        14682-9,
        59826-8,
        13457-7,
        18262-6,
        2089-1,
        22748-8,
        39469-2,
        29463-7,
        3141-9,
        85354-9,
        55284-4,
        8480-6,
      ]
    lookBackDays: 730
  - { type: Encounter, categories: [AMB], hidden: true }
latest: { Observation: 3 }
requiresAny: [Observation]

index: { of: { type: Encounter }, at: end, endOfDay: true }

instructions: You are filling in a research form. Use only the chart below.
question: |-
  Fill in the baseline form of a heart and kidney registry, as of today.

  {fields}

  Write yes for true and no for false. Reply with one "name: value" line for each field, and nothing else.

reference:
  builder: form
  fields:
    - { name: aged_65_or_over, whether: { age: { atLeast: 65 } } }
    - { name: diabetes, whether: { has: diabetes } }
    - { name: hypertension, whether: { has: hypertension } }
    - name: statin
      whether:
        has:
          {
            label: 'a statin',
            type: MedicationRequest,
            words:
              [atorvastatin, rosuvastatin, simvastatin, pravastatin, lovastatin, pitavastatin, fluvastatin],
          }
    - name: ras_blocker
      whether:
        has:
          {
            label: 'an ACE inhibitor or angiotensin receptor blocker (alone or combined)',
            type: MedicationRequest,
            words:
              [
                lisinopril,
                enalapril,
                ramipril,
                benazepril,
                captopril,
                perindopril,
                quinapril,
                fosinopril,
                trandolapril,
                losartan,
                valsartan,
                candesartan,
                irbesartan,
                olmesartan,
                telmisartan,
              ],
          }
    - { name: weight, latest: weight, withinDays: 90, decimals: 1 }
    - { name: systolic_pressure, latest: systolic, withinDays: 90, decimals: 0 }
    - { name: creatinine, latest: creatinine, withinDays: 180, decimals: 2 }
    - { name: hba1c, latest: hba1c, withinDays: 180, decimals: 1 }
    - { name: ldl, latest: ldl, withinDays: 365, decimals: 0 }
referenceShown: false
maxOutputTokens: 400
