# Alcohol-related cirrhosis: ascites, a variceal bleed, encephalopathy, then recovery with abstinence.
patient:
  given: Thomas
  family: Begay
  sex: male
  born: 1967-05-30
  race: american-indian
  language: en
  street: 310 Quarry Hill Road
  phone: 413-555-0116
  doctor: lindqvist
  contact: { given: Darlene, family: Yazzie, relation: sister, phone: 413-555-0117 }
usual: { alp: 138, wbc: 4.9, mcv: 97, ca: 8.7, na: 136 }
events:
  - date: 2021-02-16
    by: lindqvist
    reason: Fatigue and abnormal liver tests
    bp: 134/82
    vitals: { hr: 86, wt: 86.0, ht: 176 }
    smoking: never
    labs: { cr: 0.82, ast: 112, alt: 51, bili: 1.6, alb: 3.6, inr: 1.2, plt: 118, hgb: 13.4, mcv: 102 }
    allergies: [none]
    vaccines: [hep-a, ppsv23]
    billed: { R74.01: Elevation of liver transaminase levels, R53.83: Other fatigue }
    referral:
      to: tanaka
      reason: Suspected advanced alcohol-related liver disease
      letter: |
        Dear {dr.tanaka},

        Please see {name}, {age}, with six months of fatigue and five or six drinks a night for about 20 years. He has spider angiomas and a firm liver edge, but no ascites, jaundice or bleeding. AST is {ast}, ALT {alt}, bilirubin {bili}, albumin {alb}, INR {inr} and platelets {plt}.

        He takes no medicines and has no known allergies. I have advised a supervised taper and then abstinence.

        I suspect cirrhosis. Please stage it, exclude other causes, and advise on screening for varices and liver cancer.
    note: |
      {name} is a {age}-year-old surveyor with six months of fatigue. He has had five or six drinks a night for about 20 years. No jaundice, swelling, bleeding or withdrawal seizures.

      Exam: {vitals}. Spider angiomas, firm liver edge, no ascites.

      Assessment and plan: AST {ast} with ALT {alt}, platelets {plt} and MCV {mcv} suggest advanced alcohol-related liver disease. I told him so plainly. Advised a supervised taper and then no alcohol. Referred to {dr.tanaka}.
  - date: 2021-04-13
    by: tanaka
    reason: Hepatology consultation
    bp: 130/78
    vitals: { hr: 82, wt: 85.4 }
    labs: { ast: 84, alt: 44, bili: 1.5, alb: 3.6, afp: 4.8, ferritin: 286 }
    diagnose: [cirrhosis]
    procedures: { abdominal-us: Nodular liver without a mass. Spleen 14 cm. Patent portal vein. No ascites. }
    imaging:
      title: Ultrasound of abdomen
      findings: |
        The liver measures 15.8 cm, with a coarse echotexture and an irregular, nodular surface. No focal lesion is seen. The main portal vein is 13 mm wide, with flow toward the liver. The gallbladder has no stones and the common duct is 4 mm. The spleen measures 14 cm. There is no free fluid in any quadrant.
      impression: Nodular liver without a mass. Spleen 14 cm. Patent portal vein. No ascites.
    plan:
      - Stop alcohol completely
      - Liver ultrasound and AFP every six months
      - Screening endoscopy for varices
      - Avoid NSAIDs
      - Complete the hepatitis A vaccine series
    note: |
      Has cut down to two drinks a night. Outside tests for hepatitis B and C and autoimmune disease were negative; ferritin {ferritin}.

      Exam: {vitals}. Spleen tip palpable. No asterixis.

      Assessment and plan: Compensated alcohol-related cirrhosis, Child-Pugh A. No amount of alcohol is safe. Ultrasound and AFP (now {afp}) every six months. Screening endoscopy advised; he wants to wait until the field season ends. No NSAIDs.
  - date: 2022-01-18
    by: tanaka
    reason: Abdominal swelling
    bp: 118/72
    vitals: { hr: 90, wt: 93.8 }
    labs:
      {
        cr: 0.91,
        na: 134,
        ast: 126,
        alt: 53,
        bili: 2.7,
        alb: 3.0,
        inr: 1.5,
        plt: 94,
        hgb: 12.3,
        mcv: 103,
        afp: 5.6,
      }
    diagnose: [ascites]
    start: [spironolactone-100 daily for ascites, furosemide-40 daily for ascites]
    vaccines: [hep-a, flu]
    procedures:
      abdominal-us: Cirrhosis with moderate ascites. No mass. Patent portal vein.
      paracentesis: 3 L of clear fluid removed. High albumin gradient and no infection.
    imaging:
      title: Ultrasound of abdomen
      findings: |
        The liver is small and coarse, with a nodular contour and no focal lesion. Flow in the portal vein is slow and toward the liver, without thrombus. The spleen measures 15 cm. Anechoic free fluid lies around the liver and in both lower quadrants; the deepest pocket is 7 cm. The ducts are not dilated.
      impression: Cirrhosis with moderate ascites. No mass. Patent portal vein.
    note: |
      Missed his fall visit and endoscopy. Drinking heavily again since his divorce. His belt has gone out three notches in a month. No fever, pain or confusion.

      Exam: {vitals}. Faint icterus, shifting dullness, 1+ edema.

      Assessment and plan: First decompensation, with ascites. Bilirubin {bili}, albumin {alb}, INR {inr}. Drained 3 L, with no sign of infection. Start spironolactone and furosemide and a 2 g sodium diet; creatinine is {cr}. Endoscopy is overdue and has been rebooked.
  - date: 2022-03-06
    kind: message
    by: tanaka
    message: |
      My stool has been black and sticky since last night, three times now. A bit dizzy when I stand up. Could it be something I ate? I would rather wait for my appointment.
    reply: |
      Please do not wait. With cirrhosis, black stool and dizziness can mean bleeding from veins in the esophagus, which can be fatal. Call 911 or have someone take you to the emergency department now; do not drive yourself. Take no more water pills, and no aspirin or ibuprofen. We have also left a message at {phone}.
  - date: 2022-03-07
    kind: admission
    by: brandt
    reason: Vomiting blood
    bp: 92/54
    vitals: { hr: 118, temp: 36.6, spo2: 97, wt: 87.0 }
    labs: { cr: 1.38, bun: 44, na: 131, hgb: 6.8, plt: 78, ast: 138, alt: 56, bili: 3.4, alb: 2.7, inr: 1.7 }
    diagnose: [variceal-bleed, varices]
    stop: { spironolactone: Hypotension from bleeding, furosemide: Hypotension from bleeding }
    start: [octreotide continuous 3d for variceal-bleed, ceftriaxone daily for variceal-bleed]
    procedures: { transfusion: Two units of red cells without reaction. }
    reported: [spironolactone-100 daily, furosemide-40 qod]
    note: |
      {age}-year-old man with alcohol-related cirrhosis who vomited blood twice this morning after a day of black stools. Last drink was two days ago. No NSAIDs. Brought in by his sister, {contact}.

      Exam: {vitals}. Pale, jaundiced and oriented. Mild ascites, not tender. Melena on rectal exam.

      Data: hemoglobin {hgb} (last {hgb.previous}), platelets {plt}, INR {inr}, BUN {bun}, creatinine {cr}.

      Assessment and plan: Presumed variceal hemorrhage. Intensive care, two units of red cells aiming at 7 to 8, octreotide and ceftriaxone. Endoscopy within 12 hours. Hold diuretics. Watch for withdrawal.
  - date: 2022-03-08
    kind: ward
    by: tanaka
    bp: 108/62
    labs: { hgb: 8.3, plt: 69, cr: 1.21, bun: 36, na: 133 }
    procedures: { egd: Large esophageal varices with a fibrin plug. Five bands placed. }
    procedureNote: |
      Indication: hematemesis with cirrhosis.

      After consent, and under propofol with the airway protected, the endoscope was passed to the second part of the duodenum. Three columns of large varices were seen in the lower esophagus, one with a fibrin plug. The stomach held old blood and had no varices. The duodenum was normal. Five bands were placed, the first on the plug, with no bleeding at the end. No specimens or complications.

      Plan: continue octreotide and ceftriaxone, and repeat banding in about four weeks.
  - date: 2022-03-12
    kind: discharge
    by: brandt
    bp: 116/68
    vitals: { hr: 82, wt: 88.1 }
    labs: { cr: 0.98, na: 134, hgb: 8.7, plt: 84, ast: 92, alt: 47, bili: 3.0, alb: 2.7, inr: 1.6 }
    resolve: [variceal-bleed]
    start:
      [
        carvedilol-6.25 daily for varices,
        spironolactone-100 daily for ascites,
        furosemide-40 daily for ascites,
      ]
    note: |
      Diagnoses: esophageal variceal hemorrhage; decompensated cirrhosis with ascites.

      Hospital course: Hemoglobin was {hgb.admission} on arrival and he received two units. {dr.tanaka} placed five bands. He had three days of octreotide and ceftriaxone throughout, with no rebleeding, infection or withdrawal. Hemoglobin is {hgb}. Creatinine came down from {cr.peak} to {cr}.

      Changes: carvedilol is new; diuretics are resumed.

      Follow-up: repeat banding in about four weeks. He means to stop drinking and will live with his sister ({contact.phone}). Return at once for blood, black stool, fever or confusion.
  - date: 2022-04-12
    by: tanaka
    reason: Repeat banding
    bp: 110/66
    vitals: { hr: 66, wt: 84.0 }
    labs: { cr: 1.02, na: 134, hgb: 10.1, plt: 88, ast: 61, alt: 36, bili: 2.4, alb: 2.9, inr: 1.5 }
    diagnose: [encephalopathy]
    start: [lactulose tid for encephalopathy]
    procedures: { egd: Medium varices. Three bands placed. }
    note: |
      No alcohol since March 5. {contact.given} says he sleeps by day, repeats himself, and has been constipated. No bleeding, fever or sedatives.

      Exam before sedation: {vitals}. Slow but oriented to place, with asterixis. Little ascites.

      Assessment and plan: Grade 2 hepatic encephalopathy. Start lactulose, aiming at two or three soft stools a day; no driving. Three more bands placed. Hemoglobin is recovering at {hgb}, and bilirubin is {bili}.
  - date: 2022-08-16
    by: tanaka
    reason: Cirrhosis follow-up
    bp: 108/64
    vitals: { hr: 62, wt: 80.2 }
    labs: { cr: 1.24, na: 132, k: 5.2, ast: 48, alt: 31, bili: 1.9, alb: 3.2, inr: 1.4, afp: 4.4 }
    start:
      [
        rifaximin-550 bid for encephalopathy,
        spironolactone-50 daily for ascites,
        furosemide-20 daily for ascites,
      ]
    procedures:
      abdominal-us: Cirrhosis with trace ascites. No mass.
      egd: Varices eradicated.
    reported: [lactulose bid, carvedilol-6.25 daily, spironolactone-100 daily, furosemide-40 daily]
    note: |
      Five months sober. Had two more days of confusion in July despite lactulose. Leg cramps at night.

      Exam: {vitals}. Clear-headed, no asterixis or edema.

      Assessment and plan: Add rifaximin for recurrent encephalopathy. He is over-diuresed, with creatinine {cr}, sodium {na} and potassium {k}; halve both diuretics. The varices are eradicated. Discussed transplant, but his liver tests are improving and we will wait.
  - date: 2023-02-21
    by: tanaka
    reason: Cirrhosis follow-up
    bp: 114/70
    vitals: { hr: 62, wt: 81.5 }
    labs: { cr: 0.99, k: 4.5, hgb: 12.4, plt: 101, ast: 39, alt: 28, bili: 1.5, alb: 3.5, inr: 1.3, afp: 4.1 }
    procedures: { abdominal-us: Cirrhosis. No ascites or mass. }
    note: |
      Nearly a year without alcohol. No confusion since rifaximin. Back at work in the office.

      Exam: {vitals}. No ascites or asterixis.

      Assessment and plan: Steady recovery: bilirubin {bili}, albumin {alb}, INR {inr}. Creatinine is back to {cr} on the lower doses. No mass on ultrasound. He may drive again. Continue all medicines.
  - date: 2023-04-04
    kind: message
    by: tanaka
    message: |
      Tweaked my shoulder moving boxes at the office. Nothing serious, I can lift my arm fine. What can I take for it with my liver?
    reply: |
      Acetaminophen is the safe choice: 500 mg up to four times a day, and no more than 2 g in a day. Do not take ibuprofen, naproxen or aspirin, which can cause bleeding and harm your kidneys, and avoid sleep aids and opioids, which can bring back confusion. Ice helps too. See {dr.lindqvist} if it is no better in two weeks.
  - date: 2023-10-10
    by: lindqvist
    reason: Breast tenderness
    bp: 116/72
    vitals: { hr: 60, wt: 82.3 }
    labs: { cr: 0.95, ast: 34, alt: 26, bili: 1.3, alb: 3.7, afp: 3.9 }
    resolve: [ascites]
    stop: { spironolactone: Painful gynecomastia, furosemide: Ascites has resolved }
    vaccines: [flu, zoster]
    procedures: { abdominal-us: Cirrhosis. No ascites or mass. }
    note: |
      Two months of soreness in both breasts. Otherwise well and not drinking.

      Exam: {vitals}. Tender, symmetric gynecomastia without a mass. No edema.

      Assessment and plan: Gynecomastia from spironolactone. With no ascites on two scans and albumin {alb}, {dr.tanaka} agrees to stopping both diuretics. Keep to low salt, and call for a gain of 3 kg.
  - date: 2024-06-18
    by: tanaka
    reason: Cirrhosis follow-up
    bp: 118/72
    vitals: { hr: 60, wt: 83.0 }
    labs:
      {
        cr: 0.92,
        na: 138,
        hgb: 13.6,
        mcv: 92,
        plt: 109,
        ast: 31,
        alt: 25,
        alp: 112,
        bili: 1.1,
        alb: 3.9,
        inr: 1.2,
        afp: 4.2,
      }
    stop: { lactulose: Bloating and no encephalopathy for two years }
    procedures: { abdominal-us: Cirrhosis. No ascites or mass., egd: Small varices. No banding needed. }
    note: |
      No fluid has returned off diuretics, and the breast pain has gone. Lactulose bloats him and he asks to stop.

      Exam: {vitals}. Sharp, no asterixis.

      Assessment and plan: Bilirubin {bili}, albumin {alb} and INR {inr} are now normal. Platelets of {plt} reflect persisting portal hypertension, so carvedilol continues. Try without lactulose and keep rifaximin. His sister knows what to watch for.
  - date: 2025-06-17
    by: tanaka
    reason: Cirrhosis follow-up
    bp: 120/74
    vitals: { hr: 62, wt: 83.6 }
    labs:
      {
        cr: 0.94,
        na: 139,
        hgb: 13.9,
        mcv: 91,
        plt: 114,
        ast: 29,
        alt: 24,
        alp: 104,
        bili: 1.0,
        alb: 4.0,
        inr: 1.1,
        afp: 4.0,
      }
    procedures: { abdominal-us: Cirrhosis. No ascites or mass. Spleen 13.5 cm. }
    note: |
      Mr. {family} is three years sober and in his own apartment again. No confusion or bleeding. He missed the December ultrasound.

      Exam: {vitals}. No jaundice or ascites.

      Assessment and plan: Cirrhosis, Child-Pugh A. AFP {afp} and no mass. The risk of liver cancer remains, so scans must be every six months; the office will call {phone} to book. Continue carvedilol and rifaximin.
