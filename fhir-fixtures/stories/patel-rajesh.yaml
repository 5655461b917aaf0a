# Coronary disease: an infarct and stent, statin intolerance, and prediabetes that becomes diabetes.
patient:
  given: Rajesh
  family: Patel
  sex: male
  born: 1962-12-05
  race: asian
  language: en
  street: 63 Larkspur Drive
  phone: 413-555-0124
  doctor: lindqvist
  contact: { given: Anjali, family: Patel, relation: wife, phone: 413-555-0125 }
usual: { glucose: 112, hdl: 37, tg: 185, hgb: 14.6 }
events:
  - date: 2020-11-10
    by: lindqvist
    reason: Annual visit
    bp: 144/88
    vitals: { hr: 76, wt: 82.0, ht: 172 }
    smoking: never
    labs: { cr: 0.98, ldl: 162, a1c: 6.0 }
    diagnose: [htn, hld, prediabetes]
    allergies: [amoxicillin mild rash]
    start: [losartan-50 daily for htn]
    vaccines: [flu]
    note: |
      Mr. {family} is a {age}-year-old software manager with no symptoms and little exercise. Home pressures average 142/88. His father died of a heart attack at 54.

      Exam: {vitals}. Central obesity; normal heart sounds and pulses.

      Assessment and plan: Start losartan for hypertension (creatinine {cr}). With LDL {ldl} and his family history I recommended a statin, but he wants to try diet first. HbA1c {a1c}% is in the prediabetic range. Walk 150 minutes a week.
  - date: 2021-06-22
    by: lindqvist
    reason: Blood pressure and lipids
    bp: 132/82
    vitals: { hr: 74, wt: 81.1 }
    labs: { cr: 1.02, ldl: 154 }
    vaccines: [zoster]
    note: |
      Less fried food, and walks on weekends without chest discomfort. Tolerates losartan.

      Exam: {vitals}.

      Assessment and plan: Blood pressure is better; potassium {k}. LDL has barely moved, {ldl} from {ldl.previous}. He again declines a statin, worried about muscle pain. Reviewed the warning signs of a heart attack.
  - date: 2022-02-14
    kind: admission
    by: feld
    reason: Chest pain
    bp: 152/90
    vitals: { hr: 88, rr: 18, spo2: 97, wt: 82.6 }
    labs: { cr: 1.04, glucose: 142, troponin: 1.84, hgb: 14.8, ldl: 158, a1c: 6.2, alt: 28 }
    diagnose: [nstemi, cad]
    start: [aspirin-81 daily for cad, enoxaparin 80 bid 1d for nstemi, atorvastatin-80 nightly for cad]
    procedures: { ecg: Sinus rhythm with 1 mm ST depression in V4 to V6. }
    reported: [losartan-50 daily]
    note: |
      {age}-year-old man with hypertension and untreated hyperlipidemia. Forty minutes of chest pressure and sweating while shoveling snow this morning, relieved by nitroglycerin in the ambulance. Now free of pain.

      Exam: {vitals}. No murmur, lungs clear, equal pulses.

      Data: troponin {troponin}, lateral ST depression, creatinine {cr}, LDL {ldl}.

      Assessment and plan: NSTEMI. Aspirin was loaded on the way in. Enoxaparin and high-dose atorvastatin, which he now accepts. Angiography tomorrow, or at once if pain returns.
  - date: 2022-02-15
    kind: ward
    by: feld
    labs: { troponin: 6.72, cr: 1.01 }
    start: [ticagrelor-90 bid for cad]
    procedures:
      pci: Drug-eluting stent to a 95% proximal circumflex stenosis. 40% mid LAD stenosis not treated.
      echo: Ejection fraction 52% with mild inferolateral hypokinesis.
    procedureNote: |
      Indication: non-ST elevation myocardial infarction.

      After consent, a 6 French sheath was placed in the right radial artery and heparin was given. The left main and right coronary arteries were free of significant disease. The mid LAD had a 40% stenosis, which was not treated. A 95% proximal circumflex stenosis was dilated and covered with one drug-eluting stent, leaving no residual narrowing and normal flow. Contrast: 110 mL. No complications.

      Plan: aspirin for life and ticagrelor for 12 months.
    imaging:
      title: Echocardiography
      findings: |
        The left ventricle is of normal size and wall thickness. The basal and mid inferolateral segments contract a little less than the rest; the biplane ejection fraction is 52%. No thrombus. The right ventricle and both atria are normal. There is trace mitral regurgitation and no aortic stenosis. No pericardial effusion.
      impression: Ejection fraction 52% with mild inferolateral hypokinesis.
  - date: 2022-02-17
    kind: discharge
    by: feld
    bp: 124/76
    vitals: { hr: 72 }
    labs: { cr: 1.09, troponin: 2.1, hgb: 14.1 }
    resolve: [nstemi]
    start:
      [
        aspirin-81 daily for cad,
        ticagrelor-90 bid for cad,
        atorvastatin-80 nightly for cad,
        metoprolol_succinate-25 daily for cad,
        nitroglycerin-0.4 prn for cad,
      ]
    pending: { tsh: 2.0 }
    plan:
      - Take aspirin for life and ticagrelor for 12 months, without interruption
      - Take atorvastatin 80 mg, and check lipids in six weeks
      - Attend cardiac rehabilitation
      - Use nitroglycerin for chest pain, and call 911 if it lasts five minutes
      - Cardiology visit in six weeks
    referral:
      to: Cardiac rehabilitation
      reason: Recent myocardial infarction with a stent
      letter: |
        Dear colleagues,

        Please enroll {name}, {age}, who had an NSTEMI on {admitted} and a drug-eluting stent to the circumflex the next day. A 40% LAD lesion is treated medically. EF is 52%, and he has had no further pain or arrhythmia. He has hypertension, LDL {ldl} and HbA1c {a1c}%, and has never smoked.

        He takes aspirin, ticagrelor, atorvastatin, metoprolol and losartan, and carries nitroglycerin. Amoxicillin gave him a rash.

        He has exercised little. Please provide supervised exercise and advice on diet, and tell me of any angina.
    note: |
      Diagnosis: non-ST elevation myocardial infarction.

      Hospital course: Troponin peaked at {troponin.peak}. A 95% circumflex lesion was stented by the right radial artery; a 40% LAD lesion will be treated medically. EF is 52%. No further pain or arrhythmia. Creatinine is {cr} two days after contrast.

      Changes: aspirin for life and ticagrelor for 12 months, not to be interrupted without calling cardiology at {site.phone}. Atorvastatin, metoprolol and nitroglycerin are new. Losartan continues.

      Follow-up: clinic in six weeks with lipids; cardiac rehabilitation. Reviewed with his wife, {contact}.
  - date: 2022-03-21
    kind: message
    by: feld
    message: |
      I keep getting short spells where I feel I cannot get a full breath, even sitting still. No chest pain or swelling, and rehab goes fine. I read it could be the ticagrelor. OK to stop it for a few days to see?
    reply: |
      Please do not stop it, even for a day: your stent is five weeks old and could clot. Ticagrelor does cause this feeling, and we can switch you safely to another drug once we have checked your heart and blood count. Have the blood drawn this week, and I will see you next week. Call 911 for chest pain, fainting or breathlessness that does not pass.
  - date: 2022-03-29
    by: feld
    reason: Follow-up after heart attack
    bp: 122/74
    vitals: { hr: 64, spo2: 98, wt: 80.4 }
    labs: { cr: 1.03, ldl: 72, tg: 150, alt: 34, bnp: 42, hgb: 14.2 }
    stop: { ticagrelor: Dyspnea }
    start: [clopidogrel-75 daily for cad]
    note: |
      No angina in rehabilitation, but he has spells of air hunger at rest that wake him. No bleeding.

      Exam: {vitals}. Lungs clear, no edema.

      Assessment and plan: With BNP {bnp} and hemoglobin {hgb}, this is ticagrelor dyspnea. Switch to clopidogrel, with a 600 mg load 24 hours after the last ticagrelor. LDL has fallen from {ldl.previous} to {ldl}.
  - date: 2022-08-09
    by: lindqvist
    reason: Muscle aches
    bp: 124/76
    vitals: { hr: 66, wt: 79.8 }
    labs: { cr: 1.05, ck: 412, tsh: 2.2 }
    allergies: [atorvastatin moderate muscle pain]
    stop: { atorvastatin: Muscle pain with raised creatine kinase }
    vaccines: [zoster]
    reported:
      [
        aspirin-81 daily,
        clopidogrel-75 daily,
        atorvastatin-80 qod,
        metoprolol_succinate-25 daily,
        losartan-50 daily,
      ]
    note: |
      The breathlessness went with the change of drug. For six weeks both thighs have ached, and he has stopped walking. Urine is not dark.

      Exam: {vitals}. Thighs tender, strength normal.

      Assessment and plan: Statin myalgia, with CK {ck}, creatinine {cr} and TSH {tsh}. Stop atorvastatin for a washout. He needs a statin, and {dr.feld} will try another.
  - date: 2022-09-27
    by: feld
    reason: Lipid management
    bp: 126/76
    vitals: { hr: 64, wt: 80.5 }
    labs: { ldl: 149, ck: 118 }
    start: [rosuvastatin-10 daily for cad]
    vaccines: [flu, pcv20]
    note: |
      The aches cleared within three weeks off atorvastatin. No angina.

      Exam: {vitals}.

      Assessment and plan: CK is back to {ck}, and LDL has rebounded to {ldl}. He agrees to try rosuvastatin 10 mg. Goal LDL is under 70, ideally under 55.
  - date: 2023-02-28
    by: feld
    reason: One year after stent
    bp: 124/74
    vitals: { hr: 62, wt: 81.3 }
    labs: { cr: 1.04, ldl: 88, ck: 131, hgb: 14.4 }
    stop: { clopidogrel: Completed 12 months of dual antiplatelet therapy }
    start: [ezetimibe-10 daily for cad]
    note: |
      Walks 5 km without symptoms and has never needed nitroglycerin. No muscle pain. Bruises easily.

      Exam: {vitals}.

      Assessment and plan: Stop clopidogrel and continue aspirin. LDL {ldl} is above goal; add ezetimibe rather than risk a higher statin dose.
  - date: 2024-01-23
    by: lindqvist
    reason: Annual visit
    bp: 138/84
    vitals: { hr: 66, wt: 84.9 }
    labs: { cr: 1.07, glucose: 141, a1c: 6.9, ldl: 61, uacr: 14 }
    diagnose: [t2dm]
    start: [metformin-500 bid for t2dm, losartan-100 daily for htn]
    note: |
      Traveling for work and eating out, and has gained weight. No thirst or chest pain.

      Exam: {vitals}. Feet normal.

      Assessment and plan:
      1. Type 2 diabetes, by HbA1c {a1c}% and fasting glucose {glucose}. UACR {uacr}, eGFR {egfr}. I suggested an SGLT2 inhibitor for his heart; because of cost he chooses metformin. Eye exam.
      2. Blood pressure above goal. Double losartan.
      3. LDL {ldl}, under 70.
  - date: 2024-02-06
    kind: message
    by: lindqvist
    message: |
      Two weeks on metformin and my stools are loose, two or three times a day. No blood or fever, and I am drinking fine. Is this expected?
    reply: |
      Yes, this is common at first and usually settles within a month. Take each tablet in the middle of a meal. If it does not settle, we can change to the extended-release form. If you start vomiting or cannot keep up with fluids, hold metformin and losartan and call us that day.
  - date: 2024-09-17
    by: lindqvist
    reason: Diabetes follow-up
    bp: 124/76
    vitals: { hr: 62, wt: 81.0 }
    labs: { cr: 1.10, glucose: 116, a1c: 6.4 }
    vaccines: [flu]
    note: |
      He and {contact.given} walk after dinner. Loose stools on metformin settled after a month. Eye exam was normal.

      Exam: {vitals}.

      Assessment and plan: HbA1c {a1c}%, from {a1c.previous}%. Pressure is at goal, with creatinine {cr} and potassium {k} on the higher losartan dose. No changes.
  - date: 2025-07-15
    by: feld
    reason: Coronary disease follow-up
    bp: 122/74
    vitals: { hr: 56, wt: 79.6 }
    labs: { cr: 1.08, a1c: 6.3, ldl: 54, tg: 138 }
    stop: { metoprolol_succinate: Fatigue and no remaining indication }
    procedures: { ecg: Sinus bradycardia at 56. No ST changes. }
    note: |
      No angina, over three years after his stent. Feels sluggish when he exercises.

      Exam: {vitals}. No murmur or edema.

      Assessment and plan: Stable coronary disease with preserved EF, so metoprolol can stop; take half a tablet for a week first. LDL {ldl} and HbA1c {a1c}% are at goal. Continue aspirin, rosuvastatin and ezetimibe. Return in a year.
