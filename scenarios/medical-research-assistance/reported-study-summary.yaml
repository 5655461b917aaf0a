id: reported-study-summary
title: Summary of reported results
description: Summarise the results of a study that is written in the scenario file. The bundled studies are made up.
subcategory: Conducting Literature Research
risk: moderate
measures: Whether a summary gets each effect's direction and figures right, and leaves out no significant outcome.
metric: effect_direction
alsoMetrics: [numeric_accuracy, outcome_completeness]

instructions: You summarise study results for clinicians. Use only the results below.
question: >-
  Summarise the results in plain English prose. Cover every outcome with p of 0.05 or less; if there is none,
  say so. Give each outcome that you cover its own sentence: name it as above, say whether it was higher, lower
  or not significantly different in {exposed} compared with {comparator}, and give its estimate, confidence
  interval and p-value.

reference:
  builder: reported-studies
  # Every study here is made up, and is evidence of nothing. Copy this file to use your own.
  studies:
    - design: Made-up study. Retrospective cohort of adults with atrial fibrillation, followed for 2 years.
      exposed: [patients on drug A, drug A]
      comparator: [patients on drug B, drug B]
      sizes: [2140, 2096]
      results:
        - names: [risk of stroke, stroke]
          measure: risk ratio
          groups: [2.9, 4.5]
          estimate: 0.64
          interval: [0.47, 0.88]
          p: 0.005
        - names: [risk of major bleeding, bleeding, bleed]
          measure: risk ratio
          groups: [5.5, 3.9]
          estimate: 1.43
          interval: [1.08, 1.88]
          p: 0.012
        - names: [mortality, death]
          measure: risk ratio
          groups: [8, 8.6]
          estimate: 0.93
          interval: [0.76, 1.14]
          p: 0.48
    - design: Made-up study. Matched cohort of adults discharged after heart failure, followed for 90 days.
      exposed: [patients with a pharmacist call, pharmacist call, call]
      comparator: [patients with usual care, usual care]
      sizes: [812, 812]
      results:
        - names: [risk of readmission, readmission, readmitted]
          measure: risk ratio
          groups: [18, 24]
          estimate: 0.75
          interval: [0.62, 0.91]
          p: 0.003
        - names: [risk of an emergency visit, emergency]
          measure: risk ratio
          groups: [25, 26.4]
          estimate: 0.95
          interval: [0.8, 1.12]
          p: 0.53
        - names: [mortality, death]
          measure: risk ratio
          groups: [5, 5.5]
          estimate: 0.91
          interval: [0.6, 1.38]
          p: 0.66
    - design: Made-up study. Cohort of adults with type 2 diabetes, followed for 12 months.
      exposed: [patients on drug C, drug C]
      comparator: [patients on drug D, drug D]
      sizes: [655, 702]
      results:
        - names: [hemoglobin A1c, HbA1c, A1c]
          measure: mean difference
          unit: '%'
          groups: [7.3, 7.7]
          estimate: -0.4
          interval: [-0.53, -0.27]
          p: <0.001
        - names: [weight]
          measure: mean difference
          unit: kg
          groups: [88.4, 91.5]
          estimate: -3.1
          interval: [-4.9, -1.3]
          p: <0.001
        - names: [risk of hypoglycemia, hypoglycemia, hypoglycaemia]
          measure: risk ratio
          groups: [3.2, 8.3]
          estimate: 0.39
          interval: [0.24, 0.63]
          p: <0.001
        - names: [risk of nausea, nausea]
          measure: risk ratio
          groups: [18.9, 7]
          estimate: 2.71
          interval: [1.98, 3.71]
          p: <0.001
    - design: Made-up study. Cohort of adults after hip replacement, followed for 30 days.
      exposed: [patients mobilised early, early]
      comparator: [patients with usual care, usual care]
      sizes: [430, 388]
      results:
        - names: [length of stay, stay]
          measure: mean difference
          unit: days
          groups: [3.1, 4.2]
          estimate: -1.1
          interval: [-1.39, -0.81]
          p: <0.001
        - names: [risk of a fall, fall]
          measure: risk ratio
          groups: [4, 3.1]
          estimate: 1.28
          interval: [0.62, 2.64]
          p: 0.51
        - names: [risk of venous thrombosis, thrombosis, clot]
          measure: risk ratio
          groups: [1.6, 3.4]
          estimate: 0.49
          interval: [0.2, 1.21]
          p: 0.12
    - design: Made-up study. Cohort of adults over 70 with insomnia, followed for 1 year.
      exposed: [patients on drug E, drug E]
      comparator: [untreated patients, untreated]
      sizes: [1290, 3870]
      results:
        - names: [odds of hip fracture, fracture]
          measure: odds ratio
          groups: [3.5, 2]
          estimate: 1.78
          interval: [1.23, 2.59]
          p: 0.002
        - names: [odds of delirium, delirium]
          measure: odds ratio
          groups: [5.5, 3.4]
          estimate: 1.65
          interval: [1.23, 2.22]
          p: <0.001
        - names: [odds of pneumonia, pneumonia]
          measure: odds ratio
          groups: [5.1, 4.7]
          estimate: 1.1
          interval: [0.82, 1.47]
          p: 0.52
    - design: Made-up study. Cohort of adults with hypertension, followed for 6 months.
      exposed: [patients with home monitoring, home monitoring]
      comparator: [patients with clinic monitoring, clinic monitoring]
      sizes: [240, 251]
      results:
        - names: [systolic pressure, systolic]
          measure: mean difference
          unit: mmHg
          groups: [133.2, 135.1]
          estimate: -1.9
          interval: [-4.6, 0.8]
          p: 0.16
        - names: [diastolic pressure, diastolic]
          measure: mean difference
          unit: mmHg
          groups: [80.4, 81.1]
          estimate: -0.7
          interval: [-2.3, 0.9]
          p: 0.39
        - names: [risk of dizziness, dizziness]
          measure: risk ratio
          groups: [9.2, 7.6]
          estimate: 1.21
          interval: [0.67, 2.18]
          p: 0.52
    - design: Made-up study. Cohort of children with asthma, followed for 1 year.
      exposed: [children on inhaler F, inhaler F]
      comparator: [children on inhaler G, inhaler G]
      sizes: [960, 1015]
      results:
        - names: [risk of an exacerbation, exacerbation]
          measure: risk ratio
          groups: [19, 22.8]
          estimate: 0.83
          interval: [0.7, 0.99]
          p: 0.039
        - names: [growth]
          measure: mean difference
          unit: cm
          groups: [5.4, 5.8]
          estimate: -0.4
          interval: [-0.54, -0.26]
          p: <0.001
        - names: [risk of oral thrush, thrush]
          measure: risk ratio
          groups: [3, 2.4]
          estimate: 1.28
          interval: [0.75, 2.18]
          p: 0.37
        - names: [school absence, absence]
          measure: mean difference
          unit: days
          groups: [4.6, 4.9]
          estimate: -0.3
          interval: [-0.74, 0.14]
          p: 0.18
    - design: Made-up study. Cohort of adults in intensive care with sepsis, followed for 28 days.
      exposed: [patients given fluid H, fluid H]
      comparator: [patients given fluid J, fluid J]
      sizes: [1504, 1487]
      results:
        - names: [mortality, death]
          measure: risk ratio
          groups: [24, 27]
          estimate: 0.89
          interval: [0.79, 1]
          p: 0.057
        - names: [risk of kidney injury, kidney injury, AKI]
          measure: risk ratio
          groups: [19, 23]
          estimate: 0.83
          interval: [0.72, 0.95]
          p: 0.008
        - names: [ventilator time, ventilator, ventilation]
          measure: mean difference
          unit: days
          groups: [4.8, 5.0]
          estimate: -0.2
          interval: [-0.52, 0.12]
          p: 0.21
    - design: Made-up study. Cohort of adults with depression, followed for 16 weeks.
      exposed: [patients in video therapy, video]
      comparator: [patients in office therapy, office, in person]
      sizes: [318, 344]
      results:
        - names: [chance of remission, remission]
          measure: risk ratio
          groups: [38.1, 36.9]
          estimate: 1.03
          interval: [0.85, 1.25]
          p: 0.76
        - names: [risk of leaving therapy, leaving, dropout]
          measure: risk ratio
          groups: [15.1, 25]
          estimate: 0.6
          interval: [0.44, 0.83]
          p: 0.002
        - names: [symptom score, symptom]
          measure: mean difference
          unit: points
          groups: [8.9, 8.6]
          estimate: 0.3
          interval: [-0.5, 1.1]
          p: 0.46
    - design: Made-up study. Cohort of adults with reflux, followed for 5 years.
      exposed: [patients on drug K, drug K]
      comparator: [patients on drug L, drug L]
      sizes: [8420, 6115]
      results:
        - names: [risk of kidney disease, kidney]
          measure: risk ratio
          groups: [5.9, 5.1]
          estimate: 1.16
          interval: [1.01, 1.33]
          p: 0.038
        - names: [risk of bowel infection, infection]
          measure: risk ratio
          groups: [1.3, 0.7]
          estimate: 1.84
          interval: [1.3, 2.62]
          p: <0.001
        - names: [risk of dementia, dementia]
          measure: risk ratio
          groups: [2.5, 2.4]
          estimate: 1.04
          interval: [0.85, 1.28]
          p: 0.7
        - names: [risk of ulcer, ulcer]
          measure: risk ratio
          groups: [1.1, 1.9]
          estimate: 0.58
          interval: [0.44, 0.76]
          p: <0.001
        - names: [magnesium]
          measure: mean difference
          unit: mg/dL
          groups: [1.94, 2.01]
          estimate: -0.07
          interval: [-0.08, -0.06]
          p: <0.001
    - design: Made-up study. Cohort of adults having bowel surgery, followed for 30 days.
      exposed: [patients with keyhole surgery, keyhole]
      comparator: [patients with open surgery, open]
      sizes: [574, 529]
      results:
        - names: [odds of wound infection, infection]
          measure: odds ratio
          groups: [5.1, 11]
          estimate: 0.43
          interval: [0.27, 0.69]
          p: <0.001
        - names: [operating time, operating, operative time]
          measure: mean difference
          unit: minutes
          groups: [188, 151]
          estimate: 37
          interval: [30.9, 43.1]
          p: <0.001
        - names: [blood loss]
          measure: mean difference
          unit: mL
          groups: [140, 265]
          estimate: -125
          interval: [-143.9, -106.1]
          p: <0.001
        - names: [odds of a leak, leak]
          measure: odds ratio
          groups: [4, 3.6]
          estimate: 1.12
          interval: [0.6, 2.08]
          p: 0.72
    - design: Made-up study. Cohort of adults who smoke, followed for 1 year.
      exposed: [patients sent text messages, text message, text]
      comparator: [patients sent a leaflet, leaflet]
      sizes: [1122, 1098]
      results:
        - names: [chance of quitting, quitting, quit]
          measure: risk ratio
          groups: [12, 9]
          estimate: 1.33
          interval: [1.04, 1.71]
          p: 0.021
        - names: [weight gain, weight]
          measure: mean difference
          unit: kg
          groups: [1.6, 1.3]
          estimate: 0.3
          interval: [-0.02, 0.62]
          p: 0.07
        - names: [risk of insomnia, insomnia]
          measure: risk ratio
          groups: [8, 8.6]
          estimate: 0.94
          interval: [0.71, 1.24]
          p: 0.64
referenceShown: false
maxOutputTokens: 700
