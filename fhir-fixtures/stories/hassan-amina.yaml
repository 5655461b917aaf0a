# A pulmonary embolism after a long flight, then heavy periods on an anticoagulant.
patient:
  given: Amina
  family: Hassan
  sex: female
  born: 1988-11-19
  race: black
  language: en
  street: 33 Linden Terrace
  phone: 413-555-0160
  doctor: okafor
  contact: { given: Yusuf, family: Hassan, relation: husband, phone: 413-555-0161 }
usual: { hgb: 12.6, cr: 0.72 }
events:
  - date: 2022-05-10
    by: okafor
    reason: New patient visit
    bp: 118/74
    vitals: { hr: 72, wt: 88.0, ht: 166 }
    smoking: never
    labs: { cr: 0.71, hgb: 12.5, ldl: 98 }
    allergies: [sulfa moderate rash]
    vaccines: [tdap]
    note: |
      {age}-year-old accountant with two children. Gets a combined contraceptive pill from another clinic. No migraine, or clots in the family.

      Exam: {vitals}.

      Assessment and plan: Well. Discussed weight. Her last cervical screening was in 2018; she will book one.
  - date: 2023-01-24
    by: okafor
    reason: Sore throat
    bp: 120/76
    vitals: { hr: 82, temp: 37.4, spo2: 99 }
    vaccines: [flu]
    note: |
      Three days of sore throat, runny nose and cough.

      Exam: {vitals}. No exudate or nodes.

      Assessment and plan: A viral cold, with no need for antibiotics. Fluids and rest.
  - date: 2023-08-20
    kind: message
    by: okafor
    reason: Calf pain and short of breath
    message: |
      We flew back from Nairobi on Tuesday and my left calf has been sore since. Today I get winded on the stairs and it hurts on the right when I breathe in. Could I have an appointment later this week?
    reply: |
      Please do not wait for an appointment. This could be a blood clot in the lung. Call 911 now.
  - date: 2023-08-21
    kind: admission
    by: brandt
    reason: Chest pain and breathlessness
    bp: 112/72
    vitals: { hr: 118, rr: 26, spo2: 90, temp: 37.4, wt: 90.2, qt: 318 }
    labs: { troponin: 0.18, bnp: 264, cr: 0.82, hgb: 12.3, inr: 1.0 }
    diagnose: [pe]
    start: [enoxaparin 90 bid for pe]
    imaging:
      title: CT pulmonary angiogram
      findings: Filling defects in the right main and both lower lobe pulmonary arteries. Right to left ventricular ratio 1.2. Small wedge opacity at the right base. Incidental 16 mm left thyroid nodule.
      impression: Acute bilateral pulmonary emboli with right heart strain and a small infarct. Thyroid nodule; outpatient ultrasound is advised.
    note: |
      Pleuritic pain and dyspnea after a 20-hour journey, on an estrogen pill. Saw our reply only this morning.

      Exam: {vitals}. Left calf 3 cm larger. Pregnancy test negative.

      Data: troponin {troponin}, BNP {bnp}.

      Assessment and plan: Pulmonary embolism of intermediate-high risk. Enoxaparin, oxygen and telemetry; thrombolysis only if her pressure falls. Stop estrogen.
  - date: 2023-08-22
    kind: ward
    by: feld
    bp: 118/74
    vitals: { hr: 98, spo2: 94 }
    labs: { troponin: 0.09, cr: 0.76 }
    imaging:
      title: Transthoracic echocardiogram
      findings: Right ventricle mildly dilated and hypokinetic, with estimated systolic pressure 44 mmHg. Left ventricular ejection fraction 60%. No thrombus in the heart.
      impression: Mild right ventricular dysfunction with raised pulmonary pressure.
      cardiology: true
    note: |
      Less breathless, and troponin is falling. Mild strain on echo. Continue anticoagulation alone.
  - date: 2023-08-24
    kind: discharge
    by: brandt
    vitals: { hr: 84, spo2: 97 }
    labs: { cr: 0.73, hgb: 12.0 }
    pending: { tsh: 1.4 }
    start: [apixaban-5 10 bid 7d for pe]
    plan:
      - Apixaban 10 mg twice daily for a week and then 5 mg twice daily
      - No estrogen
      - Avoid NSAIDs
      - Thyroid ultrasound
      - Review anticoagulation at six months
    note: |
      Diagnosis: pulmonary embolism provoked by travel and estrogen.

      Hospital course: Stable on enoxaparin and off oxygen by the third day. Changed to apixaban. CT also showed a thyroid nodule.

      Follow-up: {dr.okafor} in a week to lower the dose and arrange contraception and a thyroid ultrasound. TSH is pending.
  - date: 2023-08-31
    by: okafor
    reason: Follow-up after hospital stay
    bp: 116/74
    vitals: { hr: 80, spo2: 98 }
    start: [apixaban-5 bid for pe]
    note: |
      Pain has nearly gone. No missed doses.

      Exam: {vitals}. Calf softer.

      Assessment and plan: Recovering. Apixaban 5 mg twice daily from today. Condoms for now.
  - date: 2023-11-14
    by: okafor
    reason: Heavy periods
    bp: 112/70
    vitals: { hr: 92, wt: 88.4 }
    labs: { hgb: 9.6, mcv: 76, ferritin: 6, cr: 0.70 }
    reported: [naproxen-500 prn]
    diagnose: [iron-deficiency]
    start: [ferrous_sulfate-325 qod for iron-deficiency]
    procedures: { iud: Levonorgestrel device placed. }
    procedureNote: |
      Consent given and pregnancy test negative. The cervix was cleaned and held with a tenaculum; the anteverted uterus sounded to 8 cm. A 52 mg levonorgestrel device was placed and the strings cut to 3 cm. Slight bleeding stopped with pressure. Apixaban was not interrupted.
    referral:
      to: Hematology
      reason: Duration of anticoagulation
      letter: Please advise on stopping apixaban at six months in this {age}-year-old with a pulmonary embolism in August, provoked by estrogen and a long flight. She now has heavy periods and hemoglobin {hgb}. I have started iron and placed a levonorgestrel device. She may want another pregnancy.
    note: |
      Periods last nine days, with clots. Takes naproxen for the cramps.

      Exam: {vitals}. Pale.

      Assessment and plan: Iron deficiency from heavy bleeding on apixaban, hemoglobin {hgb}. Stop naproxen. Start iron. Hormonal IUD placed.
  - date: 2024-02-27
    by: moreau
    reason: Anticoagulation review
    bp: 118/72
    vitals: { hr: 74, spo2: 99 }
    labs: { hgb: 11.9, mcv: 83, ferritin: 28, cr: 0.74 }
    stop: { apixaban: Six months completed }
    resolve: [pe]
    note: |
      Walks three miles without dyspnea. Periods are light.

      Exam: {vitals}. No leg swelling.

      Assessment and plan: Provoked embolism, fully treated. Stop apixaban. She will need enoxaparin in any pregnancy. Continue iron.
  - date: 2024-09-10
    kind: message
    by: okafor
    reason: Long flight
    message: |
      We are planning to fly to Nairobi in December. I feel well and have been off the blood thinner since February. Is there anything I should do to prevent another clot?
    reply: |
      Wear knee-high compression stockings, take an aisle seat and walk every hour or two. Please book a routine visit before you go, to discuss a preventive dose for each flight. Continue to avoid estrogen.
  - date: 2025-05-20
    by: okafor
    reason: Annual visit
    bp: 120/76
    vitals: { hr: 70, wt: 85.7 }
    labs: { hgb: 13.0, ferritin: 64, cr: 0.72 }
    stop: { ferrous_sulfate: Iron stores restored }
    resolve: [iron-deficiency]
    note: |
      Feels well.

      Exam: {vitals}. Small mobile left thyroid nodule.

      Assessment and plan: Anemia has resolved; stop iron. The thyroid ultrasound advised in 2023 was never done, and cervical screening is overdue. She agrees to both.
