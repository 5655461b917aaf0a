# Breast cancer: surgery, chemotherapy with febrile neutropenia, radiation, then endocrine therapy.
patient:
  given: Linh
  family: Nguyen
  sex: female
  born: 1965-01-19
  race: asian
  language: vi
  street: 42 Juniper Terrace
  phone: 413-555-0118
  doctor: okafor
  contact: { given: Minh, family: Tran, relation: husband, phone: 413-555-0119 }
events:
  - date: 2021-04-06
    by: okafor
    reason: Breast lump
    bp: 118/74
    vitals: { hr: 72, wt: 56.0, ht: 155 }
    smoking: never
    labs: { cr: 0.66, ldl: 118, hgb: 13.2 }
    allergies: [latex mild contact rash]
    procedures: { mammogram: Spiculated 2.3 cm mass in the upper outer left breast. BI-RADS 5. }
    billed: { N63.21: Lump in the upper outer quadrant of the left breast }
    imaging:
      title: Mammography
      findings: |
        Diagnostic views of both breasts, which are heterogeneously dense. At the palpable site, at 2 o'clock in the left breast and 5 cm from the nipple, an irregular dense mass with spiculated margins measures 2.3 cm. There is no skin thickening or nipple retraction. The axillary nodes look normal. The right breast has no mass, distortion or suspicious calcification.
      impression: Spiculated 2.3 cm mass in the upper outer left breast. BI-RADS 5.
    referral:
      to: villanueva
      reason: Suspicious left breast mass
      letter: |
        Dear {dr.villanueva},

        Please see {name}, {age}, within the next two weeks. She found a painless left breast lump a month ago. It is firm and about 2 cm, with no skin change or palpable nodes. The mammogram shows a spiculated 2.3 cm upper outer mass, BI-RADS 5.

        She is postmenopausal, takes no medicines and has no family history of cancer. Latex gives her a rash.

        Please take a core biopsy. She knows that this may be cancer, and needs a Vietnamese interpreter.
    note: |
      Ms. {family}, a {age}-year-old bookkeeper, found a painless lump in her left breast a month ago. Menopause at 51, no hormone use, no family history of cancer. Seen with a Vietnamese interpreter.

      Exam: {vitals}. Firm 2 cm mass in the upper outer left breast. No skin change or axillary nodes.

      Assessment and plan: Today's mammogram is highly suspicious. I explained that this may be cancer. Core biopsy with {dr.villanueva} next week. Latex-free gloves, please.
  - date: 2021-04-15
    by: villanueva
    reason: Breast biopsy
    bp: 126/78
    vitals: { hr: 80 }
    procedures: { breast-biopsy: Four cores taken under ultrasound. Clip placed. }
    billed: { N63.21: Lump in the upper outer quadrant of the left breast }
    procedureNote: |
      Indication: 2.3 cm left breast mass, BI-RADS 5.

      Consent was taken through an interpreter, and the room was free of latex. The skin was cleaned and numbed with 1% lidocaine. Under ultrasound, four 14-gauge cores were taken from the upper outer mass and a marker clip was placed. Pressure was held for ten minutes. No bleeding or other complication.

      Specimens: four cores in formalin, for histology and receptors.
    note: |
      Ultrasound-guided core biopsy of the left breast mass under local anesthetic, with latex precautions. {vitals}. Four cores were taken and a clip placed, without bleeding. The axilla looked normal. She would like her husband, {contact}, present for the result.
  - date: 2021-05-11
    by: villanueva
    reason: Day surgery for breast cancer
    bp: 122/76
    vitals: { hr: 76, wt: 55.4 }
    diagnose: [breast-cancer since 2021-04-15]
    start: [acetaminophen-500 1000 tid 5d for breast-cancer]
    procedures: { lumpectomy: Mass and clip removed with two sentinel nodes. }
    procedureNote: |
      Indication: invasive ductal carcinoma of the left breast.

      Under general anesthesia with latex precautions, the upper outer mass was excised with a rim of normal tissue and oriented with sutures. The specimen film showed the mass and clip. Two sentinel nodes were removed through a separate axillary incision. Both wounds were closed in layers. Blood loss was minimal and counts were correct. No complications.

      Specimens: left lumpectomy and two sentinel nodes.
    note: |
      Biopsy showed grade 3 invasive ductal carcinoma, ER positive, PR positive, HER2 negative. She chose breast conservation. {vitals}.

      Left lumpectomy and sentinel node biopsy under general anesthesia. The specimen film showed the mass and clip. Two nodes removed; minimal blood loss. Home today with acetaminophen. Oncology will review the final pathology.
  - date: 2021-06-15
    by: moreau
    reason: Oncology consultation and first chemotherapy
    bp: 120/74
    vitals: { hr: 74, wt: 55.2 }
    labs: { cr: 0.68, wbc: 6.1, hgb: 12.8, anc: 3.7, alt: 19 }
    start: [docetaxel q3w 64d for breast-cancer, cyclophosphamide q3w 64d for breast-cancer]
    plan:
      - Four cycles of docetaxel and cyclophosphamide, three weeks apart
      - Blood count before each cycle
      - Call at any hour for a temperature of 38.0 or more
      - Radiation to the left breast after chemotherapy
      - An aromatase inhibitor after radiation
    note: |
      Pathology: 2.4 cm, grade 3, clear margins, 0 of 2 nodes (pT2 N0). Recurrence score 31. The wound has healed.

      Exam: {vitals}. Fully active.

      Assessment and plan: The high score favors chemotherapy. She consents to four cycles of docetaxel and cyclophosphamide, starting today, then radiation and an aromatase inhibitor. Neutrophils {anc}, creatinine {cr} and ALT {alt} are adequate. For a temperature of 38.0 or more, call {site.phone} at any hour.
  - date: 2021-06-23
    kind: message
    by: moreau
    message: |
      My mouth is sore and I am very tired. Thermometer says 38.1. Can I just take Tylenol and rest?
    reply: |
      Please go to the emergency department now, and do not take Tylenol first, because it can hide a fever. Your white cells are probably at their lowest after chemotherapy, and an infection can become dangerous within hours. Tell the desk that you had chemotherapy eight days ago. You need a blood count and may need antibiotics at once.
  - date: 2021-06-24
    kind: admission
    by: brandt
    reason: Fever after chemotherapy
    bp: 104/62
    vitals: { hr: 110, temp: 38.9, rr: 18, spo2: 98, wt: 54.1 }
    labs: { cr: 0.88, na: 135, wbc: 0.9, hgb: 11.4, plt: 148, anc: 0.2, lactate: 1.4 }
    diagnose: [febrile-neutropenia]
    start: [cefepime q8h for febrile-neutropenia]
    procedures: { chest-xray: Clear lungs. }
    note: |
      {age}-year-old woman on day 10 of her first cycle of chemotherapy for breast cancer, with chills since last night and a sore mouth. No cough, dysuria or diarrhea. No central line.

      Exam: {vitals}. Mild mucositis. Lungs clear, abdomen soft, surgical scars clean.

      Data: white count {wbc}, neutrophils {anc}, lactate {lactate}, creatinine {cr}. Chest film clear.

      Assessment and plan: Febrile neutropenia without a source, drinking poorly. Blood and urine cultures, then cefepime and IV fluids. Daily counts. {dr.moreau} is aware.
  - date: 2021-06-28
    kind: discharge
    by: brandt
    bp: 116/70
    vitals: { hr: 78, temp: 36.8 }
    labs: { cr: 0.67, wbc: 3.8, hgb: 10.9, plt: 196, anc: 1.8 }
    resolve: [febrile-neutropenia]
    pending: { ferritin: 142 }
    note: |
      Diagnosis: febrile neutropenia after the first cycle of docetaxel and cyclophosphamide.

      Hospital course: Treated with cefepime. She has had no fever for 72 hours, and cultures show no growth so far. Neutrophils rose from {anc.lowest} to {anc}. She is eating again. No antibiotic is needed at home.

      Follow-up: final blood cultures are pending and will go to {dr.moreau}, who will see her before cycle 2 and consider growth factor. Chemotherapy is given in the clinic only.
  - date: 2021-07-06
    by: moreau
    reason: Second chemotherapy cycle
    bp: 114/72
    vitals: { hr: 80, temp: 36.7, wt: 54.0 }
    labs: { cr: 0.69, wbc: 5.4, hgb: 11.2, anc: 3.2 }
    start: [pegfilgrastim q3w 44d for breast-cancer]
    note: |
      Recovered from her admission; final cultures were negative. Losing her hair. No neuropathy.

      Exam: {vitals}. Mouth healed.

      Assessment and plan: Neutrophils {anc}, hemoglobin {hgb}. Give cycle 2 at full dose, with pegfilgrastim the day after each remaining cycle. Warned about bone pain.
  - date: 2021-11-02
    by: moreau
    reason: End of radiation
    bp: 116/72
    vitals: { hr: 74, wt: 54.6 }
    labs: { cr: 0.67, wbc: 4.4, hgb: 11.8, alt: 24 }
    diagnose: [osteopenia]
    start: [anastrozole-1 daily for breast-cancer]
    vaccines: [flu]
    procedures:
      radiotherapy: Last of 20 fractions to the left breast.
      dxa: T-score -1.6 at the lumbar spine and -1.3 at the femoral neck.
    note: |
      Finished four cycles in August without further fever, and finishes radiation today. Tired, with slight tingling in the fingertips.

      Exam: {vitals}. Mild redness of the left breast. No arm swelling.

      Assessment and plan: Start anastrozole, for at least five years. Baseline scan shows osteopenia; advised dietary calcium and daily walking, with a repeat in two years. Hemoglobin {hgb} should keep recovering.
  - date: 2022-04-19
    kind: message
    by: moreau
    message: |
      My fingers and knees are so stiff in the morning that it is hard to type. No swelling. I skip the cancer pill some days and feel better. Is the cancer in my bones?
    reply: |
      Stiffness in both hands and knees that eases when you skip anastrozole is much more likely a side effect than cancer. The pill lowers the chance of the cancer returning, so please take it daily until we talk; there are others that may suit you better. Walking and acetaminophen can help. Call sooner for pain in one spot, pain that wakes you, or a swollen joint.
  - date: 2022-05-17
    by: moreau
    reason: Breast cancer follow-up
    bp: 120/76
    vitals: { hr: 70, wt: 56.3 }
    labs: { cr: 0.70, hgb: 12.9, alt: 21 }
    stop: { anastrozole: Joint pain }
    start: [exemestane-25 daily for breast-cancer]
    procedures: { mammogram: Expected changes after treatment on the left. BI-RADS 2. }
    reported: [anastrozole-1 qod, acetaminophen-500 prn]
    note: |
      Her hands and knees are so stiff that she struggles to type, and she has begun skipping anastrozole. No focal bone pain. The tingling has gone.

      Exam: {vitals}. No synovitis, breast mass or nodes.

      Assessment and plan: No evidence of recurrence. Aromatase inhibitor arthralgia: stop anastrozole and, after a two-week break, take exemestane. Hemoglobin has recovered to {hgb}.
  - date: 2023-01-24
    by: okafor
    reason: Annual visit
    bp: 124/78
    vitals: { hr: 72, wt: 57.8 }
    labs: { cr: 0.71, ldl: 164, a1c: 5.5 }
    diagnose: [hld]
    vaccines: [zoster, tdap]
    note: |
      Working full time. The joint pain is mild on exemestane and she misses no doses. Tai chi three mornings a week.

      Exam: {vitals}. No lymphedema.

      Assessment and plan: LDL has risen from {ldl.previous} to {ldl}, perhaps partly from endocrine therapy. Her ten-year risk is low, and she would like to try diet first. HbA1c {a1c}%.
  - date: 2023-11-14
    by: moreau
    reason: Breast cancer follow-up
    bp: 122/76
    vitals: { hr: 70, wt: 57.5 }
    labs: { cr: 0.69, ca: 9.5, alp: 96, ldl: 171 }
    diagnose: [osteoporosis]
    start: [alendronate-70 weekly for osteoporosis, rosuvastatin-10 5 daily for hld]
    vaccines: [flu, zoster]
    procedures:
      { dxa: T-score -2.5 at the lumbar spine and -1.9 at the femoral neck., mammogram: Stable. BI-RADS 2. }
    imaging:
      title: Bone density scan
      findings: |
        Bone mineral density from L1 to L4 is 0.772 g/cm2, a T-score of -2.5, and 11% lower than in 2021. At the left femoral neck it is 0.638 g/cm2, a T-score of -1.9. Positioning is adequate, and no vertebra was excluded.
      impression: T-score -2.5 at the lumbar spine and -1.9 at the femoral neck.
    note: |
      No new lumps, cough or bone pain. No fractures. Saw her dentist last month.

      Exam: {vitals}. Breasts and nodes show no recurrence.

      Assessment and plan: Continue exemestane. Bone loss has progressed to osteoporosis; start alendronate (calcium {ca}, eGFR {egfr}). LDL is {ldl} despite diet, so with {dr.okafor}'s agreement start rosuvastatin at 5 mg.
  - date: 2024-10-22
    by: okafor
    reason: Annual visit
    bp: 122/74
    vitals: { hr: 68, wt: 57.0 }
    labs: { cr: 0.72, ldl: 96, alt: 26 }
    vaccines: [flu]
    procedures: { mammogram: Stable. BI-RADS 2. }
    reported: [exemestane-25 daily, alendronate-70 weekly, rosuvastatin-10 5 daily]
    note: |
      Feels well, and spent a month in Da Nang this summer. No muscle aches or heartburn.

      Exam: {vitals}. No breast mass.

      Assessment and plan: LDL {ldl}, down from {ldl.previous}, with ALT {alt}. Mammogram benign. Continue all three medicines.
  - date: 2025-11-04
    by: moreau
    reason: Breast cancer follow-up
    bp: 120/76
    vitals: { hr: 70, wt: 57.2 }
    labs: { cr: 0.71, hgb: 13.1, ldl: 92, alp: 68 }
    procedures:
      { dxa: T-score -2.2 at the lumbar spine and -1.8 at the femoral neck., mammogram: Stable. BI-RADS 2. }
    note: |
      Four years into endocrine therapy. Mild morning stiffness only.

      Exam: {vitals}. No mass, nodes or lymphedema.

      Assessment and plan: No evidence of disease. Spine density has improved on alendronate. Next year we will discuss whether to extend exemestane beyond five years. Blood count and liver tests are normal.
