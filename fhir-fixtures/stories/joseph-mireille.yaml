# Rheumatoid arthritis: methotrexate limited by liver tests, then a biologic and an infection.
patient:
  given: Mireille
  family: Joseph
  sex: female
  born: 1977-09-08
  race: black
  language: ht
  street: 9 Canal View
  phone: 413-555-0120
  doctor: okafor
  contact: { given: Étienne, family: Joseph, relation: husband, phone: 413-555-0121 }
usual: { hgb: 12.6 }
events:
  - date: 2021-02-02
    by: okafor
    reason: Painful hands
    bp: 124/78
    vitals: { hr: 78, wt: 74.0, ht: 166 }
    smoking: never
    labs: { cr: 0.78, hgb: 11.3, plt: 428, crp: 34, esr: 58, ccp: '>250', alt: 18 }
    allergies: [sulfa moderate widespread rash]
    billed: { M06.4: Inflammatory polyarthropathy }
    referral:
      to: stone
      reason: Suspected rheumatoid arthritis
      letter: |
        Dear {dr.stone},

        Please see {name} urgently. She is a {age}-year-old nursing aide with three months of pain in both hands and feet and two hours of morning stiffness. Both wrists and her knuckles are swollen. CRP is {crp}, ESR {esr}, anti-CCP {ccp} and hemoglobin {hgb}; ALT is {alt} and creatinine {cr}.

        She takes no medicines, has had a tubal ligation, and had a widespread rash with a sulfa drug.

        Please confirm rheumatoid arthritis and begin disease-modifying treatment. She needs a Haitian Creole interpreter.
    note: |
      Mrs. {family} is a {age}-year-old nursing aide with three months of pain in both hands and feet, and two hours of stiffness each morning. No rash, mouth ulcers or fever. She has had a tubal ligation. Haitian Creole interpreter used.

      Exam: {vitals}. Swollen, tender wrists and knuckles on both sides.

      Assessment and plan: Symmetric inflammatory arthritis with CRP {crp}, ESR {esr} and anti-CCP {ccp}, very likely rheumatoid. Urgent referral to {dr.stone}. Light duty letter given.
  - date: 2021-02-23
    by: stone
    reason: Rheumatology consultation
    bp: 126/80
    vitals: { hr: 80, wt: 73.6 }
    diagnose: [ra since 2020-11]
    start: [methotrexate-2.5 weekly for ra, folic_acid-1 daily for ra, prednisone-5 10 daily 42d for ra]
    vaccines: [pcv13]
    procedures: { chest-xray: Normal. }
    imaging:
      title: Plain chest X-ray
      findings: |
        Frontal and lateral views, taken before methotrexate. The lungs are fully expanded and clear, without nodules, reticulation or apical scarring. The heart and mediastinum are of normal size. The pleural spaces are clear and the bones intact.
      impression: Normal.
    plan:
      - Take methotrexate 15 mg once a week, on Saturdays
      - Take folic acid every day
      - Prednisone for six weeks, tapering in the last two
      - Blood count, liver tests and creatinine every three months
      - No alcohol; call for fever, mouth ulcers or cough
    note: |
      She cannot open jars or do up buttons. No alcohol. Hepatitis B and C screens at work were negative.

      Exam: {vitals}. Ten swollen and twelve tender joints. No nodules; lungs clear.

      Assessment and plan: Seropositive rheumatoid arthritis with high activity. Start methotrexate 15 mg ONCE A WEEK, on Saturdays, with daily folic acid; she repeated this back correctly. Six weeks of prednisone as a bridge, tapering in the last two. Baseline ALT {alt}, creatinine {cr}.
  - date: 2021-03-02
    kind: message
    by: stone
    message: |
      I took the 6 little pills Saturday. My hands still hurt a lot. Can I take them every day so it works faster?
    reply: |
      No, please never take methotrexate more than once a week. Daily doses can damage the bone marrow and can be fatal. It takes six to eight weeks to work, and the prednisone should help until then. Your next six tablets are on Saturday; folic acid is the one to take every day. If you have already taken extra, call {site.phone} now.
  - date: 2021-06-08
    by: stone
    reason: Arthritis follow-up
    bp: 122/78
    vitals: { hr: 74, wt: 75.2 }
    labs: { cr: 0.80, hgb: 11.9, plt: 352, crp: 16, esr: 36, alt: 29 }
    start: [methotrexate-2.5 20 weekly for ra]
    vaccines: [ppsv23]
    note: |
      About half better, and off prednisone since April. Stiff for 45 minutes. Slight nausea on Sundays.

      Exam: {vitals}. Four swollen joints.

      Assessment and plan: Partial response, CRP {crp} from {crp.previous}. ALT {alt}. Raise methotrexate to 20 mg weekly, split between morning and evening.
  - date: 2021-12-07
    by: stone
    reason: Arthritis follow-up
    bp: 124/76
    vitals: { hr: 72, wt: 76.0 }
    labs: { cr: 0.79, hgb: 12.4, crp: 6.2, esr: 22, alt: 104, ast: 78 }
    start: [methotrexate-2.5 10 weekly for ra, hydroxychloroquine-200 300 daily for ra]
    vaccines: [flu]
    reported: [methotrexate-2.5 20 weekly, folic_acid-1 weekly]
    note: |
      The joints feel good and she is on full duty. No jaundice, new medicines or herbal teas.

      Exam: {vitals}. One swollen joint. Liver not enlarged.

      Assessment and plan: Low disease activity, but ALT is {alt} and AST {ast}, probably from methotrexate. Skip two doses, then resume at 10 mg. Add hydroxychloroquine, with a baseline eye exam. Sulfasalazine is ruled out by her sulfa allergy.
  - date: 2022-03-22
    by: stone
    reason: Arthritis flare
    bp: 128/80
    vitals: { hr: 82, wt: 75.4 }
    labs: { cr: 0.81, hgb: 11.6, plt: 396, crp: 27, esr: 49, alt: 31, ast: 27 }
    stop: { hydroxychloroquine: Not effective }
    start: [adalimumab q2w for ra]
    vaccines: [zoster]
    note: |
      Worse on the lower dose, and has missed six shifts. Outside hand films show a new erosion. Her tuberculosis blood test was negative.

      Exam: {vitals}. Eight swollen joints.

      Assessment and plan: Active, erosive disease with CRP {crp}. ALT has returned to {alt}, but methotrexate cannot go back up. Replace hydroxychloroquine with adalimumab. No live vaccines. Hold the injection and call {site.phone} for any fever or infection.
  - date: 2022-09-20
    by: stone
    reason: Arthritis follow-up
    bp: 120/76
    vitals: { hr: 70, wt: 75.8 }
    labs: { cr: 0.80, hgb: 12.7, crp: 3.1, esr: 16, alt: 26 }
    vaccines: [flu, zoster]
    note: |
      "I have my hands back." Stiffness lasts under ten minutes. Her husband {contact.given} gives the injections. No infections.

      Exam: {vitals}. No swollen or tender joints.

      Assessment and plan: Remission, with CRP {crp} and ESR {esr}. The anemia has corrected (hemoglobin {hgb}). Continue adalimumab and methotrexate.
  - date: 2023-07-16
    kind: message
    by: stone
    message: |
      I scratched my leg in the garden and now it is red and hot, bigger than my hand. I have chills. My injection is due tomorrow, do I still take it?
    reply: |
      Do not take the injection or your methotrexate. This sounds like a spreading skin infection, and your medicines make it harder to fight. With chills you need to be seen today: please go to the emergency department. Tell them about adalimumab, methotrexate and your sulfa allergy.
  - date: 2023-07-17
    kind: admission
    by: brandt
    reason: Red, swollen leg and fever
    bp: 112/68
    vitals: { hr: 106, temp: 38.8, rr: 18, spo2: 98, wt: 76.5 }
    labs: { cr: 1.04, glucose: 116, wbc: 15.2, crp: 142, lactate: 1.7 }
    diagnose: [cellulitis since 2023-07-15]
    stop: { adalimumab: Serious infection, methotrexate: Serious infection }
    start: [cefazolin q8h for cellulitis, enoxaparin daily for cellulitis]
    reported: [adalimumab q2w, methotrexate-2.5 10 weekly, folic_acid-1 daily, naproxen-500 prn]
    note: |
      {age}-year-old woman on adalimumab and methotrexate for rheumatoid arthritis. She scraped her left shin gardening five days ago; redness has spread for two days, now with rigors.

      Exam: {vitals}. Hot, tender erythema from ankle to below the knee, border marked. No pus, crepitus or pain out of proportion. Knee and ankle move freely.

      Data: white count {wbc}, CRP {crp}, lactate {lactate}, creatinine {cr}.

      Assessment and plan: Nonpurulent cellulitis in an immunosuppressed patient. Blood cultures, cefazolin, leg elevation and enoxaparin prophylaxis. Stop both arthritis drugs.
  - date: 2023-07-20
    kind: discharge
    by: brandt
    bp: 120/74
    vitals: { hr: 78, temp: 36.9 }
    labs: { cr: 0.82, wbc: 8.4, crp: 48 }
    start: [cephalexin-500 qid 7d for cellulitis]
    vaccines: [tdap]
    pending: { a1c: 5.5 }
    note: |
      Diagnosis: cellulitis of the left leg while immunosuppressed.

      Hospital course: The fever ended after 36 hours of cefazolin, and the redness has drawn well inside the line. White count fell from {wbc.admission} to {wbc} and CRP from {crp.admission} to {crp}. Blood cultures show no growth. Tetanus booster given.

      Changes: seven days of cephalexin. No adalimumab or methotrexate until {dr.stone} has seen the leg, in about a month.
  - date: 2023-08-22
    by: stone
    reason: Follow-up after infection
    bp: 122/78
    vitals: { hr: 76, temp: 36.7, wt: 75.9 }
    labs: { cr: 0.80, crp: 14, esr: 34, alt: 20, wbc: 6.9 }
    resolve: [cellulitis]
    start: [methotrexate-2.5 10 weekly for ra, adalimumab q2w for ra]
    note: |
      The leg has healed. Her wrists began to ache again two weeks ago.

      Exam: {vitals}. Skin intact and cool. Three swollen joints.

      Assessment and plan: The infection has resolved; CRP of {crp} reflects an early flare off treatment. We weighed the risk of another infection, and she wants to restart both drugs. Gloves and long trousers in the garden.
  - date: 2024-04-09
    by: okafor
    reason: Annual visit
    bp: 146/92
    vitals: { hr: 74, wt: 78.4 }
    labs: { cr: 0.83, ldl: 121, a1c: 5.6, crp: 3.8, alt: 28, hgb: 12.8 }
    diagnose: [htn]
    start: [amlodipine-5 daily for htn]
    procedures: { mammogram: Negative. BI-RADS 1. }
    note: |
      The joints are quiet again. Pressures at work have been 140 to 150 for three months. No NSAIDs. Her mother had a stroke at 62.

      Exam: {vitals}, the same on repeat. No synovitis.

      Assessment and plan: New hypertension; start amlodipine and reduce salt. Creatinine {cr}, potassium {k}. LDL {ldl}: diet for now, bearing in mind that her arthritis adds vascular risk.
  - date: 2024-11-05
    by: stone
    reason: Arthritis follow-up
    bp: 128/80
    vitals: { hr: 72, wt: 77.6 }
    labs: { cr: 0.82, crp: 2.9, esr: 14, alt: 27, hgb: 12.9 }
    vaccines: [flu]
    note: |
      No flares or infections since last summer. No mouth ulcers or cough.

      Exam: {vitals}. No active joints; grip is full.

      Assessment and plan: Remission, CRP {crp}. ALT {alt} and blood counts are normal. No change. Skip methotrexate for two weeks after today's influenza vaccine.
  - date: 2025-09-09
    by: stone
    reason: Arthritis follow-up
    bp: 126/78
    vitals: { hr: 70, wt: 77.1 }
    labs: { cr: 0.84, crp: 2.6, esr: 15, alt: 25, hgb: 12.8 }
    start: [adalimumab q3w for ra]
    note: |
      Mrs. {family} has been well for almost two years and asks whether she can take less.

      Exam: {vitals}. No synovitis.

      Assessment and plan: Sustained remission on labs of {crp.date} (CRP {crp}, ESR {esr}). Space adalimumab to every three weeks and keep methotrexate. Go back to every two weeks if stiffness or swelling returns. Review in four months.
