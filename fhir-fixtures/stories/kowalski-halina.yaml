# COPD in a smoker who quits after an admission; a lung nodule that stays stable; osteoporosis.
patient:
  given: Halina
  family: Kowalski
  sex: female
  born: 1954-11-23
  race: white
  language: pl
  street: 5 Tannery Court
  phone: 413-555-0114
  doctor: okafor
  contact: { given: Marek, family: Kowalski, relation: son, phone: 413-555-0115 }
usual: { co2: 28, hgb: 14.8 }
events:
  - date: 2021-03-09
    by: okafor
    reason: Cough and breathlessness
    bp: 132/78
    vitals: { hr: 84, spo2: 94, wt: 58.4, ht: 163 }
    smoking: daily
    labs: { cr: 0.74, hgb: 15.1, eos: 0.32 }
    diagnose: [copd, tobacco since 1974]
    allergies: [codeine moderate vomiting]
    start: [tiotropium daily for copd, albuterol prn for copd]
    vaccines: [ppsv23]
    procedures: { spirometry: 'After bronchodilator, FEV1/FVC 0.58 and FEV1 61% of predicted.' }
    plan:
      - Inhale tiotropium every day, and albuterol when breathless
      - Check inhaler technique at each visit
      - Offer help to stop smoking at each visit
      - Low-dose CT to screen for lung cancer
      - Call for more breathlessness or a change in sputum
    referral:
      to: osei
      reason: Lung cancer screening in a smoker with new COPD
      letter: |
        Dear {dr.osei},

        Please see {name}, {age}, who has smoked a pack a day for 47 years. She has a chronic cough and stops for breath on hills, without hemoptysis or weight loss. After bronchodilator FEV1/FVC is 0.58 and FEV1 61%. Saturation is {spo2}% and eosinophils are {eos}.

        I have started tiotropium and albuterol. Codeine makes her vomit. She is not ready to quit.

        She agrees to a screening CT; please arrange it and review her COPD. She needs a Polish interpreter.
    note: |
      Mrs. {family}, {age}, a retired seamstress, has had a morning cough for years and now stops for breath on hills. A pack a day for 47 years. No hemoptysis or weight loss. Her son {contact.given} came along; a Polish interpreter joined by phone.

      Exam: {vitals}. Quiet breath sounds, long expiration. Spirometry shows fixed obstruction with FEV1 61%.

      Assessment and plan: Moderate COPD. Start tiotropium, with albuterol as needed; technique taught. She is not ready to quit smoking, but agrees to a screening CT.
  - date: 2021-06-15
    by: osei
    reason: Lung cancer screening
    bp: 128/76
    vitals: { hr: 80, spo2: 94, wt: 58.0 }
    diagnose: [nodule]
    procedures: { chest-ct: Upper lobe emphysema. Smooth solid 6 mm nodule in the right upper lobe. }
    imaging:
      title: CT of chest
      findings: |
        Low-dose scan without contrast; no earlier study. There are many small centrilobular lucencies in both upper lobes. A solid nodule in the right upper lobe measures 6 mm and has smooth margins, without calcium or fat. No other nodule. The central airways are open. No enlarged lymph nodes or effusion. The heart is of normal size.
      impression: Upper lobe emphysema. Smooth solid 6 mm nodule in the right upper lobe.
    note: |
      Breathing is easier on tiotropium; albuterol about twice a week. Still smoking.

      Exam: {vitals}. No wheeze, clubbing or neck nodes.

      Assessment and plan: Today's CT shows emphysema and a smooth 6 mm right upper lobe nodule, probably benign (Lung-RADS 3). Repeat CT in six months. I went through the pictures with her and urged her to set a quit date.
  - date: 2021-12-14
    by: osei
    reason: Nodule follow-up and worse cough
    bp: 136/80
    vitals: { hr: 94, spo2: 92, temp: 37.1, wt: 57.1 }
    labs: { cr: 0.71, wbc: 9.6 }
    diagnose: [copd-flare since 2021-12-08]
    start: [prednisone-20 40 daily 5d for copd-flare, doxycycline-100 bid 5d for copd-flare]
    procedures: { chest-ct: The 6 mm right upper lobe nodule is unchanged. No consolidation. }
    note: |
      Six days of wheeze and green sputum after a cold. Using albuterol every four hours. No fever or chest pain; home COVID test negative.

      Exam: {vitals}. Speaks in full sentences, with wheeze throughout.

      Assessment and plan: COPD exacerbation, without pneumonia on CT. Prednisone and doxycycline for five days. Call {site.phone} if no better in 48 hours. The nodule is unchanged; return to yearly scans.
  - date: 2022-03-15
    by: okafor
    reason: COPD follow-up
    bp: 130/78
    vitals: { hr: 82, spo2: 93, wt: 56.6 }
    smoking: daily
    labs: { cr: 0.73, ldl: 112 }
    resolve: [copd-flare]
    vaccines: [tdap]
    reported: [tiotropium qod, albuterol prn]
    note: |
      Recovered from December's flare within two weeks. Down to 15 cigarettes a day; patches made her skin itch. Walks more slowly than her friends.

      Exam: {vitals}. No wheeze.

      Assessment and plan: COPD at baseline. Continue tiotropium. Offered varenicline and pulmonary rehabilitation, and she declined both for now. Weight is drifting down from {wt.first} kg, so add an evening snack. LDL {ldl}; she prefers no statin.
  - date: 2023-02-06
    kind: admission
    by: brandt
    reason: Fever and shortness of breath
    bp: 118/68
    vitals: { hr: 112, rr: 28, spo2: 84, temp: 38.7, wt: 54.2 }
    labs: { cr: 0.96, na: 133, co2: 31, glucose: 124, wbc: 16.8, lactate: 1.6 }
    diagnose: [pneumonia, copd-flare since 2023-02-02]
    start:
      [
        ceftriaxone daily for pneumonia,
        azithromycin-250 500 daily 3d for pneumonia,
        prednisone-20 40 daily for copd-flare,
        enoxaparin daily for pneumonia,
      ]
    procedures: { chest-xray: Right lower lobe consolidation. Hyperinflation. No effusion. }
    imaging:
      title: Plain chest X-ray
      findings: |
        Portable upright view. A dense opacity with air bronchograms occupies the right lower zone and hides the diaphragm. The left lung is clear. Lung volumes are large and the diaphragms flat. The costophrenic angles are sharp. Normal heart size. No pneumothorax.
      impression: Right lower lobe consolidation. Hyperinflation. No effusion.
    note: |
      {age}-year-old smoker with COPD and four days of fever, rusty sputum and breathlessness. Her son found her unable to cross the kitchen.

      Exam on room air: {vitals}. Alert, using accessory muscles. Crackles at the right base and diffuse wheeze.

      Data: white count {wbc}, sodium {na}, lactate {lactate}, creatinine {cr}. Right lower lobe consolidation.

      Assessment and plan: Community-acquired pneumonia with COPD exacerbation and hypoxemia. Oxygen to 88-92%, ceftriaxone, azithromycin, prednisone and nebulizers. Noninvasive ventilation if she tires. Enoxaparin prophylaxis. Full code.
  - date: 2023-02-10
    kind: discharge
    by: brandt
    bp: 126/72
    vitals: { hr: 86, spo2: 91, temp: 36.8 }
    labs: { cr: 0.72, na: 138, glucose: 138, wbc: 10.2 }
    resolve: [copd-flare]
    stop: { tiotropium: Stepped up to triple inhaler }
    start: [fluticasone/umeclidinium/vilanterol daily for copd, varenicline-1 bid 84d for tobacco]
    pending: { a1c: 5.6 }
    note: |
      Diagnoses: right lower lobe pneumonia, COPD exacerbation, tobacco dependence.

      Hospital course: Her fever settled within 48 hours and the white count fell from {wbc.admission} to {wbc}. She completed five days of ceftriaxone and prednisone and three of azithromycin. She never needed ventilation, and today holds {spo2}% on room air while walking.

      Changes: a triple inhaler replaces tiotropium, given two flares and eosinophils of {eos} when well. She wants to stay off cigarettes and starts varenicline, building up to the full dose over a week.

      Follow-up: {dr.osei} in about two months, with a CT to confirm clearing. Her son {contact} ({contact.phone}) will stay with her this week.
  - date: 2023-02-20
    kind: message
    by: okafor
    message: |
      {contact.given} here, for my mother. She has not smoked since the hospital. She is using the new inhaler and also the old capsule one, is that right? The quit pill gives her strange dreams and a little nausea.
    reply: |
      Well done to her. She should use only the new inhaler, once a day, and rinse her mouth after it. It replaces tiotropium, the capsule inhaler, and using both adds side effects. Albuterol is still her rescue inhaler. Dreams and nausea are common with varenicline: take it with food and water, and move the second dose to supper. Stop it and call us if her mood changes.
  - date: 2023-04-11
    by: osei
    reason: Follow-up after pneumonia
    bp: 128/74
    vitals: { hr: 80, spo2: 93, wt: 55.3 }
    smoking: former
    resolve: [pneumonia]
    vaccines: [pcv20]
    procedures:
      chest-ct: Consolidation has cleared. Stable 6 mm nodule. Mild T8 wedge compression fracture.
      spirometry: After bronchodilator, FEV1 52% of predicted.
    imaging:
      title: CT of chest
      findings: |
        Compared with the CT of 2021 and the recent chest film. The right lower lobe is now aerated, with no residual opacity. The solid right upper lobe nodule again measures 6 mm. Emphysema is unchanged. No enlarged nodes or effusion. The T8 vertebra has newly lost about 20% of its anterior height, without retropulsion.
      impression: Consolidation has cleared. Stable 6 mm nodule. Mild T8 wedge compression fracture.
    note: |
      No cigarettes since February 6. Vivid dreams on varenicline, but she will finish it. Less cough. Rinses after the inhaler.

      Exam: {vitals}. No wheeze or thrush.

      Assessment and plan: The pneumonia has cleared and the nodule is stable. FEV1 is 52%. Continue the triple inhaler; she now accepts pulmonary rehabilitation. CT also shows a painless T8 compression fracture, so I have asked {dr.okafor} to arrange bone densitometry.
  - date: 2023-07-18
    by: okafor
    reason: Bone density result
    bp: 126/76
    vitals: { hr: 78, spo2: 94, wt: 57.2 }
    labs: { cr: 0.76, ca: 9.4, tsh: 1.62 }
    diagnose: [osteoporosis]
    start: [alendronate-70 weekly for osteoporosis]
    procedures: { dxa: T-score -2.8 at the lumbar spine and -2.5 at the femoral neck. }
    note: |
      Halfway through rehabilitation and still not smoking. No back pain, falls, heartburn or trouble swallowing. No dental work planned.

      Exam: {vitals}. Mild kyphosis, no spinal tenderness.

      Assessment and plan: Osteoporosis, with a spine T-score of -2.8 and a vertebral fracture. Calcium {ca}, TSH {tsh}, eGFR {egfr}. Start alendronate on an empty stomach, upright for 30 minutes. Three servings of dairy a day.
  - date: 2023-08-07
    kind: message
    by: okafor
    message: |
      I forgot my bone pill on Sunday. Should I take two next Sunday? I feel fine.
    reply: |
      Do not take two. Take the missed alendronate tomorrow morning, on an empty stomach with a full glass of water, and stay upright for 30 minutes. Then go back to one tablet every Sunday. Tell us if you get heartburn or pain on swallowing.
  - date: 2024-04-16
    by: osei
    reason: COPD follow-up
    bp: 130/76
    vitals: { hr: 76, spo2: 94, wt: 59.5 }
    labs: { cr: 0.78, hgb: 14.2, eos: 0.21 }
    resolve: [tobacco]
    procedures: { chest-ct: The 6 mm nodule is unchanged since 2021. No new nodule. }
    note: |
      Fourteen months without a cigarette or a flare. She walks to church again, and needs albuterol about once a week.

      Exam: {vitals}. Quiet, clear chest.

      Assessment and plan: COPD well controlled. Keep the inhaled steroid for now, weighing her earlier flares against the pneumonia. The nodule has been stable for almost three years and is benign; yearly screening continues because of her smoking history.
  - date: 2024-12-10
    by: okafor
    reason: Wheeze
    bp: 138/80
    vitals: { hr: 92, spo2: 92, temp: 36.9, wt: 60.1 }
    diagnose: [copd-flare since 2024-12-07]
    start: [prednisone-20 40 daily 5d for copd-flare]
    note: |
      Three days of wheeze and tightness after her grandson's cold. Sputum is white. No fever. Influenza and COVID swabs negative here.

      Exam: {vitals}. Scattered wheeze, no crackles.

      Assessment and plan: COPD exacerbation, probably viral. Five days of prednisone and no antibiotic. Emergency department if breathless at rest, or if her oximeter reads under 88%.
  - date: 2025-01-21
    by: okafor
    reason: COPD follow-up
    bp: 128/78
    vitals: { hr: 78, spo2: 94, wt: 60.0 }
    labs: { cr: 0.77 }
    resolve: [copd-flare]
    vaccines: [flu-high-dose, rsv]
    note: |
      Back to her usual breathing by Christmas. Takes alendronate every Sunday, without heartburn.

      Exam: {vitals}. Chest clear.

      Assessment and plan: The flare has resolved. Inhaler technique is good. Creatinine {cr}, calcium {ca}. Influenza and RSV vaccines given.
  - date: 2025-08-19
    by: osei
    reason: COPD follow-up
    bp: 126/74
    vitals: { hr: 76, spo2: 93, wt: 60.6 }
    smoking: former
    labs: { cr: 0.79, hgb: 14.0 }
    procedures:
      spirometry: After bronchodilator, FEV1 51% of predicted.
      chest-ct: Stable emphysema and 6 mm nodule. No new nodule or fracture.
    note: |
      One mild flare in the past year. Manages a flight of stairs with a pause.

      Exam: {vitals}. No wheeze or edema.

      Assessment and plan: FEV1 is 51%, hardly changed since she stopped smoking. No need for oxygen. CT is stable. Continue the same inhalers and return in a year. She has named {contact} as her health care proxy.
