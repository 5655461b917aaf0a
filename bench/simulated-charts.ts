const TESTS = ['2160-0', '718-7', '2823-3', '4548-4', '2951-2', '2345-7', '3016-3', '13457-7'];

const coded = (code: string, text = code) => ({ coding: [{ system: 'http://loinc.org', code }], text });

const result = (step: number, when: string, category: string) => ({
  resourceType: 'Observation',
  status: 'final',
  category: [coded(category)],
  code: coded(TESTS[step % TESTS.length]!, `Test ${step % TESTS.length}`),
  effectiveDateTime: when,
  valueQuantity: { value: 1 + (step % 7) / 10, unit: 'mg/dL' },
});

/** Of every 20 records, 15 are results; the others are a visit, a note, a problem and two orders. */
function recordAt(step: number): object {
  const when = new Date(Date.UTC(2010, 0, 1) + step * 4 * 3_600_000).toISOString();
  const text = `Seen on ${when.slice(0, 10)} by Dr. Amsel. ${'Feels well, BP 120/80, takes 5 mg daily. '.repeat(25)}`;
  const order = {
    resourceType: 'MedicationRequest',
    medicationCodeableConcept: { text: `Drug ${step % 61}` },
    authoredOn: when,
  };
  return (
    [
      { resourceType: 'Encounter', class: { code: 'AMB' }, period: { start: when, end: when } },
      {
        resourceType: 'DocumentReference',
        category: [coded('clinical-note')],
        date: when,
        content: [{ attachment: { contentType: 'text/plain', data: btoa(text) } }],
      },
      { resourceType: 'Condition', code: { text: `Problem ${step % 41}` }, recordedDate: when },
      order,
      order,
    ][step % 20] ?? result(step, when, 'laboratory')
  );
}

/** `padding` adds what no scenario declares: a narrative and a field on each record, and other records. */
export function* chartLines(patient: number, size: number, padding: number): Iterable<Buffer> {
  const subject = { reference: `Patient/p${patient}` };
  const filler = 'x'.repeat(padding * 200);
  const lines: object[] = [
    {
      resourceType: 'Patient',
      id: `p${patient}`,
      name: [{ family: 'Bench' }],
      gender: 'male',
      birthDate: '1950-01-01',
    },
  ];
  for (let step = 0; step < size; step += 1) {
    const id = `${patient}-${step}`;
    lines.push({
      ...recordAt(step),
      id,
      subject,
      ...(padding && { text: { div: filler }, extension: [{ url: filler }] }),
    });
    for (let extra = 0; extra < padding; extra += 1) {
      const other =
        extra % 2
          ? { ...result(step, '2015-01-01', 'survey'), code: coded('44261-6') }
          : { resourceType: 'ExplanationOfBenefit' };
      lines.push({ ...other, id: `${id}-${extra}`, subject, text: { div: filler } });
    }
  }
  yield Buffer.from(lines.map((line) => `${JSON.stringify(line)}\n`).join(''));
}

export const chartsAsNdjson = (patients: number, resources: number): string =>
  Array.from({ length: patients }, (_, patient) => [...chartLines(patient, resources, 0)].join('')).join('');
