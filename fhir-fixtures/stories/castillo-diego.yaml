# Type 1 diabetes: ketoacidosis twice in a month, from rationing insulin.
patient:
  given: Diego
  family: Castillo
  sex: male
  born: 2000-03-09
  race: white
  hispanic: true
  language: en
  street: 41 Foundry Street
  phone: 413-555-0150
  doctor: okafor
  contact: { given: Elena, family: Castillo, relation: mother, phone: 413-555-0151 }
usual: { glucose: 168, hgb: 15.1 }
events:
  - date: 2022-03-15
    by: okafor
    reason: New patient with diabetes
    bp: 118/72
    vitals: { hr: 74, wt: 71.0, ht: 176 }
    smoking: never
    labs: { cr: 0.84, a1c: 8.4, ldl: 96 }
    diagnose: [t1dm since 2012]
    allergies: [amoxicillin moderate hives]
    vaccines: [tdap]
    start: [insulin_glargine 22 nightly for t1dm, insulin_lispro tid for t1dm]
    note: |
      {age}-year-old line cook, on insulin since age 12, moving on from his pediatrician. Often skips the lunch dose at work. No severe lows.

      Exam: {vitals}. Feet and injection sites normal.

      Assessment and plan: Type 1 diabetes, HbA1c {a1c}%. Continue glargine and lispro, and keep a pen at work. Needs an eye exam.
  - date: 2022-11-08
    by: okafor
    reason: Diabetes follow-up
    bp: 116/74
    vitals: { hr: 78, wt: 69.2 }
    labs: { cr: 0.86, a1c: 9.3, uacr: 12 }
    vaccines: [flu]
    note: |
      Changing jobs and will be uninsured for a while. Has not had the eye exam.

      Exam: {vitals}.

      Assessment and plan: HbA1c {a1c}%, up from {a1c.previous}%. Reviewed sick-day rules and gave him the assistance forms.
  - date: 2023-02-05
    kind: message
    by: okafor
    reason: Vomiting and high sugar
    message: |
      been throwing up since last night and my meter just says HI. kind of hard to catch my breath. i ran out of the night insulin thursday. can i just sleep it off
    reply: |
      No, this could be ketoacidosis, which is life-threatening. Call 911 now and do not drive yourself. We are also phoning you.
  - date: 2023-02-06
    kind: admission
    by: brandt
    reason: Vomiting and rapid breathing
    bp: 98/58
    vitals: { hr: 126, rr: 32, temp: 36.6, wt: 65.1, qt: 310 }
    labs: { glucose: 642, na: 129, k: 6.4, co2: 7, cl: 93, cr: 1.72, bun: 38, alb: 4.6, wbc: 15.2, a1c: 11.6 }
    diagnose: [dka, aki, hyperkalemia]
    stop: { insulin_lispro: Insulin infusion }
    procedures: { central-line: Right internal jugular catheter placed. }
    procedureNote: |
      No peripheral access after four attempts. With consent, sterile drapes and lidocaine, a triple-lumen catheter was passed into the right internal jugular vein under ultrasound on the first pass, and secured at 15 cm. All ports drew blood. No complications.
    imaging:
      title: Portable chest X-ray
      findings: Right jugular catheter ends in the lower superior vena cava. Lungs clear. No pneumothorax or effusion. Normal heart size.
      impression: Catheter in good position. No pneumonia or pneumothorax.
    note: |
      Two days of vomiting and thirst after running out of glargine. He stayed home last night, fearing the bill, and his mother found him drowsy this morning. No fever or cough.

      Exam: {vitals}. Dry, with deep breathing and a fruity odor.

      Data: glucose {glucose}, bicarbonate {co2}, potassium {k}, creatinine {cr}. Large ketones. Peaked T waves.

      Assessment and plan: Severe diabetic ketoacidosis from missed insulin, with hyperkalemia and prerenal kidney injury. ICU, IV calcium, fluids and insulin at 7 units an hour. Chemistry every two hours; add potassium once under 5.
  - date: 2023-02-07
    kind: ward
    by: brandt
    labs: { glucose: 188, na: 137, k: 3.6, co2: 19, cr: 1.04 }
    note: |
      Awake and hungry. The gap has closed and potassium is {k}. Overlap the infusion with glargine for two hours.
  - date: 2023-02-09
    kind: discharge
    by: brandt
    labs: { glucose: 172, k: 4.0, cr: 0.85 }
    pending: { tsh: 2.1 }
    resolve: [dka, aki, hyperkalemia]
    start: [insulin_lispro 7 tid for t1dm]
    note: |
      Diagnoses: diabetic ketoacidosis, acute kidney injury, hyperkalemia.

      Hospital course: Acidosis cleared in a day on fluids and IV insulin. Creatinine fell from {cr.peak} to {cr}. No infection was found. He leaves with two weeks of pens; his insurance application is undecided.

      Follow-up: {dr.okafor} within two weeks. TSH is pending.
  - date: 2023-02-28
    kind: admission
    by: brandt
    reason: Abdominal pain and vomiting
    bp: 108/66
    vitals: { hr: 112, rr: 26, temp: 36.8, wt: 66.4 }
    labs: { glucose: 438, na: 132, k: 5.3, co2: 13, cl: 97, cr: 1.18, lipase: 41 }
    diagnose: [dka]
    reported: [insulin_glargine qod]
    note: |
      One day of vomiting and diffuse pain. He could not pay for the refill and has taken glargine every other night. Missed his clinic visit.

      Exam: {vitals}. Abdomen soft.

      Assessment and plan: Recurrent ketoacidosis from rationing, glucose {glucose} and bicarbonate {co2}. Fluids and insulin at 6 units an hour, with mealtime doses held. Social work today.
  - date: 2023-03-03
    kind: discharge
    by: brandt
    labs: { glucose: 154, k: 4.1, cr: 0.83 }
    resolve: [dka]
    referral:
      to: Endocrinology
      reason: Recurrent ketoacidosis
      letter: Please see this young man with type 1 diabetes and two admissions for ketoacidosis in a month, both from rationing insulin. HbA1c is {a1c}%. He is now insured and takes glargine and lispro. Would you advise on dosing and a glucose sensor?
    note: |
      Diagnosis: recurrent diabetic ketoacidosis.

      Hospital course: The gap closed in 14 hours. Medicaid was approved, and a 90-day supply of both insulins was brought to the bedside.

      Follow-up: {dr.weiss} this month.
  - date: 2023-03-28
    by: weiss
    reason: Diabetes consultation
    bp: 114/70
    vitals: { hr: 76, wt: 68.8, phq9: 6 }
    start: [insulin_glargine 24 nightly for t1dm]
    plan:
      - Wear a continuous glucose sensor
      - Check ketones when ill or above 250 mg/dL
      - Never skip basal insulin
      - Dilated eye exam
      - HbA1c every three months
    note: |
      No missed doses since discharge. Fasting readings 160 to 190.

      Exam: {vitals}.

      Assessment and plan: Type 1 diabetes with restored access to insulin. Raise glargine to 24 units and start a sensor.
  - date: 2023-10-17
    by: weiss
    reason: Diabetes follow-up
    bp: 118/72
    vitals: { hr: 70, wt: 72.3 }
    labs: { cr: 0.85, glucose: 141, a1c: 7.8, uacr: 14 }
    vaccines: [flu]
    note: |
      In range 61% of the time, with rare lows after soccer.

      Exam: {vitals}. Monofilament normal.

      Assessment and plan: HbA1c {a1c}%, much improved. Snack before sport. Same doses.
  - date: 2024-05-14
    kind: message
    by: weiss
    reason: Travel letter
    message: |
      flying to see family next month. can i get a letter for airport security for my pens and sensor? sugars have been good
    reply: |
      Yes, the letter is in your portal. Keep both insulins in your carry-on and pack twice what you need, with ketone strips and glucose tablets. Have a good trip.
  - date: 2025-01-21
    by: okafor
    reason: Annual visit
    bp: 120/74
    vitals: { hr: 68, wt: 73.5 }
    labs: { cr: 0.88, glucose: 133, a1c: 7.3, ldl: 101 }
    note: |
      Feels well, with no ketosis for nearly two years. Still no eye exam.

      Exam: {vitals}.

      Assessment and plan: HbA1c {a1c}%. Continue both insulins. Booked retinal photographs. Declines vaccines today.
