import { withoutSystem } from './needs.ts';
import type { Quantity } from './timeline.ts';
import { convert, ucumCode, type Substance } from './units.ts';

export interface Measure {
  label: string;
  /** LOINC, for every specimen and unit that gives the same measure. */
  codes: string[];
  /** The unit in which references are computed, as it is shown. */
  unit: string;
  substance?: Substance;
  /** Conversions that are no matter of dimensions, by unit. With these, no other is tried. */
  only?: Record<string, (value: number) => number>;
  /** Shown in `unit` too: nobody reads an adult's weight in grams. */
  shownConverted?: boolean;
  /** In `unit`, for an adult. Beyond these, the unit is more likely wrong than the patient. */
  plausible?: [least: number, most: number];
}

const CHOLESTEROL = { molecularWeight: 386.7 };
const CREATININE = { molecularWeight: 113.12 };
const MONOVALENT = { charge: 1 };
const unchanged = (value: number): number => value;

export const measures = {
  albumin: { label: 'albumin', codes: ['1751-7', '61151-7', '61152-5'], unit: 'g/dL', plausible: [0.5, 7] },
  alt: { label: 'ALT', codes: ['1742-6', '1743-4'], unit: 'U/L', plausible: [1, 20000] },
  ast: { label: 'AST', codes: ['1920-8', '30239-8'], unit: 'U/L', plausible: [1, 30000] },
  bicarbonate: {
    label: 'bicarbonate (or total CO2)',
    codes: ['1963-8', '2028-9', '20565-8'],
    unit: 'mmol/L',
    substance: MONOVALENT,
    plausible: [2, 60],
  },
  bilirubin: {
    label: 'total bilirubin',
    codes: ['1975-2', '14631-6'],
    unit: 'mg/dL',
    substance: { molecularWeight: 584.66 },
    plausible: [0.05, 80],
  },
  calcium: {
    label: 'total calcium',
    codes: ['17861-6', '49765-1', '2000-8'],
    unit: 'mg/dL',
    substance: { molecularWeight: 40.08, charge: 2 },
    plausible: [4, 20],
  },
  chloride: {
    label: 'chloride',
    codes: ['2075-0', '2069-3'],
    unit: 'mmol/L',
    substance: MONOVALENT,
    plausible: [60, 150],
  },
  cholesterol: {
    label: 'total cholesterol',
    codes: ['2093-3', '14647-2'],
    unit: 'mg/dL',
    substance: CHOLESTEROL,
    plausible: [40, 1000],
  },
  creatinine: {
    label: 'creatinine',
    codes: ['2160-0', '38483-4', '14682-9', '59826-8'],
    unit: 'mg/dL',
    substance: CREATININE,
    plausible: [0.1, 30],
  },
  diastolic: { label: 'diastolic blood pressure', codes: ['8462-4'], unit: 'mmHg', plausible: [20, 200] },
  glucose: {
    label: 'glucose',
    codes: ['2345-7', '2339-0', '14749-6', '15074-8'],
    unit: 'mg/dL',
    substance: { molecularWeight: 180.16 },
    plausible: [20, 2500],
  },
  hba1c: {
    label: 'hemoglobin A1c',
    codes: ['4548-4', '17856-6', '59261-8'],
    unit: '%',
    // The NGSP-IFCC master equation.
    only: { 'mmol/mol': (value) => 0.09148 * value + 2.152 },
  },
  hdl: {
    label: 'HDL cholesterol',
    codes: ['2085-9', '14646-4'],
    unit: 'mg/dL',
    substance: CHOLESTEROL,
    plausible: [5, 200],
  },
  height: {
    label: 'height',
    codes: ['8302-2', '8306-3'],
    unit: 'cm',
    shownConverted: true,
    plausible: [100, 250],
  },
  hemoglobin: { label: 'hemoglobin (not A1c)', codes: ['718-7'], unit: 'g/dL' },
  inr: {
    label: 'INR',
    codes: ['6301-6', '34714-6'],
    unit: '',
    only: { INR: unchanged, ratio: unchanged, 1: unchanged },
    plausible: [0.5, 20],
  },
  ldl: {
    label: 'LDL cholesterol',
    codes: ['13457-7', '18262-6', '2089-1', '22748-8', '39469-2'],
    unit: 'mg/dL',
    substance: CHOLESTEROL,
  },
  platelets: {
    label: 'platelet count',
    codes: ['777-3', '26515-7'],
    unit: '10^3/uL',
    only: { '10^9/L': unchanged, '/nL': unchanged, '/uL': (value) => value / 1000 },
    plausible: [1, 3000],
  },
  potassium: { label: 'potassium', codes: ['2823-3', '6298-4'], unit: 'mmol/L', substance: MONOVALENT },
  pulse: { label: 'heart rate', codes: ['8867-4'], unit: '/min', plausible: [20, 300] },
  qt: { label: 'QT interval', codes: ['8634-8'], unit: 'ms', plausible: [200, 800] },
  sodium: {
    label: 'sodium',
    codes: ['2951-2', '2947-0'],
    unit: 'mmol/L',
    substance: MONOVALENT,
    plausible: [95, 200],
  },
  systolic: { label: 'systolic blood pressure', codes: ['8480-6'], unit: 'mmHg', plausible: [40, 300] },
  temperature: { label: 'body temperature', codes: ['8310-5', '8331-1'], unit: '°C' },
  triglycerides: {
    label: 'triglycerides',
    codes: ['2571-8', '14927-8'],
    unit: 'mg/dL',
    substance: { molecularWeight: 885.7 },
    plausible: [10, 10000],
  },
  tsh: { label: 'TSH (thyrotropin)', codes: ['3016-3', '11580-8'], unit: 'mIU/L' },
  ureaNitrogen: {
    label: 'urea nitrogen',
    codes: ['3094-0', '6299-2', '14937-7', '22664-7'],
    unit: 'mg/dL',
    // A mole of urea holds two of nitrogen.
    substance: { molecularWeight: 28.014 },
    plausible: [1, 300],
  },
  urineCreatinine: {
    label: 'urine creatinine',
    codes: ['2161-8', '14683-7'],
    unit: 'mg/dL',
    substance: CREATININE,
    plausible: [2, 1000],
  },
  urineSodium: {
    label: 'urine sodium',
    codes: ['2955-3'],
    unit: 'mmol/L',
    substance: MONOVALENT,
    plausible: [1, 400],
  },
  weight: {
    label: 'body weight',
    codes: ['29463-7', '3141-9'],
    unit: 'kg',
    shownConverted: true,
    plausible: [25, 400],
  },
} satisfies Record<string, Measure>;

export type MeasureId = keyof typeof measures;

const byCode = new Map(
  Object.values<Measure>(measures).flatMap((measure) => measure.codes.map((code) => [code, measure])),
);

/** Codes are `system|code`. */
export const measureOf = (codes: string[]): Measure | undefined =>
  codes.map((code) => byCode.get(withoutSystem(code))).find(Boolean);

/** The number in the measure's own unit. Undefined if its unit cannot be converted. */
export async function inUnitOf(measure: Measure, { number, unit }: Quantity): Promise<number | undefined> {
  const { only, substance = {} } = measure;
  if (unit === measure.unit) return number;
  if (only) return Object.hasOwn(only, unit) ? only[unit]!(number) : undefined;
  return convert(number, ucumCode(unit), ucumCode(measure.unit), substance);
}
