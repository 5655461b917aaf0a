import type { ChartEvent } from '../../chart/timeline.ts';
import type { ChartView } from '../../chart/view.ts';
import { sum } from '../../collections.ts';
import { entriesFor, terms, type Term } from './terms.ts';

/** Points for a problem, once however often it is listed, and whether or not it has resolved. */
interface Item {
  term: Term;
  points: number;
  /** The label of the milder item that then earns nothing. */
  replaces?: string;
}

export const STROKE_RISKS: Item[] = [
  { term: terms['heart-failure'], points: 1 },
  { term: terms.hypertension, points: 1 },
  { term: terms.diabetes, points: 1 },
  { term: terms['vascular-disease'], points: 1 },
  { term: terms.stroke, points: 2 },
];

/** `I60-69` stands for I60 to I69. */
function expanded(range: string): string[] {
  const [first, last] = range.split('-') as [string, string?];
  if (!last) return [first];
  const from = Number(first.slice(1));
  return Array.from(
    { length: Number(last) - from + 1 },
    (_, step) => first[0] + String(from + step).padStart(last.length, '0'),
  );
}

const group = (label: string, points: number, ranges: string, replaces?: string): Item => ({
  term: { label, type: 'Condition', icd10: ranges.split(' ').flatMap(expanded) },
  points,
  replaces,
});

const diabetesWith = (digits: number[]): string =>
  expanded('E10-14')
    .flatMap((code) => digits.map((digit) => code + digit))
    .join(' ');

/**
 * Quan et al., Med Care 2005;43:1130, with Charlson's own weights. I851 and K7682 are added:
 * they are where ICD-10-CM puts the varices of I982 and the encephalopathy of K729.
 */
export const COMORBIDITIES: Item[] = [
  group('infarction', 1, 'I21-22 I252'),
  group('heart failure', 1, 'I099 I110 I130 I132 I255 I420 I425-429 I43 I50 P290'),
  group('vascular', 1, 'I70-71 I731 I738-739 I771 I790 I792 K551 K558-559 Z958-959'),
  group('stroke', 1, 'G45-46 H340 I60-69'),
  group('dementia', 1, 'F00-03 F051 G30 G311'),
  group('lung', 1, 'I278-279 J40-47 J60-67 J684 J701 J703'),
  group('rheumatic', 1, 'M05-06 M315 M32-34 M351 M353 M360'),
  group('ulcer', 1, 'K25-28'),
  group('mild liver', 1, 'B18 K700-703 K709 K713-715 K717 K73-74 K760 K762-764 K768-769 Z944'),
  group('diabetes', 1, diabetesWith([0, 1, 6, 8, 9])),
  group('complicated diabetes', 2, diabetesWith([2, 3, 4, 5, 7]), 'diabetes'),
  group('paralysis', 2, 'G041 G114 G801-802 G81-82 G830-834 G839'),
  group('kidney', 2, 'I120 I131 N032-037 N052-057 N18-19 N250 Z490-492 Z940 Z992'),
  group('cancer', 2, 'C00-26 C30-34 C37-41 C43 C45-58 C60-76 C81-85 C88 C90-97'),
  group('severe liver', 3, 'I850 I851 I859 I864 I982 K704 K711 K721 K729 K765-767 K7682', 'mild liver'),
  group('metastasis', 6, 'C77-80', 'cancer'),
  group('AIDS', 6, 'B20-22 B24'),
];

export function scored(items: Item[], view: ChartView): { points: number; evidence: ChartEvent[] } {
  const present = items
    .map((item) => ({ ...item, entries: entriesFor(view, item.term) }))
    .filter(({ entries }) => entries.length > 0);
  const counted = present.filter(({ term }) => !present.some(({ replaces }) => replaces === term.label));
  return {
    points: sum(counted.map(({ points }) => points)),
    evidence: counted.flatMap(({ entries }) => entries),
  };
}
