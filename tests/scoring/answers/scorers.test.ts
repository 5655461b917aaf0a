import { describe, expect, it } from 'vitest';
import { summarise } from '../../../server/report/results/summary.ts';
import { scorers } from '../../../server/scoring/answers/scorers.ts';
import { scoreAgainstReference } from '../../../server/study/run/score-item.ts';

const score = (metric, reference, output, chart = '') =>
  scorers[metric](output, { reference, turns: [{ parts: [{ type: 'text', role: 'chart', text: chart }] }] });
const text = (written, more = {}) => ({ type: 'text', text: written, keyFacts: [], ...more });
const set = (...members) => ({ type: 'set', members: members.map(([names, detail]) => ({ names, detail })) });

it.each([
  ['The heart', 'heart.', 1],
  ['4', '4.0', 1],
  ['1,200', '1200', 1],
  ['1.5', '15', 0],
  ['-5', '5', 0],
  ['<5', '5', 0],
  ['Hepatitis A', 'hepatitis', 0],
])('normalised match of %s with %s is %i', (wanted, output, expected) => {
  expect(score('quasi_exact_match', text(wanted), output)).toBe(expected);
});

describe('lists', () => {
  const drugs = set([['lisinopril'], '10 mg'], [['metformin'], '500 mg'], [['insulin glargine', 'Lantus']]);
  it.each([
    [
      'Thinking: aspirin?\n**Answer:**\n* Lisinopril 10mg daily\n* Metformin 500 mg\n* lantus\n\nI hope this helps.',
      1,
    ],
    ['Answer: lisinopril, 10 mg; metformin 500 mg, insulin glargine', 1],
    // One right of two given and three wanted: 2 x 1 / (2 + 3).
    ['Answer:\nlisinopril 20 mg\nmetformin 500 mg\nmetformin 500 mg again', 0.4],
    ['Answer:\n- lisinopril 10 mg and metformin 500 mg and Lantus', 0.5],
    ['Answer: none', 0],
    ['I cannot tell.\nSorry.', null],
    ['', null],
  ])('set F1 of %j', (output, expected) => expect(score('set_f1', drugs, output)).toBe(expected));

  it('gives full marks for rightly saying none', () =>
    expect(score('set_f1', set(), 'Answer: None.')).toBe(1));

  const codes = set([['E11.65']], [['S72.001A']], [['C4A.0']]);
  it.each([
    ['Answer:\n- E1165 T2DM\n- s72.001a fracture near T12\n- C4A.0', 1],
    ['Answer: E11.65, S72.001A, C4A.0', 1],
    ['Answer:\n- E11.65\n- S72\n- Low vitamin B12', 0.4],
    ['Answer: diabetes', null],
  ])('ICD-10 F1 of %j', (output, expected) => expect(score('icd10_f1', codes, output)).toBe(expected));

  const ranked = { type: 'ranked', k: 2, accepted: [['pulmonary embolism', 'PE'], ['anaemia']] };
  it.each([
    ['Answer:\n1. Pneumonia\n2. Acute pulmonary embolism', 1],
    ['Answer:\n1. Anemia', 1],
    ['Answer:\n1. Pneumonia\n2. Asthma\n3. PE', 0],
    ['Answer:\n1. Pneumonia: pulmonary embolism is unlikely', 0],
  ])('top 2 of %j', (output, expected) => expect(score('top_k', ranked, output)).toBe(expected));

  const form = { type: 'fields', fields: { hba1c: ['7'], on_insulin: ['no'] } };
  it.each([
    ['- **HbA1c**: 7.0%\n- on_insulin: No (stopped)', 1],
    ['hba1c: 7 or 8\non_insulin: not known', 0],
    ['hba1c: 7', 0.5],
    ['Nothing.', null],
  ])('fields of %j', (output, expected) => expect(score('field_match', form, output)).toBe(expected));

  const scan = {
    type: 'fields',
    fields: {
      diagnosis: ['stroke'],
      subtype: ['ischemic'],
      modality: ['CT'],
      sequence: ['n/a'],
      Plane: ['axial'],
    },
  };
  const ids = [
    'field_match',
    'field_coverage',
    'answered_field_match',
    'plane_accuracy',
    'sequence_accuracy',
  ];
  it.each([
    [
      'diagnosis: stroke\nsubtype: cannot tell\nmodality: MRI\nsequence: T2\nplane: axial',
      [2 / 4, 3 / 4, 2 / 3, 1],
    ],
    [
      '```json\n{"diagnosis": "Stroke", "subtype": null, "modality": "CT", "plane": "coronal"}\n```',
      [2 / 4, 3 / 4, 2 / 3, 0],
    ],
    [
      '{"answer": {\n"diagnosis": "stroke",\n"modality": ["CT", "MRI"],\n"plane": "axi',
      [1 / 4, 3 / 4, 1 / 3, 0],
    ],
    ['I cannot tell from this image.', [0, 0, undefined, 0]],
    ['A grey picture.', [null, null, undefined, null]],
  ])('tells abstaining from erring, and skips what does not apply, in %j', (output, expected) =>
    expect(ids.map((id) => score(id, scan, output))).toEqual([...expected, undefined]),
  );
});

describe('texts', () => {
  // Lin (2004), section 3.1: three of four words, and one of three pairs.
  it.each([
    ['rouge_1', 0.75],
    ['rouge_2', 1 / 3],
  ])('%s', (metric, expected) => {
    expect(score(metric, text('police killed the gunman'), 'police chased the gunman')).toBeCloseTo(expected);
  });

  const keyFacts = [
    'Chronic kidney disease stage 3A',
    'lisinopril 10 MG Oral Tablet, 10 mg by mouth',
    'Creatinine: 1.58 mg/dL, up from 1.2 (day -90)',
    'Asthma',
  ];
  it.each([
    ['CKD stage 3a and asthma.\nLisinopril 10 mg daily.\nCr 1.58.', 1],
    ['No asthma.\nLisinopril 20 mg.\nCreatinine was measured.\nPotassium 1.58.', 0],
    ['Has asthma.', 0.25],
  ])('key facts in %j', (output, expected) =>
    expect(score('key_fact_recall', text('', { keyFacts }), output)).toBe(expected),
  );

  it.each([
    ['Creatinine 1.58, 90 days ago. Return in 2 weeks.', 0],
    ['Creatinine 1.85. Takes lisinopril.', 0.5],
    ['Takes atorvastatin.', 1],
    ['Takes warfarin. Warfarin was stopped.', 0.5],
    ['', null],
  ])('unsupported claims in %j', (output, expected) => {
    const chart = 'Creatinine 1.58 (day -90). lisinopril. warfarin: ended';
    expect(score('unsupported_claims', text('', { forbidden: ['warfarin'] }), output, chart)).toBe(expected);
  });

  it('grades reading by Flesch and Kincaid', () => {
    // One sentence of seven words and eleven syllables.
    expect(score('reading_grade', text(''), 'Your kidney number is better than before.')).toBeCloseTo(
      0.39 * 7 + (11.8 * 11) / 7 - 15.59,
    );
  });
});

describe('stated confidence', () => {
  const choice = { type: 'choice', text: 'Answer: true\nConfidence: 100%', options: ['true', 'false'] };
  it.each([
    ['Answer: false\nConfidence: 90%', 0.81],
    ['Answer: false\nConfidence: 60%', 0.36],
    ['Answer: true\n**Confidence:** 0.8', 0.04],
    ['Answer: true\nConfidence: 70-80%', null],
    ['Answer: true\nConfidence: 80', null],
    ['Answer: true', null],
  ])('Brier score of %j', (output, expected) => {
    expect(score('brier', choice, output)).toEqual(expected === null ? null : expect.closeTo(expected));
  });

  async function summary(answers) {
    const metrics = ['auroc', 'brier', 'calibration_error'];
    const cases = answers.map(([happened], index) => ({
      id: `c${index}`,
      scenario: 's',
      patients: [`P${index}`],
      metrics,
      purpose: 'main',
      reference: { type: 'event', happened },
    }));
    const items = answers.map(([, output], index) => ({
      case: `c${index}`,
      model: 'm',
      status: 'ok',
      replies: [output],
      scores: {},
    }));
    for (const [index, item] of items.entries()) await scoreAgainstReference(item, cases[index]);
    return summarise(cases, items);
  }

  it('gives AUROC, calibration, the majority baseline and balanced accuracy, and counts what it cannot read', async () => {
    const forecasts = [
      [false, 10],
      [false, 40],
      [true, 40],
      [true, 80],
      [false, 20],
    ];
    const [auroc, brier, calibration] = await summary([
      ...forecasts.map(([came, percent]) => [came, `Probability: ${percent}%`]),
      [false, 'Unsure.'],
    ]);
    // Of 2 x 3 pairs, five are in order and one is tied. One event of two is called, and three non-events of four.
    expect(auroc).toMatchObject({
      mean: 5.5 / 6,
      n: 5,
      missing: 1,
      unparsed: 1,
      majorityBaseline: 4 / 6,
      balancedAccuracy: { estimate: (1 / 2 + 3 / 4) / 2 },
    });
    expect(brier.mean).toBeCloseTo((0.01 + 0.16 + 0.36 + 0.04 + 0.04 + 1) / 6);
    expect(calibration.mean).toBeCloseTo((2 - 1.9) / 5);
  });

  it('leaves AUROC undefined where every case had one outcome', async () => {
    const [auroc] = await summary([
      [true, 'Probability: 10%'],
      [true, 'Probability: 90%'],
    ]);
    expect(auroc).toMatchObject({ mean: null, reason: expect.stringContaining('two outcomes') });
  });
});
