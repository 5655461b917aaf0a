# Gout, with an acute kidney injury from an NSAID, a thiazide and an ACE inhibitor together.
patient:
  given: Sione
  family: Taufa
  sex: male
  born: 1973-04-17
  race: pacific-islander
  language: en
  street: 88 Sawmill Road
  phone: 413-555-0128
  doctor: lindqvist
  contact: { given: Mele, family: Taufa, relation: wife, phone: 413-555-0129 }
usual: { hgb: 15.0, glucose: 96 }
events:
  - date: 2021-05-04
    by: lindqvist
    reason: High blood pressure at work physical
    bp: 158/98
    vitals: { hr: 78, wt: 118.0, ht: 185 }
    smoking: never
    labs: { cr: 1.09, ldl: 118, a1c: 5.6 }
    diagnose: [htn]
    allergies: [none]
    start: [lisinopril-20 daily for htn, hydrochlorothiazide-25 daily for htn]
    vaccines: [tdap]
    note: |
      Mr. {family}, a {age}-year-old roofer, was sent after two high readings at work. No headache, chest pain or snoring. A few beers on weekends.

      Exam, large cuff: {vitals}. Heart and fundi normal.

      Assessment and plan: Stage 2 hypertension. Creatinine {cr}, potassium {k}. Start lisinopril and hydrochlorothiazide, and cut back on salt.
  - date: 2021-11-09
    by: lindqvist
    reason: Painful toe
    bp: 134/84
    vitals: { hr: 82, temp: 37.0, wt: 117.2 }
    labs: { cr: 1.16, k: 3.9, urate: 9.1 }
    diagnose: [gout]
    start: [naproxen-500 bid 7d for gout]
    vaccines: [flu]
    note: |
      Woke last week with a right big toe too sore to bear a sheet, after a family feast. It is still swollen. No injury or fever. His father had gout.

      Exam: {vitals}. Red, tender first MTP joint, skin intact.

      Assessment and plan: First attack of gout, uric acid {urate}. Naproxen for one week only (creatinine {cr}). Less beer and soda. If it recurs we should replace the thiazide and lower the urate.
  - date: 2022-07-22
    kind: message
    by: lindqvist
    message: |
      Knee blew up like my toe did. Been taking Aleve, 6 or 8 a day, so I can stay on the roof in this heat. Not helping much and I feel kind of sick. Can I get something stronger?
    reply: |
      Please stop the Aleve now. That dose, in this heat and with your two pressure pills, can badly injure your kidneys. Stay off the roof, drink water, and hold lisinopril and hydrochlorothiazide. You need a blood test and the knee examined today, here or at urgent care. Go to the emergency department for fever, vomiting, black stool or less urine.
  - date: 2022-07-25
    kind: admission
    by: brandt
    reason: Swollen knee and little urine
    bp: 104/64
    vitals: { hr: 102, temp: 37.6, wt: 113.5 }
    labs: { cr: 3.86, bun: 62, k: 5.4, na: 135, co2: 20, urate: 11.8, ck: 240, wbc: 11.9, crp: 88 }
    diagnose: [aki]
    stop: { lisinopril: Acute kidney injury, hydrochlorothiazide: Acute kidney injury and gout }
    start: [prednisone-20 40 daily for gout]
    procedures:
      arthrocentesis: 40 mL from the left knee, with urate crystals and a negative Gram stain.
      renal-us: Normal kidneys. No stone or hydronephrosis.
    reported: [lisinopril-20 daily, hydrochlorothiazide-25 daily, naproxen-500 tid]
    procedureNote: |
      Indication: warm effusion of the left knee.

      After consent, the skin was cleaned with chlorhexidine and numbed with 1% lidocaine. An 18-gauge needle was passed from the upper lateral side, and 40 mL of cloudy yellow fluid was drawn off. Nothing was injected. No complications.

      Results: urate crystals are present and the Gram stain is negative. Culture was sent.
    imaging:
      title: Ultrasound of kidneys
      findings: |
        The right kidney measures 11.9 cm and the left 12.2 cm. Cortical thickness and echogenicity are normal. Neither collecting system is dilated, and there is no shadowing focus, cyst or perinephric fluid. The bladder is nearly empty.
      impression: Normal kidneys. No stone or hydronephrosis.
    note: |
      {age}-year-old roofer with hypertension and gout. His left knee swelled eight days ago. He kept working through the heat wave on six to eight store-bought naproxen tablets a day, along with his pressure pills. Nauseated, with little urine for two days.

      Exam: {vitals}. Dry. Warm effusion of the left knee.

      Data: creatinine {cr} (last {cr.previous}), potassium {k}, uric acid {urate}, CK {ck}. Urate crystals in the joint. No obstruction.

      Assessment and plan: Acute kidney injury from dehydration with an NSAID, an ACE inhibitor and a diuretic. Stop all three and give IV fluids. Prednisone for gout; no colchicine for now. Follow the joint culture.
  - date: 2022-07-27
    kind: ward
    by: raman
    labs: { cr: 2.91, bun: 54, k: 4.8, co2: 22, glucose: 134 }
    note: |
      Nephrology: urine output was 2.4 L yesterday and creatinine is {cr}, from {cr.admission}. Granular casts suggest some tubular injury. No need for dialysis or biopsy. Stop IV fluids once he drinks well.
  - date: 2022-07-29
    kind: discharge
    by: brandt
    bp: 146/88
    vitals: { hr: 76, wt: 116.4 }
    labs: { cr: 1.92, k: 4.4, glucose: 128 }
    start: [amlodipine-10 daily for htn, prednisone-20 daily 5d for gout]
    pending: { uacr: 64 }
    plan:
      - Take no naproxen, ibuprofen or other NSAID
      - Take amlodipine in place of lisinopril and hydrochlorothiazide
      - Finish five more days of prednisone
      - Check creatinine and uric acid in three to four weeks
      - Start allopurinol once HLA-B*58:01 is known
      - Drink water through the working day
    note: |
      Diagnoses: acute kidney injury; crystal-proven gout of the left knee.

      Hospital course: Creatinine fell from {cr.peak} to {cr} with fluids and withdrawal of naproxen, lisinopril and hydrochlorothiazide. The joint culture was negative, and he walks comfortably on prednisone.

      Changes: amlodipine replaces both pressure pills. Five more days of prednisone. No naproxen or ibuprofen; his wife {contact.given} has cleared them from the house.

      Follow-up: {dr.lindqvist} in three to four weeks, with creatinine and uric acid, to start allopurinol. HLA-B*58:01 is pending.
  - date: 2022-08-23
    by: lindqvist
    reason: Follow-up after hospital stay
    bp: 142/88
    vitals: { hr: 74, wt: 116.8 }
    labs: { cr: 1.38, urate: 9.6, alt: 31, hgb: 14.4 }
    start: [allopurinol-100 daily for gout, colchicine-0.6 daily for gout]
    referral:
      to: Nutrition
      reason: Tophaceous gout, hypertension and recent kidney injury
      letter: |
        Dear colleague,

        Please see {name}, a {age}-year-old roofer who weighs {wt} kg and has hypertension and gout with a tophus. He is recovering from an acute kidney injury in July; creatinine is {cr}. Uric acid is {urate}, with a goal under 6.

        He takes amlodipine, and starts allopurinol and colchicine today. He has no known allergies.

        Please help him cut down on beer, soda and salt, lose weight gradually, and drink enough in hot weather. His wife would be welcome at the visit.
    note: |
      The knee is back to normal. He carries water on the roof now. HLA-B*58:01 was negative.

      Exam: {vitals}. Small tophus at the right elbow.

      Assessment and plan: The kidneys are recovering, creatinine {cr} from {cr.previous}. Uric acid is {urate}, with a goal under 6. Start allopurinol at 100 mg, with colchicine to prevent flares. Stop and call {site.phone} for any rash.
  - date: 2022-11-15
    by: lindqvist
    reason: Gout and blood pressure
    bp: 144/90
    vitals: { hr: 72, wt: 116.0 }
    labs: { cr: 1.21, urate: 8.0, uacr: 22 }
    resolve: [aki]
    start: [allopurinol-100 200 daily for gout, losartan-50 daily for htn]
    vaccines: [flu]
    note: |
      One twinge in the toe. No rash or diarrhea.

      Exam: {vitals}. No inflamed joints.

      Assessment and plan: Creatinine {cr} is close to baseline, with UACR {uacr}. Uric acid {urate}; raise allopurinol to 200 mg. Add losartan for pressure, as it also lowers urate a little. Skip it on days of vomiting or dehydration.
  - date: 2023-02-14
    by: lindqvist
    reason: Gout follow-up
    bp: 130/82
    vitals: { hr: 72, wt: 114.6 }
    labs: { cr: 1.24, k: 4.5, urate: 6.7, alt: 29 }
    start: [allopurinol-300 daily for gout]
    note: |
      No attacks. He has given up soda.

      Exam: {vitals}. Tophus unchanged.

      Assessment and plan: Uric acid {urate}, not yet at goal; raise allopurinol to 300 mg. Blood pressure is controlled, and creatinine {cr} and potassium {k} are fine on losartan.
  - date: 2023-09-19
    by: lindqvist
    reason: Gout follow-up
    bp: 128/80
    vitals: { hr: 70, wt: 112.9 }
    labs: { cr: 1.19, urate: 5.5 }
    stop: { colchicine: Urate at goal without flares }
    vaccines: [flu, zoster]
    note: |
      Ten months without an attack.

      Exam: {vitals}. The tophus is smaller.

      Assessment and plan: Uric acid {urate}, at goal. Stop colchicine. Allopurinol is for life, even when he feels well. eGFR {egfr}.
  - date: 2023-11-06
    kind: message
    by: lindqvist
    message: |
      No gout for a year now and my number was good. Can I quit the allopurinol? Do not like taking pills for nothing.
    reply: |
      Your uric acid is {urate} because of the allopurinol. Without it the level would climb within weeks, and the attacks would return. Please stay on 300 mg every day. It is also what is shrinking the lump on your elbow. If the toe or knee flares, call us, and do not take naproxen or ibuprofen.
  - date: 2024-07-16
    by: lindqvist
    reason: Painful ankle
    bp: 138/86
    vitals: { hr: 80, temp: 36.9, wt: 115.7 }
    labs: { cr: 1.26, urate: 8.7 }
    start: [prednisone-20 40 daily 5d for gout]
    reported: [amlodipine-10 daily, losartan-50 daily]
    note: |
      Ran out of allopurinol during six weeks in Tonga for a funeral. The right ankle flared on the flight home. He took no NSAIDs.

      Exam: {vitals}. Warm, swollen right ankle. Calf soft and not tender.

      Assessment and plan: Gout flare off treatment, with uric acid {urate} from {urate.previous}. Prednisone for five days. Resume allopurinol, half a tablet for two weeks and then the full 300 mg. Creatinine {cr}.
  - date: 2024-11-26
    by: lindqvist
    reason: Gout follow-up
    bp: 128/82
    vitals: { hr: 70, wt: 113.8 }
    labs: { cr: 1.20, urate: 5.7, ldl: 112, a1c: 5.6 }
    vaccines: [flu, zoster]
    note: |
      No attacks since July. Uses a pill box.

      Exam: {vitals}. Joints quiet.

      Assessment and plan: Uric acid is back to {urate}. Creatinine {cr}, HbA1c {a1c}%, LDL {ldl}. Same medicines, with 90-day supplies. Stool test kit given for colon screening.
  - date: 2025-09-23
    by: lindqvist
    reason: Annual visit
    bp: 126/80
    vitals: { hr: 68, wt: 111.2 }
    labs: { cr: 1.18, urate: 5.3, alt: 26, hgb: 15.1 }
    vaccines: [flu]
    note: |
      {given} is now a foreman and feels well. No gout for over a year. The stool test was negative.

      Exam: {vitals}. The elbow tophus has gone.

      Assessment and plan: Gout and hypertension are controlled. Uric acid {urate}; eGFR {egfr}, stable three years after his kidney injury. Continue to avoid NSAIDs. Return in a year.
