import type { RawResource } from '../../chart/files.ts';
import { unique } from '../../collections.ts';
import type { Ehr } from '../ehr.ts';
import { textsAt, valuesAt } from '../fields.ts';

export interface PatientSummary {
  name: string;
  /** Such as "67 y · Female". */
  ageAndSex: string;
  /** Active ones, diagnoses first. */
  problems: string[];
  isSynthetic: boolean;
}

function nameOf(patient: RawResource): string {
  const names = valuesAt(patient, 'name');
  const name = names.find((one) => textsAt(one, 'use').includes('official')) ?? names[0];
  return textsAt(name, 'given', 'family').join(' ') || textsAt(name, 'text')[0] || 'Unnamed patient';
}

function ageOf(patient: RawResource, now: number): string | undefined {
  if (patient.deceasedDateTime || patient.deceasedBoolean) return 'Deceased';
  const [born = ''] = textsAt(patient, 'birthDate');
  const today = new Date(now).toISOString();
  const years = parseInt(today) - parseInt(born) - (today.slice(5, 10) < born.slice(5) ? 1 : 0);
  // Some research data sets shift birth dates into the future.
  return years >= 0 ? `${years} y` : undefined;
}

/** SNOMED CT ends a name with its kind. */
const SEMANTIC_TAG = / \((disorder|finding|situation|person|morphologic abnormality)\)$/;
const isDiagnosis = (name: string): boolean => (SEMANTIC_TAG.exec(name)?.[1] ?? 'disorder') === 'disorder';

function problemsIn(conditions: RawResource[]): string[] {
  const names = conditions
    .filter((condition) => textsAt(condition, 'clinicalStatus.coding.code').includes('active'))
    .filter((condition) => !textsAt(condition, 'verificationStatus.coding.code').includes('refuted'))
    .flatMap((condition) => textsAt(condition, 'code.text', 'code.coding.display').slice(0, 1))
    .sort((a, b) => Number(isDiagnosis(b)) - Number(isDiagnosis(a)));
  return unique(names.map((name) => name.replace(SEMANTIC_TAG, '')));
}

export function summarise({ charts, now }: Ehr, id: string): PatientSummary {
  const patient = charts.patients.get(id)!;
  const sex = textsAt(patient, 'gender')[0]?.replace(/^./, (first) => first.toUpperCase());
  return {
    name: nameOf(patient),
    ageAndSex: [ageOf(patient, now()), sex].filter(Boolean).join(' · '),
    problems: problemsIn(charts.list('Condition', id).map(({ resource }) => resource)),
    isSynthetic: textsAt(patient, 'meta.security.code').includes('HTEST'),
  };
}
