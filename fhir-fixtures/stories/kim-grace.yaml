# Sigmoid colon cancer found through anemia: resection, readmission with obstruction, and chemotherapy.
patient:
  given: Grace
  family: Kim
  sex: female
  born: 1960-08-08
  race: asian
  language: en
  street: 64 Birch Hollow
  phone: 413-555-0166
  doctor: okafor
  contact: { given: Daniel, family: Kim, relation: son, phone: 413-555-0167 }
usual: { hgb: 12.4 }
events:
  - date: 2022-06-14
    by: okafor
    reason: Annual visit
    bp: 124/76
    vitals: { hr: 70, wt: 61.0, ht: 160 }
    smoking: never
    labs: { cr: 0.74, hgb: 12.6, ldl: 122 }
    allergies: [penicillin severe anaphylaxis]
    vaccines: [zoster]
    procedures: { mammogram: No suspicious finding. BI-RADS 1. }
    note: |
      Runs a dry cleaner's and feels well. No cancer in the family.

      Exam: {vitals}.

      Assessment and plan: Healthy. Has never had colon screening; stool kit given.
  - date: 2023-03-07
    by: okafor
    reason: Fatigue and change in bowel habit
    bp: 118/72
    vitals: { hr: 88, wt: 57.2 }
    labs: { cr: 0.72, hgb: 9.4, mcv: 74, plt: 412, ferritin: 7 }
    diagnose: [iron-deficiency]
    start: [ferrous_sulfate-325 qod for iron-deficiency]
    referral:
      to: Gastroenterology
      reason: Iron deficiency with rectal bleeding
      letter: Please arrange urgent colonoscopy for this {age}-year-old woman with three months of narrow stools, some bleeding and 4 kg of weight loss. Hemoglobin is {hgb} and ferritin {ferritin}. She has never been screened and takes no anticoagulant. Penicillin causes anaphylaxis.
    note: |
      Three months of tiredness and narrow stools, sometimes with blood. Never returned the kit.

      Exam: {vitals}. Pale. No abdominal or rectal mass.

      Assessment and plan: Iron deficiency with weight loss, worrying for cancer. Iron and urgent colonoscopy.
  - date: 2023-03-21
    by: abara
    reason: Colonoscopy
    bp: 122/74
    labs: { cea: 14.2, alt: 18 }
    procedures: { colonoscopy: Ulcerated sigmoid mass was biopsied. }
    procedureNote: |
      With consent and propofol, the colonoscope reached the cecum. Preparation was good. An ulcerated 4 cm mass at 25 cm filled two thirds of the circumference; it was biopsied and tattooed. A 5 mm ascending polyp was removed by cold snare. No complications.
    imaging:
      title: CT of chest, abdomen and pelvis
      findings: A 4.5 cm segment of sigmoid wall thickening, with three adjacent nodes up to 9 mm. Liver and lungs are clear. No obstruction or ascites.
      impression: Sigmoid mass with suspicious local nodes. No distant metastasis.
    note: |
      Tolerated the procedure well.

      Assessment and plan: Sigmoid mass, likely malignant, with CEA {cea} and no spread on CT. Told her and her son. Surgery will see her with the biopsy result.
  - date: 2023-04-10
    kind: admission
    by: villanueva
    reason: Planned bowel surgery
    bp: 126/76
    vitals: { hr: 80, wt: 56.8, qt: 372 }
    labs: { cr: 0.75, hgb: 10.3, alb: 3.6 }
    diagnose: [colon-cancer]
    start: [enoxaparin daily for colon-cancer, morphine prn for colon-cancer]
    procedures: { colectomy: Laparoscopic resection with primary anastomosis. }
    procedureNote: |
      General anesthesia, with ciprofloxacin and metronidazole because of her allergy. Laparoscopy showed no liver or peritoneal disease. The left ureter was protected, the inferior mesenteric artery divided and the sigmoid removed. A stapled anastomosis passed the leak test. Blood loss 100 mL. No stoma.
    note: |
      Here for resection of a sigmoid mass; biopsy showed adenocarcinoma.

      Exam: {vitals}. Abdomen soft.

      Assessment and plan: Sigmoid colon cancer. Colectomy today, then early walking, diet as tolerated and enoxaparin.
  - date: 2023-04-14
    kind: ward
    by: villanueva
    vitals: { hr: 92, temp: 37.2 }
    labs: { k: 3.2, cr: 0.84, wbc: 9.6, hgb: 9.5 }
    note: |
      Distended and vomiting, with no flatus. No fever or peritonism. Ileus; nasogastric tube, replace potassium and reduce morphine.
  - date: 2023-04-18
    kind: discharge
    by: villanueva
    labs: { k: 4.0, cr: 0.73, hgb: 9.7 }
    pending: { b12: 388 }
    start: [enoxaparin daily 21d for colon-cancer, acetaminophen-500 prn 14d for colon-cancer]
    note: |
      Diagnosis: sigmoid adenocarcinoma, pT3 N1b, stage IIIB.

      Hospital course: Laparoscopic colectomy was followed by an ileus, which cleared with three days of decompression. Margins were clear and 2 of 19 nodes were positive. Mismatch repair is intact. She is eating, with clean wounds.

      Follow-up: {dr.moreau} for chemotherapy. B12 is pending.
  - date: 2023-04-29
    kind: admission
    by: villanueva
    reason: Cramping and vomiting
    bp: 108/68
    vitals: { hr: 104, temp: 37.0 }
    labs: { cr: 1.18, bun: 32, k: 3.3, co2: 31, wbc: 10.4, lactate: 1.4 }
    diagnose: [bowel-obstruction]
    imaging:
      title: CT of abdomen and pelvis
      findings: Small bowel dilated to 3.8 cm, with a transition in the left pelvis. Normal wall enhancement. Intact anastomosis. No collection or free air.
      impression: Partial small bowel obstruction, likely adhesive. No leak or ischemia.
    note: |
      A day of cramps and green vomit, 19 days after colectomy.

      Exam: {vitals}. Distended, without guarding or hernia.

      Assessment and plan: Partial adhesive small bowel obstruction with dehydration. Nasogastric tube, fluids and a contrast challenge. Operate if she worsens.
  - date: 2023-05-03
    kind: discharge
    by: villanueva
    labs: { cr: 0.76, k: 3.9 }
    resolve: [bowel-obstruction]
    note: |
      Diagnosis: partial small bowel obstruction.

      Hospital course: Contrast reached the colon in eight hours and she needed no operation. Creatinine returned to {cr}. Eating a low-fiber diet.

      Follow-up: oncology as planned.
  - date: 2023-05-23
    by: moreau
    reason: Chemotherapy planning
    bp: 120/72
    vitals: { hr: 76, wt: 55.4, ht: 160 }
    labs: { cr: 0.72, hgb: 11.0, cea: 2.1, alt: 21 }
    start: [capecitabine bid for colon-cancer]
    plan:
      - Capecitabine for 14 days of every 21 for eight cycles
      - Blood count before each cycle
      - Call for fever or diarrhea
      - CEA every three to six months
      - Colonoscopy and CT at one year
    note: |
      Eating well. Declines oxaliplatin, as she needs feeling in her fingers for work. DPYD testing is normal.

      Exam: {vitals}. Wounds healed.

      Assessment and plan: Resected stage III colon cancer, CEA now {cea}. Six months of capecitabine, two weeks on and one off.
  - date: 2023-07-18
    kind: message
    by: moreau
    reason: Sore hands
    message: |
      My palms and soles are red and peeling, and it hurts to do buttons. No fever or diarrhea. I have four days of pills left in this cycle. Should I push through?
    reply: |
      Please stop the pills for this cycle. This is hand-foot syndrome from capecitabine. Use urea cream and avoid heat and rubbing. We will restart once it settles. Call at once for blisters, fever or diarrhea.
  - date: 2023-11-21
    by: moreau
    reason: End of chemotherapy
    bp: 122/74
    vitals: { wt: 57.9 }
    labs: { cr: 0.75, hgb: 12.2, ferritin: 66, cea: 1.8 }
    vaccines: [flu]
    resolve: [iron-deficiency]
    stop: { capecitabine: Course completed, ferrous_sulfate: Iron stores restored }
    note: |
      Finished eight cycles, with one pause for hand-foot syndrome.

      Exam: {vitals}. Palms healing.

      Assessment and plan: No evidence of disease. Begin surveillance. Her children should start screening at 40.
  - date: 2025-04-22
    by: moreau
    reason: Cancer surveillance
    bp: 126/76
    vitals: { wt: 60.3 }
    labs: { cr: 0.77, hgb: 12.9, cea: 1.9, alt: 20 }
    imaging:
      title: CT of chest, abdomen and pelvis
      findings: Unremarkable colorectal anastomosis. No enlarged nodes. No liver or lung lesion.
      impression: No recurrent or metastatic disease.
    note: |
      Working full time, with normal bowels.

      Exam: {vitals}.

      Assessment and plan: Two years without recurrence, CEA {cea}. She missed the one-year colonoscopy and is overdue for a mammogram; both requested.
