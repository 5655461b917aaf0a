import { describe, expect, it } from 'vitest';
import { coded, lab, note, order, problem, record, visit } from '../../chart/records.ts';
import { ask, at, stay } from './charts.ts';

const leftFor = (text) => ({ hospitalization: { dischargeDisposition: { text } } });

describe('readmission', () => {
  const first = stay(at(1), at(5));
  const seenLater = visit(at(90), at(90, 13));

  it('counts day 30 and not day 31, under the same prompt', async () => {
    const inside = await ask('readmission', [first, stay(at(35), at(37))]);
    const outside = await ask('readmission', [first, stay(at(36), at(37))]);
    expect([inside.first.happened, outside.first.happened]).toEqual([true, false]);
    expect(inside.first.prompt).toBe(outside.first.prompt);
  });

  it('does not take an emergency visit for a stay, unless it lasts over a day', async () => {
    const emergency = (end) => visit(at(10), end, { class: { code: 'EMER' } });
    expect((await ask('readmission', [first, emergency(at(10, 18)), seenLater])).first.happened).toBe(false);
    expect((await ask('readmission', [first, emergency(at(13)), seenLater])).first.happened).toBe(true);
  });

  it.each([
    ['at once', stay(at(1), at(5)), at(5, 13)],
    ['overnight', stay(at(1), at(5, 22)), at(6, 2)],
  ])('asks only at the last discharge after a transfer %s', async (_, before, arrival) => {
    const { cases } = await ask('readmission', [before, stay(arrival, at(9)), seenLater]);
    expect(cases.map(({ happened }) => happened)).toEqual([false]);
  });

  it('censors a transfer out, a death and a record that ends', async () => {
    const away = stay(at(1), at(5), leftFor('Other healthcare facility'));
    expect((await ask('readmission', [away, seenLater])).reason).toMatch(/transferred/);
    expect((await ask('readmission', [first], { person: { deceasedDateTime: at(20) } })).reason).toMatch(
      /died/,
    );
    expect((await ask('readmission', [first, visit(at(20), at(20, 13))])).reason).toMatch(/ends too soon/);
  });

  it('takes a later death as follow-up', async () => {
    const { first: found } = await ask('readmission', [first], { person: { deceasedDateTime: at(80) } });
    expect(found.happened).toBe(false);
  });
});

describe('a stay in intensive care', () => {
  const unit = stay(at(1, 14), at(6), { class: { code: 'ACUTE' }, partOf: { reference: 'Encounter/whole' } });
  const others = [
    ...['Sepsis', 'Pneumonia'].map((name) => problem(name, { recordedDate: at(2) })),
    visit(at(90), at(90, 13)),
  ];

  it.each(['long-stay', 'readmission', 'discharge-summary'])('is no stay of its own in %s', async (id) => {
    expect((await ask(id, [unit, ...others])).cases).toEqual([]);
    expect((await ask(id, [stay(at(1), at(10), { id: 'whole' }), unit, ...others])).cases).toHaveLength(1);
  });
});

describe('long-stay', () => {
  it('counts seven days and not six, and shows no end', async () => {
    const [long, short] = [
      await ask('long-stay', [stay(at(1), at(8, 9))]),
      await ask('long-stay', [stay(at(1), at(7))]),
    ];
    expect([long.first.happened, short.first.happened]).toEqual([true, false]);
    expect(long.first.prompt).toBe(short.first.prompt);
  });

  it('follows a move between wards, and asks once', async () => {
    const { cases } = await ask('long-stay', [stay(at(1), at(4)), stay(at(4), at(12))]);
    expect(cases.map(({ happened }) => happened)).toEqual([true]);
  });

  it('censors an early death and a stay without an end, but not a late death', async () => {
    expect((await ask('long-stay', [stay(at(1), at(4), leftFor('Expired'))])).reason).toMatch(/died/);
    expect((await ask('long-stay', [stay(at(1), undefined)])).reason).toMatch(/no recorded end/);
    expect((await ask('long-stay', [stay(at(1), at(20), leftFor('Expired'))])).first.happened).toBe(true);
  });
});

describe('differential-diagnosis', () => {
  const admitted = (text) => [
    stay(at(10, 8), at(14)),
    problem('Gout', { recordedDate: at(1) }),
    problem('Acute heart failure', { recordedDate: at(10, 11), category: [coded('encounter-diagnosis')] }),
    problem('Cellulitis', { recordedDate: at(14), category: [coded('encounter-diagnosis')] }),
    problem('Acute kidney injury', { recordedDate: at(10, 11), category: [coded('encounter-diagnosis')] }),
    order('furosemide', at(10, 11)),
    note(at(10), text, { type: coded('34117-2', 'Admission note') }),
  ];

  it("holds out the assessment and the stay's diagnoses and orders, and accepts synonyms", async () => {
    const { first } = await ask(
      'differential-diagnosis',
      admitted('Breathless.\n\nAssessment and plan: Diurese.'),
    );
    expect(first.accepted).toEqual([expect.arrayContaining(['Acute heart failure', 'heart failure', 'CHF'])]);
    expect(first.prompt).toMatch(/Gout[^]*Breathless/);
    expect(first.prompt).not.toMatch(/heart failure|furosemide|Diurese|Cellulitis/i);
  });

  it.each([
    ['Breathless, so we will diurese.', /cannot be told/],
    ['Sent in with acute heart failure.\nPlan: Diurese.', /names the diagnosis/],
    ['Sent in with decompensated CHF.\nPlan: Diurese.', /names the diagnosis/],
  ])('gives no case where the note would tell: %j', async (text, reason) => {
    expect((await ask('differential-diagnosis', admitted(text))).reason).toMatch(reason);
  });

  it('gives no case where the note holds the result that settles the diagnosis', async () => {
    const colitis = problem('Clostridioides difficile infection', {
      recordedDate: at(10, 11),
      category: [coded('encounter-diagnosis')],
    });
    const asked = (history) =>
      ask('differential-diagnosis', [...admitted(`${history}\nPlan: Admit.`), colitis]);
    expect((await asked('Diarrhea. Stool toxin positive.')).reason).toMatch(/result that settles/);
    expect((await asked('Diarrhea. Stool toxin sent.')).first.prompt).toContain('toxin sent');
  });

  it('gives no case where the note tells one of two, which would then count as wrong', async () => {
    const second = problem('Pneumonia', {
      recordedDate: at(10, 11),
      category: [coded('encounter-diagnosis')],
    });
    const chart = [...admitted('Sent in with acute heart failure.\nPlan: Diurese.'), second];
    expect((await ask('differential-diagnosis', chart)).reason).toMatch(/names the diagnosis/);
  });
});

describe('follow-up-interval', () => {
  const today = visit(at(1), at(1, 13));
  const booking = (created, start) => record('Appointment', { status: 'noshow', created, start });

  it('takes what was booked, unseen, before what was held', async () => {
    const { first } = await ask('follow-up-interval', [
      today,
      booking(at(1, 13), at(91)),
      visit(at(31), at(31, 13)),
    ]);
    expect(first).toMatchObject({ value: 90, tolerance: 27 });
    expect(first.prompt).not.toMatch(/Appointment|\+90/);
  });

  it('takes the visit that was held where the booking came later, unless a stay came first', async () => {
    const later = [today, booking(at(9), at(91)), visit(at(11), at(11, 13))];
    expect((await ask('follow-up-interval', later)).first).toMatchObject({ value: 10, tolerance: 7 });
    expect((await ask('follow-up-interval', [today, stay(at(5), at(7))])).reason).toMatch(/admitted/);
  });
});

describe('icd10-coding', () => {
  const icd = (code) => coded(code, 'A diagnosis', 'http://hl7.org/fhir/sid/icd-10-cm');
  const claim = (day, ...codes) =>
    record('Claim', {
      created: at(day + 3),
      billablePeriod: { start: at(day) },
      diagnosis: codes.map((code) => ({ diagnosisCodeableConcept: icd(code) })),
    });
  const seen = (text) => [
    visit(at(1), at(1, 13)),
    note(at(1, 13), text, { type: coded('11506-3', 'Progress note') }),
  ];
  const diagnosed = problem('', {
    code: icd('J189'),
    category: [coded('encounter-diagnosis')],
    recordedDate: at(1),
  });

  it("takes this visit's claim, and hides codes in the note", async () => {
    const chart = [
      ...seen('Diabetes (E11.9), on B12.'),
      claim(1, 'E11.9', 'I10'),
      claim(2, 'M10.9'),
      diagnosed,
    ];
    const { first } = await ask('icd10-coding', chart);
    expect(first.text).toBe('Answer:\n- E11.9\n- I10');
    expect(first.prompt).toContain('Diabetes ([code]), on B12.');
  });

  it('knows ICD-10-CM by its OID', async () => {
    const byOid = { ...diagnosed, code: coded('J18.9', 'A diagnosis', 'urn:oid:2.16.840.1.113883.6.90') };
    expect((await ask('icd10-coding', [...seen('Cough.'), byOid])).first.text).toBe('Answer:\n- J18.9');
  });

  it('falls back on coded diagnoses, and refuses a note that holds a bare code', async () => {
    expect((await ask('icd10-coding', [...seen('Cough.'), diagnosed])).first.text).toBe('Answer:\n- J18.9');
    expect((await ask('icd10-coding', [...seen('Dx I10.'), claim(1, 'I10')])).reason).toMatch(
      /its own codes/,
    );
  });
});

describe('outstanding-results', () => {
  const culture = coded('600-7', 'Blood culture');
  const ordered = (code, day, fields = {}) =>
    record('ServiceRequest', { code, authoredOn: at(day), ...fields });
  const chart = [
    stay(at(1), at(5)),
    ordered(coded('2160-0', 'Creatinine'), 2),
    lab(at(2, 13), 1.1),
    lab(at(2), 0, { code: culture }),
    ordered(culture, 4),
    ordered({ text: 'Cardiology' }, 4, { category: [coded('3457005')] }),
  ];

  it('lists what came back after discharge, though an earlier one of its kind was back', async () => {
    const { first } = await ask('outstanding-results', [
      ...chart,
      lab(at(4, 13), 777, { code: culture, issued: at(8) }),
    ]);
    expect(first.text).toBe('Answer:\n- Blood culture');
    expect(first.prompt).not.toContain('777');
  });

  it('says none where all was back, and nothing where an order never had a result', async () => {
    const back = await ask('outstanding-results', [...chart, lab(at(4, 13), 0, { code: culture })]);
    expect(back.first.text).toBe('Answer: none');
    expect((await ask('outstanding-results', chart)).reason).toMatch(/no result on record/);
  });
});
