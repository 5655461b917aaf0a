# An embolic stroke that reveals atrial fibrillation, treated by thrombectomy.
patient:
  given: Yves
  family: Laurent
  sex: male
  born: 1955-12-04
  race: black
  language: ht
  street: 118 Canal Street
  phone: 413-555-0164
  doctor: okafor
  contact: { given: Nadine, family: Laurent, relation: wife, phone: 413-555-0165 }
usual: { hgb: 14.2, glucose: 128 }
events:
  - date: 2022-02-15
    by: okafor
    reason: Blood pressure and diabetes
    bp: 162/94
    vitals: { hr: 76, wt: 84.0, ht: 174 }
    smoking: never
    labs: { cr: 1.14, a1c: 7.4, ldl: 142 }
    diagnose: [htn since 2010, t2dm since 2018, hld]
    allergies: [lisinopril-allergy severe angioedema]
    vaccines: [pcv20]
    start: [amlodipine-10 daily for htn, metformin-500 bid for t2dm, atorvastatin-20 daily for hld]
    note: |
      Retired tailor, seen with a Haitian Creole interpreter. Out of pills for two months. His tongue swelled on lisinopril in 2012.

      Exam: {vitals}. Regular pulse.

      Assessment and plan: Untreated hypertension, diabetes and LDL {ldl}. Resume amlodipine and metformin, and add a statin.
  - date: 2022-12-06
    by: okafor
    reason: Blood pressure follow-up
    bp: 148/88
    vitals: { hr: 80, wt: 84.6 }
    labs: { cr: 1.18, a1c: 7.2, uacr: 26 }
    reported: [amlodipine-10 prn]
    vaccines: [flu-high-dose]
    note: |
      Takes amlodipine only when his head aches. Brief flutters in the chest.

      Exam: {vitals}. Regular pulse.

      Assessment and plan: Explained why the pill is daily. Offered a heart monitor, which he declines for now.
  - date: 2023-09-11
    kind: admission
    by: brandt
    reason: Sudden right weakness and loss of speech
    bp: 184/102
    vitals: { hr: 116, spo2: 96, wt: 83.8 }
    labs: { glucose: 176, cr: 1.22, inr: 1.0, hgb: 14.4, troponin: 0.02 }
    diagnose: [stroke, af]
    stop: { metformin: Contrast and nothing by mouth, amlodipine: Acute stroke }
    imaging:
      title: CT and CT angiogram of head and neck
      findings: No hemorrhage. Early loss of gray-white contrast in the left insula. Abrupt occlusion of the left M1 segment with good collaterals. No significant carotid stenosis.
      impression: Acute left middle cerebral artery occlusion with a small established infarct. No hemorrhage.
    procedures:
      { thrombectomy: Left middle cerebral artery reopened., ecg: Atrial fibrillation at 118 a minute. }
    procedureNote: |
      Emergency consent from his wife through an interpreter. Right femoral access under conscious sedation. Angiography confirmed a left M1 occlusion. Two passes with a stent retriever and aspiration gave TICI 2b flow, 38 minutes after puncture. Closure device placed. No complications.
    note: |
      Woke unable to speak or lift his right arm; last well at 11 last night.

      Exam: {vitals}. Irregular pulse, aphasia and right hemiparesis. NIHSS 16.

      Assessment and plan: Left middle cerebral artery stroke, likely embolic from newly found atrial fibrillation. Too late for thrombolysis; taken for thrombectomy. Pressure under 180/105. Nothing by mouth until a swallow test. Repeat CT tomorrow.
  - date: 2023-09-13
    kind: ward
    by: novak
    bp: 152/86
    vitals: { hr: 96 }
    labs: { cr: 1.30, ldl: 124, a1c: 7.5 }
    start: [aspirin-81 daily for stroke, metoprolol_succinate-50 daily for af]
    imaging:
      title: MRI of brain
      findings: Restricted diffusion in the left insula and frontal operculum, about 22 mL. No hemorrhage or mass effect. Mild chronic small vessel change.
      impression: Moderate acute left middle cerebral artery infarct without bleeding.
    note: |
      NIHSS 6. Short phrases, and lifts the arm. Passed the swallow test. Aspirin now, changing to apixaban on day seven.
  - date: 2023-09-19
    kind: discharge
    by: brandt
    bp: 138/82
    vitals: { hr: 78 }
    labs: { cr: 1.16, hgb: 13.7 }
    pending: { tsh: 0.9 }
    start:
      [
        apixaban-5 bid for af,
        atorvastatin-80 daily for stroke,
        metoprolol_succinate-50 daily for af,
        amlodipine-10 daily for htn,
        metformin-500 bid for t2dm,
      ]
    plan:
      - Speech therapy three times a week
      - Home physical and occupational therapy
      - Blood pressure under 130/80
      - LDL under 70
      - No driving until reviewed
    referral:
      to: Cardiology
      reason: Atrial fibrillation with stroke
      letter: Please follow this {age}-year-old man with diabetes and hypertension, whose atrial fibrillation was found with a left hemisphere stroke. He takes apixaban and metoprolol. He needs an echocardiogram and review of rate control. He has mild aphasia and speaks Haitian Creole. ACE inhibitors caused angioedema.
    note: |
      Diagnoses: cardioembolic stroke; atrial fibrillation.

      Hospital course: Thrombectomy restored flow, and NIHSS fell from 16 to 4. Apixaban replaced aspirin at the end of the first week. He walks with a cane and has word-finding difficulty.

      Follow-up: {dr.feld} and {dr.novak}. No aspirin. TSH is pending.
  - date: 2023-10-24
    by: feld
    reason: Atrial fibrillation consultation
    bp: 134/80
    vitals: { hr: 72, qt: 388 }
    reported: [aspirin-81 daily]
    imaging:
      title: Transthoracic echocardiogram
      findings: Concentric left ventricular hypertrophy, ejection fraction 55%. Moderately dilated left atrium. No thrombus, shunt or significant valve disease.
      impression: Hypertensive heart disease with left atrial enlargement and normal systolic function.
      cardiology: true
    note: |
      No palpitations. His wife bought aspirin, thinking it was still needed.

      Exam: {vitals}. Sinus rhythm today.

      Assessment and plan: Paroxysmal atrial fibrillation. Lifelong apixaban. Stop the aspirin, which only adds bleeding risk.
  - date: 2024-01-16
    by: novak
    reason: Stroke follow-up
    bp: 130/78
    vitals: { hr: 68, phq9: 13 }
    diagnose: [depression]
    start: [sertraline-50 daily for depression]
    note: |
      Speaks in sentences, but is tearful and has stopped going to church. No suicidal thoughts.

      Exam: {vitals}. Mildly clumsy right hand.

      Assessment and plan: Good recovery, with depression. Start sertraline and watch for bleeding with apixaban.
  - date: 2024-06-03
    kind: message
    by: okafor
    reason: Dental cleaning
    message: |
      This is Nadine for my husband. He has a teeth cleaning and one filling next week. Should he stop the blood thinner before? He feels fine.
    reply: |
      He should keep taking apixaban twice a day; a cleaning and a filling do not need a pause. Give the dentist his medicine list. Use acetaminophen for pain, not ibuprofen or aspirin.
  - date: 2025-03-18
    by: okafor
    reason: Annual visit
    bp: 126/76
    vitals: { hr: 66, wt: 80.9, phq9: 4 }
    labs: { cr: 1.20, a1c: 6.9, ldl: 62, hgb: 13.9, alt: 28 }
    note: |
      Sewing again and back in the choir. Uses a pill box. No bleeding.

      Exam: {vitals}.

      Assessment and plan: Pressure, LDL {ldl} and HbA1c {a1c}% are at goal. Continue all medicines. Shingles vaccine and colon screening are overdue.
