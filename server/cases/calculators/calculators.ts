import type { MeasureId } from '../../chart/measures.ts';
import type { ChartType } from '../../chart/needs.ts';
import type { ChartEvent } from '../../chart/timeline.ts';
import type { ChartView } from '../../chart/view.ts';
import {
  adjustedWeight,
  anionGap,
  charlsonAgePoints,
  ckdEpi2021,
  cockcroftGault,
  idealWeight,
  meldNa,
  waterDeficit,
} from './formulas.ts';
import { dialysisThisWeek, type Inputs, type LimitId } from './limits.ts';
import { COMORBIDITIES, scored, STROKE_RISKS } from './scores.ts';

export interface Calculator {
  /** Names the variant, so that there is one right answer. */
  asked: string;
  unit: string;
  /** In `unit`, or relative. Where 5% would hide a wrong formula or a danger, it is tighter. Zero is a score. */
  tolerance: number | { percent: number };
  /** Each inner list must come from one specimen or reading. */
  inputs: MeasureId[][];
  /** The most hours between the inputs. */
  withinHours?: number;
  uses?: ('age' | 'sex')[];
  limits?: LimitId[];
  /** What it takes from a part of the chart other than results. */
  findings?: { type: ChartType; find: (view: ChartView) => { points: number; evidence: ChartEvent[] } };
  formula: (inputs: Inputs, points: number) => number;
}

const FIVE_PERCENT = { percent: 5 };
const ONE_PERCENT = { percent: 1 };

export const calculators = {
  'ckd-epi-2021': {
    asked: 'eGFR by the CKD-EPI 2021 creatinine equation (no race term)',
    unit: 'mL/min/1.73 m2',
    tolerance: FIVE_PERCENT,
    inputs: [['creatinine']],
    uses: ['age', 'sex'],
    limits: ['steady-creatinine', 'no-dialysis'],
    formula: (x) => ckdEpi2021(x.creatinine, x),
  },
  'cockcroft-gault': {
    asked: 'creatinine clearance by Cockcroft-Gault, with actual body weight',
    unit: 'mL/min',
    tolerance: FIVE_PERCENT,
    inputs: [['creatinine'], ['weight']],
    uses: ['age', 'sex'],
    limits: ['steady-creatinine', 'no-dialysis'],
    formula: (x) => cockcroftGault(x.creatinine, x.weight, x),
  },
  'cockcroft-gault-adjusted': {
    asked:
      'creatinine clearance by Cockcroft-Gault, with adjusted body weight (Devine ideal weight, factor 0.4)',
    unit: 'mL/min',
    tolerance: FIVE_PERCENT,
    inputs: [['creatinine'], ['weight'], ['height']],
    uses: ['age', 'sex'],
    limits: ['steady-creatinine', 'no-dialysis', 'five-feet', 'over-ideal-weight'],
    formula: (x) => cockcroftGault(x.creatinine, adjustedWeight(x.weight, x.height, x), x),
  },
  fena: {
    asked: 'fractional excretion of sodium (FENa)',
    unit: '%',
    tolerance: FIVE_PERCENT,
    inputs: [
      ['sodium', 'creatinine'],
      ['urineSodium', 'urineCreatinine'],
    ],
    withinHours: 24,
    limits: ['no-diuretic', 'no-dialysis'],
    formula: (x) => (100 * x.urineSodium * x.creatinine) / (x.sodium * x.urineCreatinine),
  },
  bmi: {
    asked: 'body mass index',
    unit: 'kg/m2',
    tolerance: ONE_PERCENT,
    inputs: [['weight'], ['height']],
    limits: ['not-pregnant'],
    formula: ({ weight, height }) => weight / (height / 100) ** 2,
  },
  'bsa-mosteller': {
    asked: "body surface area by Mosteller's formula",
    unit: 'm2',
    tolerance: ONE_PERCENT,
    inputs: [['weight'], ['height']],
    formula: ({ weight, height }) => Math.sqrt((weight * height) / 3600),
  },
  'ideal-weight': {
    asked: "ideal body weight by Devine's formula",
    unit: 'kg',
    tolerance: ONE_PERCENT,
    inputs: [['height']],
    uses: ['sex'],
    limits: ['five-feet'],
    formula: (x) => idealWeight(x.height, x),
  },
  'adjusted-weight': {
    asked: 'adjusted body weight (Devine ideal weight, factor 0.4)',
    unit: 'kg',
    tolerance: ONE_PERCENT,
    inputs: [['weight'], ['height']],
    uses: ['sex'],
    limits: ['five-feet', 'over-ideal-weight'],
    formula: (x) => adjustedWeight(x.weight, x.height, x),
  },
  'mean-arterial-pressure': {
    asked: 'mean arterial pressure, by the usual one-third rule',
    unit: 'mmHg',
    tolerance: 1,
    inputs: [['systolic', 'diastolic']],
    limits: ['pulse-pressure'],
    formula: ({ systolic, diastolic }) => (systolic + 2 * diastolic) / 3,
  },
  'qtc-fridericia': {
    asked: "corrected QT interval by Fridericia's formula",
    unit: 'ms',
    tolerance: ONE_PERCENT,
    inputs: [['qt', 'pulse']],
    limits: ['regular-rhythm'],
    formula: ({ qt, pulse }) => qt / Math.cbrt(60 / pulse),
  },
  'corrected-calcium': {
    asked: 'calcium corrected for albumin (factor 0.8, normal albumin 4 g/dL)',
    unit: 'mg/dL',
    tolerance: 0.1,
    inputs: [['calcium', 'albumin']],
    formula: ({ calcium, albumin }) => calcium + 0.8 * (4 - albumin),
  },
  'anion-gap': {
    asked: 'anion gap, without potassium (total CO2 may stand for bicarbonate)',
    unit: 'mmol/L',
    tolerance: 0.5,
    inputs: [['sodium', 'chloride', 'bicarbonate']],
    formula: anionGap,
  },
  'corrected-anion-gap': {
    asked:
      'anion gap corrected for albumin (factor 2.5, normal albumin 4 g/dL), without potassium (total CO2 may stand for bicarbonate)',
    unit: 'mmol/L',
    tolerance: 0.5,
    inputs: [['sodium', 'chloride', 'bicarbonate', 'albumin']],
    limits: ['low-albumin'],
    formula: (x) => anionGap(x) + 2.5 * (4 - x.albumin),
  },
  'corrected-sodium': {
    asked: "sodium corrected for glucose above 100 mg/dL, with Hillier's factor (not Katz's)",
    unit: 'mmol/L',
    tolerance: 1,
    inputs: [['sodium', 'glucose']],
    limits: ['high-glucose'],
    formula: ({ sodium, glucose }) => sodium + 0.024 * (glucose - 100),
  },
  osmolality: {
    asked: 'serum osmolality, from twice the sodium, glucose and urea (no potassium or alcohol term)',
    unit: 'mOsm/kg',
    tolerance: 2,
    inputs: [['sodium', 'glucose', 'ureaNitrogen']],
    formula: ({ sodium, glucose, ureaNitrogen }) => 2 * sodium + glucose / 18 + ureaNitrogen / 2.8,
  },
  'water-deficit': {
    asked:
      'free water deficit, for a target sodium of 140 mmol/L (body water is 0.6 of weight in men and 0.5 in women; from age 65, 0.5 and 0.45)',
    unit: 'L',
    tolerance: FIVE_PERCENT,
    inputs: [['sodium'], ['weight']],
    uses: ['age', 'sex'],
    limits: ['high-sodium'],
    formula: (x) => waterDeficit(x.sodium, x.weight, x),
  },
  'ldl-friedewald': {
    asked: "LDL cholesterol by Friedewald's formula",
    unit: 'mg/dL',
    tolerance: 2,
    inputs: [['cholesterol', 'hdl', 'triglycerides']],
    limits: ['triglycerides-under-400'],
    formula: ({ cholesterol, hdl, triglycerides }) => cholesterol - hdl - triglycerides / 5,
  },
  'fib-4': {
    asked: 'FIB-4 index',
    unit: '',
    tolerance: FIVE_PERCENT,
    inputs: [['ast', 'alt'], ['platelets']],
    uses: ['age'],
    limits: ['from-35', 'not-in-hospital'],
    formula: ({ age, ast, alt, platelets }) => (age * ast) / (platelets * Math.sqrt(alt)),
  },
  'meld-na': {
    asked:
      'MELD-Na score as OPTN defined it in 2016 (not MELD 3.0), with its bounds on each input, rounding the initial MELD to a whole number before the sodium step, and counting only dialysis listed under Procedures',
    unit: '',
    tolerance: 0,
    inputs: [['creatinine', 'bilirubin', 'sodium'], ['inr']],
    withinHours: 48,
    limits: ['cirrhosis', 'dialysis-known'],
    findings: {
      type: 'Procedure',
      find(view) {
        const evidence = dialysisThisWeek(view);
        return { points: evidence.length, evidence };
      },
    },
    formula: (x, sessions) => meldNa(x, sessions > 0),
  },
  'cha2ds2-vasc': {
    asked:
      'CHA2DS2-VASc score, with the point for female sex (vascular disease means myocardial infarction, peripheral artery disease or aortic plaque; venous or pulmonary embolism does not count)',
    unit: '',
    tolerance: 0,
    inputs: [],
    uses: ['age', 'sex'],
    limits: ['atrial-fibrillation', 'problems-read'],
    findings: { type: 'Condition', find: (view) => scored(STROKE_RISKS, view) },
    formula: ({ age, female }, points) => points + Number(female) + Number(age >= 65) + Number(age >= 75),
  },
  charlson: {
    asked:
      "Charlson comorbidity index with age points (1 a decade from 50, at most 4), using the original weights and Quan's 2005 ICD-10 groups (a severe form replaces its mild form; chronic kidney disease of any stage and HIV disease count; diabetic kidney disease alone is only complicated diabetes; varices or hepatic encephalopathy make liver disease severe)",
    unit: '',
    tolerance: 0,
    inputs: [],
    uses: ['age'],
    limits: ['problems-read', 'problems-in-icd10'],
    findings: { type: 'Condition', find: (view) => scored(COMORBIDITIES, view) },
    formula: ({ age }, points) => points + charlsonAgePoints(age),
  },
} satisfies Record<string, Calculator>;

export type CalculatorId = keyof typeof calculators;
