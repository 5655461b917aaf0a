// A line holds the names of one diagnosis. No clinician has validated this table.
const TABLE = `
heart failure, congestive heart failure, decompensated heart failure, ADHF, CHF, cardiogenic pulmonary edema
acute kidney injury, AKI, acute renal failure, prerenal azotemia
exacerbation of chronic obstructive pulmonary disease, COPD exacerbation, COPD flare, AECOPD
exacerbation of asthma, asthma exacerbation, acute asthma, status asthmaticus
pneumonia, bacterial pneumonia, CAP, lower respiratory tract infection
aspiration pneumonia, aspiration pneumonitis
Pneumocystis pneumonia, Pneumocystis, PJP, PCP
non-ST segment elevation myocardial infarction, NSTEMI, NSTE-ACS, myocardial infarction, acute coronary syndrome
ST segment elevation myocardial infarction, STEMI, myocardial infarction, acute coronary syndrome
bleeding esophageal varices, variceal bleeding, variceal bleed, variceal hemorrhage, esophageal varices
gastrointestinal hemorrhage, upper gastrointestinal hemorrhage, gastrointestinal bleeding, gastrointestinal bleed, GI bleed, GI bleeding
febrile neutropenia, neutropenic fever, neutropenic sepsis
pulmonary embolism, pulmonary embolus, PE
deep venous thrombosis, deep vein thrombosis, DVT
ischemic stroke, cerebral infarction, cerebrovascular accident, stroke, CVA
diabetic ketoacidosis, DKA
urinary tract infection, UTI, urosepsis
pyelonephritis, upper urinary tract infection, complicated UTI
sepsis, septic shock, urosepsis, septicemia
atrial fibrillation, atrial fibrillation with rapid ventricular response, AF, AFib
cellulitis, soft tissue infection, SSTI
gastroenteritis, infectious diarrhea
spontaneous bacterial peritonitis, SBP
hip fracture, fracture of neck of femur, femoral neck fracture
Clostridioides difficile colitis, Clostridioides difficile infection, difficile, C diff
duodenal ulcer with hemorrhage, gastric ulcer with hemorrhage, duodenal ulcer, peptic ulcer, bleeding ulcer
lithium poisoning, lithium toxicity, lithium intoxication
small bowel obstruction, bowel obstruction, intestinal obstruction, SBO
abdominal abscess, intraabdominal abscess, peritoneal abscess
human immunodeficiency virus infection, HIV, AIDS
malignant neoplasm of colon, colon cancer, colorectal cancer, colon carcinoma, colon adenocarcinoma
hepatorenal syndrome, HRS
posthemorrhagic anemia, blood loss anemia
COVID-19, COVID, SARS-CoV-2
`;

export const diagnosisNames = TABLE.trim()
  .split('\n')
  .map((line) => line.split(', '));

/** Results that settle a diagnosis, by one of its names. They give it away, and are no answer themselves. */
export const proofs: Record<string, string[]> = {
  'C diff': ['toxin positive', 'positive toxin', 'positive stool toxin', 'pseudomembranes'],
  'colon cancer': ['adenocarcinoma'],
  'pulmonary embolism': ['filling defect', 'saddle embolus'],
  'hip fracture': ['intertrochanteric fracture', 'subcapital fracture'],
  'deep vein thrombosis': ['noncompressible', 'non compressible'],
};
