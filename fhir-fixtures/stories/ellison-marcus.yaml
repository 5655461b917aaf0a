# Pneumonia with septic shock and kidney injury, then readmission with C. difficile colitis.
patient:
  given: Marcus
  family: Ellison
  sex: male
  born: 1964-10-02
  race: black
  language: en
  street: 207 Depot Street
  phone: 413-555-0154
  doctor: lindqvist
  contact: { given: Renee, family: Ellison, relation: wife, phone: 413-555-0155 }
usual: { hgb: 14.4, glucose: 138 }
events:
  - date: 2022-04-12
    by: lindqvist
    reason: Blood pressure and diabetes
    bp: 152/92
    vitals: { hr: 80, wt: 104.0, ht: 180 }
    smoking: daily
    labs: { cr: 1.08, a1c: 7.6, ldl: 134, tg: 190, hdl: 38 }
    diagnose: [htn since 2016, t2dm since 2020, tobacco]
    vaccines: [tdap]
    start: [lisinopril-20 daily for htn, metformin-1000 bid for t2dm, atorvastatin-40 daily for t2dm]
    note: |
      {age}-year-old bus driver, a pack a day for 35 years. No symptoms.

      Exam: {vitals}.

      Assessment and plan: Hypertension above goal; add lisinopril. HbA1c {a1c}% on metformin. Start a statin. Declines pneumococcal vaccine and colonoscopy.
  - date: 2022-08-16
    by: lindqvist
    reason: Lip swelling
    bp: 138/86
    vitals: { hr: 78, spo2: 98 }
    labs: { cr: 1.12 }
    allergies: [lisinopril-allergy severe angioedema]
    stop: { lisinopril: Angioedema }
    start: [amlodipine-10 daily for htn]
    note: |
      Lip and tongue swelled on Saturday while out of town; watched overnight in an emergency room. No hives.

      Exam: {vitals}. Airway normal.

      Assessment and plan: ACE inhibitor angioedema. Never to take this class again. Amlodipine instead.
  - date: 2024-01-08
    kind: admission
    by: brandt
    reason: Fever, cough and confusion
    bp: 82/48
    vitals: { hr: 124, rr: 30, temp: 39.4, spo2: 86, wt: 101.2 }
    labs:
      {
        wbc: 21.4,
        plt: 138,
        lactate: 4.8,
        cr: 2.64,
        bun: 52,
        na: 132,
        co2: 17,
        cl: 97,
        glucose: 318,
        ca: 7.9,
        alb: 2.8,
        una: 14,
        ucr: 128,
      }
    diagnose: [pneumonia, sepsis, aki]
    stop: { metformin: Kidney injury and lactic acidosis, amlodipine: Shock }
    start:
      [
        ceftriaxone 2 daily for pneumonia,
        azithromycin-250 500 daily 3d for pneumonia,
        insulin_glargine 18 nightly for t2dm,
      ]
    procedures: { central-line: Right internal jugular catheter placed. }
    procedureNote: |
      For vasopressors, with his wife's consent. Under full barrier precautions and ultrasound, a triple-lumen catheter was placed in the right internal jugular vein at 16 cm. Guidewire removed intact. Minimal blood loss and no complications.
    imaging:
      title: Portable chest X-ray
      findings: Dense right lower lobe consolidation with air bronchograms. Small right effusion. Jugular catheter at the cavoatrial junction. No pneumothorax.
      impression: Right lower lobe pneumonia with a small effusion. Repeat imaging in 6 to 8 weeks to confirm clearing.
    note: |
      Four days of rusty sputum and rigors; muddled since morning.

      Exam: {vitals}. Crackles at the right base, mottled knees.

      Data: white cells {wbc}, lactate {lactate}, creatinine {cr}, urine sodium {una}.

      Assessment and plan: Septic shock from community-acquired pneumonia, with prerenal kidney injury. Cultures, 3 L of fluid, norepinephrine and high-flow oxygen in the ICU. Ceftriaxone and azithromycin. Insulin in place of metformin.
  - date: 2024-01-11
    kind: ward
    by: brandt
    bp: 112/68
    vitals: { hr: 94, spo2: 93 }
    labs: { wbc: 14.0, lactate: 1.5, cr: 1.88 }
    note: |
      Off norepinephrine and oriented, on 4 L of oxygen. Blood cultures grew susceptible pneumococcus. Continue ceftriaxone.
  - date: 2024-01-17
    kind: discharge
    by: brandt
    bp: 138/82
    vitals: { hr: 82, spo2: 95 }
    labs: { wbc: 9.1, cr: 1.24 }
    pending: { a1c: 8.9 }
    resolve: [sepsis, aki, pneumonia]
    start: [metformin-1000 bid for t2dm, amlodipine-10 daily for htn]
    note: |
      Diagnoses: pneumococcal pneumonia with septic shock; acute kidney injury.

      Hospital course: He needed norepinephrine for two days and oxygen for seven, and completed ten days of ceftriaxone. Creatinine fell from {cr.peak} to {cr}. Home medicines resumed.

      Follow-up: {dr.lindqvist} in two weeks, and chest imaging in eight. HbA1c is pending.
  - date: 2024-01-28
    kind: message
    by: lindqvist
    reason: Diarrhea
    message: |
      Breathing is better but I've had watery diarrhea 8 or 9 times a day since Thursday, with cramps and now a fever of 101. OK to take Imodium?
    reply: |
      Please do not take Imodium. After antibiotics this may be a serious bowel infection. Hold metformin and go to the emergency department today.
  - date: 2024-01-29
    kind: admission
    by: brandt
    reason: Watery diarrhea and fever
    bp: 106/64
    vitals: { hr: 104, temp: 38.4 }
    labs: { wbc: 18.2, cr: 1.71, k: 3.1, lactate: 1.7, alb: 2.9 }
    diagnose: [c-difficile, aki]
    stop: { metformin: Kidney injury }
    start: [vancomycin qid for c-difficile]
    note: |
      Four days of diarrhea, twelve days after leaving hospital.

      Exam: {vitals}. Tender lower abdomen without guarding. Stool toxin positive.

      Assessment and plan: Severe C. difficile colitis, with white cells {wbc} and creatinine {cr}. Oral vancomycin, fluids, potassium and contact precautions.
  - date: 2024-02-02
    kind: discharge
    by: brandt
    labs: { wbc: 8.8, cr: 1.18, k: 3.9 }
    resolve: [aki]
    start: [vancomycin qid 6d for c-difficile, metformin-1000 bid for t2dm]
    note: |
      Diagnoses: C. difficile colitis; acute kidney injury.

      Hospital course: Stools fell to two a day on vancomycin, and creatinine to {cr} with fluids. Six more days will complete the course.

      Follow-up: {dr.lindqvist}. Return if diarrhea recurs.
  - date: 2024-03-12
    by: lindqvist
    reason: Follow-up after hospital stays
    bp: 134/82
    vitals: { hr: 78, spo2: 96, wt: 97.5 }
    smoking: former
    resolve: [c-difficile]
    vaccines: [pcv20]
    start: [empagliflozin-10 daily for t2dm]
    imaging:
      title: Chest X-ray, two views
      findings: The right lower lobe consolidation and effusion have cleared. Lungs are mildly hyperinflated. No mass.
      impression: Resolved pneumonia. Mild hyperinflation.
    plan:
      - Stay off cigarettes
      - Walk 20 minutes daily
      - Hold metformin and empagliflozin on sick days
      - Repeat HbA1c in three months
    referral:
      to: Pulmonology
      reason: Breathlessness after pneumonia
      letter: Please assess this former smoker of 35 pack-years, still breathless on stairs two months after pneumococcal pneumonia with shock. The X-ray has cleared but shows hyperinflation. I would value spirometry and your view on lung cancer screening.
    note: |
      Bowels normal. No cigarettes since January. Winded on stairs.

      Exam: {vitals}. Chest clear.

      Assessment and plan: Recovering. Hospital HbA1c was {a1c}%; add empagliflozin. Refer for lung function.
  - date: 2024-05-07
    by: osei
    reason: Breathlessness
    bp: 130/80
    vitals: { hr: 74, spo2: 97 }
    procedures: { spirometry: FEV1/FVC 0.74 and FEV1 86% of predicted. }
    note: |
      Now manages two flights and is back at work.

      Exam: {vitals}. No wheeze.

      Assessment and plan: No obstruction; deconditioning is resolving. Eligible for yearly low-dose CT, which he wants to defer.
  - date: 2024-10-08
    kind: message
    by: lindqvist
    reason: Flu shot
    message: |
      The depot is giving flu shots Friday. Is that OK with my lisinopril allergy, and didn't I already get one in March? Feeling fine.
    reply: |
      Please have it; your lisinopril allergy is no reason to skip it. The March shot was for pneumonia, and the flu shot is needed every year. Send us the record afterward.
  - date: 2025-04-15
    by: lindqvist
    reason: Annual visit
    bp: 128/78
    vitals: { hr: 72, wt: 98.4 }
    labs: { cr: 1.15, a1c: 7.0, ldl: 68, uacr: 24, alt: 38, plt: 212 }
    note: |
      Well, and still not smoking.

      Exam: {vitals}. Feet normal.

      Assessment and plan: HbA1c {a1c}% and LDL {ldl}. Same medicines. Has yet to have colon or lung screening.
