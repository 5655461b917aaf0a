# Bipolar disorder: lithium toxicity after a thiazide is added.
patient:
  given: Nora
  family: Fitzgerald
  sex: female
  born: 1978-05-30
  race: white
  language: en
  street: 16 Chapel Row
  phone: 413-555-0156
  doctor: okafor
  contact: { given: Maeve, family: Fitzgerald, relation: sister, phone: 413-555-0157 }
usual: { ca: 9.9 }
events:
  - date: 2022-02-08
    by: quinlan
    reason: Mood follow-up
    bp: 132/84
    vitals: { hr: 72, wt: 82.0, ht: 167, phq9: 4, qt: 392 }
    smoking: never
    labs: { cr: 0.92, lithium: 0.8, tsh: 3.1 }
    diagnose: [bipolar since 2004]
    allergies: [penicillin moderate hives]
    start: [lithium-300 600 bid for bipolar, quetiapine nightly for bipolar]
    plan:
      - Lithium level and kidney tests every six months
      - Yearly TSH and calcium
      - Keep regular sleep hours
      - Ask before taking any new medicine
    note: |
      Librarian with bipolar I disorder, last manic in 2015. Sleeping well, with no suicidal thoughts.

      Exam: {vitals}. Euthymic, fine tremor.

      Assessment and plan: In remission, lithium {lithium}. Continue lithium and quetiapine.
  - date: 2022-10-11
    by: okafor
    reason: Fatigue
    bp: 142/88
    vitals: { hr: 62, wt: 85.1 }
    labs: { cr: 0.95, tsh: 11.4, ft4: 0.7, lithium: 0.8, hgb: 13.1 }
    diagnose: [hypothyroidism]
    start: [levothyroxine-75 daily for hypothyroidism]
    vaccines: [flu]
    note: |
      Tired and cold for three months, but mood is steady.

      Exam: {vitals}. Small smooth goiter.

      Assessment and plan: Hypothyroidism, likely from lithium, TSH {tsh}. Start levothyroxine. Log home pressures.
  - date: 2023-06-20
    by: lindqvist
    reason: High home blood pressure
    bp: 154/94
    vitals: { hr: 72, wt: 84.0 }
    labs: { cr: 0.97, tsh: 2.4 }
    diagnose: [htn]
    start: [hydrochlorothiazide-25 daily for htn]
    note: |
      Covering for {dr.okafor}. Home readings average 150/92.

      Exam: {vitals}.

      Assessment and plan: Hypertension. Start hydrochlorothiazide and recheck in six weeks. Thyroid is replaced.
  - date: 2023-07-09
    kind: message
    by: quinlan
    reason: Shaking and unsteady
    message: |
      My hands shake so much I can't hold a cup and I keep bumping into walls. Diarrhea too. Maeve says I'm slurring. I havent changed my lithium, only started the water pill.
    reply: |
      Your lithium may be dangerously high. Stop both lithium and the water pill, and have your sister take you to the emergency department now.
  - date: 2023-07-10
    kind: admission
    by: brandt
    reason: Tremor, unsteadiness and slurred speech
    bp: 108/66
    vitals: { hr: 54, temp: 36.7, wt: 80.9, qt: 520 }
    labs: { lithium: 3.4, cr: 2.12, bun: 41, na: 134, k: 3.4, ca: 10.6, alb: 4.4, una: 46, ucr: 88 }
    diagnose: [lithium-toxicity, aki]
    stop: { lithium: Toxicity, hydrochlorothiazide: Interaction with lithium, quetiapine: Long QT interval }
    reported: [naproxen-500 prn]
    imaging:
      title: CT of head without contrast
      findings: No hemorrhage, mass or shift. Gray-white differentiation is preserved. Ventricles are normal in size.
      impression: No acute intracranial abnormality.
    procedures: { hemodialysis: Six hours through a femoral catheter. }
    procedureNote: |
      With her sister's consent, a dialysis catheter was placed in the right femoral vein under ultrasound. She had six hours of high-flux hemodialysis at a blood flow of 350 mL/min, with no fluid removed. Pressure was stable. No seizure or arrhythmia.
    note: |
      A week of worsening tremor and diarrhea, and now confusion; she would not come in last night. Began a thiazide three weeks ago and takes naproxen for headaches. No overdose; pill counts agree.

      Exam: {vitals}. Ataxic, with myoclonus.

      Data: lithium {lithium}, creatinine {cr}.

      Assessment and plan: Chronic lithium toxicity from a thiazide and an NSAID, with kidney injury and a long QT. Saline, telemetry and dialysis. Watch for a rebound level.
  - date: 2023-07-12
    kind: ward
    by: raman
    vitals: { hr: 66, qt: 440 }
    labs: { lithium: 1.2, cr: 1.38, na: 147 }
    note: |
      Clearer, with lithium {lithium} and no rebound. Passing 4 L of dilute urine and sodium is {na}. Change to hypotonic fluid and let her drink freely. No more dialysis.
  - date: 2023-07-15
    kind: discharge
    by: brandt
    bp: 144/88
    vitals: { hr: 70, qt: 400 }
    labs: { lithium: 0.3, cr: 1.09, na: 141 }
    pending: { pth: 88 }
    resolve: [lithium-toxicity, aki]
    start: [quetiapine 300 nightly for bipolar, amlodipine-5 daily for htn]
    referral:
      to: Nephrology
      reason: Polyuria after lithium toxicity
      letter: Please see this woman after 19 years of lithium and an episode of toxicity, with a peak level of {lithium.peak}, that needed dialysis. Creatinine is {cr}, but she has polyuria and had mild hypercalcemia. Lithium is stopped. Please assess for lasting kidney damage.
    note: |
      Diagnoses: lithium toxicity; acute kidney injury.

      Hospital course: Lithium fell from {lithium.peak} to {lithium} after one dialysis. Gait, speech and QT recovered. Psychiatry resumed quetiapine at a higher dose. Amlodipine replaces the thiazide.

      Follow-up: {dr.quinlan} in two weeks. No lithium or NSAIDs. Parathyroid hormone is pending.
  - date: 2023-08-01
    by: quinlan
    reason: Follow-up after hospital stay
    bp: 134/84
    vitals: { hr: 74, phq9: 9, qt: 396 }
    start: [quetiapine 400 nightly for bipolar]
    note: |
      Shaken, and sleeping six hours. No racing thoughts or suicidal ideas. Does not want lithium again.

      Exam: {vitals}. No tremor.

      Assessment and plan: Mild depressive symptoms. Raise quetiapine to 400 mg. Her sister knows the early signs of mania.
  - date: 2023-09-19
    by: raman
    reason: Kidney consultation
    bp: 130/80
    labs: { cr: 1.04, na: 142, ca: 10.3, alb: 4.2, uacr: 16 }
    note: |
      Up once a night now.

      Exam: {vitals}.

      Assessment and plan: Concentrating defect is improving, eGFR {egfr}. Parathyroid hormone of {pth} with calcium {ca} suggests a lithium effect. Repeat both in a year.
  - date: 2024-03-12
    kind: message
    by: okafor
    reason: Timing of thyroid pill
    message: |
      I have started a multivitamin with iron. Can I take it at breakfast with my thyroid pill? I promised to ask before adding anything. Mood is good.
    reply: |
      Thank you for asking. Iron keeps levothyroxine from being absorbed, so leave four hours between them. Take the thyroid pill on an empty stomach and the vitamin with supper.
  - date: 2025-03-04
    by: okafor
    reason: Annual visit
    bp: 128/80
    vitals: { hr: 72, wt: 88.6, phq9: 3 }
    labs: { cr: 1.01, tsh: 1.6, a1c: 5.6, ldl: 128, tg: 196 }
    note: |
      Mood stable, working full time. Has gained weight.

      Exam: {vitals}.

      Assessment and plan: Pressure and thyroid are controlled. Discussed diet on quetiapine. She has never had a mammogram or colon screening; both offered.
