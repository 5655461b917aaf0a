# Hypothyroidism and depression in a young woman, with a spell of over-replacement and an appendectomy.
patient:
  given: Erin
  family: O'Connell
  sex: female
  born: 1992-06-27
  race: white
  language: en
  street: 126 Chapel Street
  phone: 413-555-0122
  doctor: lindqvist
  contact: { given: Maureen, family: O'Connell, relation: mother, phone: 413-555-0123 }
usual: { hgb: 13.1 }
events:
  - date: 2021-01-26
    by: lindqvist
    reason: Fatigue and low mood
    bp: 112/74
    vitals: { hr: 58, wt: 71.5, ht: 168, phq9: 14 }
    smoking: never
    labs: { cr: 0.88, tsh: 28.4, ft4: 0.6, hgb: 12.4, ldl: 152 }
    diagnose: [hypothyroidism]
    allergies: [peanut severe throat swelling]
    start: [levothyroxine-75 daily for hypothyroidism]
    note: |
      {given} is a {age}-year-old teacher with six months of exhaustion, constipation and feeling cold. She has gained 6 kg. Mood is low, PHQ-9 {phq9}, with no thoughts of self-harm. Her mother has thyroid disease. She has a copper IUD, and buys her own epinephrine pen for peanut allergy.

      Exam: {vitals}. Dry skin, small firm goiter, slow ankle reflexes.

      Assessment and plan: Overt hypothyroidism, TSH {tsh} and free T4 {ft4}, probably autoimmune. Start levothyroxine on an empty stomach. Reassess mood and LDL ({ldl}) once she is replaced.
  - date: 2021-03-30
    by: lindqvist
    reason: Thyroid follow-up
    bp: 114/72
    vitals: { hr: 66, wt: 70.2, phq9: 13 }
    labs: { tsh: 8.9, ft4: 1.0 }
    start: [levothyroxine-100 daily for hypothyroidism]
    referral:
      to: Counseling
      reason: Low mood that persists during thyroid replacement
      letter: |
        Dear colleague,

        Please see {name}, a {age}-year-old teacher with about eight months of low mood. PHQ-9 is {phq9}, from {phq9.previous} in January, when she had no thoughts of self-harm. She has hypothyroidism; TSH has fallen from {tsh.previous} to {tsh}, and I have raised levothyroxine to 100 mcg. She takes no antidepressant. She has a severe peanut allergy.

        Please assess her and offer counseling. I will consider medicine if her mood stays low once the TSH is normal; tell me at once of any concern for her safety.
    note: |
      Less cold, and her bowels are regular, but she is still flat. Takes the tablet at 6 each morning.

      Exam: {vitals}.

      Assessment and plan: TSH {tsh}, down from {tsh.previous} but not at goal. Increase levothyroxine to 100 mcg. PHQ-9 is {phq9}; she will start counseling through her school.
  - date: 2021-07-13
    by: lindqvist
    reason: Low mood
    bp: 116/72
    vitals: { hr: 70, wt: 68.4, phq9: 17 }
    labs: { cr: 0.76, tsh: 2.1, ldl: 108 }
    diagnose: [depression since 2020-10]
    start: [sertraline-50 daily for depression]
    plan:
      - Take sertraline 50 mg every day
      - Continue counseling
      - Follow the safety plan, and call at any hour for thoughts of self-harm
      - Repeat the PHQ-9 in six weeks
      - Continue levothyroxine 100 mcg
    note: |
      Physically better, yet she enjoys nothing, wakes at 4 and avoids friends. PHQ-9 {phq9}. She denies suicidal thoughts. No past mania, and little alcohol.

      Exam: {vitals}. Tearful, with organized thoughts.

      Assessment and plan: Major depression that persists with a normal TSH ({tsh}). Start sertraline and continue counseling. Safety plan made; she may call {site.phone} at any hour, and her mother {contact.given} lives nearby. LDL has fallen to {ldl} with thyroid replacement.
  - date: 2021-07-21
    kind: message
    by: lindqvist
    message: |
      A week on sertraline and I feel queasy every morning and no happier. No dark thoughts, just discouraged. Should I quit it?
    reply: |
      Please keep going if you can. Nausea is common at first and usually passes within two weeks, while mood takes four to six weeks to lift. Take it with breakfast, and keep levothyroxine on an empty stomach. If you have thoughts of harming yourself, or become agitated or unable to sleep, use your safety plan and call {site.phone} at any hour.
  - date: 2021-08-24
    by: lindqvist
    reason: Depression follow-up
    bp: 114/70
    vitals: { hr: 72, wt: 68.0, phq9: 11 }
    start: [sertraline-100 daily for depression]
    note: |
      Sleeping better. The early nausea has passed. Anxious about the new school year, with no thoughts of self-harm.

      Exam: {vitals}. Brighter.

      Assessment and plan: Partial response, PHQ-9 {phq9} from {phq9.previous}. Increase sertraline to 100 mg.
  - date: 2022-02-15
    by: lindqvist
    reason: Depression and thyroid follow-up
    bp: 112/70
    vitals: { hr: 70, wt: 69.1, phq9: 4 }
    labs: { cr: 0.75, na: 138, tsh: 2.6 }
    vaccines: [tdap, flu]
    note: |
      Feels like herself and has rejoined her choir.

      Exam: {vitals}.

      Assessment and plan: Depression in remission, PHQ-9 {phq9}. Continue sertraline for at least another year. TSH {tsh} and sodium {na} are normal.
  - date: 2022-10-03
    kind: admission
    by: villanueva
    reason: Abdominal pain
    bp: 118/72
    vitals: { hr: 98, temp: 38.1, rr: 16, wt: 68.8 }
    labs: { cr: 0.84, wbc: 14.6, crp: 62 }
    diagnose: [appendicitis]
    start: [ceftriaxone 2 daily for appendicitis, metronidazole q8h for appendicitis]
    procedures: { abdominal-ct: Inflamed 12 mm appendix with an appendicolith. No abscess or free air. }
    reported: [levothyroxine-100 daily, sertraline-100 daily]
    imaging:
      title: CT of abdomen
      findings: |
        With intravenous contrast. The appendix is filled with fluid and measures 12 mm across. Its wall is thick and enhances, the surrounding fat is stranded, and a 6 mm calcified focus lies at its base. No collection or gas outside the bowel. No obstruction. The liver, gallbladder, kidneys and ovaries are normal. An IUD is well placed.
      impression: Inflamed 12 mm appendix with an appendicolith. No abscess or free air.
    note: |
      {age}-year-old woman with 20 hours of pain that began at the navel and moved to the right lower quadrant. Vomited twice. Takes levothyroxine and sertraline. Bedside pregnancy test negative.

      Exam: {vitals}. Tender with guarding at McBurney's point.

      Data: white count {wbc}, CRP {crp}. CT shows appendicitis without perforation.

      Assessment and plan: Acute appendicitis. The appendicolith makes antibiotics alone a poor choice. Ceftriaxone and metronidazole, nothing by mouth but her usual pills, and laparoscopy in the morning. Consent signed.
  - date: 2022-10-04
    kind: ward
    by: villanueva
    procedures: { appendectomy: Inflamed appendix without perforation. No complications. }
    procedureNote: |
      Indication: acute appendicitis with an appendicolith.

      Under general anesthesia, three ports were placed. The appendix was swollen and inflamed, with no perforation or pus. The mesoappendix was sealed, the base was divided with a stapler, and the appendix was removed in a bag. The staple line was dry. Blood loss was 10 mL and counts were correct. No complications.

      Specimen: appendix, to pathology.
  - date: 2022-10-05
    kind: discharge
    by: villanueva
    bp: 112/68
    vitals: { hr: 74, temp: 36.9 }
    labs: { cr: 0.74, wbc: 9.1, hgb: 12.2 }
    start: [acetaminophen-500 1000 tid 5d for appendicitis]
    resolve: [appendicitis]
    pending: { tsh: 2.9 }
    note: |
      Diagnosis: acute appendicitis, not perforated.

      Hospital course: Laparoscopic appendectomy on October 4 was uncomplicated. She is eating and walking, without fever. White count fell from {wbc.admission} to {wbc}. No further antibiotics are needed.

      Follow-up: pathology is pending. No heavy lifting for two weeks. Call {site.phone} for fever or wound redness. Going home with her mother, {contact}.
  - date: 2022-10-12
    kind: message
    by: villanueva
    message: |
      Feeling pretty good, no fever, and the three little cuts look clean. Could I get a note saying I can go back to teaching on Monday? And when can I lift things?
    reply: |
      I am glad you are recovering. You may teach from Monday, and the office will send a note today. Avoid heavy lifting until two weeks after the operation, then build up as comfort allows. Call {site.phone} for fever, worsening pain, or a wound that turns red or drains.
  - date: 2023-05-09
    by: lindqvist
    reason: Fatigue
    bp: 114/74
    vitals: { hr: 64, wt: 72.6, phq9: 8 }
    labs: { cr: 0.81, tsh: 7.8, ft4: 0.9, hgb: 13.0 }
    reported: [levothyroxine-100 daily, sertraline-100 50 daily]
    note: |
      Tired again for two months. She misses no doses, but since winter has taken a multivitamin with iron and calcium together with her thyroid tablet. Appendix pathology was benign.

      Exam: {vitals}. Goiter unchanged.

      Assessment and plan: TSH has risen to {tsh}, most likely from poor absorption. Move the vitamin to the evening and keep the same dose. PHQ-9 of {phq9} is mostly fatigue; no change to sertraline.
  - date: 2023-09-12
    by: lindqvist
    reason: Thyroid and mood follow-up
    bp: 116/72
    vitals: { hr: 70, wt: 72.9, phq9: 5 }
    labs: { tsh: 2.3 }
    stop: { sertraline: Sexual side effects and weight gain }
    start: [bupropion-150 daily for depression]
    vaccines: [flu]
    note: |
      Energy is back. She is bothered by low libido and her weight, but fears a winter relapse without medicine. No seizures or eating disorder.

      Exam: {vitals}.

      Assessment and plan: TSH {tsh} since separating the vitamin. Taper off sertraline over four weeks from her remaining supply, and start bupropion.
  - date: 2024-08-20
    by: lindqvist
    reason: Palpitations
    bp: 124/70
    vitals: { hr: 96, wt: 63.2, phq9: 4 }
    labs: { cr: 0.70, tsh: 0.12, ft4: 1.9, hgb: 13.3 }
    start: [levothyroxine-88 daily for hypothyroidism]
    procedures: { ecg: Sinus rhythm at 96. Normal intervals. }
    note: |
      She took up running and has lost nearly 10 kg. For a month her heart has raced at night and she sleeps lightly. Mood is good. No biotin.

      Exam: {vitals}. Fine tremor, no eye signs. ECG shows sinus rhythm.

      Assessment and plan: Over-replaced at her lower weight, with TSH {tsh} and free T4 {ft4}. Reduce levothyroxine to 88 mcg and recheck in two months.
  - date: 2024-10-23
    kind: call
    by: lindqvist
    reason: Thyroid result
    labs: { tsh: 1.4, ft4: 1.3 }
    note: |
      Spoke with {given} at {phone}. The palpitations have stopped. TSH is {tsh}, from {tsh.previous}. Stay on 88 mcg.
  - date: 2025-08-12
    by: lindqvist
    reason: Annual visit and pregnancy planning
    bp: 112/70
    vitals: { hr: 66, wt: 63.8, phq9: 2 }
    labs: { cr: 0.74, tsh: 1.9, hgb: 13.2, ldl: 98 }
    note: |
      Married in June and hopes to conceive next year. Mood has been steady through two winters on bupropion.

      Exam: {vitals}. Small goiter without nodules.

      Assessment and plan: TSH {tsh}, right for conception. When pregnant she should take two extra levothyroxine tablets a week and call for a test at once. Begin a prenatal vitamin, in the evening, before the IUD comes out. PHQ-9 {phq9}; she prefers to continue bupropion for now.
