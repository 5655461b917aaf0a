import { groupBy, unique } from '../../collections.ts';
import { defaultRubric } from '../../scoring/rubric.ts';
import { meanOf } from '../../stats/mean.ts';
import { boardOfRun } from '../leaderboard/input.ts';
import { exampleRatings } from '../ratings/example-ratings.ts';
import { scoresInRows, type Scoresheet } from '../results/scoresheet.ts';
import { summarise } from '../results/summary.ts';

const SCENARIOS = [
  {
    id: 'simulated-summary',
    title: 'Simulated summary',
    category: 'Clinical Note Generation',
    subcategory: 'Documenting Patient Visits',
  },
  {
    id: 'simulated-explanation',
    title: 'Simulated explanation',
    category: 'Patient Communication and Education',
    subcategory: 'Providing Patient Education Resources',
  },
];

/** The better model is the dearer and the slower, and both follow an answer's length. */
function simulatedCall(model: string, words: number) {
  const [dollarsPerToken, msPerToken] = model.endsWith('a') ? [3e-6, 22] : [4e-7, 9];
  const usage = { inputTokens: 2400, outputTokens: Math.round(1.3 * words) };
  return {
    usage,
    latencyMs: 400 + msPerToken * usage.outputTokens,
    cost: dollarsPerToken * (usage.inputTokens + 4 * usage.outputTokens),
  };
}

/** The simulated ratings as a study would hold them. */
export function exampleScoresheet(): Scoresheet {
  const rows = exampleRatings();
  const items = Array.from(
    groupBy(rows, ({ item }) => item),
    ([id, own]) => {
      const { case: caseId = '', patient = '', scenario = '', model = '', rougeL = 0, words = 0 } = own[0]!;
      const jury = own.filter(({ role }) => role === 'jury').map(({ score }) => score);
      return {
        id,
        case: caseId,
        patient,
        scenario,
        model,
        measures: { rougeL, words },
        ...simulatedCall(model, words),
        status: 'ok' as const,
        scores: { jury_score: meanOf(jury) },
      };
    },
  );
  const cases = new Map(
    items.map(({ case: id, scenario, patient }) => [
      id,
      { id, scenario, patients: [patient], metrics: ['jury_score' as const], purpose: 'main' as const },
    ]),
  );
  const { verdicts, answers } = scoresInRows(rows);
  const board = boardOfRun({
    scenarios: SCENARIOS.map((each) => ({ ...each, source: 'chart', rubric: defaultRubric })),
    cases: [...cases.values()],
    items,
    models: [],
    jurors: [],
    ratings: verdicts.map(({ item, juror }) => ({ item, rater: juror })),
  });
  return {
    study: 'simulated',
    rubric: defaultRubric,
    scenarios: Object.fromEntries(SCENARIOS.map(({ id, title }) => [id, title])),
    notLlms: [],
    probes: [],
    methods: { data: 'simulated', wasStopped: false, models: [], jurors: [] },
    plan: {
      margin: 0.1,
      ratersPerItem: 3,
      items: unique(rows.filter(({ role }) => role === 'clinician').map(({ item }) => item)).length,
    },
    resolutions: [],
    summary: summarise([...cases.values()], items),
    ranked: board.scenarios,
    items: board.items,
    verdicts,
    answers,
  };
}
