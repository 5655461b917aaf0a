import type { MeasureId } from '../../chart/measures.ts';
import { dayOf, HOUR } from '../../chart/time.ts';
import type { ChartEvent } from '../../chart/timeline.ts';
import type { ChartView } from '../../chart/view.ts';
import { unique } from '../../collections.ts';
import { ACUTE_STAY_CLASSES, icd10Codes, isIn, isOpen, shown } from '../entries.ts';
import { resultsOf } from './analytes.ts';
import { idealWeight, type Person } from './formulas.ts';
import { entriesFor, isUnread, openEntriesFor, terms, type Term } from './terms.ts';

/** A calculator's own inputs, and the person. */
export type Inputs = Record<MeasureId, number> & Person;

export const inHospital = (view: ChartView): boolean =>
  shown(view, 'Encounter').some((visit) => isOpen(visit) && isIn(visit, [...ACUTE_STAY_CLASSES, 'EMER']));

/** The last week's sessions, if they fell on two days or more. */
export function dialysisThisWeek(view: ChartView): ChartEvent[] {
  const day = ({ happened }: ChartEvent): number => dayOf(happened, view.index);
  const sessions = entriesFor(view, terms.dialysis).filter((session) => day(session) >= -7);
  return unique(sessions.map(day)).length >= 2 ? sessions : [];
}

const has = (view: ChartView, term: Term): boolean => openEntriesFor(view, term).length > 0;

/** KDIGO's 0.3 mg/dL within 48 hours, either way. */
function isSteady({ creatinine }: Inputs, view: ChartView): boolean {
  const results = resultsOf(view, 'creatinine');
  const since = results.at(-1)!.event.happened.at - 48 * HOUR;
  return !results.some(
    ({ event, value }) => event.happened.at >= since && Math.abs(value - creatinine) > 0.299,
  );
}

type Limit = [holds: (inputs: Inputs, view: ChartView) => boolean, otherwise: string];

/** Where a formula is valid. */
export const limits = {
  'steady-creatinine': [isSteady, 'the creatinine is not steady'],
  'no-dialysis': [
    (_, view) => !has(view, terms['dialysis-dependence']) && entriesFor(view, terms.dialysis).length === 0,
    'the formula does not hold on dialysis',
  ],
  'dialysis-known': [
    (_, view) =>
      dialysisThisWeek(view).length > 0 ||
      !(isUnread(view, 'Procedure') || has(view, terms['dialysis-dependence'])),
    "the week's dialysis is not known",
  ],
  'no-diuretic': [(_, view) => !has(view, terms.diuretic), 'the formula does not hold on a diuretic'],
  'not-pregnant': [(_, view) => !has(view, terms.pregnancy), 'the formula does not hold in pregnancy'],
  'not-in-hospital': [(_, view) => !inHospital(view), 'the formula does not hold in acute illness'],
  'regular-rhythm': [
    (_, view) => !has(view, terms['atrial-fibrillation']),
    'the formula needs a regular rhythm',
  ],
  'atrial-fibrillation': [
    (_, view) => has(view, terms['atrial-fibrillation']),
    'the score is for atrial fibrillation',
  ],
  cirrhosis: [(_, view) => has(view, terms.cirrhosis), 'the score is for cirrhosis'],
  'problems-read': [(_, view) => !isUnread(view, 'Condition'), 'the problem list is incomplete'],
  'problems-in-icd10': [
    (_, view) => shown(view, 'Condition').every(({ codes }) => icd10Codes(codes).length > 0),
    'the index needs an ICD-10 code on every problem',
  ],
  'five-feet': [({ height }) => height >= 152.4, 'the formula is for heights from 152.4 cm'],
  'over-ideal-weight': [
    (inputs) => inputs.weight > idealWeight(inputs.height, inputs),
    'the weight is not above the ideal',
  ],
  'pulse-pressure': [({ systolic, diastolic }) => systolic > diastolic, 'the blood pressure is implausible'],
  'low-albumin': [({ albumin }) => albumin < 3.5, 'the albumin is not low'],
  'high-glucose': [({ glucose }) => glucose > 100, 'the glucose is not above 100 mg/dL'],
  'high-sodium': [({ sodium }) => sodium > 145, 'the sodium is not above 145 mmol/L'],
  'triglycerides-under-400': [
    ({ triglycerides }) => triglycerides < 400,
    'the formula is for triglycerides under 400 mg/dL',
  ],
  'from-35': [({ age }) => age >= 35, 'the index is for ages from 35'],
} satisfies Record<string, Limit>;

export type LimitId = keyof typeof limits;
