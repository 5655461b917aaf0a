import { hasCode } from './needs.ts';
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
}

export const measures = {
  creatinine: {
    label: 'creatinine',
    codes: ['2160-0', '38483-4', '14682-9', '59826-8'],
    unit: 'mg/dL',
    substance: { molecularWeight: 113.12 },
  },
  hba1c: {
    label: 'hemoglobin A1c',
    codes: ['4548-4', '17856-6', '59261-8'],
    unit: '%',
    // The NGSP-IFCC master equation.
    only: { 'mmol/mol': (value) => 0.09148 * value + 2.152 },
  },
  height: { label: 'height', codes: ['8302-2', '8306-3'], unit: 'cm', shownConverted: true },
  hemoglobin: { label: 'hemoglobin (not A1c)', codes: ['718-7'], unit: 'g/dL' },
  ldl: {
    label: 'LDL cholesterol',
    codes: ['13457-7', '18262-6', '2089-1', '22748-8', '39469-2'],
    unit: 'mg/dL',
    substance: { molecularWeight: 386.7 },
  },
  potassium: {
    label: 'potassium',
    codes: ['2823-3', '6298-4'],
    unit: 'mmol/L',
    substance: { charge: 1 },
  },
  temperature: { label: 'body temperature', codes: ['8310-5', '8331-1'], unit: '°C' },
  tsh: { label: 'TSH (thyrotropin)', codes: ['3016-3', '11580-8'], unit: 'mIU/L' },
  weight: { label: 'body weight', codes: ['29463-7', '3141-9'], unit: 'kg', shownConverted: true },
} satisfies Record<string, Measure>;

export const measureOf = (codes: string[]): Measure | undefined =>
  Object.values<Measure>(measures).find((measure) => hasCode(codes, measure.codes));

/** The number in the measure's own unit. Undefined if its unit cannot be converted. */
export async function inUnitOf(measure: Measure, { number, unit }: Quantity): Promise<number | undefined> {
  const { only, substance = {} } = measure;
  if (unit === measure.unit) return number;
  if (only) return Object.hasOwn(only, unit) ? only[unit]!(number) : undefined;
  return convert(number, ucumCode(unit), ucumCode(measure.unit), substance);
}
