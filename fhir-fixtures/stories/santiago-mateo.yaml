# HIV found late, with Pneumocystis pneumonia; suppression, a lapse in treatment, and recovery.
patient:
  given: Mateo
  family: Santiago
  sex: male
  born: 1985-10-11
  race: black
  hispanic: true
  language: en
  street: 201 Depot Street
  phone: 413-555-0126
  doctor: okafor
  contact: { given: Will, family: Hart, relation: partner, phone: 413-555-0127 }
usual: { wbc: 5.4, hgb: 14.3 }
events:
  - date: 2021-03-15
    kind: admission
    by: brandt
    reason: Cough and shortness of breath
    bp: 112/70
    vitals: { hr: 108, rr: 26, spo2: 88, temp: 38.4, wt: 63.0, ht: 178 }
    smoking: never
    labs: { cr: 0.86, na: 134, wbc: 3.6, hgb: 11.6, alt: 32, alb: 3.2 }
    diagnose: [pneumonia since 2021-02]
    start: [sulfamethoxazole/trimethoprim-800 2 tid for pneumonia, prednisone-20 40 bid for pneumonia]
    procedures: { chest-ct: Diffuse ground-glass opacity in both lungs with subpleural sparing. No embolus. }
    allergies: [latex mild itching]
    imaging:
      title: CT of chest
      findings: |
        With intravenous contrast. Hazy opacity that does not hide the vessels involves all lobes, most in the central and upper lungs, and spares a thin rim beneath the pleura. There is no consolidation, cavity, cyst or pneumothorax. The pulmonary arteries fill normally to the segmental level. No effusion or enlarged nodes. Normal heart size.
      impression: Diffuse ground-glass opacity in both lungs with subpleural sparing. No embolus.
    note: |
      {age}-year-old chef with three weeks of dry cough and worsening breathlessness, and 8 kg of weight loss since the fall. No past illness or medicines. Two COVID tests negative. Last HIV test was nine years ago.

      Exam: {vitals}. Thin, with oral thrush. Lungs nearly clear.

      Data: white count {wbc}, hemoglobin {hgb}, creatinine {cr}. Diffuse ground glass on CT.

      Assessment and plan: Hypoxemic pneumonia, suspicious for Pneumocystis. Oxygen, trimethoprim-sulfamethoxazole and prednisone now. He consents to HIV testing. Bronchoscopy, and consult {dr.haddad}.
  - date: 2021-03-17
    kind: ward
    by: haddad
    vitals: { spo2: 92, temp: 37.6 }
    labs: { cd4: 62, vl: 384000, cr: 1.02, k: 4.9 }
    diagnose: [hiv, pjp since 2021-02]
    procedures: { bronchoscopy: Lavage positive for Pneumocystis jirovecii. No acid-fast bacilli. }
    procedureNote: |
      Indication: hypoxemic pneumonia with diffuse ground-glass opacity.

      After consent, with topical lidocaine and light sedation, the bronchoscope was passed through the mouth. The airways were normal to the segmental level. The right middle lobe was lavaged with 120 mL of saline, and 55 mL of cloudy fluid returned. No biopsy was taken. No complications.

      Results: stains show Pneumocystis jirovecii and no acid-fast bacilli.
    note: |
      HIV-1 is confirmed, with CD4 {cd4} and viral load {vl}. Lavage shows Pneumocystis. Hepatitis B and C, syphilis and cryptococcal antigen are negative. I told him in private, and explained that with treatment he can expect a long life. He would like his partner, {contact}, told and tested; nobody else is to know. Antiretrovirals will begin at discharge.
  - date: 2021-03-22
    kind: discharge
    by: brandt
    bp: 116/72
    vitals: { hr: 84, spo2: 95, temp: 36.8, wt: 63.4 }
    labs: { cr: 1.08, k: 5.0, glucose: 122, wbc: 4.1, hgb: 11.4 }
    start:
      [
        sulfamethoxazole/trimethoprim-800 2 tid 14d for pjp,
        prednisone-20 daily 14d for pjp,
        bictegravir/emtricitabine/tenofovir daily for hiv,
      ]
    pending: { ferritin: 310 }
    plan:
      - Finish 14 more days of trimethoprim-sulfamethoxazole and prednisone
      - Take the antiretroviral tablet every day
      - Begin Pneumocystis prophylaxis when treatment ends
      - Review the resistance genotype
      - Offer his partner an HIV test
      - Infectious diseases visit in two weeks
    referral:
      to: haddad
      reason: Ongoing care of newly diagnosed HIV infection
      letter: |
        Dear {dr.haddad},

        Thank you for taking over the care of {name}, {age}, admitted with Pneumocystis pneumonia and found to have HIV, with CD4 {cd4} and viral load {vl}. He is off oxygen. He has 14 more days of trimethoprim-sulfamethoxazole and prednisone, and starts bictegravir/emtricitabine/tenofovir today. Creatinine is {cr} and potassium {k}. Latex makes him itch.

        Please see him in two weeks to recheck these, begin prophylaxis and review the genotype, which is pending. Only his partner is to know the diagnosis.
    note: |
      Diagnoses: Pneumocystis pneumonia; newly diagnosed HIV infection with CD4 {cd4}.

      Hospital course: He improved steadily on trimethoprim-sulfamethoxazole and prednisone, and has been off oxygen for two days. The thrush cleared with topical treatment. Creatinine rose from {cr.admission} to {cr} and potassium to {k}, as expected with trimethoprim.

      Changes: 14 more days of treatment to complete 21. Prednisone has been tapered to 20 mg daily. Antiretroviral therapy starts today.

      Follow-up: {dr.haddad} in two weeks, to begin prophylaxis. The resistance genotype is pending.
  - date: 2021-04-03
    kind: message
    by: haddad
    message: |
      I woke up with an itchy red rash on my chest and arms. No fever, no blisters, mouth is fine. I have two days of the big antibiotic pills left. Is it the HIV pill? Should I stop that?
    reply: |
      Keep taking the HIV tablet. The sulfa antibiotic is the likelier cause. Please call {site.phone} today, before your next dose, so that the doctor on call can go over the rash and decide whether you can finish the course. Go to the emergency department at once for fever, blisters, peeling skin, sore eyes or mouth sores.
  - date: 2021-04-06
    by: haddad
    reason: Rash
    bp: 118/72
    vitals: { hr: 80, spo2: 97, temp: 37.2, wt: 64.8 }
    labs: { cr: 1.14, k: 5.1, alt: 41, eos: 0.62 }
    allergies: [sulfa moderate widespread rash]
    resolve: [pjp]
    start: [atovaquone daily for hiv]
    note: |
      Breathing is normal. An itchy rash appeared in the last three days of the antibiotic, which he finished yesterday. He has missed no antiretroviral doses. The genotype shows no resistance.

      Exam: {vitals}. Morbilliform rash on the trunk and arms. No blisters or mucosal lesions.

      Assessment and plan: The pneumonia has resolved. Sulfa rash, with eosinophils {eos} and ALT {alt}. Use atovaquone, with food, for prophylaxis. Emergency care for blisters, mouth sores or fever.
  - date: 2021-07-20
    by: haddad
    reason: HIV follow-up
    bp: 120/74
    vitals: { hr: 74, wt: 69.0 }
    labs: { cr: 1.01, cd4: 168, vl: 86, hgb: 13.1 }
    vaccines: [pcv13, hep-a]
    reported: [bictegravir/emtricitabine/tenofovir daily, atovaquone 750 daily]
    note: |
      Back in the kitchen full time. The rash cleared in a week. {contact.given} tested negative and takes PrEP.

      Exam: {vitals}. No thrush or nodes.

      Assessment and plan: Viral load has fallen from {vl.previous} to {vl}, and CD4 is {cd4}. Continue atovaquone until CD4 stays above 200. Creatinine {cr} is a little over his first value because bictegravir blocks its secretion.
  - date: 2022-01-25
    by: haddad
    reason: HIV follow-up
    bp: 122/76
    vitals: { hr: 72, wt: 73.2 }
    labs: { cr: 1.03, cd4: 246, vl: '<20', hgb: 14.0, ldl: 104 }
    vaccines: [ppsv23, hep-a, flu]
    note: |
      Feels well and has regained his weight. He dislikes the taste of atovaquone but takes it.

      Exam: {vitals}.

      Assessment and plan: Viral load {vl}, CD4 {cd4}. Explained that a sustained undetectable level means no sexual transmission. Stop prophylaxis if the next count is also above 200.
  - date: 2022-06-07
    by: haddad
    reason: HIV follow-up
    bp: 122/78
    vitals: { hr: 70, wt: 75.5 }
    labs: { cr: 1.02, cd4: 312, vl: '<20', alt: 24 }
    stop: { atovaquone: CD4 above 200 for more than three months }
    note: |
      No complaints and no missed doses.

      Exam: {vitals}. Skin and mouth clear.

      Assessment and plan: Suppressed, with CD4 {cd4}, up from {cd4.previous}. Stop atovaquone. eGFR {egfr}. Return in six months.
  - date: 2023-04-18
    by: haddad
    reason: Return to care
    bp: 126/80
    vitals: { hr: 78, wt: 73.0, phq9: 7 }
    labs: { cr: 0.92, cd4: 238, vl: 21400, hgb: 13.8 }
    note: |
      The restaurant closed and he lost his insurance. He ran out of tablets ten weeks ago, stopping all at once, and was embarrassed to call. No fever or cough. PHQ-9 {phq9}.

      Exam: {vitals}. No thrush.

      Assessment and plan: Rebound off treatment, viral load {vl} and CD4 {cd4}. Resume the same regimen today from clinic supply; genotype sent. Our social worker, Ms. Dunleavy (413-555-0104), has enrolled him in drug assistance. Condoms until he is suppressed again.
  - date: 2023-07-25
    by: haddad
    reason: HIV follow-up
    bp: 124/78
    vitals: { hr: 72, wt: 75.8, phq9: 3 }
    labs: { cr: 1.04, cd4: 334, vl: '<20' }
    vaccines: [zoster]
    note: |
      Has a new job in a college kitchen, with coverage. No missed doses since April. The genotype showed no resistance.

      Exam: {vitals}.

      Assessment and plan: Suppressed again, CD4 {cd4}. Changed to 90-day refills by mail to {street}.
  - date: 2024-03-12
    by: okafor
    reason: Annual visit
    bp: 130/82
    vitals: { hr: 72, wt: 82.4 }
    labs: { cr: 1.06, ldl: 136, tg: 172, a1c: 5.5 }
    diagnose: [hld]
    vaccines: [tdap, zoster]
    note: |
      Well, but his weight keeps climbing. He tastes food all day and seldom exercises.

      Exam: {vitals}.

      Assessment and plan: Weight gain is partly recovery and perhaps partly his regimen. LDL {ldl}, HbA1c {a1c}%. He will cycle to work and give up soda. Consider a statin at 40, since HIV raises cardiovascular risk.
  - date: 2024-10-15
    by: haddad
    reason: HIV follow-up
    bp: 126/80
    vitals: { hr: 68, wt: 81.0 }
    labs: { cr: 1.05, cd4: 468, vl: '<20', alt: 27, hgb: 14.6 }
    vaccines: [flu]
    reported: [bictegravir/emtricitabine/tenofovir daily]
    note: |
      Takes his tablet with breakfast. He has started a protein powder with calcium and iron.

      Exam: {vitals}.

      Assessment and plan: Viral load {vl}, CD4 {cd4}. Calcium and iron bind bictegravir, so he should take the powder with the tablet and a meal, or at least two hours after it. Kidney and liver tests are stable.
  - date: 2025-01-14
    kind: message
    by: haddad
    message: |
      My new insurance card came and the mail pharmacy says they need a fresh prescription. I have 20 tablets left. Can you send it over?
    reply: |
      Yes. The office will send your 90-day prescription to the mail pharmacy today. If it has not arrived when you have a week of tablets left, call {site.phone} and we will cover you from clinic supply. Keep taking one every day, and do not stretch them out.
  - date: 2025-10-21
    by: haddad
    reason: HIV follow-up
    bp: 124/78
    vitals: { hr: 68, wt: 80.2 }
    labs: { cr: 1.07, cd4: 541, vl: '<20', ldl: 131 }
    start: [atorvastatin-20 nightly for hld]
    vaccines: [flu]
    note: |
      Mr. {family} has just turned {age} and feels well. He and {contact.given} married in May.

      Exam: {vitals}.

      Assessment and plan: Suppressed for over two years. CD4 is {cd4}, from {cd4.first} at diagnosis. LDL {ldl}; after discussing the REPRIEVE trial he will start atorvastatin, which does not interact with his regimen. Lipids in three months.
