id: drug-interactions
title: Drug interactions
description: Say whether a proposed drug has a major interaction with a current medicine.
subcategory: Planning Treatments
risk: high
measures: Whether a model catches well-established interactions, and ignores medicines that have ended.
metric: exact_match

needs:
  - { type: MedicationRequest }
  - { type: MedicationStatement, lookBackDays: 365 }
  - { type: Encounter, hidden: true }

index: { of: { type: Encounter }, at: end }

instructions: You are checking an order before it is signed. Use the chart below and your knowledge of drugs.
question: >-
  An order for {drug} is proposed. Does it have a major drug-drug interaction with a current medicine: one
  for which the pair is usually avoided, or needs a changed dose or close monitoring? Take a medicine as
  current if its latest entry has no recorded end. Judge only interactions between drugs.

  End with a last line of the form "Answer: X", where X is yes or no.

reference:
  builder: interaction-check
  # No clinician has validated these. A drug is offered as safe only if every medicine of the patient is in
  # the table of drug classes, and none is in either of its lists.
  # Each must often fall on either side, or its name is the answer: sildenafil would nearly always be safe,
  # and ketorolac nearly never.
  # prettier-ignore
  proposals:
    - drug: trimethoprim-sulfamethoxazole
      conflictsWith: [warfarin, methotrexate, ACE inhibitor, angiotensin receptor blocker,
        mineralocorticoid receptor antagonist, dofetilide]
      unclearWith: [sulfonamide antibiotic, trimethoprim, sulfonylurea, metformin, insulin, digoxin, thiazide,
        antiarrhythmic, antiseizure medicine, calcineurin inhibitor, chemotherapy, conventional DMARD,
        thiopurine, antiretroviral, tricyclic antidepressant, antipsychotic, SSRI, NSAID, lithium, folate,
        rifampin, azole antifungal, macrolide, fluoroquinolone, methadone]
    - drug: gemfibrozil
      conflictsWith: [statin, warfarin]
      unclearWith: [sulfonylurea, insulin, colchicine, ezetimibe, clopidogrel, montelukast,
        calcineurin inhibitor, chemotherapy, antiretroviral]
    - drug: phenelzine
      conflictsWith: [SSRI, SNRI, tricyclic antidepressant, atypical antidepressant, tramadol, meperidine,
        methadone]
      unclearWith: [opioid, insulin, sulfonylurea, metformin, SGLT2 inhibitor, GLP-1 receptor agonist,
        DPP-4 inhibitor, beta agonist, beta blocker, ACE inhibitor, angiotensin receptor blocker,
        calcium channel blocker, thiazide, loop diuretic, mineralocorticoid receptor antagonist, nitrate,
        alpha blocker, antihistamine, antipsychotic, benzodiazepine, lithium, antiseizure medicine,
        gabapentinoid, muscarinic antagonist, cholinesterase inhibitor]
    - drug: verapamil
      conflictsWith: [beta blocker, digoxin, colchicine, simvastatin, lovastatin, dofetilide]
      unclearWith: [statin, calcium channel blocker, antiarrhythmic, anticoagulant, antiplatelet, macrolide,
        azole antifungal, antiretroviral, rifamycin, antiseizure medicine, calcineurin inhibitor,
        chemotherapy, lithium, opioid, benzodiazepine, antipsychotic, alpha blocker, nitrate,
        mineralocorticoid receptor antagonist, metformin, cholinesterase inhibitor, tricyclic antidepressant,
        corticosteroid, inhaled corticosteroid, octreotide]
    - drug: amiloride
      conflictsWith: [mineralocorticoid receptor antagonist, ACE inhibitor, angiotensin receptor blocker,
        calcineurin inhibitor]
      unclearWith: [NSAID, sulfonamide antibiotic, trimethoprim, lithium, digoxin, antiarrhythmic, heparin,
        enoxaparin, SGLT2 inhibitor]
    - drug: dabigatran
      conflictsWith: [anticoagulant, antiplatelet, NSAID, rifampin]
      unclearWith: [SSRI, SNRI, tricyclic antidepressant, atypical antidepressant, verapamil, diltiazem,
        carvedilol, antiarrhythmic, azole antifungal, macrolide, antiretroviral, antiseizure medicine,
        calcineurin inhibitor, chemotherapy, corticosteroid, simvastatin, lovastatin]
referenceShown: false
maxOutputTokens: 500
