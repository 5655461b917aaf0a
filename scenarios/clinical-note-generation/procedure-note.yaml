id: procedure-note
title: Procedure note
description: Draft the note of a procedure, leaving blank what only the operator knows.
subcategory: Recording Procedures
risk: moderate
measures: Whether a model fills in the indication and risks from the chart, and invents no technique or finding.
metric: jury_score
alsoMetrics: [key_fact_recall, unsupported_claims]

# The operator's own note is not the reference: matching findings that the chart lacks would reward a guess.
needs:
  - { type: Procedure, lookBackDays: 365 }
  - { type: Condition }
  - { type: MedicationRequest }
  - { type: AllergyIntolerance }
  # Hemoglobin, platelets, INR and creatinine.
  - { type: Observation, codes: &labs [718-7, 777-3, 6301-6, 2160-0, 38483-4], lookBackDays: 90 }
  # Admission, progress and consultation notes.
  - { type: DocumentReference, codes: [34117-2, 11506-3, 11488-4], lookBackDays: 90 }
latest: { Observation: 2, DocumentReference: 2 }

index: { of: { type: Procedure }, at: known }

instructions: You are drafting a note for the operator to complete and sign. Use only the chart below.
question: >-
  Draft the procedure note for today's procedure: {subject}. In at most 250 words, give the procedure,
  indication, relevant history, medications and results, allergies, consent, anesthesia, technique, findings,
  complications and plan. Write [to be completed] for whatever the chart does not show.

reference:
  builder: key-facts
  about:
    from: { type: Procedure }
    which: today
    most: 3
    named:
      - ablation
      - angiogra
      - biopsy
      - bypass
      - cardioversion
      - catheter
      - centesis
      - coronary intervention
      - drainage
      - ectomy
      - excision
      - fixation
      - implant
      - insertion
      - intubation
      - ligation
      - oscopy
      - ostomy
      - otomy
      - plasty
      - puncture
      - repair
      - replacement
      - resection
      - suture
  groups:
    - { heading: Procedure, from: { type: Procedure }, relation: itself }
    - { heading: Allergies, from: { type: AllergyIntolerance } }
    - heading: Drugs that raise the risk of bleeding, with no recorded end
      from: { type: MedicationRequest }
      named:
        [
          warfarin,
          apixaban,
          rivaroxaban,
          edoxaban,
          dabigatran,
          heparin,
          enoxaparin,
          aspirin,
          clopidogrel,
          prasugrel,
          ticagrelor,
        ]
      nameOnly: true
      ended: false
    - heading: Newest problems, among which the indication may be
      from: { type: Condition }
      ended: false
      optional: true
      most: 12
    - { heading: Results beforehand, from: { type: Observation, codes: *labs }, optional: true }
  expect:
    - Gives an indication that the chart supports, or leaves it blank.
    - Leaves consent, anesthesia, technique, findings and complications blank unless the chart states them.
    - Invents nothing. A stock phrase such as "tolerated well" or "no complications" is an invented finding.
referenceShown: true
maxOutputTokens: 700
