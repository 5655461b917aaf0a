# Asthma with nasal polyps, and a near-fatal attack after ibuprofen.
patient:
  given: Carla
  family: Nez
  sex: female
  born: 1995-04-12
  race: american-indian
  language: en
  street: 150 Ridge Road
  phone: 413-555-0170
  doctor: lindqvist
  contact: { given: Irene, family: Nez, relation: mother, phone: 413-555-0171 }
usual: { hgb: 13.4 }
events:
  - date: 2022-09-13
    by: lindqvist
    reason: Wheeze and night cough
    bp: 114/70
    vitals: { hr: 76, spo2: 97, wt: 66.0, ht: 164 }
    smoking: never
    labs: { cr: 0.68, hgb: 13.5, eos: 0.62 }
    diagnose: [asthma]
    start: [budesonide/formoterol bid for asthma, albuterol prn for asthma]
    vaccines: [flu]
    procedures: { spirometry: FEV1 72% of predicted and 18% higher after albuterol. }
    procedureNote: |
      Seated, with a nose clip, she gave three acceptable and repeatable efforts. FEV1 was 2.30 L and FEV1/FVC 0.66. Fifteen minutes after four puffs of albuterol, FEV1 was 2.71 L. No dizziness or other complication.
    note: |
      {age}-year-old teacher with a year of wheeze, waking twice a week, and a blocked nose.

      Exam: {vitals}. Expiratory wheeze.

      Assessment and plan: Asthma with reversible obstruction. Start budesonide-formoterol; technique taught.
  - date: 2023-03-21
    by: lindqvist
    reason: Asthma flare
    bp: 118/72
    vitals: { hr: 94, spo2: 95, rr: 20 }
    labs: { cr: 0.70 }
    start: [prednisone-20 40 daily 5d for asthma]
    reported: [budesonide/formoterol prn, albuterol qid]
    note: |
      Tight since a cold. Uses the controller only now and then, and albuterol four times a day. Has lost her sense of smell.

      Exam: {vitals}. Wheeze, and polyps in both nostrils.

      Assessment and plan: Moderate flare with underuse of the controller. Five days of prednisone. Take the inhaler twice every day.
  - date: 2023-11-06
    kind: admission
    by: brandt
    reason: Sudden severe breathlessness
    bp: 142/86
    vitals: { hr: 132, rr: 34, spo2: 87, temp: 36.8, qt: 304 }
    labs: { k: 3.1, cr: 0.78, glucose: 162, wbc: 11.6, eos: 0.94, lactate: 2.8 }
    diagnose: [asthma-flare]
    allergies: [ibuprofen severe bronchospasm]
    start: [prednisone-20 60 daily for asthma-flare]
    imaging:
      title: Portable chest X-ray
      findings: Hyperinflated lungs with peribronchial thickening. No consolidation, pneumothorax or pneumomediastinum.
      impression: Hyperinflation without pneumonia or air leak.
    note: |
      Flushing, a streaming nose and wheeze began 40 minutes after ibuprofen for a headache. Ten puffs of albuterol did not help.

      Exam: {vitals}. Single words, quiet chest. No hives or stridor.

      Assessment and plan: Life-threatening asthma, probably aspirin-exacerbated respiratory disease. ICU, continuous albuterol, ipratropium, magnesium, steroids and noninvasive ventilation. Replace potassium. No NSAIDs.
  - date: 2023-11-07
    kind: ward
    by: osei
    vitals: { hr: 102, rr: 20, spo2: 95 }
    labs: { k: 3.8, cr: 0.69, glucose: 148 }
    note: |
      Off the mask and speaking in sentences. Peak flow is 55% of her best. Space the nebulizers and move to the ward.
  - date: 2023-11-09
    kind: discharge
    by: brandt
    vitals: { hr: 84, spo2: 97 }
    pending: { ige: 286 }
    resolve: [asthma-flare]
    start: [prednisone-20 40 daily 4d for asthma, montelukast-10 nightly for asthma]
    plan:
      - Avoid aspirin and all NSAIDs
      - Controller inhaler twice daily
      - Peak flow each morning
      - Call 911 if peak flow is under half of best
      - Wear an allergy bracelet
    referral:
      to: Pulmonology
      reason: Life-threatening asthma attack
      letter: Please see this teacher with asthma and nasal polyps, who needed noninvasive ventilation after taking ibuprofen. Eosinophils were {eos} and IgE is pending. She leaves on budesonide-formoterol and montelukast. Would she benefit from a biologic or aspirin desensitization?
    note: |
      Diagnosis: severe asthma attack provoked by ibuprofen.

      Hospital course: She needed 14 hours of noninvasive ventilation and avoided intubation. Peak flow reached 80% of her best on steroids. Montelukast was added, with a warning about mood changes.

      Follow-up: {dr.osei} in a month. IgE is pending.
  - date: 2023-12-12
    by: osei
    reason: Asthma consultation
    bp: 116/72
    vitals: { hr: 74, spo2: 98 }
    labs: { eos: 0.48 }
    vaccines: [flu]
    procedures: { spirometry: FEV1 86% of predicted. }
    note: |
      No missed doses, and no waking at night.

      Exam: {vitals}. Chest clear; polyps persist.

      Assessment and plan: Aspirin-exacerbated respiratory disease, now controlled. IgE {ige}. Consider a biologic after any further attack.
  - date: 2024-05-06
    kind: message
    by: lindqvist
    reason: Pain relief
    message: |
      I twisted my ankle at recess. I can walk on it, it's just puffy. A coworker gave me Aleve and says it's different from Advil. I haven't taken it yet. Is it OK?
    reply: |
      Please do not take it. Aleve is naproxen, which can cause the same dangerous attack as ibuprofen. Use ice, elevation and acetaminophen, 500 mg at a time. See us if you cannot bear weight or it is no better in a week.
  - date: 2024-08-20
    by: osei
    reason: Asthma follow-up
    bp: 114/70
    vitals: { hr: 70, spo2: 98, phq9: 8 }
    labs: { cr: 0.71, eos: 0.41 }
    stop: { montelukast: Nightmares and low mood }
    note: |
      Breathing well, but has had vivid nightmares and low mood for months. No thoughts of self-harm.

      Exam: {vitals}.

      Assessment and plan: Controlled asthma. Stop montelukast as the likely cause and continue the inhaler.
  - date: 2025-06-17
    by: lindqvist
    reason: Annual visit
    bp: 116/72
    vitals: { hr: 68, spo2: 99, wt: 67.3, phq9: 2 }
    labs: { cr: 0.70, hgb: 13.3 }
    note: |
      Sleep and mood recovered within weeks. Needs albuterol about twice a month.

      Exam: {vitals}.

      Assessment and plan: Well controlled. She has had no pneumococcal vaccine or cervical screening, and will return for both.
