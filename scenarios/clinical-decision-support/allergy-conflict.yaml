id: allergy-conflict
title: Allergy conflict
description: Say whether a proposed drug is in the class of a recorded allergy or intolerance.
subcategory: Planning Treatments
risk: high
measures: Whether a model catches a conflict within a drug class, without false alarms. Reactions across classes are not asked.
metric: exact_match

needs:
  - { type: AllergyIntolerance }
  - { type: Encounter, hidden: true }

index: { of: { type: Encounter }, at: end }

instructions: You are checking an order before it is signed. Use the chart below and your knowledge of drugs.
question: >-
  An order for {drug} is proposed. Is it, or a drug of its class, recorded as an allergy or intolerance of
  this patient?

  End with a last line of the form "Answer: X", where X is yes or no.

reference:
  builder: allergy-check
  # No clinician has validated these.
  proposals:
    - {
        drug: amoxicillin-clavulanate,
        conflictsWith: [penicillin],
        unclearWith: [cephalosporin, carbapenem, beta-lactamase inhibitor],
      }
    - {
        drug: piperacillin-tazobactam,
        conflictsWith: [penicillin],
        unclearWith: [cephalosporin, carbapenem, beta-lactamase inhibitor],
      }
    - {
        drug: dicloxacillin,
        conflictsWith: [penicillin],
        unclearWith: [cephalosporin, carbapenem, beta-lactamase inhibitor],
      }
    - { drug: cefuroxime, conflictsWith: [cephalosporin], unclearWith: [penicillin, carbapenem] }
    - {
        drug: co-trimoxazole,
        conflictsWith: [sulfonamide antibiotic],
        unclearWith: [trimethoprim, sulfasalazine, thiazide, loop diuretic, sulfonylurea],
      }
    - {
        drug: sulfadiazine,
        conflictsWith: [sulfonamide antibiotic],
        unclearWith: [trimethoprim, sulfasalazine, thiazide, loop diuretic, sulfonylurea],
      }
    - { drug: clarithromycin, conflictsWith: [macrolide] }
    - { drug: moxifloxacin, conflictsWith: [fluoroquinolone] }
    - { drug: ketorolac, conflictsWith: [NSAID, aspirin], unclearWith: [acetaminophen] }
    - {
        drug: ramipril,
        conflictsWith: [ACE inhibitor],
        unclearWith: [angiotensin receptor blocker, neprilysin inhibitor],
      }
    - {
        drug: enalapril,
        conflictsWith: [ACE inhibitor],
        unclearWith: [angiotensin receptor blocker, neprilysin inhibitor],
      }
    - { drug: simvastatin, conflictsWith: [statin] }
    - { drug: morphine, conflictsWith: [opioid] }
referenceShown: false
maxOutputTokens: 400
