import type { CodeableConcept } from '@medplum/fhirtypes';

export const hl7 = (name: string): string => `http://terminology.hl7.org/CodeSystem/${name}`;
export const usCore = (path: string): string => `http://hl7.org/fhir/us/core/${path}`;

export const systems = {
  loinc: 'http://loinc.org',
  snomed: 'http://snomed.info/sct',
  icd10: 'http://hl7.org/fhir/sid/icd-10-cm',
  rxnorm: 'http://www.nlm.nih.gov/research/umls/rxnorm',
  cvx: 'http://hl7.org/fhir/sid/cvx',
  ucum: 'http://unitsofmeasure.org',
};

/** Text alone where there is no code. */
export const concept = (
  system: string,
  code: string | undefined,
  display?: string,
  text = display,
): CodeableConcept => ({ coding: code ? [{ system, code, display }] : undefined, text });

export const races = {
  white: ['2106-3', 'White'],
  black: ['2054-5', 'Black or African American'],
  asian: ['2028-9', 'Asian'],
  'american-indian': ['1002-5', 'American Indian or Alaska Native'],
  'pacific-islander': ['2076-8', 'Native Hawaiian or Other Pacific Islander'],
} as const;

export const languages = {
  en: 'English',
  es: 'Spanish',
  ht: 'Haitian Creole',
  pl: 'Polish',
  vi: 'Vietnamese',
};

export const relations = {
  daughter: 'DAUC',
  son: 'SONC',
  wife: 'WIFE',
  husband: 'HUSB',
  partner: 'DOMPART',
  sister: 'SIS',
  brother: 'BRO',
  mother: 'MTH',
};

export const smokingStatuses = {
  never: ['266919005', 'Never smoked tobacco'],
  former: ['8517006', 'Ex-smoker'],
  daily: ['449868002', 'Smokes tobacco daily'],
} as const;

const every = (period: number, periodUnit: 'h' | 'd' | 'wk', frequency = 1) => ({
  frequency,
  period,
  periodUnit,
});

export const frequencies = {
  daily: { words: 'once daily', repeat: every(1, 'd') },
  nightly: { words: 'at bedtime', repeat: every(1, 'd') },
  bid: { words: 'twice daily', repeat: every(1, 'd', 2) },
  tid: { words: 'three times daily', repeat: every(1, 'd', 3) },
  qid: { words: 'four times daily', repeat: every(1, 'd', 4) },
  q8h: { words: 'every 8 hours', repeat: every(8, 'h') },
  qod: { words: 'every other day', repeat: every(2, 'd') },
  weekly: { words: 'once weekly', repeat: every(1, 'wk') },
  q2w: { words: 'every 2 weeks', repeat: every(2, 'wk') },
  q3w: { words: 'every 3 weeks', repeat: every(3, 'wk') },
  continuous: { words: 'by continuous infusion', repeat: {} },
  prn: { words: 'as needed', repeat: {} },
};
