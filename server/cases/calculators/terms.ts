import { z } from 'zod';
import { measures } from '../../chart/measures.ts';
import { hasCode, needSchema } from '../../chart/needs.ts';
import { currentEntries } from '../../chart/lines/common.ts';
import type { ChartEvent } from '../../chart/timeline.ts';
import { eventsOf, type ChartView } from '../../chart/view.ts';
import { REMARKS } from '../../chart/wording.ts';
import { icd10Codes, isIncomplete, isOpen } from '../entries.ts';
import { spaced } from '../words.ts';

const strings = z.array(z.string().min(1)).optional();

const ownTermSchema = z
  .strictObject({
    /** As a question words it. */
    label: z.string().min(1),
    type: needSchema.shape.type,
    codes: strings,
    /** Beginnings of ICD-10 codes, without the dot. */
    icd10: strings,
    /** Whole words or phrases in the entry's name. */
    words: strings,
    /** With one of these in its name, an entry matches only by code. */
    exceptWords: strings,
  })
  .refine(({ codes, icd10, words }) => codes?.length || icd10?.length || words?.length, {
    message: 'Give codes, icd10 or words',
  });

/** Something that a chart may hold: a problem, a class of drugs, a test or a kind of care. */
export type Term = z.infer<typeof ownTermSchema>;

const DOUBTS = ['family', 'suspected', 'screening', 'at risk', 'risk of', 'no'];

const problem = (
  label: string,
  codes: string,
  icd10: string,
  words: string[],
  except: string[] = [],
): Term => ({
  label,
  type: 'Condition',
  codes: codes.split(' '),
  icd10: icd10.split(' '),
  words,
  exceptWords: [...DOUBTS, ...except],
});

/** SNOMED CT's hierarchy is not bundled, so a descendant is found by its ICD-10 code or its English name. */
export const terms = {
  'atrial-fibrillation': problem('atrial fibrillation or flutter', '49436004', 'I48', [
    'atrial fibrillation',
    'atrial flutter',
  ]),
  cirrhosis: problem('cirrhosis', '19943007 420054005', 'K703 K717 K743 K744 K745 K746', ['cirrhosis']),
  diabetes: problem(
    'diabetes mellitus (not prediabetes)',
    '73211009 44054006 46635009',
    'E10 E11 E12 E13 E14',
    ['diabetes', 'diabetic'],
    ['insipidus', 'gestational', 'pre diabetes', 'pre diabetic'],
  ),
  'dialysis-dependence': problem('dependence on dialysis', '105502003', 'Z992 N186', [
    'dialysis',
    'hemodialysis',
    'haemodialysis',
    'end stage renal',
  ]),
  'heart-failure': problem('heart failure', '84114007 88805009', 'I50 I110 I130 I132', [
    'heart failure',
    'cardiac failure',
  ]),
  hypertension: problem(
    'hypertension',
    '38341003 59621000',
    'I10 I11 I12 I13 I15',
    ['hypertension', 'hypertensive'],
    ['pulmonary', 'portal', 'intracranial', 'ocular', 'gestational', 'pregnancy', 'venous'],
  ),
  'kidney-disease': problem('chronic kidney disease', '709044004', 'N18', [
    'chronic kidney disease',
    'diabetic kidney disease',
    'diabetic renal disease',
    'end stage renal',
  ]),
  pregnancy: problem(
    'pregnancy',
    '77386006 72892002',
    'Z33 Z34 Z3A O09',
    ['pregnancy', 'pregnant'],
    ['history'],
  ),
  stroke: problem(
    'stroke, TIA or systemic embolism',
    '230690007 266257000',
    'I63 I64 G45 I74 Z8673',
    [
      'stroke',
      'cerebrovascular accident',
      'cerebral infarction',
      'transient ischemic attack',
      'transient ischaemic attack',
    ],
    ['heat'],
  ),
  'vascular-disease': problem(
    'myocardial infarction, peripheral artery disease or aortic plaque',
    '22298006 399211009 400047006',
    'I21 I22 I252 I70 I739',
    [
      'myocardial infarction',
      'peripheral vascular disease',
      'peripheral artery disease',
      'peripheral arterial disease',
    ],
  ),
  dialysis: {
    label: 'dialysis',
    type: 'Procedure',
    codes: ['108241001', '265764009', '302497006', '71192002', '90935', '90937', '90945'],
  },
  diuretic: {
    label: 'a diuretic',
    type: 'MedicationRequest',
    words:
      'furosemide bumetanide torsemide hydrochlorothiazide chlorothiazide chlorthalidone indapamide metolazone spironolactone eplerenone amiloride triamterene acetazolamide'.split(
        ' ',
      ),
  },
} satisfies Record<string, Term>;

const named = new Map<string, Term>([
  ...Object.entries(terms),
  ...Object.entries(measures).map(([id, { label, codes }]): [string, Term] => [
    id,
    { label, codes, type: 'Observation' },
  ]),
]);

/** The name of a bundled term or of a test, or a term of the scenario's own. */
export const termSchema = z.union([z.enum([...named.keys()]), ownTermSchema]);

export const termOf = (term: z.infer<typeof termSchema>): Term =>
  typeof term === 'string' ? named.get(term)! : term;

/** What follows "without" is what the patient lacks, as in ICD's "without heart failure". */
export function isNamed({ name }: ChartEvent, phrases: string[] = []): boolean {
  const text = phrases.length > 0 ? spaced(name).split('without ')[0]! : '';
  return phrases.some((phrase) => text.includes(spaced(phrase)));
}

function matches(event: ChartEvent, { type, codes = [], icd10 = [], words, exceptWords }: Term): boolean {
  if (event.type !== type || event.denial || event.text?.includes(REMARKS.prohibited)) return false;
  return (
    [event, ...(event.components ?? [])].some((part) => hasCode(part.codes, codes)) ||
    icd10Codes(event.codes).some((code) => icd10.some((start) => code.startsWith(start))) ||
    (isNamed(event, words) && !isNamed(event, exceptWords))
  );
}

/** Ended or not, oldest first. */
export const entriesFor = (view: ChartView, term: Term): ChartEvent[] =>
  eventsOf(view).filter((event) => matches(event, term));

/** Those that the rendered chart shows with no end. */
export const openEntriesFor = (view: ChartView, term: Term): ChartEvent[] =>
  currentEntries(entriesFor(view, term)).filter(isOpen);

/** Whether an absence says nothing, because the type was not read or not all of it could be. */
export const isUnread = (view: ChartView, type: Term['type']): boolean =>
  !view.sections.some(({ need }) => need.type === type) || isIncomplete(view, type);
