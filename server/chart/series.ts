import { isQuantity, type ChartEvent } from './timeline.ts';

const LOINC = 'http://loinc.org|';

/** LOINC codes that clinicians read as one test: whole blood beside serum, and the two blood pressure panels. */
const SAME_TEST = new Map([
  ['38483-4', '2160-0'], // creatinine
  ['2339-0', '2345-7'], // glucose
  ['6299-2', '3094-0'], // urea nitrogen
  ['49765-1', '17861-6'], // calcium
  ['2947-0', '2951-2'], // sodium
  ['6298-4', '2823-3'], // potassium
  ['2069-3', '2075-0'], // chloride
  ['20565-8', '2028-9'], // carbon dioxide
  ['55284-4', '85354-9'], // blood pressure
]);

/** Results of one test in one unit. A local code can be a catch-all, so there the name counts too. */
export function seriesKey({ codes, name, value }: ChartEvent): string {
  const loinc = codes.find((code) => code.startsWith(LOINC))?.slice(LOINC.length);
  const test = loinc ? (SAME_TEST.get(loinc) ?? loinc) : `${codes[0]} ${name}`;
  return `${test} ${isQuantity(value) ? value.unit.toLowerCase() : ''}`;
}
