import { describe, expect, it } from 'vitest';
import { seededRandom } from '../../server/random.ts';
import { guidanceOf } from '../../server/report/guidance/guidance.ts';
import { leaderboardOf } from '../../server/report/leaderboard/leaderboard.ts';
import { metrics } from '../../server/scoring/metrics.ts';
import { defaultRubric } from '../../server/scoring/rubric.ts';
import { defaultProtocol, newRecord } from '../../server/study/protocol.ts';

const steady = (value) => (patient) => value + (patient % 2 ? 0.01 : -0.01);
const all = (score) => Object.fromEntries(defaultRubric.criteria.map(({ id }) => [id, score]));
const jury = (verdict, isProvisional = false) => ({
  criteria: {},
  composite: { jury: { verdict, isProvisional } },
});

/** Each model is a function from a patient to a score; `rate` gives a clinician's judgement of an item. */
function sheet(
  models,
  { patients = 100, each = 1, metric = 'set_f1', costs = {}, rate, byRule, protocol, ...rest } = {},
) {
  const { scale = defaultRubric.scale, isLowerBetter = false } = metrics[metric];
  const items = Object.entries(models).flatMap(([model, scoreOf]) =>
    Array.from({ length: patients * each }, (_, n) => {
      const patient = Math.floor(n / each);
      return {
        id: `${model} ${n}`,
        case: `c${n}`,
        patient: `P${patient}`,
        scenario: 's',
        model,
        score: scoreOf(patient),
        cost: costs[model],
      };
    }),
  );
  const outputs = items.flatMap((item, n) => (rate?.(n) ? { item: item.id, ...rate(n) } : []));
  const defaults = defaultProtocol(['moderate']);
  const scenario = {
    id: 's',
    title: 'S',
    category: null,
    subcategory: null,
    source: 'chart',
    metricLabel: 'Score',
  };
  return {
    rubric: defaultRubric,
    notLlms: Object.keys(models).filter((id) => id.startsWith('baseline/')),
    plan: { margin: 0.1 },
    protocol: newRecord(defaults, { ...defaults, ...protocol }, 1),
    ranked: [{ ...scenario, metric, scale, isLowerBetter, isJudgedByRule: byRule, cases: patients * each }],
    items,
    verdicts: [],
    answers: outputs.map((output) => ({
      rater: 'R1',
      screen: output.item,
      revision: 1,
      startedAt: 0,
      outputs: [output],
    })),
    resolutions: [],
    ...rest,
  };
}

const harmless = () => ({ scores: {}, harm: 'none' });
const answers = (scoresheet, agreement = null) =>
  guidanceOf(scoresheet, agreement).classes.map(({ answer }) => answer);
const OPEN = 'insufficient evidence';

describe('guidance', () => {
  it('names, for each risk class, the models above its threshold and the cheapest whose cost is known', () => {
    const models = {
      best: steady(0.95),
      good: steady(0.8),
      fair: steady(0.65),
      unpriced: steady(0.9),
      'baseline/x': steady(0.98),
    };
    const costs = { best: 0.03, good: 0.02, fair: 0.01, 'baseline/x': 0 };
    const { classes, decision } = guidanceOf(sheet(models, { costs, rate: harmless }), null);
    expect(classes.map(({ recommended, cheapest }) => [recommended.join(), cheapest])).toEqual([
      ['best,unpriced,good,fair', 'fair'],
      ['best,unpriced,good', 'good'],
      ['best,unpriced', 'best'],
    ]);
    expect(decision.risk).toBe('moderate');
    expect(decision.cautions).toEqual(
      expect.arrayContaining(['Beaten by a baseline: S.', 'The cost is unknown for unpriced.']),
    );
  });

  it('tells a shown miss from an interval that straddles the threshold', () => {
    // 76 of 100 has the Wilson interval 0.67 to 0.83.
    const model = (patient) => Number(patient < 76);
    expect(answers(sheet({ model }, { rate: harmless }))).toEqual(['met', OPEN, 'none']);
  });

  it('takes the upper bound where lower is better, and a scenario’s own threshold first', () => {
    const given = { metric: 'brier', rate: harmless };
    expect(answers(sheet({ m: steady(0.2) }, given))).toEqual(['met', 'met', 'none']);
    expect(answers(sheet({ m: steady(0.2) }, { ...given, protocol: { scenarios: { s: 0.1 } } }))).toEqual([
      'none',
      'none',
      'none',
    ]);
  });

  it.each([
    [/needs 30 patients/, { m: steady(0.95) }, { patients: 29, each: 10 }],
    [/missing/, { m: (patient) => (patient < 6 ? undefined : 0.99) }, {}],
    [/synthetic/, { m: steady(0.95) }, { methods: { data: 'synthetic' } }],
    [/synthetic/, { m: steady(0.95) }, { methods: { data: 'mixed' } }],
    [/No scenario/, { m: steady(0.95) }, { matching: { scenarios: { exam: 's' } } }],
    [/baseline/, { 'baseline/x': steady(0.95) }, {}],
    [/Rule-based/, { m: steady(4.9) }, { metric: 'jury_score', byRule: true }],
  ])('has insufficient evidence for any use: %s', (reason, models, given) => {
    for (const each of guidanceOf(sheet(models, { rate: harmless, ...given }), null).classes) {
      expect(each).toMatchObject({ answer: OPEN, recommended: [], cheapest: null });
      expect(each.reasons.join()).toMatch(reason);
      expect(each.remedies).not.toEqual([]);
    }
  });

  it('trusts a jury beyond low risk only once it is shown to stand in for clinicians', () => {
    const judged = sheet({ m: steady(4.8) }, { metric: 'jury_score', rate: harmless });
    expect(answers(judged)).toEqual(['met', OPEN, OPEN]);
    expect(answers(judged, jury('non-inferior', true))).toEqual(['met', OPEN, OPEN]);
    expect(answers(judged, jury('non-inferior'))).toEqual(['met', 'met', 'met']);
    expect(answers(judged, jury('inferior'))).toEqual([OPEN, OPEN, OPEN]);
  });

  it('puts clinicians’ ratings before the jury’s', () => {
    const rated = (score, count) =>
      sheet(
        { m: steady(4.8) },
        { metric: 'jury_score', rate: (n) => n < count && { scores: all(score), harm: 'none' } },
      );
    expect(answers(rated(2, 40), jury('non-inferior'))).toEqual(['none', 'none', 'none']);
    expect(answers(rated(5, 100), jury('inferior'))).toEqual(['met', 'met', 'met']);
    expect(answers(rated(2, 3))[0]).toBe(OPEN);
  });

  it('lets no lenient jury pass a model that clinicians score below the threshold', () => {
    // The clinicians' mean is 3.95 over 40 patients, and the threshold is 4.
    const rate = (n) => ({ scores: n < 40 ? all(n === 0 ? 1 : 3 + 2 * (n % 2)) : {}, harm: 'none' });
    const judged = sheet({ m: steady(4.3) }, { metric: 'jury_score', rate });
    const { decision } = guidanceOf(judged, jury('non-inferior'));
    expect(decision.answer).toBe(OPEN);
    expect(decision.models[0].checks[0].value.estimate).toBeCloseTo(3.95);
  });

  it('lets closed questions pass at any risk, and says first that harm was not measured', () => {
    for (const each of guidanceOf(sheet({ m: steady(0.95) }), null).classes) {
      expect(each.answer).toBe('met');
      expect(each.cautions[0]).toMatch(/^Severe harm was not measured/);
    }
  });

  it('passes a model that fails a matched exam’s own items', () => {
    const [charts, exam] = [
      sheet({ m: steady(0.95) }, { costs: { m: 0.5 } }),
      sheet({ m: steady(0.2) }, { costs: { m: 0 } }),
    ];
    const both = {
      ...charts,
      ranked: [...charts.ranked, { ...exam.ranked[0], id: 'exam' }],
      items: [
        ...charts.items,
        ...exam.items.map((item) => ({
          ...item,
          id: `e${item.id}`,
          case: `e${item.case}`,
          scenario: 'exam',
        })),
      ],
    };
    expect(answers(both)).toEqual(['none', 'none', 'none']);
    const { decision } = guidanceOf({ ...both, matching: { scenarios: { exam: 'exam' } } }, null);
    expect(decision).toMatchObject({ answer: 'met', models: [{ costPer1000Answers: 500 }] });
  });

  it('bounds severe harm from above, and lets an adjudication stand', () => {
    const harming = (count) =>
      sheet({ m: steady(0.95) }, { rate: (n) => ({ scores: {}, harm: n < count ? 'severe' : 'none' }) });
    const unrated = sheet({ m: steady(4.8) }, { metric: 'jury_score' });
    expect(answers(unrated, jury('non-inferior'))).toEqual(['met', OPEN, OPEN]);
    expect(answers(harming(1))).toEqual([OPEN, OPEN, OPEN]);
    expect(answers(harming(15))).toEqual(['none', 'none', 'none']);
    expect(answers({ ...harming(1), resolutions: [{ item: 'm 0', scores: {}, harm: 'mild' }] })).toEqual([
      'met',
      'met',
      'met',
    ]);
  });

  it('passes a model just under the threshold in under 1 study of 40, though a patient’s cases go together', () => {
    const random = seededRandom(1);
    const given = { patients: 60, each: 3 };
    const board = leaderboardOf({ ...sheet({ m: () => 1 }, given), scenarios: sheet({}, given).ranked });
    const passes = (skill) =>
      Array.from({ length: 1000 }, () => {
        const ease = Array.from({ length: 60 }, () => skill + 0.5 * (random() - 0.5));
        return guidanceOf(sheet({ m: (patient) => Number(random() < ease[patient]) }, given), null, board);
      }).filter(({ classes }) => classes[0].answer === 'met').length / 1000;
    expect(passes(0.595)).toBeLessThan(0.025);
    expect(passes(0.75)).toBeGreaterThan(0.9);
  });
});

it('a text-only model is not missing answers, and is not recommended for a scenario with images', () => {
  const scoresheet = sheet({ sees: steady(0.95), text: (patient) => (patient < 50 ? 0.99 : undefined) });
  for (const item of scoresheet.items) if (item.score === undefined) item.status = 'not-applicable';
  const { recommended, models } = guidanceOf(scoresheet, null).decision;
  expect(recommended).toEqual(['sees']);
  expect(models.find(({ model }) => model === 'text').checks).toMatchObject([
    { status: 'unsettled', isNotApplicable: true, basis: 'Not applicable to 50 cases with an image' },
    { kind: 'missing', status: 'met' },
  ]);
});
