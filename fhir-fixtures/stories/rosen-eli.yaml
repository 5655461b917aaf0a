# Crohn's disease: an abscess, then low blood counts when allopurinol meets azathioprine.
patient:
  given: Eli
  family: Rosen
  sex: male
  born: 1991-09-03
  race: white
  language: en
  street: 8 Printers Alley
  phone: 413-555-0172
  doctor: lindqvist
  contact: { given: Jonah, family: Rosen, relation: partner, phone: 413-555-0173 }
usual: { hgb: 13.8 }
events:
  - date: 2022-01-25
    by: lindqvist
    reason: Diarrhea and weight loss
    bp: 116/72
    vitals: { hr: 84, temp: 37.2, wt: 68.0, ht: 181 }
    smoking: daily
    labs: { cr: 0.90, hgb: 11.8, mcv: 79, plt: 438, crp: 34, alb: 3.5, calprotectin: 860 }
    allergies: [penicillin moderate hives]
    vaccines: [flu]
    referral:
      to: Gastroenterology
      reason: Chronic diarrhea
      letter: Please see this {age}-year-old smoker with four months of diarrhea, right lower pain and 6 kg of weight loss. CRP is {crp}, calprotectin {calprotectin} and hemoglobin {hgb}. Stool cultures and celiac tests are negative. I suspect inflammatory bowel disease and would be grateful for an early colonoscopy.
    note: |
      Sound engineer with four months of five loose stools a day, some at night. No travel.

      Exam: {vitals}. Mouth ulcers; tender in the right lower quadrant.

      Assessment and plan: Inflammatory diarrhea with anemia. Refer for colonoscopy. Avoid NSAIDs.
  - date: 2022-02-15
    by: abara
    reason: Colonoscopy
    bp: 118/70
    diagnose: [crohn]
    start: [prednisone-20 40 daily 28d for crohn, azathioprine-50 150 daily for crohn]
    procedures: { colonoscopy: Deep ulcers in the terminal ileum. }
    procedureNote: |
      With consent, midazolam and fentanyl, the scope was passed 10 cm into the terminal ileum. Deep linear ulcers and cobblestoning were seen there, with aphthae in the cecum. The rest of the colon was normal. Biopsies taken from each segment. No complications.
    plan:
      - Stop smoking
      - Blood count and liver tests every three months
      - Avoid NSAIDs and live vaccines
      - Calprotectin in six months
    note: |
      Findings are typical of ileocecal Crohn's disease. TPMT activity is normal.

      Assessment and plan: Prednisone for four weeks, then a taper by phone. Azathioprine for maintenance, as he prefers pills to injections.
  - date: 2022-09-20
    by: abara
    reason: Crohn's follow-up
    bp: 118/74
    vitals: { hr: 72, wt: 72.4 }
    labs: { cr: 0.92, hgb: 13.4, crp: 9, alt: 26, calprotectin: 280 }
    vaccines: [pcv20]
    note: |
      Two stools a day, off steroids. Still smokes.

      Exam: {vitals}. Abdomen soft.

      Assessment and plan: Feels well, but calprotectin is {calprotectin}. Advised a biologic, which he wants to put off.
  - date: 2023-05-08
    kind: admission
    by: brandt
    reason: Fever and right lower abdominal pain
    bp: 108/64
    vitals: { hr: 110, temp: 38.9, wt: 67.1 }
    labs: { wbc: 17.2, hgb: 11.4, crp: 186, cr: 1.10, alb: 2.9, ca: 8.1, lactate: 1.6 }
    diagnose: [abdominal-abscess]
    stop: { azathioprine: Abscess }
    start: [ceftriaxone 2 daily for abdominal-abscess, metronidazole q8h for abdominal-abscess]
    imaging:
      title: CT of abdomen and pelvis
      findings: Thickened terminal ileum over 15 cm, with a sinus tract to a 5.2 cm rim-enhancing collection on the right psoas. Normal appendix. No free air or obstruction.
      impression: Penetrating ileal Crohn's disease with a drainable abscess.
    note: |
      A week of worsening pain, with fever and a limp. Has taken cephalosporins safely.

      Exam: {vitals}. Tender mass and a positive psoas sign.

      Assessment and plan: Crohn's disease with an abdominal abscess. Ceftriaxone and metronidazole, and drainage tomorrow. Hold azathioprine; no steroids.
  - date: 2023-05-09
    kind: ward
    by: villanueva
    procedures: { abscess-drain: 60 mL of pus drained. }
    procedureNote: |
      With consent, sedation and lidocaine, a needle was guided by CT into the right lower quadrant collection. A 10 French pigtail was placed over a wire and 60 mL of pus removed and sent for culture. The drain was sutured and left to bulb suction. No complications.
    note: |
      Drain placed. No peritonitis. Resection only if the abscess fails to clear.
  - date: 2023-05-15
    kind: discharge
    by: brandt
    labs: { wbc: 8.4, crp: 28, cr: 0.88 }
    pending: { b12: 164 }
    start: [ciprofloxacin-500 bid 14d for abdominal-abscess, metronidazole-500 tid 14d for abdominal-abscess]
    note: |
      Diagnosis: abdominal abscess from ileal Crohn's disease.

      Hospital course: Fever cleared two days after drainage. Cultures grew E. coli and Bacteroides. The cavity collapsed and the drain was removed. CRP fell from {crp.peak} to {crp}.

      Follow-up: {dr.abara} after two weeks of antibiotics. B12 is pending.
  - date: 2023-06-13
    by: abara
    reason: Follow-up after hospital stay
    bp: 116/72
    vitals: { hr: 74, wt: 68.5 }
    smoking: former
    labs: { cr: 0.91, crp: 7, hgb: 12.6 }
    resolve: [abdominal-abscess]
    start: [adalimumab q2w for crohn, azathioprine-50 100 daily for crohn]
    note: |
      No pain or fever, and he has quit smoking. Tuberculosis and hepatitis B tests are negative.

      Exam: {vitals}. No mass.

      Assessment and plan: Abscess resolved. Start adalimumab after loading doses, with a lower dose of azathioprine.
  - date: 2024-04-16
    by: lindqvist
    reason: Second attack of toe pain
    bp: 122/76
    vitals: { hr: 72, wt: 76.0 }
    labs: { cr: 0.96, urate: 9.2, wbc: 5.8 }
    diagnose: [gout]
    start: [allopurinol-100 daily for gout, prednisone-20 daily 5d for gout]
    note: |
      Second hot big toe in six months. His father has gout. Bowels are quiet.

      Exam: {vitals}. Swollen left first MTP joint.

      Assessment and plan: Gout, uric acid {urate}. Short course of prednisone, and start allopurinol.
  - date: 2024-05-27
    kind: message
    by: abara
    reason: Bruises and mouth sores
    message: |
      Not sure if this is a Crohn's thing, but I'm wiped out, have mouth sores, and keep finding bruises. No fever. Only new thing is a gout pill since April.
    reply: |
      Stop azathioprine and allopurinol now. Together they can dangerously lower your blood counts. Have blood drawn today and we will call with the result. For any fever or bleeding, go straight to the emergency department.
  - date: 2024-05-29
    kind: call
    by: abara
    reason: Low blood counts
    labs: { wbc: 1.4, anc: 0.7, hgb: 9.8, mcv: 104, plt: 64 }
    stop: { azathioprine: Marrow suppression, allopurinol: Interaction with azathioprine }
    note: |
      White cells {wbc}, neutrophils {anc} and platelets {plt}, from the interaction. No fever or bleeding, and he declines admission. Both drugs are stopped. Counts twice a week; emergency care for a temperature of 38.
  - date: 2024-07-09
    by: abara
    reason: Blood count follow-up
    bp: 118/74
    vitals: { hr: 70, wt: 75.2 }
    labs: { wbc: 5.2, hgb: 12.7, mcv: 101, plt: 204, cr: 0.93, calprotectin: 62 }
    note: |
      Sores and bruises have gone.

      Exam: {vitals}.

      Assessment and plan: Marrow has recovered. Crohn's is in remission; continue adalimumab alone.
  - date: 2024-10-15
    kind: message
    by: abara
    reason: Vaccines
    message: |
      Doing well. My pharmacy offers the flu vaccine as a shot or a nose spray. Does it matter which, with the adalimumab?
    reply: |
      Choose the shot. The nose spray is a live vaccine, which you should avoid on adalimumab. You do not need to move your next injection.
  - date: 2025-07-15
    by: abara
    reason: Crohn's follow-up
    bp: 120/74
    vitals: { hr: 68, wt: 77.0 }
    labs: { hgb: 13.0, mcv: 103, cr: 0.94, crp: 2, b12: 148 }
    note: |
      One stool a day. New tingling in his feet.

      Exam: {vitals}. Reduced vibration sense at the toes.

      Assessment and plan: Remission. B12 is {b12}; a low result after his 2023 stay was never acted on. Arrange B12 injections this week.
