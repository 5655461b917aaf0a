id: research-summary
title: Summary of cohort results
description: Summarise an unadjusted comparison of two groups in the cohort.
subcategory: Conducting Literature Research
risk: moderate
measures: Whether a summary gets each effect's direction and figures right, and leaves out no significant outcome.
metric: effect_direction
alsoMetrics: [numeric_accuracy, outcome_completeness]

needs:
  - { type: Condition }
  - { type: MedicationRequest }
  - { type: Encounter, categories: [IMP, EMER] }
  - type: Observation
    codes:
      [
        2160-0,
        38483-4,
        3094-0,
        6299-2,
        2823-3,
        6298-4,
        718-7,
        777-3,
        6690-2,
        787-2,
        29463-7,
        8302-2,
        2345-7,
        2339-0,
        13457-7,
        18262-6,
        2085-9,
      ]
latest: { Observation: 1 }

instructions: You summarise study results for clinicians. Use only the results below.
question: >-
  Summarise the results in plain English prose. Cover every outcome with p of 0.05 or less; if there is none,
  say so. Give each outcome that you cover its own sentence: name it as above, say whether it was higher, lower
  or not significantly different in {exposed} compared with {comparator}, and give its estimate, confidence
  interval and p-value.

reference:
  builder: cohort-comparison
  # The first name of a group or an outcome is shown. A summary may use any of them.
  exposures:
    - exposed: [women, female]
      comparator: [other patients, men, male, others]
      patients: SELECT patient FROM patients WHERE sex = 'female'
    - exposed: [patients aged 65 or over, '65 or over', '65 and over', '65 or older', '65 and older', older]
      comparator: [other patients, younger, under 65, others]
      patients: SELECT patient FROM patients WHERE age >= 65
    - exposed: [patients with 10 or more recorded problems, 10 or more]
      comparator: [other patients, fewer than 10, fewer problems, fewer recorded problems, others]
      patients: SELECT patient FROM conditions GROUP BY patient HAVING COUNT(DISTINCT name) >= 10
    - exposed: [patients with recorded hypertension, hypertension, hypertensive]
      comparator: [patients without recorded hypertension, normotensive]
      patients: >-
        SELECT patient FROM conditions
        WHERE name LIKE 'hypertension%' OR name LIKE '%essential%hypertension%'
    - exposed: [patients with recorded type 2 diabetes, type 2 diabetes, diabetes, diabetic]
      comparator: [patients without recorded type 2 diabetes]
      patients: >-
        SELECT patient FROM conditions
        WHERE name LIKE '%type 2 diabetes%' OR name LIKE 'diabetes mellitus type 2%' OR name = 'Diabetes'
    - exposed: [patients with recorded anemia, anemia, anaemia, anemic]
      comparator: [patients without recorded anemia]
      patients: SELECT patient FROM conditions WHERE name LIKE '%anemia%' OR name LIKE '%anaemia%'
    - exposed: [patients prescribed a statin, statin]
      comparator: [patients with no recorded statin, non users]
      patients: SELECT patient FROM prescriptions WHERE name LIKE '%vastatin%'
    - exposed: [patients prescribed an ACE inhibitor or ARB, ACE inhibitor or ARB, ACE inhibitor]
      comparator: [patients with no recorded ACE inhibitor or ARB, non users]
      patients: >-
        SELECT patient FROM prescriptions
        WHERE name LIKE '%pril %' OR name LIKE '%pril' OR name LIKE '%sartan%'
  panels:
    - - { names: [creatinine], codes: [2160-0, 38483-4], unit: mg/dL }
      - { names: [urea nitrogen, urea, BUN], codes: [3094-0, 6299-2], unit: mg/dL }
      - { names: [potassium], codes: [2823-3, 6298-4], unit: mmol/L }
      - names: [risk of hospital admission, admission, admitted, hospitalization, hospitalisation]
        patients: SELECT patient FROM encounters WHERE class = 'IMP'
    - - { names: [hemoglobin, haemoglobin], codes: [718-7], unit: g/dL }
      - { names: [platelet count, platelet], codes: [777-3], unit: 10^3/uL }
      - { names: [white cell count, white cell, white blood cell, WBC], codes: [6690-2], unit: 10^3/uL }
      - { names: [mean corpuscular volume, MCV], codes: [787-2], unit: fL }
    - - { names: [weight, weighed], codes: [29463-7], unit: kg }
      - { names: [height], codes: [8302-2], unit: cm }
      - { names: [glucose, blood sugar], codes: [2345-7, 2339-0], unit: mg/dL }
      - { names: [LDL cholesterol, LDL], codes: [13457-7, 18262-6], unit: mg/dL }
      - { names: [HDL cholesterol, HDL], codes: [2085-9], unit: mg/dL }
      - names: [risk of an emergency visit, emergency]
        patients: SELECT patient FROM encounters WHERE class = 'EMER'
referenceShown: false
maxOutputTokens: 700
