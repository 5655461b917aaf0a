# Type 2 diabetes with kidney disease that advances from stage 3a to stage 4.
patient:
  given: Rosa
  family: Alvarez
  sex: female
  born: 1958-03-14
  race: white
  hispanic: true
  language: es
  street: 18 Linden Street
  phone: 413-555-0110
  doctor: okafor
  contact: { given: Marisol, family: Reyes, relation: daughter, phone: 413-555-0111 }
usual: { k: 4.6, co2: 24, hdl: 44, tg: 175 }
events:
  - date: 2020-10-13
    by: okafor
    reason: New patient with diabetes
    bp: 152/88
    vitals: { hr: 78, wt: 84.2, ht: 158 }
    smoking: never
    labs: { cr: 1.02, k: 4.2, glucose: 192, a1c: 8.9, uacr: 148, ldl: 138, hgb: 12.9 }
    diagnose: [t2dm since 2009, htn since 2012, hld since 2015]
    allergies: [penicillin moderate hives]
    start:
      [
        metformin-1000 bid for t2dm,
        glipizide-5 daily for t2dm,
        lisinopril-10 daily for htn,
        atorvastatin-40 nightly for hld,
      ]
    vaccines: [flu]
    procedures: { foot-exam: Pulses and monofilament sensation intact in both feet. }
    note: |
      Mrs. {family} is a {age}-year-old school cook establishing care at {site}, seen with a Spanish interpreter. She has had diabetes for 11 years and takes metformin only, having run out of her other pills in the spring. Thirsty, up twice a night to urinate. No chest pain or numbness. Penicillin gave her hives.

      Exam: {vitals}. Heart and lungs normal, no edema. Foot pulses and sensation intact.

      Assessment and plan:
      1. Type 2 diabetes, HbA1c {a1c}%. Continue metformin, add glipizide. Refer for diabetes education and an eye exam.
      2. Hypertension with albuminuria (UACR {uacr} mg/g, creatinine {cr}). Start lisinopril and repeat the urine test.
      3. LDL {ldl}. Start atorvastatin.
  - date: 2021-02-09
    by: okafor
    reason: Diabetes follow-up
    bp: 140/84
    vitals: { hr: 76, wt: 85.1 }
    labs: { cr: 1.12, glucose: 151, a1c: 7.8, uacr: 126, ldl: 74 }
    diagnose: [dkd]
    start: [lisinopril-20 daily for htn]
    vaccines: [ppsv23]
    note: |
      Feels better and sleeps through the night. Takes all four medicines; no low sugars, cough or muscle aches. The optometrist saw mild background retinopathy.

      Exam: {vitals}. No edema.

      Assessment and plan:
      1. Diabetes improving, HbA1c {a1c}% from {a1c.previous}%. No change today.
      2. Albuminuria persists (UACR {uacr}), which with her retinopathy fits diabetic kidney disease. Creatinine {cr} from {cr.previous} is an acceptable rise on an ACE inhibitor; potassium {k}. Increase lisinopril to 20 mg. Avoid NSAIDs.
      3. LDL down to {ldl} on the statin.
  - date: 2021-10-19
    by: okafor
    reason: Diabetes follow-up
    bp: 134/80
    vitals: { hr: 74, wt: 86.4 }
    labs: { cr: 1.21, glucose: 168, a1c: 8.2, uacr: 215 }
    diagnose: [ckd3a]
    start: [empagliflozin-10 daily for dkd]
    vaccines: [flu]
    plan:
      - Take empagliflozin 10 mg each morning
      - Pause empagliflozin, metformin and lisinopril when unable to keep fluids down
      - Avoid ibuprofen and other NSAIDs
      - See the dietitian about snacking at work
      - Repeat creatinine, urine albumin and HbA1c in six months
    note: |
      Here with her daughter {contact.given}. Back at work and snacking through her shifts. Fasting sugars 150 to 180 at home. No urinary or genital infections.

      Exam: {vitals}. Lungs clear, no edema.

      Assessment and plan:
      1. CKD stage 3a: eGFR {egfr}, under 60 for more than three months, and UACR up to {uacr}. Start empagliflozin. Explained the small early dip in eGFR, and to pause it, metformin and lisinopril if she cannot keep fluids down.
      2. HbA1c {a1c}%, above her goal of 7.5%. Empagliflozin should help; dietitian visit arranged.
  - date: 2022-05-10
    by: okafor
    reason: Diabetes and kidney follow-up
    bp: 128/76
    vitals: { hr: 72, wt: 83.5 }
    labs: { cr: 1.29, glucose: 139, a1c: 7.4, uacr: 162, ldl: 69, hgb: 12.6 }
    procedures: { foot-exam: No ulcers. Sensation intact. }
    note: |
      No complaints. Walks 30 minutes most evenings and has lost about 3 kg. Tolerates empagliflozin. No hypoglycemia.

      Exam: {vitals}. Feet intact.

      Assessment and plan: Diabetes is at goal with HbA1c {a1c}%. Creatinine {cr} (eGFR {egfr}) reflects the expected dip, and UACR has fallen from {uacr.previous} to {uacr}. Blood pressure and LDL ({ldl}) are controlled. Continue everything; reduce metformin if eGFR stays below 45.
  - date: 2023-01-16
    kind: admission
    by: brandt
    reason: Vomiting, diarrhea and weakness
    bp: 94/56
    vitals: { hr: 108, temp: 37.7, rr: 18, spo2: 97, wt: 80.6 }
    labs:
      {
        cr: 3.14,
        bun: 68,
        k: 5.9,
        na: 134,
        co2: 18,
        cl: 103,
        glucose: 176,
        lactate: 1.9,
        hgb: 13.1,
        wbc: 10.4,
      }
    diagnose: [aki, hyperkalemia, gastroenteritis since 2023-01-12]
    stop:
      metformin: Acute kidney injury
      lisinopril: Acute kidney injury with hyperkalemia
      empagliflozin: Volume depletion
      glipizide: Risk of hypoglycemia with poor intake
    start: [insulin_glargine 10 nightly for t2dm]
    procedures:
      ecg: Sinus tachycardia. No peaked T waves or QRS widening.
      renal-us: Kidneys of normal size with mildly echogenic cortex. No hydronephrosis.
    reported:
      [
        metformin-1000 bid,
        glipizide-5 daily,
        lisinopril-20 daily,
        empagliflozin-10 daily,
        atorvastatin-40 nightly,
      ]
    imaging:
      title: Ultrasound of kidneys
      findings: |
        The right kidney measures 10.4 cm and the left 10.7 cm. The cortex is of normal thickness and slightly brighter than the liver on both sides. The collecting systems are not dilated. No stone, cyst or mass is seen. The bladder holds about 40 mL.
      impression: Kidneys of normal size with mildly echogenic cortex. No hydronephrosis.
    note: |
      {age}-year-old woman with type 2 diabetes and CKD 3a, brought in by her daughter after four days of vomiting and watery diarrhea. Two grandchildren had the same illness. She kept taking all her pills, and took ibuprofen for cramps. Little urine since yesterday. No blood in the stool.

      Exam: {vitals}. Alert, dry mouth, flat neck veins. Abdomen soft.

      Data: creatinine {cr} (last {cr.previous}), BUN {bun}, potassium {k}, bicarbonate {co2}, lactate {lactate}. Ketones negative at the bedside. No hyperkalemic ECG changes; no obstruction on ultrasound.

      Assessment and plan: Acute kidney injury from volume depletion, made worse by lisinopril, empagliflozin and an NSAID. IV fluids, telemetry, repeat potassium. Stop lisinopril and all oral diabetes drugs; cover with basal insulin.
  - date: 2023-01-18
    kind: ward
    by: brandt
    bp: 122/70
    labs: { cr: 2.36, bun: 49, k: 4.9, co2: 21, glucose: 158 }
  - date: 2023-01-20
    kind: discharge
    by: brandt
    bp: 138/78
    vitals: { hr: 78, wt: 82.8 }
    labs: { cr: 1.78, k: 4.5, co2: 23, glucose: 164 }
    resolve: [hyperkalemia, gastroenteritis]
    start: [insulin_glargine 14 nightly for t2dm, amlodipine-5 daily for htn]
    referral:
      to: raman
      reason: Incomplete recovery from acute kidney injury on CKD 3a
      letter: |
        Dear {dr.raman},

        Please see {name}, {age}, who has type 2 diabetes with albuminuria and CKD 3a. She was admitted with acute kidney injury after gastroenteritis and ibuprofen. Creatinine peaked at {cr.peak} and is {cr} today, against a baseline of about 1.3. Potassium fell from {k.admission} to {k} without dialysis. Ultrasound showed no obstruction.

        Metformin, glipizide, lisinopril and empagliflozin are stopped. She goes home on insulin glargine, amlodipine and atorvastatin. Penicillin gives her hives.

        Please follow her recovery and advise when to restart empagliflozin. She needs a Spanish interpreter.
    note: |
      Diagnoses: acute kidney injury on CKD 3a, hyperkalemia, presumed viral gastroenteritis.

      Hospital course: Admitted dehydrated with creatinine {cr.admission} and potassium {k.admission}. Ultrasound showed no obstruction. With IV fluids her urine output recovered and potassium came down without dialysis. The diarrhea stopped on the second day. Creatinine is {cr} today, still above her baseline of about 1.3, and potassium is {k}. She learned to use an insulin pen, with {contact} present.

      Changes: metformin, glipizide, empagliflozin and lisinopril are stopped until review. Insulin glargine and amlodipine are new. No NSAIDs.

      Follow-up: {dr.okafor} in two to three weeks with a metabolic panel. Nephrology referral placed. Questions to {site.phone}.
  - date: 2023-01-27
    kind: message
    by: okafor
    message: |
      This is {contact.given}, writing for my mom. Her morning sugars are 170 to 190 with the insulin pen. She still has a full bottle of metformin. Can she start it again? Also her back is sore from the hospital bed, is Advil ok?
    reply: |
      Please do not restart metformin: her kidneys are still recovering, and creatinine was {cr} when she left the hospital. No Advil or other ibuprofen either, as it can injure them again. Acetaminophen 500 mg up to three times a day is safe. Keep the insulin at 14 units and bring her sugar log to the visit, when we will check her blood and adjust the dose. Call the same day for a sugar under 70 or over 300, vomiting, or much less urine.
  - date: 2023-02-07
    by: okafor
    reason: Follow-up after hospital stay
    bp: 144/84
    vitals: { hr: 76, wt: 83.0 }
    labs: { cr: 1.55, k: 4.5, glucose: 181 }
    resolve: [aki]
    start: [lisinopril-10 daily for dkd, insulin_glargine 18 nightly for t2dm]
    note: |
      Eating normally and back at work since her admission for kidney injury. Gives her own insulin. Fasting sugars 160 to 190, no lows.

      Exam: {vitals}. Well hydrated, no edema.

      Assessment and plan:
      1. Creatinine {cr}, from {cr.previous} at discharge; this may be her new baseline. Potassium {k}. Restart lisinopril at 10 mg. Sick-day rules given again, in writing and in Spanish.
      2. Diabetes: increase glargine to 18 units. Stay off metformin and glipizide. {dr.raman} will advise on empagliflozin.
  - date: 2023-05-16
    by: raman
    reason: Nephrology consultation
    bp: 138/80
    vitals: { hr: 72, wt: 84.9 }
    labs: { cr: 1.58, glucose: 174, a1c: 8.3, uacr: 438, hgb: 11.9, phos: 3.9, pth: 72 }
    diagnose: [ckd3b]
    start: [empagliflozin-10 daily for dkd, lisinopril-20 daily for dkd]
    reported: [lisinopril-10 daily, amlodipine-5 daily, insulin_glargine 14 nightly, atorvastatin-40 nightly]
    note: |
      Thank you, {dr.okafor}, for referring {name}, who has long-standing diabetes and incomplete recovery from acute kidney injury in January. No hematuria, stones, rash or family history of kidney disease. She takes no NSAIDs now.

      Exam: {vitals}. Trace ankle edema.

      Labs of {cr.date}: creatinine {cr}, eGFR {egfr}, potassium {k}, UACR {uacr}, hemoglobin {hgb}, PTH {pth}.

      Impression: CKD G3b A3 from diabetes; biopsy is not needed. Restart empagliflozin and return lisinopril to 20 mg. Limit sodium to 2 g a day. HbA1c is {a1c}%; a GLP-1 agonist would be a good next step.
  - date: 2023-11-07
    by: okafor
    reason: Diabetes follow-up
    bp: 130/76
    vitals: { hr: 74, wt: 85.6 }
    labs: { cr: 1.69, k: 4.8, glucose: 166, a1c: 8.1, ldl: 72 }
    start: [semaglutide weekly for t2dm]
    vaccines: [flu-high-dose, pcv20]
    note: |
      Retired in June and is less active. Evening sugars are often over 200. No lows. No history of pancreatitis or thyroid cancer in her or her family; retinopathy was stable at her last eye exam.

      Exam: {vitals}. Trace edema.

      Assessment and plan:
      1. HbA1c {a1c}% on basal insulin. Add semaglutide, 0.25 mg weekly for the first four weeks and then 0.5 mg. Call {site.phone} if vomiting, or if sugars fall below 80.
      2. CKD 3b, eGFR {egfr}, potassium {k}. Continue lisinopril and empagliflozin.
  - date: 2024-04-22
    kind: message
    by: okafor
    message: |
      Two mornings this week I woke up sweaty and shaky and my sugar was 64 and 67. Juice fixed it. I eat less since the weekly shot. Is this bad?
    reply: |
      Those were low sugars, and juice was the right treatment. You probably need less insulin now that you eat less on semaglutide. Have a bedtime snack, check your sugar every morning, and call us today at {site.phone} so that we can go over the dose with an interpreter. If you become confused or cannot swallow, your family should call 911.
  - date: 2024-05-14
    by: raman
    reason: Kidney follow-up
    bp: 128/74
    vitals: { hr: 78, wt: 80.9 }
    labs: { cr: 1.77, k: 4.9, co2: 22, glucose: 118, a1c: 7.0, uacr: 352, hgb: 10.8, mcv: 83, ferritin: 42 }
    diagnose: [ckd-anemia]
    start: [ferrous_sulfate-325 qod for ckd-anemia, insulin_glargine 14 nightly for t2dm]
    note: |
      Has lost nearly 5 kg on semaglutide. More tired on stairs. Two morning sugars in the 60s last month. No melena or other bleeding.

      Exam: {vitals}. Pale conjunctivae, no edema.

      Impression and plan:
      1. CKD 3b with slow decline: eGFR {egfr} from {egfr.previous}. UACR better at {uacr}.
      2. Anemia, hemoglobin {hgb} with ferritin {ferritin}, low for CKD. Start oral iron on alternate days. She is due for colonoscopy and agrees to it.
      3. HbA1c {a1c}% with lows. Reduce glargine to 14 units.
  - date: 2024-11-12
    by: okafor
    reason: Diabetes and kidney follow-up
    bp: 132/76
    vitals: { hr: 76, wt: 79.4 }
    labs: { cr: 1.94, k: 5.6, co2: 21, glucose: 124, a1c: 7.1, hgb: 11.2, ferritin: 96, ldl: 66 }
    diagnose: [hyperkalemia]
    start: [lisinopril-10 daily for dkd, furosemide-20 daily for htn]
    vaccines: [flu-high-dose]
    note: |
      Energy is better on iron, and she reports a normal colonoscopy elsewhere in July. No further lows. She has been cooking with a salt substitute and drinks orange juice daily. No palpitations or weakness.

      Exam: {vitals}. Regular rhythm, 1+ ankle edema.

      Assessment and plan:
      1. Potassium {k}, not hemolyzed, with creatinine {cr}. Stop the salt substitute and juice. After speaking with {dr.raman}: halve lisinopril, add furosemide, and recheck in a week.
      2. Diabetes at goal, HbA1c {a1c}%.
      3. Hemoglobin {hgb}, ferritin {ferritin}. Continue iron.
  - date: 2024-11-21
    kind: call
    by: okafor
    reason: Potassium result
    labs: { cr: 1.99, k: 4.9, co2: 22, glucose: 131 }
    resolve: [hyperkalemia]
    note: |
      Reached her daughter, {contact}, at {contact.phone}, with {given}'s permission. Potassium is {k}, down from {k.previous}; creatinine {cr}. No dizziness, and the ankle swelling has gone. Continue the same doses and diet.
  - date: 2025-04-15
    by: raman
    reason: Kidney follow-up
    bp: 134/78
    vitals: { hr: 74, wt: 78.8 }
    labs: { cr: 2.16, k: 5.0, co2: 18, glucose: 127, uacr: 510, hgb: 10.9, phos: 4.4, pth: 118 }
    diagnose: [ckd4, acidosis]
    start: [sodium_bicarbonate-650 bid for acidosis]
    note: |
      Appetite is fair. No nausea, itch or breathlessness. She is frightened of dialysis, which a neighbor had.

      Exam: {vitals}. Lungs clear, no edema or asterixis.

      Impression and plan:
      1. Now CKD stage 4: eGFR {egfr}, below 30 since November, with UACR {uacr}. Continue lisinopril and empagliflozin. Referred to the kidney options class, in Spanish. Spare the veins of the left arm.
      2. Metabolic acidosis, bicarbonate {co2}. Start sodium bicarbonate.
      3. Potassium {k}, phosphate {phos}, PTH {pth}, hemoglobin {hgb}: monitor.
  - date: 2025-10-14
    by: okafor
    reason: Diabetes and kidney follow-up
    bp: 130/74
    vitals: { hr: 72, wt: 78.1 }
    labs: { cr: 2.34, k: 4.8, co2: 22, glucose: 121, a1c: 6.9, hgb: 10.6, ldl: 64 }
    vaccines: [flu-high-dose]
    procedures: { foot-exam: No ulcers. Reduced monofilament sensation at both great toes. }
    note: |
      Mrs. {family} went to the options class with {contact.given} and would choose peritoneal dialysis if it comes to that. Some tingling in her toes at night. No lows or nausea.

      Exam: {vitals}. Reduced sensation at both great toes; skin intact.

      Assessment and plan:
      1. CKD 4, creatinine {cr}, eGFR {egfr}. Bicarbonate corrected to {co2}. Transplant referral when eGFR reaches 20.
      2. HbA1c {a1c}%, which may read low with anemia. Same doses.
      3. Possible early neuropathy. Daily foot checks, podiatry, and B12 with the next labs.
      4. Hemoglobin {hgb}. Tell nephrology if it falls below 10.
