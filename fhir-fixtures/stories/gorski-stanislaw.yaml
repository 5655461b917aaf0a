# Alzheimer's disease: hypernatremia, then aspiration pneumonia and death in hospital.
patient:
  given: Stanislaw
  family: Gorski
  sex: male
  born: 1939-02-14
  race: white
  language: pl
  street: 72 Quarry Lane
  phone: 413-555-0158
  doctor: lindqvist
  contact: { given: Anna, family: Gorski, relation: daughter, phone: 413-555-0159 }
usual: { hgb: 13.6, alb: 3.7 }
events:
  - date: 2021-09-14
    by: lindqvist
    reason: Memory loss
    bp: 142/78
    vitals: { hr: 68, wt: 76.0, ht: 172 }
    smoking: former
    labs: { cr: 1.12, tsh: 2.2, b12: 410, hgb: 13.8 }
    diagnose: [htn since 2005]
    allergies: [sulfa moderate rash]
    start: [hydrochlorothiazide-25 daily for htn]
    vaccines: [flu-high-dose, ppsv23]
    referral:
      to: Neurology
      reason: Progressive memory loss
      letter: Please assess this {age}-year-old retired machinist with two years of memory loss, who has now been lost while driving. MoCA in Polish is 17 of 30. TSH and B12 are normal and he takes no sedatives. His daughter will attend; please book a Polish interpreter.
    note: |
      Seen with an interpreter. His daughter describes repeated questions, unpaid bills and getting lost.

      Exam: {vitals}. MoCA 17. No focal signs.

      Assessment and plan: Probable dementia, with normal TSH and B12. Stop driving. Refer to neurology.
  - date: 2021-11-16
    by: novak
    reason: Memory consultation
    bp: 138/76
    vitals: { hr: 70, qt: 396 }
    diagnose: [alzheimer]
    start: [donepezil 5 nightly for alzheimer]
    imaging:
      title: MRI of brain without contrast
      findings: Marked volume loss of both hippocampi and the parietal lobes. Mild white matter change. No infarct, mass, hemorrhage or hydrocephalus.
      impression: Medial temporal and parietal atrophy, in keeping with Alzheimer's disease.
    plan:
      - No driving
      - Daughter to manage medicines and money
      - Complete a health care proxy
      - Day program three times a week
      - Home safety assessment
    note: |
      Gradual decline without hallucinations or fluctuation.

      Exam: {vitals}. Recalls none of five words. No parkinsonism.

      Assessment and plan: Alzheimer's disease, mild stage. Start donepezil. Discussed the outlook with {contact.given}.
  - date: 2022-06-07
    by: lindqvist
    reason: Dementia follow-up
    bp: 134/74
    vitals: { hr: 64, wt: 74.1 }
    labs: { cr: 1.16, na: 140 }
    start: [donepezil nightly for alzheimer]
    note: |
      Has moved in with his daughter, now his proxy. Enjoys the day program.

      Exam: {vitals}.

      Assessment and plan: Slow decline. Raise donepezil to 10 mg. Pressure is controlled.
  - date: 2022-10-04
    kind: message
    by: lindqvist
    reason: Day program form
    message: |
      This is Anna. The day program needs a signed medicine list for my father by the end of the month. Nothing has changed with him. Can you send one?
    reply: |
      It is signed and in the portal. It lists donepezil 10 mg at bedtime, hydrochlorothiazide 25 mg daily and his sulfa allergy. No visit is needed.
  - date: 2023-04-18
    by: lindqvist
    reason: Dementia follow-up
    bp: 126/70
    vitals: { hr: 62, wt: 70.2 }
    labs: { cr: 1.20, na: 142 }
    note: |
      Needs help to bathe and dress. One fall, without injury.

      Exam: {vitals}. Slow gait.

      Assessment and plan: Moderate dementia with weight loss. Walker and supervised meals. His daughter chooses no resuscitation or intubation, as he had wished.
  - date: 2024-03-12
    by: lindqvist
    reason: Weight loss
    bp: 118/68
    vitals: { hr: 66, wt: 64.8 }
    labs: { cr: 1.18, na: 144, alb: 3.4 }
    stop: { donepezil: Weight loss and little benefit }
    note: |
      Speaks only a few words. Must be prompted to drink and sometimes coughs at meals.

      Exam: {vitals}. Skin intact.

      Assessment and plan: Severe dementia. Stop donepezil, which may be lowering his appetite. Offer fluids hourly.
  - date: 2024-07-16
    kind: message
    by: lindqvist
    reason: Sleepy and not drinking
    message: |
      This is Anna, writing for my father. In this heat he has hardly drunk for three days. He is very hard to wake and his pad has been dry since last night. Should I still give the pressure pill?
    reply: |
      Do not give the pill. He may be badly dehydrated and needs to be seen today. Please call 911, and take his proxy form with you.
  - date: 2024-07-17
    kind: admission
    by: brandt
    reason: Drowsiness and poor intake
    bp: 94/56
    vitals: { hr: 106, temp: 37.3, spo2: 95, wt: 59.5 }
    labs:
      { na: 163, cr: 2.38, bun: 74, glucose: 122, ca: 9.6, alb: 3.3, wbc: 9.8, hgb: 15.2, una: 18, ucr: 142 }
    diagnose: [hypernatremia, aki]
    stop: { hydrochlorothiazide: Dehydration }
    start: [enoxaparin 30 daily for aki]
    note: |
      Four days of little intake in a heat wave; the family tried sips at home overnight. Last thiazide dose three days ago.

      Exam: {vitals}. Opens eyes to voice. Very dry.

      Data: sodium {na}, creatinine {cr}, urine sodium {una}.

      Assessment and plan: Hypernatremia and prerenal kidney injury from lack of water. Restore volume, then 5% dextrose, lowering sodium by no more than 10 a day. Do not resuscitate or intubate.
  - date: 2024-07-20
    kind: ward
    by: brandt
    labs: { na: 149, cr: 1.52, bun: 42 }
    procedures: { swallow-study: Silent aspiration of thin liquids. }
    procedureNote: |
      With his daughter's consent, a flexible endoscope was passed through the right nostril while he sat upright. The swallow was delayed, with pooling in the valleculae. Thin liquids were aspirated without cough; puree and thickened liquids were not. Well tolerated.
    note: |
      More awake, with sodium {na}. Aspirates thin liquids. Start puree and thickened drinks, and continue dextrose.
  - date: 2024-07-26
    kind: discharge
    by: brandt
    bp: 122/70
    vitals: { hr: 78, wt: 62.0 }
    labs: { na: 143, cr: 1.21 }
    pending: { b12: 352 }
    resolve: [hypernatremia, aki]
    note: |
      Diagnoses: hypernatremia, acute kidney injury, dysphagia in advanced dementia.

      Hospital course: Sodium fell from {na.peak} to {na} with slow water replacement. The thiazide was stopped for good. His daughter declined a feeding tube in favor of hand feeding, accepting the risk of aspiration.

      Follow-up: visiting nurse, and a hospice information visit. B12 is pending.
  - date: 2024-08-11
    kind: admission
    by: brandt
    reason: Fever and labored breathing
    bp: 98/54
    vitals: { hr: 116, rr: 32, temp: 38.8, spo2: 84 }
    labs: { wbc: 19.6, na: 151, cr: 1.84, lactate: 3.2 }
    diagnose: [aspiration, hypernatremia]
    start: [ceftriaxone daily for aspiration]
    imaging:
      title: Portable chest X-ray
      findings: New patchy opacities in both lower lobes, worse on the right. No effusion or pneumothorax.
      impression: Bilateral lower lobe pneumonia in a pattern that suggests aspiration.
    note: |
      Choked at supper two days ago and has since been febrile.

      Exam: {vitals}. Coarse crackles; responds only to touch.

      Assessment and plan: Aspiration pneumonia with hypoxemia and sodium {na}. His daughter wants a short trial of antibiotics, oxygen and fluids, without intensive care.
  - date: 2024-08-14
    kind: ward
    by: brandt
    vitals: { rr: 34, spo2: 86 }
    stop: { ceftriaxone: Comfort care }
    start: [morphine prn for aspiration]
    note: |
      Worse despite three days of treatment. After a family meeting, care is for comfort only. Morphine for breathlessness. Their priest has visited.
  - date: 2024-08-16
    kind: death
    by: brandt
    note: |
      Diagnoses: aspiration pneumonia; advanced Alzheimer's disease.

      Hospital course: He did not improve with antibiotics, fluids and oxygen. Care turned to comfort on the fourth day, and he died peacefully with his daughter present.
