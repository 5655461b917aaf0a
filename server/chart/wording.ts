/** HL7 v3 ActEncounterCode. */
export const CLASS_NAMES = new Map([
  ['AMB', 'Outpatient visit'],
  ['EMER', 'Emergency visit'],
  ['IMP', 'Hospital admission'],
  ['ACUTE', 'Acute hospital stay'],
  ['NONAC', 'Non-acute hospital stay'],
  ['OBSENC', 'Observation stay'],
  ['SS', 'Short stay'],
  ['HH', 'Home visit'],
  ['VR', 'Virtual visit'],
]);

/** HL7 v3 ObservationInterpretation. */
export const FLAGS = new Map([
  ['N', 'normal'],
  ['H', 'high'],
  ['L', 'low'],
  ['HH', 'critically high'],
  ['LL', 'critically low'],
  ['A', 'abnormal'],
  ['AA', 'critically abnormal'],
]);

export const SENDERS = new Map([
  ['Patient', 'Message from the patient'],
  ['RelatedPerson', 'Message from a relative or carer'],
  ['Practitioner', 'Message from staff'],
  ['PractitionerRole', 'Message from staff'],
  ['Organization', 'Message from staff'],
]);

export const REMARKS = {
  reported: 'reported, not prescribed here',
  proposed: 'listed or proposed, not prescribed here',
  billed: 'coded at the end of a visit',
  highRisk: 'high risk',
  prohibited: 'Do not perform',
  notToDo: 'not to do',
};

const LABELS = [...CLASS_NAMES.values(), ...FLAGS.values(), ...SENDERS.values(), ...Object.values(REMARKS)];
const anyWith = (wanted: (label: string) => boolean): string => LABELS.filter(wanted).join('|');

/**
 * Our own labels, which a patient called Short or Low must not turn into "[name]". A phrase counts only where it is
 * set off as a label, and a single word only as a whole text: in "Will Mr Short stay?" it is a name.
 */
export const OWN_WORDING = new RegExp(
  `(?<=^|, )(?:${anyWith((label) => label.includes(' '))})(?=$|: )|^(?:${anyWith((label) => !label.includes(' '))}|yes|no)$`,
  'g',
);
