// No clinician has validated these tables. The limits are for adults, and lie a little outside the usual ranges.

// A line is `names | LOINC | unit | low below | high above | words for low | words for high`.
const TESTS = String.raw`
temperature, temp, T | 8310-5 8331-1 | °? ?C(?:el(?:sius)?)?\b | | 37.9 | | fever, fevers, febrile
pulse, heart rate, HR | 8867-4 | /min,beats,bpm | 50 | 100 | bradycardia | tachycardia
respiratory rate, respirations, RR | 9279-1 | /min,breaths | | 22 | | tachypnea
blood pressure, BP | 8480-6 | /\d,mm | 95 | 139 | hypotension, hypotensive | hypertensive
oxygen saturation, oximetry, SpO2, SaO2, O2 sat | 2708-6 59408-5 | % | 93 | | hypoxia, hypoxemia |
sodium, Na+ | 2951-2 2947-0 | mEq,mmol | 132 | 147 | hyponatremia | hypernatremia
potassium, K+ | 2823-3 6298-4 | mEq,mmol | 3.3 | 5.4 | hypokalemia | hyperkalemia
bicarbonate, HCO3- | 2028-9 1963-8 20565-8 | mEq,mmol | 20 | 32 | |
creatinine, Cr | 2160-0 38483-4 | mg/dL | | 1.35 | |
urea nitrogen, BUN | 3094-0 6299-2 | mg/dL | | 25 | |
glucose | 2345-7 2339-0 | mg/dL | 60 | 125 | hypoglycemia | hyperglycemia
calcium, Ca2+ | 17861-6 49765-1 | mg/dL | 8 | 10.7 | hypocalcemia | hypercalcemia
leukocytes, leukocyte count, white cell count, white blood cell count, WBC | 6690-2 | count | 3.5 | 11.5 | leukopenia | leukocytosis
neutrophils, neutrophil count | 751-8 | count | 1 | | neutropenia |
platelets, platelet count, Plt | 777-3 | count | 140 | 450 | thrombocytopenia | thrombocytosis
hemoglobin, Hb, Hgb | 718-7 | g/dL | 11.5 | | |
MCV, mean corpuscular volume | 787-2 | fL,[μµu]m | 80 | 100 | microcytic | macrocytic
ferritin | 2276-4 | ng/mL,[μµu]g/L | 30 | 500 | |
vitamin B12 | 2132-9 | pg/mL | 200 | | |
HbA1c, A1c | 4548-4 | % | | 6.4 | |
LDL | 13457-7 18262-6 2089-1 | mg/dL | | 129 | |
total cholesterol | 2093-3 | mg/dL | | 219 | |
triglycerides | 2571-8 | mg/dL | | 199 | |
TSH, thyroid-stimulating hormone, thyrotropin | 3016-3 | [mμµu] | 0.3 | 5 | |
free thyroxine, free T4 | 3024-7 | ng/dL | 0.8 | 1.9 | |
ALT, alanine aminotransferase | 1742-6 | I?U/L | | 60 | |
AST, aspartate aminotransferase | 1920-8 | I?U/L | | 60 | |
bilirubin | 1975-2 | mg/dL | | 1.5 | |
albumin | 1751-7 | g/dL | 3.3 | | hypoalbuminemia |
lipase | 3040-3 | I?U/L | | 200 | |
INR | 6301-6 | .? | | 1.4 | |
troponin, troponin I, troponin T | 10839-9 6598-7 | ng/mL | | 0.1 | |
BNP, natriuretic peptide | 30934-4 | pg/mL | | 400 | |
lactate | 2524-7 | mmol,mEq | | 2.1 | |
CRP, C-reactive protein | 1988-5 | mg/L | | 10 | |
uric acid, urate | 3084-1 | mg/dL | | 7 | | hyperuricemia
urine albumin, albumin-to-creatinine ratio | 9318-7 14959-1 | mg/g | | 30 | | albuminuria, microalbuminuria
lithium level, lithium concentration, serum lithium | 14334-7 | mEq,mmol | | 1.5 | |
`;

const SYMPTOMS = `
chest pain, chest pressure, chest tightness, substernal pain
dyspnea, shortness of breath, short of breath, breathless, breathlessness, difficulty breathing, SOB
cough, coughing
sputum, productive cough
wheeze, wheezes, wheezing
crackles, rales
orthopnea
edema, leg swelling, ankle swelling
palpitations, irregularly irregular
syncope, fainting, fainted
abdominal pain, epigastric pain, quadrant pain
abdominal distension, abdominal distention, abdominal swelling
vomiting, vomited, emesis
diarrhea, watery stools, loose stools
constipation
hematemesis, vomited blood, vomiting blood
melena, black stools, tarry stools
jaundice, jaundiced, icterus
dysuria, burning on urination
hematuria
flank pain, costovertebral angle tenderness
polyuria, polydipsia, thirst
weight loss
weight gain
fatigue, tiredness, tired
confusion, confused, disoriented
headache, headaches
seizure, seizures
tremor
aphasia, slurred speech
memory loss, forgetful
low mood, depressed mood, anhedonia
cold intolerance
joint pain, arthralgia, joint swelling
sore throat
rash
heavy periods, menorrhagia
`;

const list = (text = ''): string[] => text.split(', ').filter(Boolean);

export const tests = TESTS.trim()
  .split('\n')
  .map((line) => {
    const [names, codes, unit, low, high, lowWords, highWords] = line.split('|').map((cell) => cell.trim());
    return {
      names: list(names),
      codes: codes!.split(' '),
      isCount: unit === 'count',
      unit: new RegExp(`^\\s*(?:${unit!.replaceAll(',', '|')})`, 'i'),
      limits: { low: low ? Number(low) : -Infinity, high: high ? Number(high) : Infinity },
      words: { low: list(lowWords), high: list(highWords) },
    };
  });

export type Test = (typeof tests)[number];

/** The first name of each is its label. */
export const symptoms = SYMPTOMS.trim().split('\n').map(list);

/** What so many illnesses bring that it points to none. */
export const UNSPECIFIC = new Set([
  'high temperature',
  'high pulse',
  'high respiratory rate',
  'high blood pressure',
  'high leukocytes',
  'high CRP',
  'fatigue',
]);
