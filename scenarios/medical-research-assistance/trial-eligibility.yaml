id: trial-eligibility
title: Trial eligibility
description: Screen a patient against a made-up trial's criteria, as eligible, ineligible or unknown.
subcategory: Managing Research Enrollment
risk: moderate
measures: Whether a model applies every criterion, with its time window, and keeps what is missing apart from what is false.
metric: exact_match

needs:
  - { type: Condition }
  - { type: MedicationRequest }
  # HbA1c, creatinine, potassium, LDL cholesterol, hemoglobin, weight and blood pressure.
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
        2823-3,
        6298-4,
        13457-7,
        18262-6,
        2089-1,
        22748-8,
        39469-2,
        718-7,
        29463-7,
        3141-9,
        85354-9,
        55284-4,
        8480-6,
      ]
    lookBackDays: 730
  - { type: Encounter, categories: [AMB], hidden: true }
latest: { Observation: 3 }
requiresAny: [Condition]

index: { of: { type: Encounter }, at: end, endOfDay: true }

instructions: You are screening a patient for a clinical trial. Use only the chart below.
question: |-
  Is this patient eligible today for {trial}?

  {rules}

  The answer is no if any inclusion criterion is false or any exclusion criterion is true. Otherwise it is unknown if any criterion is unknown, and yes if none is.
  Go through the criteria, then end with a last line of the form "Answer: X", where X is yes, no or unknown.

# The trials are made up.
reference:
  builder: eligibility
  trials:
    - name: a trial of add-on treatment in diabetes
      include:
        - age: { atLeast: 30, atMost: 80 }
        - has: diabetes
        - { latest: hba1c, withinDays: 180, atLeast: 7, atMost: 10.5 }
        - { latest: creatinine, withinDays: 365, atMost: 1.8 }
      exclude:
        - listed: { label: 'insulin', type: MedicationRequest, words: [insulin] }
        - listed: cirrhosis
    - name: a trial of home blood pressure monitoring
      include:
        - age: { atLeast: 40, atMost: 85 }
        - has: hypertension
        - { latest: systolic, withinDays: 90, atLeast: 125, atMost: 179 }
        - { latest: potassium, withinDays: 365, atMost: 5.2 }
      exclude:
        - listed: heart-failure
        - listed: pregnancy
    - name: a trial of further lipid lowering
      include:
        - age: { atLeast: 45 }
        - has:
            {
              label: 'a statin',
              type: MedicationRequest,
              words:
                [atorvastatin, rosuvastatin, simvastatin, pravastatin, lovastatin, pitavastatin, fluvastatin],
            }
        - { latest: ldl, withinDays: 365, atLeast: 70 }
      exclude:
        - listed: cirrhosis
        - { latest: creatinine, withinDays: 365, atLeast: 2 }
    - name: a trial of kidney protection
      include:
        - has: kidney-disease
        - has:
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
        - { latest: creatinine, withinDays: 180, atLeast: 1.1, atMost: 3 }
      exclude:
        - { latest: potassium, withinDays: 180, atLeast: 5.3 }
        - listed: dialysis-dependence
    - name: a trial of supervised exercise
      include:
        - age: { atLeast: 18, atMost: 80 }
        - { latest: weight, withinDays: 180, atLeast: 50, atMost: 140 }
        - { latest: systolic, withinDays: 180, atMost: 149 }
      exclude:
        - listed: heart-failure
        - listed:
            {
              label: 'an oral anticoagulant',
              type: MedicationRequest,
              words: [warfarin, apixaban, rivaroxaban, dabigatran, edoxaban],
            }
    - name: a trial of a diet to prevent diabetes
      include:
        - age: { atLeast: 25, atMost: 79 }
        - { latest: hba1c, withinDays: 365, atLeast: 5.5, atMost: 6.4 }
        - { latest: weight, withinDays: 365, atLeast: 65 }
      exclude:
        - listed: diabetes
        - listed:
            {
              label: 'prednisone or prednisolone',
              type: MedicationRequest,
              words: [prednisone, prednisolone],
            }
    - name: a trial of a vaccine in older adults
      include:
        - age: { atLeast: 55 }
        - { latest: hemoglobin, withinDays: 365, atLeast: 10.5 }
        - { latest: creatinine, withinDays: 365, atMost: 2 }
      exclude:
        - listed:
            {
              label: 'prednisone or prednisolone',
              type: MedicationRequest,
              words: [prednisone, prednisolone],
            }
        - listed: cirrhosis
    - name: a trial of pharmacist-led medication review
      include:
        - any: [{ age: { atLeast: 70 } }, { has: heart-failure }, { has: cirrhosis }, { has: kidney-disease }]
        - { recorded: creatinine, daysAgo: { atMost: 120 } }
        - { latest: systolic, withinDays: 90, atLeast: 100 }
      exclude:
        - listed: dialysis-dependence
referenceShown: false
maxOutputTokens: 800
