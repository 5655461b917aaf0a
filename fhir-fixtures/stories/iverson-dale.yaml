# Alcoholic cirrhosis: severe hyponatremia, then peritonitis, kidney failure and death in hospital.
patient:
  given: Dale
  family: Iverson
  sex: male
  born: 1966-06-27
  race: white
  language: en
  street: 5 Gravel Pit Road
  phone: 413-555-0162
  doctor: lindqvist
  contact: { given: Kurt, family: Iverson, relation: brother, phone: 413-555-0163 }
usual: { hgb: 11.4, plt: 88, mcv: 103, na: 133, alb: 2.9, ast: 84, alt: 40, alp: 148, ca: 8.3 }
events:
  - date: 2022-03-22
    by: lindqvist
    reason: Abnormal liver tests
    bp: 132/80
    vitals: { hr: 84, wt: 86.0, ht: 178 }
    smoking: daily
    labs: { cr: 0.82, na: 137, ast: 112, alt: 54, bili: 1.5, alb: 3.5, plt: 118, hgb: 13.1, inr: 1.2 }
    allergies: [codeine mild nausea]
    vaccines: [hep-a]
    diagnose: [tobacco]
    imaging:
      title: Ultrasound of abdomen
      findings: Coarse, nodular liver without a focal lesion. Patent portal vein. Spleen 14.5 cm. No ascites or gallstones.
      impression: Cirrhosis with splenomegaly. No liver mass.
    referral:
      to: Hepatology
      reason: Suspected cirrhosis
      letter: Please see this {age}-year-old house painter, who has had eight drinks a day for 25 years. AST is {ast}, ALT {alt} and platelets {plt}, and ultrasound shows a nodular liver. Viral hepatitis tests are negative. He has had no bleeding or confusion. Please advise on staging and screening for varices.
    note: |
      Found on an insurance exam. Eight drinks a day.

      Exam: {vitals}. Spider nevi and a firm liver edge.

      Assessment and plan: Probable cirrhosis from alcohol. Advised supervised withdrawal. Refer to hepatology.
  - date: 2022-05-17
    by: tanaka
    reason: Liver consultation
    bp: 128/76
    vitals: { hr: 82 }
    diagnose: [cirrhosis, varices]
    start: [carvedilol-6.25 daily for varices]
    procedures: { egd: Medium esophageal varices without red signs. }
    procedureNote: |
      With consent and propofol sedation, the endoscope was passed to the second part of the duodenum. Two columns of medium varices in the lower esophagus had no red signs. Mild portal gastropathy; no gastric varices. No bands placed and no complications.
    plan:
      - No alcohol
      - Attend addiction counseling
      - Liver ultrasound and AFP every six months
      - Avoid NSAIDs
      - Under 2 g of sodium a day
    note: |
      Down to three beers a day.

      Exam: {vitals}. No asterixis.

      Assessment and plan: Compensated cirrhosis with varices. Start carvedilol. Abstinence is what matters most.
  - date: 2023-02-21
    by: tanaka
    reason: Cirrhosis follow-up
    bp: 120/72
    vitals: { hr: 66, wt: 84.2 }
    labs: { cr: 0.86, na: 136, bili: 1.4, alb: 3.5, ast: 52, plt: 109, hgb: 12.8, inr: 1.3, afp: 4.6 }
    vaccines: [pcv20]
    note: |
      Sober for five months.

      Exam: {vitals}. No ascites.

      Assessment and plan: Stable, with bilirubin {bili} and INR {inr}. Continue carvedilol and counseling.
  - date: 2024-04-09
    by: tanaka
    reason: Abdominal swelling
    bp: 112/68
    vitals: { hr: 70, wt: 93.4 }
    labs: { cr: 1.02, na: 132, bili: 3.2, plt: 84, inr: 1.6, afp: 5.8 }
    diagnose: [ascites]
    start: [spironolactone-100 daily for ascites, furosemide-40 daily for ascites]
    note: |
      Drinking again since his divorce, and missed two scans.

      Exam: {vitals}. Shifting dullness and ankle edema.

      Assessment and plan: Decompensated with ascites, bilirubin {bili}. Start diuretics. Declines residential treatment.
  - date: 2024-08-13
    by: tanaka
    reason: Ascites follow-up
    bp: 104/62
    vitals: { hr: 68, wt: 91.0 }
    labs: { cr: 1.24, na: 129, k: 5.0, bili: 3.9, alb: 2.7, inr: 1.7 }
    reported: [naproxen-500 prn]
    note: |
      Still drinks most days. Naproxen for his back.

      Exam: {vitals}. Moderate ascites, wasted arms.

      Assessment and plan: Sodium {na} leaves no room for more diuretic. Stop naproxen. Transplant assessment needs him in alcohol treatment.
  - date: 2024-10-02
    kind: message
    by: tanaka
    reason: Refill
    message: |
      need more of the water pills, been doubling up because my belly is so tight. also real foggy and sleeping all day, brother says i put the phone in the fridge
    reply: |
      Take no more water pills. The fogginess may be from low sodium or your liver and is an emergency. Have Kurt bring you to the hospital now. Do not drive.
  - date: 2024-10-03
    kind: admission
    by: brandt
    reason: Confusion and abdominal distension
    bp: 96/58
    vitals: { hr: 72, temp: 36.5, wt: 96.8 }
    labs: { na: 117, k: 6.3, co2: 19, cr: 1.96, bun: 48, bili: 5.6, alb: 2.4, ca: 7.8, inr: 2.0, plt: 71 }
    diagnose: [hyponatremia, hyperkalemia, aki, encephalopathy]
    start: [lactulose tid for encephalopathy]
    stop:
      { spironolactone: Hyperkalemia, furosemide: Hyponatremia, carvedilol: Hypotension and kidney injury }
    procedures: { paracentesis: 5 L of clear fluid with 60 neutrophils per microliter. }
    procedureNote: |
      His brother consented. After ultrasound marking and lidocaine, a catheter was placed in the left lower quadrant and 5 L of straw-colored fluid drained. Sent for cell count and culture. Albumin 40 g given. No leak or bleeding.
    note: |
      Brought by his brother after a week of confusion. Had doubled his diuretics. No melena.

      Exam: {vitals}. Jaundice, asterixis and tense ascites.

      Data: sodium {na}, potassium {k}, creatinine {cr}.

      Assessment and plan: Diuretic-induced hyponatremia, hyperkalemia and kidney injury, with hepatic encephalopathy. Calcium, insulin with dextrose, albumin and lactulose. Restrict fluid; raise sodium by no more than 6 a day.
  - date: 2024-10-07
    kind: ward
    by: tanaka
    labs: { na: 126, k: 4.9, cr: 1.52, bili: 5.1, inr: 1.9 }
    note: |
      Oriented, with sodium {na}. Fluid culture is negative. Keep diuretics off. He now accepts alcohol treatment.
  - date: 2024-10-13
    kind: discharge
    by: brandt
    bp: 102/60
    vitals: { wt: 90.6 }
    labs: { na: 130, k: 4.6, cr: 1.34, bili: 4.8, alb: 3.0, inr: 1.9 }
    pending: { afp: 7.2 }
    resolve: [hyperkalemia, aki]
    start: [lactulose tid for encephalopathy, rifaximin-550 bid for encephalopathy]
    note: |
      Diagnoses: hyponatremia, hyperkalemia, acute kidney injury and encephalopathy in decompensated cirrhosis.

      Hospital course: Sodium rose slowly from {na.lowest} to {na} with albumin and withdrawal of diuretics. Five liters of uninfected ascites were drained. His mind cleared on lactulose.

      Follow-up: weekly paracentesis, and {dr.tanaka} for transplant assessment. AFP is pending.
  - date: 2024-10-30
    kind: admission
    by: brandt
    reason: Fever and abdominal pain
    bp: 84/48
    vitals: { hr: 112, temp: 38.5, rr: 24 }
    labs:
      {
        na: 125,
        k: 5.6,
        co2: 15,
        cr: 3.42,
        bun: 78,
        bili: 11.4,
        alb: 2.3,
        inr: 2.7,
        wbc: 16.8,
        plt: 52,
        lactate: 4.6,
        una: 8,
        ucr: 96,
      }
    diagnose: [sbp, hepatorenal]
    start: [ceftriaxone 2 daily for sbp]
    procedures: { paracentesis: Cloudy fluid with 2400 neutrophils per microliter. }
    procedureNote: |
      His brother consented. Under ultrasound and lidocaine, 60 mL of cloudy fluid was drawn from the left lower quadrant for cell count and culture, before antibiotics. No more was drained because of his low pressure. No bleeding.
    note: |
      Two days of pain and fever, with little urine. No alcohol since discharge.

      Exam: {vitals}. Drowsy and diffusely tender.

      Assessment and plan: Spontaneous bacterial peritonitis with shock and likely hepatorenal syndrome, creatinine {cr}. ICU, ceftriaxone, albumin and norepinephrine. Calling the transplant center.
  - date: 2024-11-03
    kind: ward
    by: tanaka
    bp: 80/44
    labs: { cr: 5.10, k: 6.1, na: 124, co2: 13, bili: 19.8, alb: 3.0, inr: 3.6 }
    stop: { ceftriaxone: Comfort care }
    start: [morphine prn for sbp]
    note: |
      Anuric and unresponsive on two vasopressors. Too unstable for transplant. His brother, as proxy, declines dialysis and asks for comfort care.
  - date: 2024-11-04
    kind: death
    by: brandt
    note: |
      Diagnoses: spontaneous bacterial peritonitis, hepatorenal syndrome, alcoholic cirrhosis.

      Hospital course: Liver and kidney failure progressed despite antibiotics, albumin and vasopressors. He was not a transplant candidate. He died on comfort care with his brother at the bedside.
