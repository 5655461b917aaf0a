import { greyPng } from '../images/samples.ts';
import { allergy, coded, lab, note, order, patient, problem, visit } from './records.ts';

const DAY = '2020-03-02';
const subject = { reference: 'Patient/pat-1' };
const made = (resourceType, fields) => ({ resourceType, id: resourceType.toLowerCase(), ...fields });
const ucum = (value, code) => ({ value, unit: code, system: 'http://unitsofmeasure.org', code });

export const oneOfEachType = () => [
  patient(),
  allergy('Latex', { recordedDate: DAY }),
  problem('Gout', { recordedDate: DAY }),
  visit(DAY, DAY),
  note(DAY, 'Quillon is doing well.'),
  order('Allopurinol 100 mg', DAY),
  lab(DAY, 0, { code: coded('777-3', 'Platelets'), valueQuantity: ucum(210, '10*3/uL') }),
  lab(DAY, 0, { code: coded('33914-3', 'eGFR'), valueQuantity: ucum(61, 'mL/min/{1.73_m2}') }),
  lab(DAY, 0, {
    category: [coded('vital-signs')],
    code: coded('29463-7', 'Body weight'),
    valueQuantity: ucum(71.3, 'kg'),
  }),
  lab(DAY, 0, {
    category: [coded('social-history')],
    code: coded('72166-2', 'Smoking status'),
    valueQuantity: undefined,
    valueCodeableConcept: { text: 'Never smoked' },
  }),
  made('Procedure', {
    subject,
    status: 'completed',
    code: { text: 'Joint aspiration' },
    performedDateTime: DAY,
  }),
  made('MedicationStatement', {
    subject,
    status: 'active',
    medicationCodeableConcept: { text: 'Naproxen' },
    dateAsserted: DAY,
  }),
  made('Medication', { code: { text: 'Ketorolac' } }),
  made('MedicationAdministration', {
    subject,
    status: 'completed',
    medicationReference: { reference: 'Medication/medication' },
    effectiveDateTime: DAY,
  }),
  made('DiagnosticReport', {
    subject,
    status: 'final',
    code: { text: 'Foot X-ray' },
    effectiveDateTime: DAY,
    issued: `${DAY}T10:00:00Z`,
    presentedForm: [{ contentType: 'text/html', data: btoa('<p>No erosion.</p>') }],
  }),
  made('Media', {
    subject,
    status: 'completed',
    modality: { text: 'Photograph' },
    createdDateTime: DAY,
    content: { contentType: 'image/png', data: greyPng(0) },
  }),
  made('Immunization', {
    patient: subject,
    status: 'completed',
    vaccineCode: { text: 'Influenza' },
    occurrenceDateTime: DAY,
  }),
  made('ServiceRequest', {
    subject,
    status: 'active',
    intent: 'order',
    code: { text: 'Urate' },
    authoredOn: DAY,
  }),
  made('CarePlan', {
    subject,
    status: 'active',
    intent: 'plan',
    title: 'Gout plan',
    category: [coded('assess-plan')],
    created: DAY,
    period: { start: DAY },
  }),
  made('Communication', {
    subject,
    status: 'completed',
    sent: DAY,
    payload: [{ contentString: 'My toe hurts.' }],
  }),
  made('Appointment', {
    status: 'booked',
    participant: [{ actor: subject, status: 'accepted' }],
    serviceType: [{ text: 'Rheumatology' }],
    created: DAY,
    start: '2020-04-01T09:00:00Z',
  }),
  made('Claim', {
    patient: subject,
    status: 'active',
    use: 'claim',
    created: DAY,
    diagnosis: [{ diagnosisCodeableConcept: coded('M10.9', 'Gout', 'http://hl7.org/fhir/sid/icd-10-cm') }],
  }),
];
