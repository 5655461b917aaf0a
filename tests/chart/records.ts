import { readChartsFromFiles } from '../../server/chart/from-files.ts';
import { renderChart } from '../../server/chart/render.ts';
import { parseTime } from '../../server/chart/time.ts';
import { viewsOf } from '../../server/chart/view.ts';
import { tempFile } from '../support/files.ts';

let count = 0;
const subject = { reference: 'Patient/pat-1' };
export const record = (resourceType, fields) => ({ resourceType, id: `r${++count}`, subject, ...fields });

export const coded = (code, text, system = 'http://loinc.org') => ({
  coding: [{ system, code }],
  text,
});

export const patient = (fields = {}) => ({
  resourceType: 'Patient',
  id: 'pat-1',
  name: [{ given: ['Zoë', 'Quillon'], family: "O'Harrow77" }],
  gender: 'female',
  birthDate: '1950-06-15',
  ...fields,
});

export const lab = (when, value, fields = {}) =>
  record('Observation', {
    status: 'final',
    category: [coded('laboratory')],
    code: coded('2160-0', 'Creatinine'),
    effectiveDateTime: when,
    valueQuantity: { value, unit: 'mg/dL' },
    ...fields,
  });

export const problem = (text, fields = {}) => record('Condition', { code: { text }, ...fields });

export const order = (text, authoredOn, fields = {}) =>
  record('MedicationRequest', {
    status: 'active',
    intent: 'order',
    medicationCodeableConcept: text && { text },
    authoredOn,
    ...fields,
  });

export const allergy = (text, fields = {}) =>
  record('AllergyIntolerance', { subject: undefined, patient: subject, code: { text }, ...fields });

export const visit = (start, end, fields = {}) =>
  record('Encounter', { status: 'finished', class: { code: 'AMB' }, period: { start, end }, ...fields });

export const attachment = (text, contentType = 'text/plain') => [
  { attachment: { contentType, data: Buffer.from(text).toString('base64') } },
];

export const note = (date, text, fields = {}) =>
  record('DocumentReference', {
    status: 'current',
    type: { text: 'Progress note' },
    category: [coded('clinical-note')],
    date,
    content: attachment(text),
    ...fields,
  });

export const bundleFile = (resources) =>
  tempFile(
    'chart.json',
    JSON.stringify({ resourceType: 'Bundle', entry: resources.map((resource) => ({ resource })) }),
  );

export const everything = [
  { type: 'Condition' },
  { type: 'MedicationRequest' },
  { type: 'AllergyIntolerance' },
  { type: 'Observation', categories: ['laboratory'] },
  { type: 'Encounter' },
  { type: 'DocumentReference' },
];

export const INDEX = '2020-06-30T12:00:00-04:00';

export const chartOf = async (resources, needs = everything) =>
  (await readChartsFromFiles([bundleFile(resources)], needs))[0];

export const rendered = (chart, index = INDEX, needs = everything) =>
  renderChart(viewsOf(chart.timeline, needs)(parseTime(index)));

/** The chart text for these records of the default patient. */
export const shown = async (resources, index = INDEX) =>
  rendered(await chartOf([patient(), ...resources]), index);
