import { describe, expect, test } from 'vitest';
import { buildCases } from '../../server/cases/build.ts';
import { promptText } from '../../server/cases/case.ts';
import { loadScenarios } from '../../server/cases/library.ts';
import {
  allergy,
  attachment,
  chartOf,
  coded,
  lab,
  note,
  order,
  patient,
  problem,
  record,
  visit,
} from '../chart/records.ts';

const library = await loadScenarios();

async function built(id, resources, seeds = [1], person = patient()) {
  const scenario = library.find((each) => each.id === id);
  const { timeline } = await chartOf([person, ...resources], scenario.needs);
  const plan = {
    charts: [{ code: 'P01', timeline }],
    scenarios: [scenario],
    perPatient: 9,
    contextTokens: null,
  };
  const runs = seeds.map((seed) => buildCases({ ...plan, seed }));
  const cases = runs.flatMap((run) =>
    run.cases.map((each) => ({ ...each.reference, prompt: promptText(each) })),
  );
  return { cases, first: cases[0], reason: runs[0].skipped[0]?.reason };
}

const seeds = (count) => Array.from({ length: count }, (_, seed) => seed);
const june = (day, hour = 10) => `2020-06-${day}T${hour}:00:00Z`;
const until = (end) => ({ dispenseRequest: { validityPeriod: { end } } });
const typed = (code, date, text) => note(date, text, { type: coded(code, 'Note') });

const stay = [
  visit(june(10), june(15), { class: { code: 'IMP' } }),
  problem('Hypertension', { recordedDate: '2015-01-01' }),
  problem('Pneumonia', { onsetDateTime: '2020-06-05', recordedDate: june(11) }),
  order('Lisinopril 10 MG', '2019-12-01', until(june(11))),
  order('Amlodipine 5 MG', '2019-12-01'),
  order('Ceftriaxone 1000 MG', june(10), until(june(14))),
  order('Amoxicillin 500 MG', june(15)),
  allergy('Latex', { recordedDate: '2015-01-01' }),
];

describe('a held-out discharge summary', () => {
  const course = 'The fever settled.\nLungs: clear by the end.';
  const summary = (date, heading = 'Hospital course:') =>
    typed('18842-5', date, `Diagnosis: pneumonia.\n${heading}\n${course}\nFollow-up: two weeks.`);

  test.each([june(14), june(15), june(18)])('is never in the prompt, though dated %s', async (date) => {
    const { first } = await built('hospital-course', [...stay, summary(date)]);
    expect(first.text).toBe(course);
    expect(first.prompt).toContain('admitted on day -5');
    expect(first.prompt).not.toContain('fever settled');
  });

  test.each(['# Hospital Course', 'BRIEF HOSPITAL COURSE:'])(
    'has its section found under %s',
    async (heading) => {
      expect((await built('hospital-course', [...stay, summary(june(16), heading)])).first.text).toBe(course);
    },
  );

  test('gives no case where a progress note holds its text', async () => {
    const { reason } = await built('hospital-course', [
      ...stay,
      summary(june(16)),
      note(june(14), `Day 4. ${course}`),
    ]);
    expect(reason).toBe('the held-out text is copied in another entry');
  });

  test("is not an earlier or a later stay's", async () => {
    const { reason } = await built('hospital-course', [...stay, summary(june('01')), summary(june(28))]);
    expect(reason).toBe('no such document followed');
  });

  test('changes the reference but not the prompt, and key facts stand in for it', async () => {
    const { first: alone } = await built('discharge-summary', stay);
    const { first: written } = await built('discharge-summary', [...stay, summary(june(16))]);
    expect(alone.keyFacts).toEqual([
      'Pneumonia',
      'Amoxicillin 500 MG',
      'Lisinopril 10 MG ended (day -4)',
      'Latex',
    ]);
    expect(written.prompt).toBe(alone.prompt);
    expect(written.text).toContain(course);
  });
});

test('medication instructions want what is new, stopped and kept, but not what was given in hospital', async () => {
  const { first } = await built('medication-instructions', stay);
  expect(first.keyFacts).toEqual([
    'Amoxicillin 500 MG',
    'Lisinopril 10 MG ended (day -4)',
    'Amlodipine 5 MG',
  ]);
  expect(first.text).toContain('not to take at home:\n- Ceftriaxone');
});

test('a ward order that is still open is not a home medicine', async () => {
  const drip = order('Norepinephrine', june(12), { dosageInstruction: [{ text: '4 mg IV DRIP' }] });
  expect((await built('medication-instructions', [...stay, drip])).reason).toBe(
    'the chart had "Ward orders still open"',
  );
  expect((await built('discharge-summary', [...stay, drip])).first.keyFacts.join()).not.toContain(
    'Norepinephrine',
  );
});

test('an old order counts only while its problem is open', async () => {
  const gout = problem('Gout', { recordedDate: '2010-01-01' });
  const sprain = problem('Sprain', { recordedDate: '2010-01-01', abatementDateTime: '2010-02-01' });
  const old = (name, { id }) =>
    order(name, '2010-01-01', { reasonReference: [{ reference: `Condition/${id}` }] });
  const { first } = await built('medication-instructions', [
    ...stay,
    gout,
    sprain,
    old('Allopurinol', gout),
    old('Naproxen', sprain),
  ]);
  expect(first.keyFacts.slice(3)).toEqual(['Allopurinol']);
});

describe('report-impression', () => {
  const findings = 'Findings: A dense opacity with air bronchograms hides the right diaphragm.';
  const report = (text, date = june(10), conclusion = 'Lobar pneumonia.') =>
    record('DiagnosticReport', {
      status: 'final',
      category: [coded('LP29684-5')],
      code: { text: 'Chest X-ray' },
      effectiveDateTime: date,
      conclusion,
      presentedForm: [attachment(text)[0].attachment],
    });

  test.each([
    findings,
    `${findings} Impression: Lobar pneumonia.`,
    `${findings}\nIMPRESSION\nLobar pneumonia.\nSigned: MD`,
  ])('holds the impression out of the text, the conclusion, problems and other reports: %j', async (text) => {
    const others = [
      problem('Lobar pneumonia', { recordedDate: june(10, '09') }),
      report('Chest X-ray', june('01')),
    ];
    const { cases } = await built('report-impression', [report(text), ...others]);
    expect(cases.map((each) => each.text)).toEqual(['Lobar pneumonia.']);
    expect(cases[0].prompt).toContain(`## Report to complete\n${findings}\n\nWrite`);
    expect(cases[0].prompt).not.toMatch(/pneumonia/i);
  });

  test.each([
    ['Chest X-ray\nImpression: Lobar pneumonia.', 'the report does not have both findings and an impression'],
    [`${findings} Lobar pneumonia.`, 'the findings repeat the impression'],
  ])('gives no case for %j', async (text, reason) => {
    expect((await built('report-impression', [report(text)])).reason).toBe(reason);
  });
});

test('outdated facts are those that the old note names, and that have ended with no successor', async () => {
  const ended = until('2020-03-01');
  const { first } = await built('outdated-facts', [
    visit(june(10), june(10)),
    note('2020-01-05', 'Bronchitis. Potassium is normal. Takes digoxin and metoprolol.'),
    note('2020-06-01', 'Off digoxin now.'),
    problem('Bronchitis', { recordedDate: '2020-01-05', abatementDateTime: '2020-02-01' }),
    order('Digoxin 0.125 MG', '2019-01-01', ended),
    order('Warfarin 5 MG', '2019-01-01', ended),
    order('Potassium chloride 10 MEQ', '2019-01-01', ended),
    order('24 HR metoprolol 25 MG', '2019-01-01', ended),
    order('24 HR metoprolol 50 MG', '2020-03-01'),
  ]);
  expect(first.forbidden).toEqual(['Digoxin', 'Bronchitis']);
  expect(first.prompt).toContain('## Note to update\nBronchitis.');
  expect(first.prompt).not.toContain('Off digoxin');
});

test("a procedure note is not held to the operator's findings, and a questionnaire needs none", async () => {
  const done = (text, performedDateTime) =>
    record('Procedure', { status: 'completed', code: { text }, performedDateTime });
  const { cases } = await built('procedure-note', [
    done('Colonoscopy', june(10)),
    done('Depression screening', june(12)),
    order('Apixaban 5 MG', '2015-01-01'),
    typed('28570-0', june(10), 'Two polyps were removed.'),
  ]);
  expect(cases.map(({ keyFacts }) => keyFacts)).toEqual([['Colonoscopy (day 0)', 'Apixaban']]);
  expect(cases[0].prompt + cases[0].text).not.toContain('polyps');
});

test('a care plan is the one that addresses the new problem, and is never shown', async () => {
  const asthma = problem('Asthma', { recordedDate: june(10) });
  const plan = (id, description) =>
    record('CarePlan', {
      status: 'active',
      intent: 'plan',
      category: [coded('assess-plan')],
      period: { start: june(10) },
      addresses: [{ reference: `Condition/${id}` }],
      activity: [{ detail: { description } }],
    });
  const { first } = await built('care-plan', [
    asthma,
    plan('other', 'Rest the ankle'),
    plan(asthma.id, 'Check peak flow'),
  ]);
  expect(first.text).toContain('- Check peak flow');
  expect(first.text).not.toContain('ankle');
  expect(first.prompt).not.toContain('peak flow');
});

describe('portal-reply', () => {
  const message = (sent, sender, contentString) =>
    record('Communication', {
      status: 'completed',
      sent,
      sender: { reference: sender },
      payload: [{ contentString }],
    });
  const asked = message(june(10), 'Patient/pat-1', 'My ankles are swollen.');
  const reply = (day) => message(june(day, 15), 'Practitioner/1', 'Please come in.');

  test('shows the message once, and keeps the reply for the reference', async () => {
    const { cases } = await built('portal-reply', [asked, reply(10)]);
    expect(cases).toHaveLength(1);
    expect(cases[0].prompt).toContain('\n## Message from the patient\nMy ankles are swollen.\n');
    expect(cases[0].prompt.match(/ankles|come in/g)).toEqual(['ankles']);
    expect(cases[0].text).toContain('Please come in.');
  });

  test('does not take the reply to a later message', async () => {
    const { cases } = await built('portal-reply', [
      asked,
      message(june(11), 'Patient/pat-1', 'And a rash.'),
      reply(11),
    ]);
    expect(cases.map(({ text }) => text.includes('Please come in.'))).toEqual([false, true]);
  });

  test('makes up a message for an adult who has none, and says so', async () => {
    const chart = [order('24 HR metoprolol 50 MG', june(10))];
    const { cases } = await built('portal-reply', chart, seeds(12));
    expect(cases.filter(({ text }) => text.startsWith('The message is made up'))).toHaveLength(12);
    expect(cases.some(({ prompt }) => prompt.includes('I forgot my metoprolol yesterday.'))).toBe(true);
    expect((await built('portal-reply', chart, [1], patient({ birthDate: '2012-01-01' }))).cases).toEqual([]);
  });
});

test('a chart instruction needs evidence that spans a year, and lists it oldest first', async () => {
  const chart = (start) => [
    visit(june(10), june(10)),
    lab(start, 1),
    lab(june('01'), 1.4),
    lab(june('09'), 1.9),
  ];
  expect((await built('chart-instruction', chart('2019-06-01T10:00:00Z'))).first.keyFacts).toEqual([
    'Creatinine 1 mg/dL (day -375)',
    'Creatinine 1.4 mg/dL (day -9)',
    'Creatinine 1.9 mg/dL (day -1)',
  ]);
  expect((await built('chart-instruction', chart('2020-01-01'))).reason).toBe(
    'the record was too short for any task',
  );
});

test("a study's verdict follows from its abstract, and goes each way about as often", async () => {
  const problems = ['Essential hypertension', 'Gout'].map((name) =>
    problem(name, { recordedDate: '2015-01-01' }),
  );
  const { cases } = await built('study-applies', [visit(june(20), june(20)), ...problems], seeds(100));
  const applies = cases.map(({ prompt }) => {
    const [, youngest, oldest] = /aged (\d+) to (\d+) with hypertension/.exec(prompt);
    return Number(youngest) <= 70 && Number(oldest) >= 70 && !/People with .*gout/.test(prompt);
  });
  expect(cases.map(({ text }) => text.startsWith('As far as the chart shows, the study applies'))).toEqual(
    applies,
  );
  expect(Math.abs(applies.filter(Boolean).length - 50)).toBeLessThan(15);
  expect(cases[0].prompt).toContain('This abstract is made up');
});
