# Gallstone pancreatitis, which recurs while she waits for cholecystectomy.
patient:
  given: Lucia
  family: Morales
  sex: female
  born: 1976-01-26
  race: white
  hispanic: true
  language: es
  street: 27 Cannery Way
  phone: 413-555-0168
  doctor: okafor
  contact: { given: Sofia, family: Morales, relation: daughter, phone: 413-555-0169 }
usual: { hgb: 13.2, glucose: 104 }
events:
  - date: 2022-04-05
    by: okafor
    reason: Annual visit
    bp: 128/80
    vitals: { hr: 74, wt: 86.0, ht: 158 }
    smoking: never
    labs: { cr: 0.70, a1c: 6.0, ldl: 126, tg: 210, hdl: 42, alt: 41, ast: 34, plt: 262 }
    diagnose: [prediabetes]
    allergies: [ibuprofen moderate hives and facial swelling]
    vaccines: [tdap]
    plan:
      - Lose 5 kg in six months
      - Walk 30 minutes five days a week
      - Replace soda with water
      - HbA1c every year
    note: |
      Hotel housekeeper, seen with a Spanish interpreter. No alcohol.

      Exam: {vitals}.

      Assessment and plan: Prediabetes, HbA1c {a1c}%, with obesity. Agreed on diet and walking. Mammogram offered; she cannot take the time off.
  - date: 2023-02-14
    by: okafor
    reason: Pain after meals
    bp: 126/78
    vitals: { hr: 72, wt: 79.5 }
    labs: { cr: 0.72, alt: 33, lipase: 38 }
    diagnose: [gallstones]
    start: [acetaminophen-500 prn for gallstones]
    imaging:
      title: Ultrasound of abdomen
      findings: Many small mobile gallstones. No wall thickening or surrounding fluid. Common bile duct 4 mm. Mildly echogenic liver.
      impression: Gallstones without cholecystitis or duct dilation. Mild fatty liver.
    referral:
      to: General surgery
      reason: Biliary colic
      letter: Please see this {age}-year-old woman for cholecystectomy. She has had four attacks of right upper pain after meals, and ultrasound shows many small stones with a normal duct. Liver tests are normal. Ibuprofen causes facial swelling. She needs a Spanish interpreter.
    note: |
      Four attacks under the right ribs, each about two hours, since losing weight.

      Exam: {vitals}. No Murphy sign.

      Assessment and plan: Biliary colic. Refer to surgery. Go to hospital for fever, jaundice or pain that lasts.
  - date: 2023-06-12
    kind: admission
    by: brandt
    reason: Severe upper abdominal pain and vomiting
    bp: 106/66
    vitals: { hr: 114, rr: 24, temp: 37.9, spo2: 94, wt: 78.8 }
    labs:
      {
        lipase: 3860,
        alt: 312,
        ast: 268,
        alp: 204,
        bili: 2.4,
        alb: 3.1,
        ca: 7.6,
        cr: 1.26,
        bun: 29,
        glucose: 188,
        wbc: 16.4,
        hgb: 15.3,
        tg: 176,
      }
    diagnose: [pancreatitis]
    start: [morphine prn for pancreatitis, enoxaparin daily for pancreatitis]
    note: |
      Twelve hours of pain boring through to the back. Had put off the surgical visit because of work.

      Exam: {vitals}. Epigastric guarding.

      Data: lipase {lipase}, ALT {alt}, bilirubin {bili}, calcium {ca}.

      Assessment and plan: Acute gallstone pancreatitis. Lactated Ringer's, morphine and early feeding. No cholangitis, so no antibiotics; ERCP only if bilirubin rises. No NSAIDs.
  - date: 2023-06-16
    kind: ward
    by: abara
    vitals: { hr: 96, temp: 37.8 }
    labs: { cr: 0.82, bili: 1.0, alt: 118, ast: 60, alb: 2.8, ca: 8.0, crp: 212, wbc: 13.1 }
    imaging:
      title: CT of abdomen with contrast
      findings: Swollen pancreas that enhances throughout. A 6 cm unencapsulated fluid collection in the lesser sac, without gas. Bile duct 5 mm. Splenic vein patent.
      impression: Interstitial pancreatitis with an acute fluid collection. No necrosis.
    note: |
      Still in pain, but bilirubin is {bili}, so the stone has passed. With this collection, delay cholecystectomy about six weeks.
  - date: 2023-06-20
    kind: discharge
    by: brandt
    labs: { cr: 0.71, wbc: 9.0, alt: 52 }
    pending: { a1c: 6.2 }
    resolve: [pancreatitis]
    note: |
      Diagnosis: gallstone pancreatitis with a fluid collection.

      Hospital course: Pain settled slowly with fluids and morphine. Liver tests improved without ERCP. She manages a low-fat diet. Surgery was deferred for the collection.

      Follow-up: {dr.villanueva} in four weeks. HbA1c is pending.
  - date: 2023-07-10
    kind: message
    by: okafor
    reason: Pain is back
    message: |
      Doctora, volvió el dolor fuerte en la boca del estómago, igual que en junio. Ya vomité tres veces y no puedo ni tomar agua. ¿Espero a la cita con la cirujana?
    reply: |
      No espere. Puede ser otra pancreatitis. Vaya ahora a urgencias y no coma nada. Si no tiene quien la lleve, llame al 911.
  - date: 2023-07-11
    kind: admission
    by: villanueva
    reason: Recurrent abdominal pain
    bp: 122/74
    vitals: { hr: 98, temp: 37.2 }
    labs: { lipase: 1240, alt: 164, ast: 140, bili: 1.3, cr: 0.84, wbc: 11.8 }
    diagnose: [pancreatitis]
    start: [morphine prn for pancreatitis]
    note: |
      The same pain since yesterday, with vomiting.

      Exam: {vitals}. Tender without guarding. On ultrasound the collection is down to 2 cm.

      Assessment and plan: Recurrent mild gallstone pancreatitis, lipase {lipase}. Fluids, and cholecystectomy before she goes home.
  - date: 2023-07-14
    kind: ward
    by: villanueva
    procedures: { cholecystectomy: Gallbladder removed and bile duct clear. }
    procedureNote: |
      Consent through an interpreter; general anesthesia and cefazolin. Four ports. Omental adhesions were taken down and the critical view of safety obtained. Cholangiogram showed no stone. The cystic duct and artery were clipped and the gallbladder removed intact. Blood loss 30 mL. No drain.
    note: |
      Pain had settled, and surgery was uneventful. Liquids tonight. No ketorolac, given her allergy.
  - date: 2023-07-15
    kind: discharge
    by: villanueva
    labs: { cr: 0.70, alt: 71, hgb: 12.2 }
    resolve: [pancreatitis, gallstones]
    note: |
      Diagnosis: recurrent gallstone pancreatitis.

      Hospital course: A mild attack settled in two days. She had a laparoscopic cholecystectomy with a clear cholangiogram, and is eating and walking.

      Follow-up: wound check in about two weeks. No heavy lifting for four.
  - date: 2023-08-01
    by: villanueva
    reason: Wound check
    bp: 122/76
    vitals: { hr: 72, wt: 75.0 }
    stop: { acetaminophen: No longer needed }
    note: |
      No pain. Loose stools after fatty meals.

      Exam: {vitals}. Ports healed.

      Assessment and plan: Good recovery. Pathology showed chronic cholecystitis only. Work note given.
  - date: 2024-09-10
    by: okafor
    reason: Thirst
    bp: 132/82
    vitals: { hr: 76, wt: 82.4 }
    labs: { cr: 0.73, glucose: 164, a1c: 7.5, ldl: 131, tg: 224, alt: 44 }
    vaccines: [flu]
    diagnose: [t2dm]
    start: [metformin-500 bid for t2dm, atorvastatin-20 daily for t2dm]
    note: |
      Thirsty, and has regained weight. No pain or greasy stools.

      Exam: {vitals}. Feet normal.

      Assessment and plan: Diabetes, with fasting glucose {glucose} and HbA1c {a1c}%. Start metformin and a statin.
  - date: 2024-11-05
    kind: message
    by: okafor
    reason: Refill
    message: |
      Good morning, my daughter is helping me write. I have two weeks of metformin left and no side effects. Can you send the refill to the pharmacy on Canal Street?
    reply: |
      The refill is sent. Keep taking metformin 500 mg twice a day with meals. We will check your HbA1c before your visit in March.
  - date: 2025-03-11
    by: okafor
    reason: Diabetes follow-up
    bp: 126/78
    vitals: { hr: 72, wt: 79.6 }
    labs: { cr: 0.72, glucose: 121, a1c: 6.7, ldl: 84, uacr: 11 }
    note: |
      Tolerates both pills and walks with her daughter.

      Exam: {vitals}.

      Assessment and plan: HbA1c {a1c}%, at goal. Still needs an eye exam, a mammogram and colon screening.
