/** Why an item has no match, in the order in which they are checked: a later one came nearer. */
export const OBJECTIONS = {
  noPatient: 'it describes no patient of a stated age and sex',
  otherTask: 'it asks for neither a diagnosis nor a drug',
  image: 'it needs an image',
  leansOnVignette: 'its question cannot be asked without the vignette',
  notOneDrug: 'its answer is not one known drug',
  alikeOptions: 'another option overlaps with its answer',
  nobody: 'no patient has its diagnosis or drug',
  otherPerson: 'no patient with its answer is of its age band and sex',
  told: 'an earlier record names the answer',
  otherReason: 'the drug was ordered for another problem, or for none on record',
  distractor: 'another option is true of the patient too',
  circumstances: 'the patient lacks its pregnancy or allergy',
  noEvidence: 'the chart before the answer shares too few findings with it',
  tooLong: 'it does not fit the smallest context',
  patientFull: 'its patients have their most cases already',
  rejected: 'its matches were rejected or left out',
} as const;

export type Objection = (typeof OBJECTIONS)[keyof typeof OBJECTIONS];

const ORDER: string[] = Object.values(OBJECTIONS);

export const byNearness = (a: string, b: string): number => ORDER.indexOf(a) - ORDER.indexOf(b);
