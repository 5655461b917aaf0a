id: protocol-deviations
title: Protocol deviations
description: Find where a year of care departs from a made-up study protocol.
subcategory: Ensuring Clinical Research Quality
risk: moderate
measures: Whether a model checks visit windows to the day, and conditional rules, without calling the unknown a deviation.
metric: set_f1

needs:
  - { type: MedicationRequest }
  # Creatinine, potassium, LDL cholesterol, weight and blood pressure.
  - type: Observation
    codes:
      [
        2160-0,
        38483-4,
        14682-9,
        59826-8,
        2823-3,
        6298-4,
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
    lookBackDays: 450
  - { type: Encounter, categories: [AMB], hidden: true }

index: { of: { type: Encounter }, at: end, endOfDay: true }

instructions: You are monitoring a clinical study. Use only the chart below.
question: |-
  Suppose that this patient joined a study on day -365, and that today is its last visit. Check the record against {version}:

  {rules}

  A deviation is a rule whose "applies" is true (or that has none) and whose "met" is false. What is unknown is not a deviation.
  End with a line "Answer:" and then the name of each such rule, one a line, or with "Answer: none".

reference:
  builder: unmet-rules
  version: the blood pressure study protocol, version 1
  # Adults who were being seen when the study would have begun.
  population:
    all:
      - age: { atLeast: 18 }
      - { recorded: systolic, daysAgo: { atLeast: 270 } }
  rules:
    - name: Baseline creatinine
      require: { recorded: creatinine, daysAgo: { atLeast: 305, atMost: 425 } }
    - name: Midpoint pressure
      require: { recorded: systolic, daysAgo: { atLeast: 90, atMost: 269 } }
    - name: Final weight
      require: { recorded: weight, daysAgo: { atMost: 14 } }
    - name: Potassium monitoring
      if:
        listed:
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
      require: { recorded: potassium, daysAgo: { atMost: 90 } }
    - name: Lipid monitoring
      if:
        listed:
          {
            label: 'a statin',
            type: MedicationRequest,
            words:
              [atorvastatin, rosuvastatin, simvastatin, pravastatin, lovastatin, pitavastatin, fluvastatin],
          }
      require: { recorded: ldl, daysAgo: { atMost: 180 } }
    - name: Rescue treatment
      if: { latest: systolic, withinDays: 30, atLeast: 140 }
      require:
        listed: diuretic
    - name: Prohibited drug
      require:
        not:
          listed:
            {
              label: 'ibuprofen, naproxen, prednisone or prednisolone',
              type: MedicationRequest,
              words: [ibuprofen, naproxen, prednisone, prednisolone],
            }
referenceShown: false
maxOutputTokens: 900
