# Epilepsy on carbamazepine: a thiazide brings severe hyponatremia, a fall and a broken hip.
patient:
  given: Margaret
  family: Sullivan
  sex: female
  born: 1943-03-17
  race: white
  language: en
  street: 21 Parsonage Lane
  phone: 413-555-0174
  doctor: okafor
  contact: { given: Colleen, family: Sullivan, relation: daughter, phone: 413-555-0175 }
usual: { hgb: 12.6, na: 135 }
events:
  - date: 2022-03-08
    by: novak
    reason: Epilepsy follow-up
    bp: 144/80
    vitals: { hr: 70, wt: 58.0, ht: 161 }
    smoking: never
    labs: { cr: 0.78, na: 134, alt: 22, hgb: 12.8 }
    diagnose: [epilepsy since 1988]
    allergies: [aspirin moderate hives]
    start: [carbamazepine 400 bid for epilepsy]
    note: |
      Retired teacher with focal epilepsy; her last seizure was in 2011. Lives alone.

      Exam: {vitals}. Steady gait.

      Assessment and plan: Controlled. Sodium {na} is slightly low on carbamazepine, but she does not want to change. Advised a bone density scan.
  - date: 2022-10-18
    by: okafor
    reason: Annual visit
    bp: 154/82
    vitals: { hr: 72, wt: 57.6 }
    labs: { cr: 0.80, na: 135, ldl: 116 }
    diagnose: [htn]
    start: [amlodipine-5 daily for htn]
    vaccines: [flu-high-dose]
    note: |
      Walks daily, with no falls. Home pressures are in the 150s.

      Exam: {vitals}.

      Assessment and plan: Hypertension; start amlodipine. Declines the bone scan and shingles vaccine.
  - date: 2023-10-10
    by: lindqvist
    reason: Swollen ankles
    bp: 152/80
    vitals: { hr: 74, wt: 58.9 }
    labs: { cr: 0.82, na: 133 }
    stop: { amlodipine: Ankle swelling }
    start: [hydrochlorothiazide-25 daily for htn]
    note: |
      Both ankles swell by evening. No dyspnea.

      Exam: {vitals}. Clear lungs, mild edema.

      Assessment and plan: Amlodipine edema. Change to hydrochlorothiazide, with blood tests in a month.
  - date: 2023-10-29
    kind: message
    by: okafor
    reason: Queasy and wobbly
    message: |
      Dear Doctor, my ankles are much better, but all week I have felt queasy and headachy, and today I am wobbly and cannot follow the crossword. I am drinking plenty of water. Is there a bug going round?
    reply: |
      The new water pill may have lowered your sodium, which can cause falls and seizures. Stop it, do not drink extra water, and have Colleen take you to the emergency department today.
  - date: 2023-10-30
    kind: admission
    by: brandt
    reason: Fall with left hip pain
    bp: 132/74
    vitals: { hr: 88, temp: 36.4, wt: 58.2, qt: 384 }
    labs: { na: 116, k: 3.2, cr: 0.74, bun: 11, glucose: 108, hgb: 11.9, una: 62, ucr: 54, inr: 1.0, ck: 310 }
    diagnose: [hip-fracture, hyponatremia]
    stop: { hydrochlorothiazide: Hyponatremia, carbamazepine: Hyponatremia }
    start: [levetiracetam bid for epilepsy, morphine prn for hip-fracture]
    imaging:
      title: X-ray of pelvis and left hip
      findings: Displaced subcapital fracture of the left femoral neck, with shortening. Bones are diffusely osteopenic. Pelvic ring and right hip are intact.
      impression: Displaced left femoral neck fracture.
    note: |
      Fell in her kitchen after a week of nausea; she had not read our reply. Remembers the fall and did not hit her head.

      Exam: {vitals}. Inattentive, euvolemic. Left leg short and turned out.

      Data: sodium {na}, potassium {k}, urine sodium {una}.

      Assessment and plan: Femoral neck fracture, and severe hyponatremia from a thiazide with carbamazepine. Stop both; levetiracetam on neurology's advice. A bolus of 3% saline, aiming for a rise of 4 to 6 a day. Nerve block now, and surgery when sodium is safer.
  - date: 2023-11-02
    kind: ward
    by: dunmore
    labs: { na: 130, k: 3.9, cr: 0.76, hgb: 11.2 }
    start: [enoxaparin daily for hip-fracture]
    procedures: { hemiarthroplasty: Cemented left hemiarthroplasty. }
    procedureNote: |
      With consent, spinal anesthesia, cefazolin and tranexamic acid, the left hip was opened by an anterolateral approach. The femoral head was removed and a cemented stem with a 45 mm head placed. The hip was stable and leg lengths equal. Blood loss 300 mL. No complications.
    note: |
      Sodium is {na} and her mind is clear. Surgery went well. Full weight bearing from tomorrow.
  - date: 2023-11-09
    kind: discharge
    by: brandt
    bp: 138/76
    labs: { na: 136, cr: 0.77, hgb: 9.8, alb: 3.1, ca: 8.3 }
    pending: { vitd: 11 }
    resolve: [hyponatremia]
    diagnose: [osteoporosis]
    start:
      [
        levetiracetam bid for epilepsy,
        enoxaparin daily 28d for hip-fracture,
        acetaminophen-500 1000 tid 21d for hip-fracture,
      ]
    plan:
      - Home physical therapy three times a week
      - Use a walker
      - Remove rugs and add grab bars
      - Check sodium at follow-up
      - No thiazide diuretics
    referral:
      to: Endocrinology
      reason: Fragility fracture
      letter: Please advise on bone treatment for this {age}-year-old woman, who broke her left hip in a fall from standing. She took carbamazepine for 35 years and has never had a bone density scan. Creatinine is {cr}; vitamin D is pending. She has no swallowing trouble or planned dental work.
    note: |
      Diagnoses: left femoral neck fracture, drug-induced hyponatremia, osteoporosis.

      Hospital course: Sodium rose gradually from {na.lowest} to {na}. She had a hemiarthroplasty on the fourth day, then two nights of delirium. No seizures on levetiracetam. She walks 30 m with a walker and will stay with her daughter.

      Follow-up: {dr.okafor} and {dr.weiss}. Vitamin D is pending.
  - date: 2023-11-28
    by: okafor
    reason: Follow-up after hospital stay
    bp: 150/82
    vitals: { hr: 78, wt: 55.8 }
    labs: { na: 138, cr: 0.79, hgb: 10.9 }
    start: [losartan-50 daily for htn]
    reported: [carbamazepine bid]
    vaccines: [flu-high-dose]
    note: |
      Walking indoors. Found her old carbamazepine and has taken it for three days, along with the new pill.

      Exam: {vitals}. Wound healed.

      Assessment and plan: Sodium {na}. Her daughter will discard the carbamazepine. Start losartan. Vitamin D was {vitd}; she will buy 4000 units to take daily.
  - date: 2024-02-20
    by: weiss
    reason: Osteoporosis consultation
    bp: 134/76
    vitals: { wt: 56.7, ht: 159 }
    labs: { cr: 0.84, na: 139, ca: 9.2, alb: 3.9, vitd: 33 }
    resolve: [hip-fracture]
    start: [alendronate-70 weekly for osteoporosis]
    imaging:
      title: Bone density scan
      findings: T-score is -3.0 at the right femoral neck and -2.7 at the lumbar spine. No vertebral fracture on the lateral view.
      impression: Osteoporosis, with a high risk of further fracture.
    note: |
      Home again, with a cane.

      Exam: {vitals}.

      Assessment and plan: Severe osteoporosis, with vitamin D now {vitd}. Declines injections; start weekly alendronate, upright and fasting. Lower vitamin D to 1000 units.
  - date: 2024-08-06
    kind: message
    by: weiss
    reason: Missed bone pill
    message: |
      Dear Doctor, I forgot my Sunday bone pill and only remembered today. Should I take two next Sunday? I am otherwise quite well.
    reply: |
      Please do not take two. Take one tomorrow morning with a full glass of water, and stay upright and fasting for 30 minutes. Then go back to Sundays.
  - date: 2025-05-13
    by: novak
    reason: Epilepsy follow-up
    bp: 132/76
    vitals: { hr: 70, wt: 57.4, phq9: 2 }
    labs: { na: 139, cr: 0.86, hgb: 12.5 }
    note: |
      No seizures, falls or irritability.

      Exam: {vitals}. Steady with a cane.

      Assessment and plan: Controlled on levetiracetam, with sodium {na} and eGFR {egfr}. Same dose. Return in a year.
