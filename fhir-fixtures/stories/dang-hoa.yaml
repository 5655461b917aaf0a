# Atrial fibrillation on warfarin: an ulcer bleeds after naproxen and an interacting antibiotic.
patient:
  given: Hoa
  family: Dang
  sex: female
  born: 1945-07-22
  race: asian
  language: vi
  street: 9 Willow Bend
  phone: 413-555-0152
  doctor: lindqvist
  contact: { given: Mai, family: Dang, relation: daughter, phone: 413-555-0153 }
usual: { hgb: 12.7 }
events:
  - date: 2022-01-18
    by: lindqvist
    reason: Palpitations
    bp: 146/82
    vitals: { hr: 112, wt: 54.0, ht: 155 }
    smoking: never
    labs: { cr: 0.88, hgb: 12.9, tsh: 1.8, inr: 1.0, alt: 19 }
    diagnose: [af, htn since 2009, knee-oa since 2018]
    allergies: [lisinopril mild cough]
    vaccines: [flu-high-dose]
    start: [warfarin-5 2.5 daily for af, metoprolol_succinate-50 daily for af]
    procedures: { ecg: Atrial fibrillation at 114 a minute. No ischemic change. }
    referral:
      to: Cardiology
      reason: New atrial fibrillation
      letter: Please see this {age}-year-old woman with hypertension and three weeks of palpitations. ECG shows atrial fibrillation and TSH is {tsh}. I started metoprolol and warfarin, as she cannot afford apixaban. Please advise on echocardiography and rhythm control. She needs a Vietnamese interpreter.
    note: |
      Seen with a Vietnamese interpreter. Three weeks of fluttering, without chest pain or fainting.

      Exam: {vitals}. Irregular pulse, clear lungs.

      Assessment and plan: New atrial fibrillation with high stroke risk. Metoprolol, and warfarin because of cost, INR goal 2 to 3. Acetaminophen only for her knees.
  - date: 2022-02-22
    by: feld
    reason: Atrial fibrillation consultation
    bp: 132/78
    vitals: { hr: 78 }
    labs: { inr: 2.4 }
    imaging:
      title: Transthoracic echocardiogram
      findings: Normal left ventricular size, ejection fraction 60%. Left atrial volume index 46 mL/m2. Mild mitral regurgitation without stenosis. No effusion.
      impression: Preserved systolic function with a dilated left atrium. No significant valve disease.
      cardiology: true
    plan:
      - INR every four weeks with a goal of 2 to 3
      - Keep leafy greens steady
      - Avoid NSAIDs
      - Report black stools at once
    note: |
      The fluttering has gone.

      Exam: {vitals}. No edema.

      Assessment and plan: Persistent atrial fibrillation, rate controlled and without symptoms. INR {inr}. She prefers no cardioversion.
  - date: 2023-05-09
    by: lindqvist
    reason: Burning on urination
    bp: 134/76
    vitals: { hr: 80, temp: 37.1, wt: 53.6 }
    labs: { cr: 0.94, inr: 2.7, hgb: 12.6 }
    diagnose: [uti]
    start: [sulfamethoxazole/trimethoprim-800 bid 7d for uti]
    reported: [naproxen-500 bid]
    note: |
      Five days of dysuria without fever. Knees are worse and she has been using a neighbor's pain pills.

      Exam: {vitals}. No flank tenderness. Nitrite positive.

      Assessment and plan: Cystitis. Trimethoprim-sulfamethoxazole for a week. INR {inr}; next check in a month.
  - date: 2023-05-14
    kind: message
    by: lindqvist
    reason: Black stools
    message: |
      My daughter helps me write. Since yesterday my stool is black and sticky, three times. I am dizzy when I stand. Is it from the new antibiotic?
    reply: |
      This may be bleeding in the stomach. Take no more warfarin, antibiotic or pain pills, and call 911 now. We will phone with an interpreter.
  - date: 2023-05-15
    kind: admission
    by: brandt
    reason: Black stools and near-fainting
    bp: 88/52
    vitals: { hr: 118, temp: 36.4, spo2: 97 }
    labs: { hgb: 6.4, inr: 7.8, cr: 1.41, bun: 58, k: 5.4 }
    diagnose: [blood-loss-anemia, aki]
    resolve: [uti]
    start: [pantoprazole-iv bid for blood-loss-anemia]
    stop:
      {
        warfarin: Bleeding,
        metoprolol_succinate: Hypotension,
        sulfamethoxazole/trimethoprim: Interaction with warfarin,
      }
    procedures: { transfusion: Two units of red cells without reaction. }
    note: |
      Two days of melena; she waited overnight despite advice, and nearly fainted today. Takes warfarin, a new antibiotic and borrowed naproxen.

      Exam: {vitals}. Pale, with epigastric tenderness.

      Data: hemoglobin {hgb}, INR {inr}, creatinine {cr}.

      Assessment and plan: Upper gastrointestinal bleed with over-anticoagulation from a drug interaction. Prothrombin complex, vitamin K, two units and IV pantoprazole. Endoscopy once resuscitated.
  - date: 2023-05-16
    kind: ward
    by: abara
    labs: { hgb: 8.3, inr: 1.4, cr: 1.15 }
    diagnose: [bleeding-ulcer]
    procedures: { egd: Duodenal ulcer with a visible vessel was clipped. }
    procedureNote: |
      Consent through an interpreter; propofol sedation. Esophagus and stomach were normal. A 12 mm ulcer in the duodenal bulb had a visible vessel, treated with epinephrine and two clips. Gastric biopsies taken for H. pylori. No complications.
    note: |
      Ulcer clipped, with good hemostasis. Hemoglobin {hgb}. High risk of rebleeding; IV pantoprazole for 72 hours.
  - date: 2023-05-23
    kind: discharge
    by: brandt
    bp: 126/72
    vitals: { hr: 86 }
    labs: { hgb: 9.4, cr: 0.92, inr: 1.1 }
    pending: { ferritin: 9 }
    resolve: [aki]
    start: [pantoprazole-40 bid for bleeding-ulcer, metoprolol_succinate-50 daily for af]
    note: |
      Diagnoses: bleeding duodenal ulcer, blood loss anemia, acute kidney injury.

      Hospital course: Warfarin was reversed, two units given and the ulcer clipped. Hemoglobin rose from {hgb.lowest} to {hgb} with no rebleeding. Biopsies showed no H. pylori. She needed several days of therapy to walk safely.

      Follow-up: {dr.lindqvist} in two weeks to restart anticoagulation. No warfarin or NSAIDs. Ferritin is pending.
  - date: 2023-06-06
    by: lindqvist
    reason: Follow-up after hospital stay
    bp: 130/76
    vitals: { hr: 78, wt: 52.4 }
    labs: { hgb: 9.9, mcv: 79, cr: 0.90 }
    diagnose: [iron-deficiency]
    resolve: [blood-loss-anemia]
    start: [apixaban-5 bid for af, ferrous_sulfate-325 qod for iron-deficiency]
    note: |
      Stools are brown. Still tired.

      Exam: {vitals}.

      Assessment and plan: No rebleeding. Ferritin came back at {ferritin}; start iron. Apixaban is now covered. Full dose, as weight is her only criterion for reduction.
  - date: 2023-11-14
    by: lindqvist
    reason: Anemia follow-up
    bp: 132/78
    vitals: { hr: 74, wt: 53.8 }
    labs: { hgb: 12.4, ferritin: 58, cr: 0.93 }
    vaccines: [flu-high-dose]
    stop: { ferrous_sulfate: Iron stores restored }
    start: [pantoprazole-40 daily for af]
    resolve: [iron-deficiency, bleeding-ulcer]
    note: |
      Back in her garden.

      Exam: {vitals}.

      Assessment and plan: Hemoglobin {hgb}. Stop iron. Daily pantoprazole for as long as she is anticoagulated.
  - date: 2024-04-09
    kind: message
    by: lindqvist
    reason: Vegetables
    message: |
      My daughter writes for me. With the old blood thinner I had to be careful with water spinach. With the new one can I eat it every day? I feel well.
    reply: |
      Yes. Green vegetables do not affect apixaban, and you need no INR tests. Keep taking it twice a day with your daily pantoprazole, and avoid naproxen, ibuprofen and aspirin.
  - date: 2025-02-11
    by: lindqvist
    reason: Annual visit
    bp: 136/78
    vitals: { hr: 76, wt: 53.1 }
    labs: { hgb: 12.6, cr: 0.98, ldl: 110 }
    reported: [apixaban-5 daily]
    note: |
      No bleeding or falls. She has been taking apixaban in the morning only.

      Exam: {vitals}.

      Assessment and plan: Explained through the interpreter that it must be twice daily. Review the dose when she turns 80. She has never had a bone density scan and will think about it.
