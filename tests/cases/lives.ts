import fc from 'fast-check';
import { attachment, coded, patient } from '../chart/records.ts';
import { greyPng } from '../images/samples.ts';

const HOUR = 3_600_000;
const START = Date.UTC(2020, 0, 1);
const iso = (hours) => new Date(START + hours * HOUR).toISOString();

/**
 * For each type, what a server holds of one episode. It happens at `start`, is written down at `written` and
 * is over at `end`; `end` is undefined until then, and the status is then one of `later`.
 */
const KINDS = {
  AllergyIntolerance: {
    later: ['inactive', 'resolved'],
    fields: ({ name, start, written, end, status }) => ({
      code: { text: `Allergen ${name}` },
      onsetDateTime: start,
      recordedDate: written,
      clinicalStatus: coded(status),
      reaction: end && [{ description: 'Hives', onset: end }],
    }),
  },
  Appointment: {
    later: ['cancelled', 'noshow', 'fulfilled'],
    fields: ({ name, written, slot, status }) => ({
      subject: undefined,
      participant: [{ actor: { reference: 'Patient/pat-1' } }],
      serviceType: [{ text: `Clinic ${name}` }],
      created: written,
      start: slot,
      status,
    }),
  },
  CarePlan: {
    later: ['completed', 'revoked', 'on-hold'],
    fields: ({ name, start, written, end, status }) => ({
      title: `Plan ${name}`,
      created: written,
      period: { start, end },
      activity: [
        { detail: { description: 'Walk', status } },
        ...(end ? [{ detail: { description: 'Swim', scheduledPeriod: { start: end } } }] : []),
      ],
      note: end && [{ text: 'Gave up', time: end }, { text: 'Undated remark' }],
      status,
    }),
  },
  Claim: {
    later: ['cancelled'],
    fields: ({ name, start, written, status }) => ({
      created: written,
      billablePeriod: { start, end: start },
      diagnosis: [{ diagnosisCodeableConcept: { text: `Billed ${name}` } }],
      status,
    }),
  },
  Communication: {
    later: ['completed', 'stopped'],
    fields: ({ name, written, end, status }) => ({
      sent: written,
      received: end,
      payload: [{ contentString: `About ${name}` }],
      status,
    }),
  },
  Condition: {
    later: ['resolved', 'remission', 'inactive'],
    fields: ({ name, start, written, end, status }) => ({
      code: coded(name, `Disease ${name}`),
      onsetDateTime: start,
      recordedDate: written,
      abatementDateTime: end,
      clinicalStatus: coded(status),
      verificationStatus: coded(end ? 'confirmed' : 'provisional'),
    }),
  },
  DiagnosticReport: {
    later: ['final'],
    fields: ({ name, start, written, status }) => ({
      category: [coded('LP29684-5')],
      code: { text: `Scan ${name}` },
      effectiveDateTime: start,
      issued: written,
      conclusion: `Shows ${name}`,
      presentedForm: [attachment(`Text of ${name}. `.repeat(20))[0].attachment],
      status,
    }),
  },
  DocumentReference: {
    later: ['superseded'],
    fields: ({ name, start, written, status }) => ({
      category: [coded('clinical-note')],
      date: start,
      context: { period: { start, end: written } },
      content: attachment(`Text of ${name}. `.repeat(20)),
      status,
    }),
  },
  Encounter: {
    later: ['finished'],
    fields: ({ name, written, end, status }) => ({
      class: { code: name === 'a' ? 'IMP' : 'AMB' },
      period: { start: written, end },
      ...(end && {
        type: [{ text: 'Dialysis' }],
        reasonCode: [coded(name)],
        hospitalization: { dischargeDisposition: { text: 'Died' } },
      }),
      status,
    }),
  },
  Immunization: {
    later: ['completed'],
    fields: ({ name, start, written, status }) => ({
      vaccineCode: { text: `Vaccine ${name}` },
      occurrenceDateTime: start,
      recorded: written,
      status,
    }),
  },
  Media: {
    later: ['completed'],
    fields: ({ name, start, written, size, status }) => ({
      modality: { text: `Photograph ${name}` },
      createdDateTime: start,
      issued: written,
      content: { contentType: 'image/png', data: greyPng(size) },
      status,
    }),
  },
  MedicationAdministration: {
    later: ['completed', 'stopped', 'on-hold'],
    fields: ({ name, written, end, status }) => ({
      medicationCodeableConcept: { text: `Infusion ${name}` },
      effectivePeriod: { start: written, end },
      dosage: { rateQuantity: { value: 5, unit: 'mL/h' }, dose: end && { value: 80, unit: 'mL' } },
      status,
    }),
  },
  MedicationRequest: {
    later: ['stopped', 'completed', 'cancelled', 'on-hold'],
    fields: ({ name, written, end, status }) => ({
      medicationCodeableConcept: { text: `Drug ${name}` },
      authoredOn: written,
      reasonCode: [coded(name, `Disease ${name}`)],
      statusReason: end && { text: 'Rash' },
      dispenseRequest: { validityPeriod: { end } },
      status,
    }),
  },
  MedicationStatement: {
    later: ['stopped', 'completed'],
    fields: ({ name, start, written, end, status }) => ({
      medicationCodeableConcept: { text: `Remedy ${name}` },
      dateAsserted: written,
      effectivePeriod: { start, end },
      status,
    }),
  },
  Observation: {
    later: ['final'],
    fields: ({ name, start, written, size, status }) => ({
      category: [coded('laboratory')],
      code: coded('2160-0', `Creatinine ${name}`),
      effectiveDateTime: start,
      issued: written,
      valueQuantity: name === 'a' ? { value: size * 88, unit: 'umol/L' } : { value: size, unit: 'mg/dL' },
      referenceRange: [{ high: { value: size } }],
      status,
    }),
  },
  Procedure: {
    later: ['completed', 'stopped'],
    fields: ({ name, written, end, status }) => ({
      code: { text: `Operation ${name}` },
      performedPeriod: { start: written, end },
      outcome: end && { text: 'Failed' },
      status,
    }),
  },
  ServiceRequest: {
    later: ['completed', 'revoked', 'on-hold'],
    fields: ({ name, written, end, status }) => ({
      code: { text: `Referral ${name}` },
      authoredOn: written,
      occurrenceDateTime: end,
      status,
    }),
  },
};

export const TYPES = Object.keys(KINDS);

const hours = fc.oneof(fc.nat(48), fc.nat(24 * 200));

const episode = (type) =>
  fc.record({
    type: fc.constant(type),
    name: fc.constantFrom('a', 'b', 'c'),
    start: hours,
    delay: hours,
    length: hours,
    size: fc.integer({ min: 1, max: 5 }),
    later: fc.constantFrom(...KINDS[type].later),
    dateOnly: fc.boolean(),
    malformed: fc.integer({ min: 0, max: 19 }).map((draw) => draw === 7),
  });

/** A few episodes of every type, and perhaps a death. */
export const lives = fc.record({
  episodes: fc
    .tuple(...TYPES.map((type) => fc.array(episode(type), { minLength: 3, maxLength: 6 })))
    .map((each) => each.flat()),
  died: fc.option(fc.integer({ min: 24 * 300, max: 24 * 600 })),
});

/** The chart as a server would have returned it at this moment. */
export function chartAt({ episodes, died }, now) {
  const isPast = (hour) => START + hour * HOUR <= now;
  const resources = episodes.flatMap(
    ({ type, start, delay, length, later, dateOnly, malformed, ...rest }, position) => {
      const [written, end] = [start + delay, start + delay + length + 1];
      if (!isPast(written)) return [];
      const fields = KINDS[type].fields({
        ...rest,
        start: iso(start).slice(0, dateOnly ? 10 : undefined),
        written: iso(written),
        end: isPast(end) ? iso(end) : undefined,
        slot: iso(end + 24),
        status: isPast(end) ? later : 'active',
      });
      const meta = { lastUpdated: iso(isPast(end) ? end : written) };
      const content = malformed ? { code: 5, status: 5, date: iso(written) } : fields;
      return {
        resourceType: type,
        id: `e${position}`,
        meta,
        subject: { reference: 'Patient/pat-1' },
        ...content,
      };
    },
  );
  const isDead = died !== null && isPast(died);
  return [patient({ active: !isDead, deceasedDateTime: isDead ? iso(died) : undefined }), ...resources];
}
