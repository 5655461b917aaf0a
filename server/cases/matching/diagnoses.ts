import { unique } from '../../collections.ts';
import { core } from '../closed-questions/diagnosis.ts';
import { mentions, spaced } from '../words.ts';

// No clinician has validated this table. A line is `names | other words that give it away | hallmarks`.
// Names are equivalent. One hallmark must be in the chart, and `+` joins findings that count only together.
const TABLE = `
type 2 diabetes mellitus, type 2 diabetes, diabetes mellitus type 2, type 2 diabetes mellitus without complications, T2DM, DM2 | diabetes, diabetic | high HbA1c
diabetic ketoacidosis, DKA | ketoacidosis | high glucose + low bicarbonate
diabetic kidney disease, diabetic nephropathy, diabetic renal disease | nephropathy, DKD | high urine albumin
hypothyroidism, primary hypothyroidism | hypothyroid, myxedema, Hashimoto | high TSH
hyperthyroidism, thyrotoxicosis | hyperthyroid, Graves | low TSH
hyperlipidemia, hypercholesterolemia, dyslipidemia, pure hypercholesterolemia, HLD | | high LDL, high total cholesterol
hypertension, essential hypertension, primary hypertension, HTN | | high blood pressure
iron deficiency anemia, iron deficiency | iron deficient, IDA | low ferritin, low hemoglobin + low MCV
vitamin B12 deficiency, cobalamin deficiency | B12 deficiency, pernicious anemia | low vitamin B12
posthemorrhagic anemia, blood loss anemia | blood loss | low hemoglobin + high pulse, low hemoglobin + melena
febrile neutropenia, neutropenic fever | neutropenic sepsis | low neutrophils + high temperature
acute kidney injury, acute renal failure, acute kidney failure, AKI | prerenal, acute tubular necrosis | high creatinine
hyperkalemia | hyperkalemic | high potassium
hyponatremia | hyponatremic, SIADH | low sodium
hypernatremia | hypernatremic | high sodium
heart failure, congestive heart failure, decompensated heart failure, chronic congestive heart failure, CHF | ADHF, HFrEF, HFpEF | high BNP, orthopnea + edema
non-ST segment elevation myocardial infarction, non-ST elevation myocardial infarction, NSTEMI | myocardial infarction, MI, acute coronary syndrome, ACS, heart attack | high troponin
myocardial infarction | MI, STEMI, NSTEMI, acute coronary syndrome, ACS, heart attack | high troponin
atrial fibrillation, AFib | AF, a fib | palpitations
pulmonary embolism, pulmonary embolus, pulmonary thromboembolism | PE, pulmonary emboli, VTE | chest pain + dyspnea
pneumonia | CAP, consolidation | low oxygen saturation + high temperature + high leukocytes, cough + high temperature
bacterial pneumonia | pneumonia, CAP, consolidation | cough + high temperature
exacerbation of chronic obstructive pulmonary disease, COPD exacerbation | AECOPD, COPD flare | wheeze, sputum + dyspnea
exacerbation of asthma, asthma exacerbation | asthma flare, asthma attack, status asthmaticus | wheeze, low oxygen saturation + high respiratory rate
sepsis, septicemia | septic, urosepsis | high lactate + high temperature
pancreatitis | | high lipase
appendicitis | appendectomy | abdominal pain + high leukocytes
bleeding esophageal varices, variceal hemorrhage, esophageal variceal hemorrhage, variceal bleeding | variceal, varices | hematemesis, low hemoglobin + low platelets + high pulse
hepatic encephalopathy | encephalopathy | confusion + high bilirubin
spontaneous bacterial peritonitis | peritonitis, SBP | abdominal pain + high temperature
Clostridioides difficile infection, Clostridium difficile infection, Clostridioides difficile colitis, pseudomembranous colitis | difficile, C diff, CDI | diarrhea
urinary tract infection, cystitis, UTI | urosepsis | dysuria
pyelonephritis | UTI | flank pain
gout, gouty arthritis | gouty, podagra | high uric acid
lithium poisoning, lithium toxicity, lithium intoxication | | high lithium level
major depressive disorder, major depression | depression, MDD | low mood
ischemic stroke, cerebral infarction | stroke, CVA, cerebrovascular accident | aphasia
colon cancer, malignant neoplasm of colon, colorectal cancer, colon adenocarcinoma | colon mass | low MCV + weight loss
chronic obstructive pulmonary disease, COPD | emphysema | dyspnea + cough
`;

export interface Diagnosis {
  /** The same for all its names. */
  id: string;
  /** Every wording that names it or gives it away. */
  tells: string[];
  /** Null outside the table. */
  hallmarks: string[][] | null;
}

const plain = (name: string): string => core(name.replace(/['’]s\b|\(.{0,200}?\)/g, ''));

const known = new Map(
  TABLE.trim()
    .split('\n')
    .flatMap((line) => {
      const [names, others, hallmarks] = line
        .split('|')
        .map((cell) => cell.trim().split(', ').filter(Boolean)) as [string[], string[], string[]];
      const diagnosis = {
        id: plain(names[0]!),
        tells: unique([...names, ...names.map(plain), ...others]),
        hallmarks: hallmarks.map((each) => each.split(' + ')),
      };
      return names.map((name) => [plain(name), diagnosis] as const);
    }),
);

/** Such as CKD in "chronic kidney disease stage 2". Two letters would stand for too much. */
function initialsOf(name: string): string[] {
  const words = spaced(name).trim().split(' ');
  const letters = words.map((word) => word[0]).join('');
  return words.flatMap((_, start) =>
    [3, 4].flatMap((size) => (start + size <= words.length ? letters.slice(start, start + size) : [])),
  );
}

/** Whether a problem's longer name holds the option: under another of its names, or spelled out. */
export function holdsDiagnosis(problem: string, option: string): boolean {
  const { id } = diagnosisNamed(option);
  const isShortFor = /^[A-Z]{3,4}$/.test(option.trim()) && initialsOf(problem).includes(id);
  return (
    isShortFor ||
    [...known].some(
      ([name, { tells }]) => mentions(problem, name) && tells.some((tell) => plain(tell) === id),
    )
  );
}

/** Only a whole name counts, so "suspected gout" and "family history of gout" are not gout. */
export function diagnosisNamed(name: string): Diagnosis {
  const id = plain(name);
  const words = id.split(' ');
  // A note says DVT long before a problem list says deep vein thrombosis.
  const initials = words.length > 2 ? words.map((word) => word[0]).join('') : '';
  return known.get(id) ?? { id, tells: unique([name, id, initials].filter(Boolean)), hallmarks: null };
}

export const hasHallmark = ({ hallmarks }: Diagnosis, findings: { has(label: string): boolean }): boolean =>
  hallmarks?.some((all) => all.every((label) => findings.has(label))) ?? false;
