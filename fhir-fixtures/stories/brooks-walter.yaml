# Atrial fibrillation, then heart failure whose ejection fraction improves on treatment.
patient:
  given: Walter
  family: Brooks
  sex: male
  born: 1949-08-02
  race: black
  language: en
  street: 77 Foundry Lane
  phone: 413-555-0112
  doctor: lindqvist
  contact: { given: Loretta, family: Brooks, relation: wife, phone: 413-555-0113 }
events:
  - date: 2021-01-12
    by: lindqvist
    reason: Blood pressure review
    bp: 146/86
    vitals: { hr: 74, wt: 94.0, ht: 180 }
    smoking: former
    labs: { cr: 1.08, ldl: 84, hgb: 14.4 }
    diagnose: [htn since 2001, hld since 2010]
    allergies: [none]
    start: [lisinopril-20 daily for htn, amlodipine-5 daily for htn, atorvastatin-20 nightly for hld]
    vaccines: [ppsv23]
    note: |
      Mr. {family} is a {age}-year-old retired bus driver transferring his care. He feels well and bowls twice a week. Quit smoking 25 years ago. Home pressures are in the 140s on lisinopril.

      Exam: {vitals}. Regular rhythm, no murmur or edema.

      Assessment and plan: Hypertension above goal; add amlodipine and cut down on canned soup. Creatinine {cr}, potassium {k}. LDL {ldl} on atorvastatin, continue.
  - date: 2021-09-21
    by: lindqvist
    reason: Palpitations
    bp: 132/82
    vitals: { hr: 112, wt: 94.8 }
    labs: { cr: 1.11, tsh: 1.84, hgb: 14.2 }
    diagnose: [af]
    start: [apixaban-5 bid for af, metoprolol_succinate-50 daily for af]
    vaccines: [flu-high-dose]
    procedures: { ecg: Atrial fibrillation with rapid ventricular response. Left ventricular hypertrophy. }
    referral:
      to: feld
      reason: New atrial fibrillation with symptoms
      letter: |
        Dear {dr.feld},

        Please see {name}, {age}, who has hypertension and three weeks of palpitations and fatigue. The ECG shows atrial fibrillation at {hr} with left ventricular hypertrophy. His lungs are clear. TSH is {tsh}, hemoglobin {hgb} and creatinine {cr}.

        CHA2DS2-VASc is 2. Today I started apixaban 5 mg twice daily and metoprolol succinate 50 mg daily. He also takes lisinopril, amlodipine and atorvastatin, and has no known allergies.

        Please arrange an echocardiogram and consider cardioversion.
    note: |
      Three weeks of fluttering in the chest and tiring early. No chest pain, syncope or bleeding history. One or two beers a week.

      Exam: {vitals}. Irregularly irregular, lungs clear. ECG shows atrial fibrillation.

      Assessment and plan: New atrial fibrillation. TSH {tsh} and hemoglobin {hgb} are normal. CHA2DS2-VASc is 2 (age, hypertension), so start apixaban; no aspirin or NSAIDs. Metoprolol for rate. Refer to {dr.feld}.
  - date: 2021-11-16
    by: feld
    reason: Cardiology consultation
    bp: 128/78
    vitals: { hr: 88, wt: 95.1 }
    procedures:
      echo: Ejection fraction 50%. Moderately dilated left atrium. Mild mitral regurgitation.
      cardioversion: Sinus rhythm restored with one 200 J shock.
    note: |
      Still in atrial fibrillation and still tired. He has missed no apixaban in eight weeks, which his wife {contact.given} confirms.

      Exam before the procedure: {vitals}. No signs of congestion. Echo shows EF 50% and a dilated left atrium.

      Cardioverted under sedation to sinus rhythm, without complication. Continue apixaban without interruption, and metoprolol. Recurrence is likely given the atrial size; he does not want ablation.
  - date: 2022-06-14
    by: lindqvist
    reason: Routine follow-up
    bp: 130/80
    vitals: { hr: 92, wt: 96.3 }
    labs: { cr: 1.14, ldl: 79, hgb: 14.0 }
    note: |
      His watch has shown an irregular pulse since April, but he hardly notices it. No breathlessness or bleeding.

      Exam: {vitals}. Irregular rhythm, lungs clear, no edema.

      Assessment and plan: Back in atrial fibrillation, with an acceptable resting rate. He declines another cardioversion. Continue metoprolol and apixaban; creatinine {cr} and hemoglobin {hgb} are stable. Call if short of breath or swollen.
  - date: 2022-11-25
    kind: message
    by: lindqvist
    message: |
      Been more winded the last ten days and since Thanksgiving dinner I cannot lie flat. Shoes will not go on. Scale says I am up 13 pounds. Can you call in a water pill?
    reply: |
      This sounds like fluid building up from your heart, and it is not safe to treat without examining you. Please go to the emergency department today, and have {contact.given} drive. Call 911 if you are breathless at rest, have chest pain or feel faint. Keep taking apixaban and bring your medicine bottles.
  - date: 2022-11-28
    kind: admission
    by: brandt
    reason: Shortness of breath and leg swelling
    bp: 148/92
    vitals: { hr: 124, rr: 24, spo2: 89, temp: 36.7, wt: 103.2 }
    labs: { cr: 1.46, bun: 32, na: 135, glucose: 112, bnp: 1240, troponin: 0.03, hgb: 13.6 }
    diagnose: [acute-hf]
    stop: { amlodipine: Leg edema and room needed for heart failure drugs }
    start: [furosemide-iv bid for acute-hf]
    procedures: { chest-xray: Cardiomegaly with interstitial edema and small bilateral effusions. }
    reported:
      [
        apixaban-5 bid,
        metoprolol_succinate-50 daily,
        lisinopril-20 daily,
        amlodipine-5 daily,
        atorvastatin-20 nightly,
      ]
    imaging:
      title: Plain chest X-ray
      findings: |
        Upright frontal and lateral views. The heart is enlarged, with a cardiothoracic ratio of 0.60. The upper lobe vessels are distended, and there are septal lines at both bases with peribronchial cuffing. Both costophrenic angles are blunted. No focal consolidation or pneumothorax.
      impression: Cardiomegaly with interstitial edema and small bilateral effusions.
    note: |
      {age}-year-old man with atrial fibrillation and hypertension. Two weeks of breathlessness, much worse since Thanksgiving dinner; he has slept in a recliner for three nights. No chest pain or fever. Takes his medicines.

      Exam: {vitals}. Neck veins raised to the jaw, crackles at both bases, 3+ edema. Warm, with an irregular pulse.

      Data: BNP {bnp}, troponin {troponin}, creatinine {cr} (last {cr.previous}). Pulmonary edema on chest film.

      Assessment and plan: Acute heart failure with rapid atrial fibrillation. Oxygen, IV furosemide, daily weights and an echo. Stop amlodipine. Continue apixaban and metoprolol; avoid diltiazem until the EF is known.
  - date: 2022-11-30
    kind: ward
    by: feld
    vitals: { hr: 98, wt: 98.9 }
    labs: { cr: 1.38, k: 3.6 }
    diagnose: [hfref]
    procedures: { echo: Ejection fraction 30% with global hypokinesis. Severely dilated left atrium. }
    imaging:
      title: Echocardiography
      findings: |
        The rhythm is atrial fibrillation. The left ventricle is mildly dilated at 5.9 cm, with a wall thickness of 1.2 cm. All segments contract poorly, and the biplane ejection fraction is 30%. No thrombus. The left atrial volume index is 54 mL/m2. The right ventricle is of normal size. The aortic valve opens well. No pericardial effusion.
      impression: Ejection fraction 30% with global hypokinesis. Severely dilated left atrium.
  - date: 2022-12-03
    kind: discharge
    by: brandt
    bp: 122/74
    vitals: { hr: 84, spo2: 96, wt: 95.0 }
    labs: { cr: 1.27, k: 4.0, co2: 28, bnp: 480 }
    resolve: [acute-hf]
    start:
      [
        furosemide-40 daily for hfref,
        metoprolol_succinate-100 daily for af,
        spironolactone-25 daily for hfref,
      ]
    pending: { tsh: 2.3, ferritin: 118 }
    plan:
      - Weigh every morning, and call for a gain of 2 kg in three days
      - Limit sodium to 2 g a day
      - Take furosemide, spironolactone and the higher dose of metoprolol; stop amlodipine
      - Metabolic panel and cardiology visit in two weeks
      - Arrange a test for ischemia
    note: |
      Diagnoses: acute heart failure with newly reduced ejection fraction (30%); persistent atrial fibrillation.

      Hospital course: IV furosemide took his weight from {wt.admission} to {wt} kg and he was off oxygen by the third day. BNP fell from {bnp.admission} to {bnp}, and creatinine from {cr.admission} to {cr}. {dr.feld} thought the cardiomyopathy most likely rate-related. Metoprolol was doubled once he was dry.

      Changes: furosemide and spironolactone are new, metoprolol is increased, amlodipine is stopped.

      Follow-up: cardiology in two weeks with a metabolic panel; ischemia testing is still to be arranged. Weigh daily, and call {site.phone} for a gain of 2 kg in three days.
  - date: 2022-12-20
    by: feld
    reason: Heart failure follow-up
    bp: 126/76
    vitals: { hr: 78, wt: 94.6 }
    labs: { cr: 1.29, k: 4.5, bnp: 390 }
    stop: { lisinopril: Switched to sacubitril/valsartan }
    start: [sacubitril/valsartan-49 bid for hfref]
    reported:
      [
        furosemide-40 daily,
        spironolactone-25 daily,
        metoprolol_succinate-100 daily,
        lisinopril-20 daily,
        apixaban-5 bid,
        amlodipine-5 daily,
      ]
    note: |
      Sleeping flat again. Breathless after one flight of stairs, NYHA class II. Home weight is steady. Never had angioedema.

      Exam: {vitals}. Neck veins flat, lungs clear.

      Assessment and plan: HFrEF, euvolemic, rate controlled. Potassium {k}, creatinine {cr}. Stop lisinopril and begin sacubitril/valsartan only after a 36-hour gap; warned about lip or tongue swelling. Perfusion scan ordered. Add an SGLT2 inhibitor next visit.
  - date: 2022-12-22
    kind: message
    by: feld
    message: |
      Picked up the new heart pill, the sacubitril one. Last lisinopril was the morning of my visit. Do I take both from now on? I also have amlodipine in my pill box still.
    reply: |
      Never take both: together they can cause dangerous swelling of the tongue and throat. More than 36 hours have passed since your last lisinopril, so start sacubitril/valsartan today, one tablet twice a day. Take lisinopril and amlodipine out of the box and the house; both are stopped. Call 911 for any swelling of the lips or tongue.
  - date: 2023-03-21
    by: feld
    reason: Heart failure follow-up
    bp: 114/70
    vitals: { hr: 72, wt: 93.2 }
    labs: { cr: 1.33, k: 4.7, bnp: 265 }
    start: [empagliflozin-10 daily for hfref, furosemide-20 daily for hfref]
    note: |
      Bowling again. Briefly lightheaded if he stands quickly. The outside perfusion scan showed no ischemia.

      Exam: {vitals}. No congestion.

      Assessment and plan: Nonischemic cardiomyopathy, improving; BNP {bnp} from {bnp.previous}. Add empagliflozin and halve furosemide to avoid drying him out. Creatinine {cr}, potassium {k}. Repeat the echo in the fall before any decision on a defibrillator.
  - date: 2023-10-17
    by: feld
    reason: Heart failure follow-up
    bp: 112/68
    vitals: { hr: 70, wt: 91.5 }
    labs: { cr: 1.41, k: 4.8, bnp: 142, hgb: 14.1 }
    vaccines: [flu-high-dose, rsv]
    procedures:
      { echo: Ejection fraction 45%. Left atrium remains severely dilated. Mild mitral regurgitation. }
    note: |
      Walks a mile a day without stopping. No orthopnea, palpitations or bleeding.

      Exam: {vitals}. Irregular, no edema.

      Assessment and plan: EF has improved from 30% to 45%, so no defibrillator is indicated. BNP {bnp}. I explained that all four heart failure drugs must continue or the heart may weaken again. Accept permanent atrial fibrillation with rate control. Creatinine {cr} (eGFR {egfr}); apixaban stays at full dose.
  - date: 2024-06-11
    by: lindqvist
    reason: Fatigue
    bp: 110/66
    vitals: { hr: 80, wt: 91.0 }
    labs: { cr: 1.44, k: 4.7, hgb: 10.9, mcv: 78, ferritin: 14, bnp: 168, ldl: 76 }
    diagnose: [iron-deficiency, ckd3a]
    start: [ferrous_sulfate-325 qod for iron-deficiency]
    note: |
      Two months of fatigue, without swelling or orthopnea. No black stools that he has noticed. Last colonoscopy was over ten years ago.

      Exam: {vitals}. Pale, lungs clear, abdomen soft.

      Assessment and plan:
      1. Iron deficiency anemia on apixaban: hemoglobin {hgb} from {hgb.previous}, MCV {mcv}, ferritin {ferritin}. Start iron and arrange upper and lower endoscopy within the month. Continue apixaban; go to the emergency department for black or bloody stool.
      2. Heart failure compensated, BNP {bnp}.
      3. CKD 3a, eGFR {egfr}, stable.
  - date: 2024-07-09
    by: tanaka
    reason: Endoscopy for iron deficiency
    bp: 118/70
    vitals: { hr: 76 }
    procedures:
      egd: Normal to the duodenum.
      colonoscopy: Two cecal angioectasias treated with argon plasma. No polyp or mass.
    procedureNote: |
      Indication: iron deficiency anemia on apixaban, held for two days.

      After consent and under propofol, the endoscope was passed to the second part of the duodenum. The esophagus, stomach and duodenum were normal, with no blood, ulcer or vascular lesion. No specimens or complications.

      Plan: proceed to colonoscopy under the same sedation.
    note: |
      Upper endoscopy and colonoscopy for iron deficiency, with apixaban held for two days and empagliflozin for three. {vitals}.

      The upper tract was normal. Two angioectasias in the cecum, one oozing, were treated with argon plasma. No polyp or mass. These explain the anemia. Resume apixaban in 48 hours and continue iron. Discussed with {contact}, who drove him home.
  - date: 2024-11-19
    by: lindqvist
    reason: Anemia follow-up
    bp: 116/70
    vitals: { hr: 72, wt: 91.8 }
    labs: { cr: 1.42, k: 4.8, hgb: 13.7, mcv: 87, ferritin: 112 }
    resolve: [iron-deficiency]
    stop: { ferrous_sulfate: Iron stores replete }
    vaccines: [flu-high-dose]
    note: |
      Energy is back to normal. Constipated on iron. No bleeding.

      Exam: {vitals}. Euvolemic.

      Assessment and plan: The anemia has resolved since the angioectasias were treated: hemoglobin {hgb}, ferritin {ferritin}. Stop iron and repeat the blood count next year, as these lesions can recur. Creatinine {cr}, unchanged.
  - date: 2025-09-16
    by: feld
    reason: Heart failure follow-up
    bp: 114/68
    vitals: { hr: 68, wt: 91.2 }
    labs: { cr: 1.47, k: 4.9, bnp: 131, hgb: 13.6 }
    vaccines: [flu-high-dose]
    note: |
      Mr. {family} has stayed out of the hospital for nearly three years. NYHA class I to II. No falls or bleeding.

      Exam: {vitals}. Irregular, lungs clear, no edema.

      Assessment and plan: Heart failure with improved EF, stable, BNP {bnp}. Potassium {k} allows spironolactone to continue. CHA2DS2-VASc is now 4. At {age}, with creatinine {cr} and his weight, he meets no criterion for a lower apixaban dose. Hemoglobin {hgb}. Labs every six months; return in a year.
