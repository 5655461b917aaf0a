# A frail woman who turns 90 in 2024: thiazide hyponatremia with a fall, then deprescribing.
patient:
  given: Edith
  family: Whitcomb
  sex: female
  born: 1934-09-12
  race: white
  language: en
  street: 3 Meetinghouse Green
  phone: 413-555-0130
  doctor: okafor
  contact: { given: Alan, family: Whitcomb, relation: son, phone: 413-555-0131 }
usual: { hgb: 12.5, alb: 3.8 }
events:
  - date: 2020-10-20
    by: okafor
    reason: Annual visit
    bp: 164/76
    vitals: { hr: 70, wt: 57.0, ht: 157 }
    smoking: never
    labs: { cr: 0.86, na: 139, hgb: 12.8, tsh: 3.1 }
    diagnose: [htn since 1998, knee-oa since 2011]
    allergies: [lisinopril mild cough]
    start: [amlodipine-5 daily for htn, acetaminophen-500 tid for knee-oa]
    vaccines: [flu-high-dose]
    note: |
      Mrs. {family} is an {age}-year-old retired librarian who lives with her husband and does her own shopping. Her knees ache on stairs. No falls. She stopped lisinopril in the summer because of a cough.

      Exam: {vitals}, no drop on standing. Crepitus in both knees. Recalls 3/3 words.

      Assessment and plan: Systolic hypertension; start amlodipine. Regular acetaminophen for the knees, and no NSAIDs. Creatinine {cr}, sodium {na}.
  - date: 2021-05-18
    by: okafor
    reason: Blood pressure review
    bp: 156/72
    vitals: { hr: 68, wt: 57.4 }
    labs: { cr: 0.88, na: 138 }
    start: [hydrochlorothiazide-25 12.5 daily for htn]
    note: |
      Home readings remain in the 150s. Her ankles swell a little by evening.

      Exam: {vitals}. Trace edema, lungs clear.

      Assessment and plan: More amlodipine would worsen the swelling, so add half a tablet of hydrochlorothiazide. Sodium is {na} beforehand.
  - date: 2021-11-23
    by: okafor
    reason: Blood pressure review
    bp: 136/70
    vitals: { hr: 70, wt: 56.5 }
    labs: { cr: 0.94, na: 135, k: 3.8 }
    vaccines: [flu-high-dose]
    note: |
      No dizziness, and the swelling has gone. She is nursing her husband, Harold, who is in hospice care at home.

      Exam: {vitals}. No edema.

      Assessment and plan: Pressure is controlled. Sodium {na} and potassium {k} are at the low end; recheck next visit. Offered respite services.
  - date: 2022-06-21
    by: okafor
    reason: Low mood
    bp: 132/68
    vitals: { hr: 72, wt: 53.1, phq9: 15 }
    labs: { cr: 0.92, na: 134, k: 3.7, tsh: 3.4, hgb: 12.4 }
    diagnose: [depression since 2022-02]
    start: [sertraline-50 daily for depression]
    note: |
      Harold died in December. She lives on tea and toast, has given up her book club, and feels she is a burden. No wish to harm herself. PHQ-9 {phq9}.

      Exam: {vitals}. Slow and sad, with intact recall.

      Assessment and plan: Major depression after bereavement, with weight loss. TSH {tsh}. Start sertraline, half a tablet for the first week. Home-delivered meals. Sodium is {na} and needs rechecking in two weeks.
  - date: 2022-07-15
    kind: message
    by: okafor
    message: |
      This is her son {contact.given}. Mother has been nauseated for a few days and on the phone she mixed up her words and did not know what day it was. She never went for that blood test. Could the new mood pill do this?
    reply: |
      Yes, it could. Sertraline together with her water pill can lower the blood sodium dangerously, and muddled speech can also mean a stroke or an infection. Please take her to the emergency department now, or call 911. She should take no more sertraline or hydrochlorothiazide until she is seen. Do not leave her alone, as she may fall.
  - date: 2022-07-18
    kind: admission
    by: brandt
    reason: Fall and confusion
    bp: 128/66
    vitals: { hr: 76, temp: 36.5, spo2: 97, wt: 52.8 }
    labs: { cr: 0.84, na: 119, k: 3.2, bun: 11, ck: 188, hgb: 12.1, tsh: 2.9 }
    diagnose: [hyponatremia]
    stop: { hydrochlorothiazide: Hyponatremia, sertraline: Hyponatremia }
    procedures: { ecg: Sinus rhythm. Normal intervals. }
    reported: [hydrochlorothiazide-25 daily, sertraline-50 daily, amlodipine-5 daily, acetaminophen-500 prn]
    imaging:
      title: CT of head
      findings: |
        Without contrast. There is no blood within or around the brain, and no mass or midline shift. Gray and white matter remain distinct. The ventricles and sulci are mildly enlarged, in keeping with age, and there is patchy low density around the ventricles. The skull is intact and the sinuses are clear.
      impression: No hemorrhage, acute infarct or fracture. Mild atrophy and small vessel disease.
    note: |
      {age}-year-old woman found on her kitchen floor by her son, {contact}, after a week of nausea and muddled speech. She began sertraline four weeks ago and also takes a thiazide; the planned blood test was missed. No seizure or head strike.

      Exam: {vitals}. Drowsy, unsure of the date, no focal signs. Euvolemic. Bruised left hip, but she bears weight.

      Data: sodium {na} (last {na.previous}), potassium {k}, creatinine {cr}, TSH {tsh}.

      Assessment and plan: Symptomatic hyponatremia from a thiazide, an SSRI and poor intake. Stop both drugs. One small bolus of 3% saline, replace potassium and restrict fluid. Correct by no more than 6 to 8 a day. Her son confirms she does not want resuscitation.
  - date: 2022-07-19
    kind: ward
    by: brandt
    labs: { cr: 0.85, na: 124, k: 3.6 }
  - date: 2022-07-22
    kind: discharge
    by: brandt
    bp: 144/72
    vitals: { hr: 72, wt: 52.2 }
    labs: { cr: 0.89, na: 133, k: 4.1 }
    pending: { ft4: 1.2 }
    plan:
      - Stay off hydrochlorothiazide and sertraline
      - Limit fluids until the sodium is rechecked
      - Sodium level and review of mood in three weeks
      - Use the rolling walker, with physical therapy at home
      - Daily visits from her son
    referral:
      to: Home physical therapy
      reason: Unsteady gait after a fall
      letter: |
        Dear colleagues,

        Please visit {name}, {age}, who was admitted after a fall with delirium and a sodium of {na.admission}, caused by a thiazide and sertraline. Both are stopped, sodium is {na}, and her thinking is clear. She bruised her left hip but has no fracture. She has knee osteoarthritis, hypertension and depression, and takes amlodipine and acetaminophen.

        She is widowed and lives alone; her son visits daily. She now uses a rolling walker. Please work on gait, balance and strength, and check the home for hazards. Report any new confusion the same day.
    note: |
      Diagnoses: drug-induced hyponatremia with delirium; fall without fracture.

      Hospital course: Sodium rose gradually from {na.admission} to {na}, and her thinking had cleared by the third day. She walks safely with a rolling walker.

      Changes: hydrochlorothiazide and sertraline are stopped. Avoid thiazides for good.

      Follow-up: {dr.okafor} in about three weeks, with a sodium level and to review her depression. Home physical therapy. Her son ({contact.phone}) will visit daily.
  - date: 2022-08-16
    by: okafor
    reason: Follow-up after hospital stay
    bp: 148/72
    vitals: { hr: 70, wt: 52.9, phq9: 12 }
    labs: { cr: 0.91, na: 138 }
    resolve: [hyponatremia]
    start: [mirtazapine-7.5 nightly for depression]
    note: |
      Clear-headed, with no more falls. Still sleeps and eats poorly. PHQ-9 {phq9}.

      Exam: {vitals}. Steady with the walker.

      Assessment and plan: Sodium {na}; lift the fluid restriction. Try low-dose mirtazapine, which is less likely to lower sodium and may help her appetite. Night light for the bathroom. Accept this blood pressure for now.
  - date: 2023-02-07
    by: okafor
    reason: Mood and bone health
    bp: 158/74
    vitals: { hr: 68, wt: 55.0, phq9: 5 }
    labs: { cr: 0.95, na: 139, ca: 9.2 }
    diagnose: [osteoporosis]
    start: [alendronate-70 weekly for osteoporosis, losartan-50 25 daily for htn]
    vaccines: [pcv20]
    procedures: { dxa: T-score -2.9 at the femoral neck. }
    imaging:
      title: Bone density scan
      findings: |
        Bone mineral density at the left femoral neck is 0.527 g/cm2, a T-score of -2.9. The lumbar spine was excluded because degenerative change raises its density. There is no earlier scan for comparison.
      impression: T-score -2.9 at the femoral neck.
    note: |
      Eating well and back at her book club. No morning grogginess or trouble swallowing.

      Exam: {vitals}, no drop on standing.

      Assessment and plan:
      1. Depression much better, PHQ-9 {phq9}, with sodium {na}.
      2. Osteoporosis and a past fall. Start alendronate; eGFR {egfr}.
      3. Hypertension. Add losartan 25 mg.
  - date: 2023-10-24
    by: okafor
    reason: Annual visit
    bp: 138/68
    vitals: { hr: 68, wt: 55.6, phq9: 3 }
    labs: { cr: 1.06, k: 4.6, hgb: 12.2 }
    vaccines: [flu-high-dose, rsv]
    note: |
      She has moved into an apartment at {contact.given}'s house and manages her own pills. No falls or cough.

      Exam: {vitals}. Recalls 3/3 words.

      Assessment and plan: Pressure is at goal. Creatinine {cr}, from {cr.previous}, is acceptable on losartan; potassium {k}, sodium {na}. Continue mirtazapine.
  - date: 2024-04-23
    by: okafor
    reason: Routine follow-up
    bp: 134/66
    vitals: { hr: 70, wt: 55.1 }
    labs: { cr: 1.10, k: 4.6, uacr: 18 }
    diagnose: [ckd3a]
    note: |
      The knees limit her to one block. Otherwise content.

      Exam: {vitals}. No effusion or edema.

      Assessment and plan: eGFR {egfr}, below 60 for over a year, with UACR {uacr}. This is CKD 3a of age and hypertension, unlikely to trouble her. No oral NSAIDs. She declines a knee injection.
  - date: 2024-05-07
    kind: message
    by: okafor
    message: |
      My knees are troublesome in this damp weather. A friend at book club swears by Aleve. Might I try it?
    reply: |
      Please do not take Aleve or ibuprofen. They can harm your kidneys, which already filter a little slowly, especially with losartan, and they can cause stomach bleeding. Take acetaminophen 500 mg three times a day regularly, and try a warm pack. If that is not enough, we can talk about a gel, physical therapy or an injection.
  - date: 2024-10-29
    by: okafor
    reason: Dizziness on standing
    bp: 118/60
    vitals: { hr: 72, wt: 53.9 }
    labs: { cr: 1.13, na: 138, hgb: 11.9 }
    stop: { amlodipine: Orthostatic hypotension }
    vaccines: [flu-high-dose]
    reported: [amlodipine-5 daily, losartan-50 daily, mirtazapine-7.5 nightly, alendronate-70 weekly]
    note: |
      Mrs. {family} celebrated her 90th birthday on September 12. She is lightheaded getting out of bed and nearly fell last week.

      Exam: {vitals}; 96/54 standing, with symptoms. Regular rhythm.

      Assessment and plan: Orthostatic hypotension. Sodium {na} and hemoglobin {hgb} do not explain it. Stop amlodipine; at {age}, a systolic pressure under 150 is enough. Rise slowly.
  - date: 2025-06-10
    by: okafor
    reason: Routine follow-up and care planning
    bp: 142/68
    vitals: { hr: 70, wt: 53.6, phq9: 3 }
    labs: { cr: 1.12, na: 139, hgb: 12.0 }
    stop: { alendronate: Creatinine clearance below 35 mL/min }
    note: |
      A {age}-year-old woman, here with her son. No dizziness or falls since amlodipine was stopped. She needs help with bathing only.

      Exam: {vitals}, no drop on standing. Recalls 2/3 words.

      Assessment and plan: eGFR is stable at {egfr}, but at her age and weight creatinine clearance is under 35, so stop alendronate. She confirms that she does not want resuscitation but would come to the hospital for treatable illness. {contact} is her proxy. Fuller memory testing next visit.
