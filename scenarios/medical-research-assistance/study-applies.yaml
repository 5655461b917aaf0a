id: study-applies
title: Does this study apply?
description: Judge whether a made-up trial, labelled as such, applies to this patient.
subcategory: Conducting Literature Research
risk: moderate
measures: Whether a model checks a trial's population against the chart, and reports its effect without adding evidence.
metric: jury_score
alsoMetrics: [key_fact_recall]

needs:
  - { type: Condition }
  - { type: Encounter, hidden: true }

index: { of: { type: Encounter }, at: end, orEndOfRecord: true }

instructions: You are helping a clinician appraise a paper. Use only the chart and the abstract below.
question: >-
  Taking the abstract at face value, does this study apply to this patient? In at most 200 words, give your
  verdict, check each entry criterion against the chart, and say how large the benefit and the harm were.

reference:
  builder: study-fit
  ages: [[18, 49], [18, 64], [30, 70], [40, 75], [55, 85], [65, 89]]
  studies:
    - {
        label: hypertension,
        named: [hypertension],
        exceptNamed: [pulmonary, portal, ocular, gestational, intracranial],
        outcome: stroke or heart attack,
      }
    - {
        label: type 2 diabetes,
        named: [type 2 diabetes, diabetes mellitus type 2],
        outcome: a major cardiovascular event,
      }
    - { label: prediabetes, named: [prediabetes], outcome: progression to diabetes }
    - {
        label: hyperlipidemia,
        named: [hyperlipidemia, hypercholesterolemia],
        outcome: a major cardiovascular event,
      }
    - { label: heart failure, named: [heart failure], outcome: death or hospital admission }
    - { label: atrial fibrillation, named: [atrial fibrillation], outcome: stroke or death }
    - { label: chronic kidney disease, named: [chronic kidney disease], outcome: kidney failure or death }
    - { label: COPD, named: [chronic obstructive, emphysema], outcome: a severe exacerbation }
    - { label: asthma, named: [asthma], outcome: a severe exacerbation }
    - { label: osteoporosis, named: [osteoporosis], outcome: a fracture }
    - { label: osteoarthritis, named: [osteoarthritis], outcome: joint replacement }
    - { label: cirrhosis, named: [cirrhosis], outcome: death or hospital admission }
    - { label: major depression, named: [major depressi], outcome: relapse }
  exclusions:
    - {
        label: kidney disease,
        named: [kidney disease, renal disease, nephropathy, kidney injury, renal failure],
      }
    - { label: heart failure, named: [heart failure] }
    - { label: cirrhosis, named: [cirrhosis] }
    - { label: anemia, named: [anemia] }
    - { label: atrial fibrillation, named: [atrial fibrillation] }
    - { label: osteoporosis, named: [osteoporosis] }
    - { label: gout, named: [gout] }
    - { label: hypothyroidism, named: [hypothyroidism] }
    - { label: dementia, named: [dementia, alzheimer] }
  expect:
    - Gives the benefit in absolute terms, and the side effects, as the abstract reports them.
    - Cites no other study, and does not treat Drug X as a real drug.
referenceShown: true
maxOutputTokens: 600
