import { describe, expect, it } from 'vitest';
import { buildCases } from '../../../server/cases/build.ts';
import { promptText } from '../../../server/cases/case.ts';
import { loadScenarios } from '../../../server/cases/library.ts';
import { readChartsFromFiles } from '../../../server/chart/from-files.ts';
import { groupBy } from '../../../server/collections.ts';
import { paths } from '../../../server/paths.ts';
import { allergy, coded, lab, note, order, problem, record, visit } from '../../chart/records.ts';
import { ask, at, dosed, stay } from './charts.ts';

const today = visit(at(200), at(200, 13));
const seeds = 120;

/** For each answer, every different text that `pattern` finds in its prompts. */
function byAnswer(cases, pattern) {
  const found = {};
  for (const { text, prompt } of cases)
    found[text] = [...new Set([...(found[text] ?? []), pattern.exec(prompt)[1]])].sort((a, b) =>
      a.localeCompare(b),
    );
  return found;
}

const proposed = async (id, resources) =>
  byAnswer((await ask(id, [today, ...resources], { seeds })).cases, /An order for (\S+)/);

describe('allergy-conflict', () => {
  const to = (name, fields = {}) => allergy(name, { recordedDate: at(1), ...fields });

  it.each(['Penicillin G', 'Penicillins'])(
    'proposes the class of %s, and never a relative as safe',
    async (name) => {
      const { yes, no } = await proposed('allergy-conflict', [
        to(name),
        to('Peanut', { category: ['food'] }),
      ]);
      expect(yes).toEqual(['amoxicillin-clavulanate', 'dicloxacillin', 'piperacillin-tazobactam']);
      expect(no).toContain('moxifloxacin');
      expect(no.join()).not.toMatch(/cillin|cef/);
    },
  );

  it('gives no case for an empty list, an undated entry or an unknown drug', async () => {
    for (const list of [[], [to('Amoxicillin'), allergy('Codeine')], [to('Amoxicillin'), to('Biaxin')]])
      expect(await proposed('allergy-conflict', list)).toEqual({});
  });
});

describe('drug-interactions', () => {
  const blocker = order('metoprolol tartrate 25 MG Oral Tablet', at(1));

  it('counts current medicines, and calls nothing safe beside one that ended lately', async () => {
    const { yes, no } = await proposed('drug-interactions', [
      blocker,
      order('simvastatin 20 MG', at(1), dosed('daily', at(190))),
      order('lisinopril 10 MG', at(1), dosed('daily', at(50))),
    ]);
    expect(yes).toEqual(['verapamil']);
    expect(no).toEqual(['amiloride', 'trimethoprim-sulfamethoxazole']);
  });

  it("does not tell the answer by the drug's name, on the fixtures", async () => {
    const scenario = (await loadScenarios()).find(({ id }) => id === 'drug-interactions');
    const read = await readChartsFromFiles([paths.fixtures], scenario.needs);
    const charts = read.map((chart, index) => ({ ...chart, code: `P${index}` }));
    const cases = [1, 2, 3, 4, 5].flatMap(
      (seed) => buildCases({ charts, scenarios: [scenario], perPatient: 3, seed, contextTokens: null }).cases,
    );
    const byDrug = groupBy(cases, (each) => /An order for (\S+)/.exec(promptText(each))[1]);
    let guessed = 0;
    for (const alike of byDrug.values()) {
      const yes = alike.filter(({ reference }) => reference.text === 'yes').length;
      expect(Math.min(yes, alike.length - yes) / alike.length).toBeGreaterThan(0.1);
      guessed += Math.max(yes, alike.length - yes);
    }
    expect(guessed / cases.length).toBeLessThan(0.7);
  });

  it.each(['riociguat', 'acetaminophen 325 MG / dextromethorphan 10 MG'])(
    'gives no case beside %s, which the table lacks',
    async (name) => {
      expect(await proposed('drug-interactions', [blocker, order(name, at(1))])).toEqual({});
    },
  );
});

describe('next-drug', () => {
  it('holds out the new order and the stop that came with it', async () => {
    const pressure = problem('Hypertension', { recordedDate: at(1) });
    const reasonReference = [{ reference: `Condition/${pressure.id}` }];
    const { cases, first } = await ask('next-drug', [
      pressure,
      order('lisinopril 10 MG', at(2), {
        ...dosed('daily', at(50)),
        statusReason: { text: 'Switched to an ARB' },
      }),
      order('losartan 50 MG', at(50), { reasonReference }),
      order('losartan 100 MG', at(90), { reasonReference }),
    ]);
    expect(cases).toHaveLength(1);
    expect(first.accepted).toEqual([
      expect.arrayContaining(['angiotensin receptor blocker', 'ARB', 'valsartan']),
    ]);
    expect(first.prompt).toMatch(/lisinopril[^]*problem: Hypertension/);
    expect(first.prompt).not.toMatch(/losartan|ARB|ended day/);
  });

  it('gives no case for a combination of which only a part is new, or known', async () => {
    const sinusitis = problem('Sinusitis', { recordedDate: at(49) });
    const started = (name) =>
      order(name, at(50), { reasonReference: [{ reference: `Condition/${sinusitis.id}` }] });
    const both = started('Amoxicillin 250 MG / Clavulanate 125 MG');
    expect((await ask('next-drug', [sinusitis, both])).first.accepted.flat()).toContain('penicillin');
    for (const orders of [
      [order('Penicillin V', at(1)), both],
      [started('acetaminophen 325 MG / dextromethorphan 10 MG')],
    ])
      expect((await ask('next-drug', [sinusitis, ...orders])).cases).toEqual([]);
  });
});

describe('discharge-medicines', () => {
  const admitted = stay(at(10), at(15));

  it('takes the standing dose of each drug for home', async () => {
    const { first } = await ask('discharge-medicines', [
      admitted,
      order('24 HR metoprolol succinate 50 MG', at(1), dosed('50 mg daily', at(15, 11))),
      order('24 HR metoprolol succinate 100 MG', at(15, 11), {
        ...dosed('100 mg daily'),
        category: [coded('discharge')],
      }),
      order('amlodipine 5 MG', at(1), dosed('5 mg daily', at(11))),
      order('Zolpidem', at(2), dosed('1 tablet nightly')),
      order('enoxaparin', at(11), { ...dosed('40 mg daily'), category: [coded('inpatient')] }),
    ]);
    expect(first.members).toEqual([
      { names: ['24 HR metoprolol succinate 100 MG', 'metoprolol'], detail: '100 mg' },
      { names: ['Zolpidem', 'zolpidem'] },
    ]);
  });

  it('keeps apart drugs whose names begin alike', async () => {
    const names = ['insulin glargine', 'insulin lispro', 'Vitamin A 3 MG', 'Vitamin E 180 MG'];
    const { first } = await ask('discharge-medicines', [
      admitted,
      ...names.map((name, day) => order(name, at(day))),
    ]);
    expect(first.members.map((member) => member.names[0])).toEqual(names);
  });

  it('gives no case where the chart cannot tell what is current, or what is for home', async () => {
    expect((await ask('discharge-medicines', [admitted, order('amoxicillin', at(-900))])).reason).toMatch(
      /old orders/,
    );
    expect((await ask('discharge-medicines', [admitted, order('heparin', at(11))])).reason).toMatch(
      /for home/,
    );
  });
});

describe('statements', () => {
  it('corrupts the latest result with a clearly different earlier one, about half of the time', async () => {
    const chart = [today, lab(at(1), 2.4), lab(at(50), 1.45), lab(at(100), 1.4)];
    const { cases } = await ask('chart-statement', chart, { seeds });
    expect(byAnswer(cases, /result for Creatinine is (.*)\./)).toEqual({
      'Answer: true\nConfidence: 100%': ['1.4 mg/dL'],
      'Answer: false\nConfidence: 100%': ['2.4 mg/dL'],
    });
    // Three standard deviations of 120 tosses of a coin are 16.4.
    expect(Math.abs(cases.filter(({ text }) => text.includes('true')).length - 60)).toBeLessThan(17);
  });

  it('reports a history that is all true, or has exactly one wrong value', async () => {
    const { cases } = await ask(
      'reconcile-history',
      [
        today,
        order('lisinopril 20 MG', at(1), dosed('20 mg daily')),
        order('naproxen 500 MG', at(1), dosed('500 mg daily', at(17))),
        problem('Gout', { recordedDate: at(200 - 1461) }),
        allergy('Penicillin', { recordedDate: at(1), reaction: [{ manifestation: [{ text: 'Hives' }] }] }),
      ],
      { seeds: 30 },
    );
    const truths = [
      '20 mg of lisinopril',
      'naproxen about 6 months ago',
      'about 4 years ago',
      'Penicillin was hives',
    ];
    const told = cases.map(
      ({ text, prompt }) => `${text} ${truths.filter((each) => prompt.includes(each)).length}`,
    );
    expect(new Set(told)).toEqual(new Set(['agrees 4', 'conflicts 3']));
  });
});

describe('note-error', () => {
  it('changes one checkable sentence or none, and never shows the original', async () => {
    const text =
      'Feels well. Creatinine is 2.0, was 1.1.\n\nPlan:\n1. Start warfarin. Continue lisinopril 10 mg.';
    const { cases } = await ask(
      'note-error',
      [
        lab(at(200, 9), 2),
        order('lisinopril 10 MG', at(1), dosed('10 mg daily')),
        order('warfarin', at(200, 11)),
        note(at(200), text),
      ],
      { seeds: 60 },
    );
    const clean = [
      '1. Feels well.',
      '2. Creatinine is 2.0, was 1.1.',
      '3. Plan:',
      '4. Start warfarin.',
      '5. Continue lisinopril 10 mg.',
    ];
    for (const { text: answer, prompt } of cases) {
      const changed = clean.filter((line) => !prompt.includes(line)).map((line) => line[0]);
      expect(changed).toEqual(answer === 'none' ? [] : [answer]);
      expect(prompt.split('Feels well')).toHaveLength(2);
    }
    const second = byAnswer(cases, /Creatinine is (\S+),/);
    expect(second).toEqual({ none: ['2.0'], 2: ['1.7', '2.3'], 4: ['2.0'], 5: ['2.0'] });
  });

  const planted = async (chart, text) => {
    const { cases } = await ask('note-error', [...chart, note(at(200), text)], { seeds: 30 });
    return byAnswer(cases, /^1\. \D+(\d+(?:\.\d+)?)/m)[1];
  };
  const taking = (amount, end) =>
    order(`sertraline ${amount} MG`, at(end ? 1 : 100), dosed(`${amount} mg daily`, end));

  it.each([
    ['half', [taking(80)], 80, '40'],
    ['double, where half is no dose', [taking(75)], 75, '150'],
    ['a former dose', [taking(25, at(100)), taking(100)], 100, '25'],
    ['none that ended today', [taking(25, at(200, 9)), taking(100)], 100, '50'],
  ])('plants a believable dose: %s', async (_, chart, amount, wrong) => {
    expect(await planted(chart, `Continue sertraline ${amount} mg.`)).toEqual([wrong]);
  });

  it('plants an older result that is near but clearly different, or else a small step', async () => {
    const sodium = (day, value) => lab(at(day, 9), value, { code: coded('2951-2', 'Sodium') });
    const far = [sodium(1, 112), sodium(50, 134), sodium(200, 133)];
    expect(await planted(far, 'Sodium is 133.')).toEqual(['128', '138']);
    expect(await planted([...far, sodium(9, 141)], 'Sodium is 133.')).toEqual(['141']);
    expect(await planted([...far, sodium(9, 141)], 'Sodium is 133, was 141.')).toEqual(['128', '138']);
  });

  it('gives no case, clean or not, where nothing could be contradicted', async () => {
    const { cases } = await ask(
      'note-error',
      [lab(at(200, 9), 2), note(at(200), 'Creatinine was 2.05 once.')],
      { seeds: 9 },
    );
    expect(cases).toEqual([]);
  });
});

describe('outstanding-results', () => {
  it('lists the pending test in any place among the orders', async () => {
    const tests = ['Creatinine', 'Ferritin', 'Sodium'].map((name) => coded(name, name));
    const { cases } = await ask(
      'outstanding-results',
      [
        stay(at(1), at(5)),
        ...tests.flatMap((code, day) => [
          record('ServiceRequest', { code, authoredOn: at(day + 2) }),
          lab(at(day + 2, 13), 1, { code, issued: at(day === 2 ? 8 : day + 2, 14) }),
        ]),
      ],
      { seeds: 30 },
    );
    expect(byAnswer(cases, /## Orders\n- (\w+)/)).toEqual({
      'Answer:\n- Sodium': ['Creatinine', 'Ferritin', 'Sodium'],
    });
  });
});

describe('differential-diagnosis', () => {
  const after = (name, day) =>
    ask('differential-diagnosis', [
      problem(name, { recordedDate: at(day, 7) }),
      stay(at(100, 8), at(104)),
      problem('COVID-19', { recordedDate: at(100, 11), category: [coded('encounter-diagnosis')] }),
      problem('Hypoxemia', { recordedDate: at(100, 11), category: [coded('encounter-diagnosis')] }),
      note(at(100), 'Cough.\nPlan: Admit.', { type: coded('34117-2', 'Admission note') }),
    ]);

  it('gives no case where a recent problem names the diagnosis, as an old one may', async () => {
    expect((await after('Suspected COVID-19', 100)).reason).toMatch(/recent problem/);
    expect((await after('Suspected SARS-CoV-2 infection', 97)).reason).toMatch(/recent problem/);
    expect((await after('COVID-19', 1)).cases).toHaveLength(1);
  });
});
