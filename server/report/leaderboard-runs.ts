import { z } from 'zod';
import { matchingSchema, type Matching } from '../cases/matching/matching.ts';
import { metricIds } from '../cases/metric-ids.ts';
import { scenarioInfoSchema } from '../cases/scenario-info.ts';
import { groupBy, unique } from '../collections.ts';
import { parseInput } from '../errors.ts';
import { jsonOrNothing } from '../json.ts';
import { extraRubric } from '../scoring/extra-rubric.ts';
import { boardOfRun, type BoardInput, type BoardScenario } from './leaderboard-input.ts';
import { parseResults, type Results } from './results-file.ts';
import { answersInFile } from './scores-file.ts';

/** A run or a study, with what is needed to tell whether another had the same cases and scoring. */
export interface SavedRun {
  name: string;
  /** Sorts oldest first. */
  createdAt: string;
  board: BoardInput;
  /** Where it has an exam. Its case ids are those of `board`, which merging does not keep. */
  matching?: Matching;
  /** By id. `key` is equal for the same case in two files. */
  cases: Map<string, { key: string; scenario: string; patient: string }>;
  /** By scenario: what must be equal for two runs' scores to be on one footing. */
  scoring: Map<string, string>;
}

const isJudged = ({ metric }: BoardScenario): boolean =>
  metric === 'jury_score' || metric === 'checklist_score' || Boolean(metric && extraRubric([metric]));

function ofResults(results: Results, name: string): SavedRun {
  const board = boardOfRun(results);
  // Ids differ from run to run, so a case is known by its content. Equal cases of one run stay apart.
  const alike = groupBy(
    results.cases.filter(({ purpose }) => purpose === 'main'),
    ({ scenario, fingerprint }) => `${scenario} ${fingerprint}`,
  );
  const cases = [...alike].flatMap(([key, same]) =>
    same.map(
      ({ id, scenario, patients }, place) =>
        [id, { key: `${key} ${place}`, scenario, patient: patients.join('+') }] as const,
    ),
  );
  const scenarioOf = new Map(board.items.map(({ id, scenario }) => [id, scenario]));
  const ratingsIn = groupBy(results.ratings, ({ item }) => scenarioOf.get(item));
  // Each benchmark of a run may name its own jurors.
  const juryOf = (id: string) => [
    results.scenarios.find((each) => each.id === id)!.rubric,
    unique(ratingsIn.get(id)?.map(({ rater }) => rater) ?? results.jurors.map((juror) => juror.id)).sort(),
  ];
  const scoring = board.scenarios.map(
    (each) =>
      [each.id, JSON.stringify([each.metric, each.scale, isJudged(each) && juryOf(each.id)])] as const,
  );
  return {
    name,
    createdAt: results.createdAt,
    board,
    matching: results.matching,
    cases: new Map(cases),
    scoring: new Map(scoring),
  };
}

const text = z.string();
const number = z.number().optional();

const result = {
  score: number,
  forecast: z.object({ probability: z.number(), came: z.boolean() }).optional(),
};

const scoresSchema = z.object({
  matching: matchingSchema.optional(),
  notLlms: z.array(text),
  ranked: z.array(
    scenarioInfoSchema.extend({
      metric: z.enum(metricIds),
      metricLabel: text,
      scale: z.object({ min: z.number(), max: z.number() }),
      isLowerBetter: z.boolean(),
      isJudgedByRule: z.boolean().optional(),
      cases: z.int(),
      guess: number,
    }),
  ),
  items: z.array(
    z.object({
      id: text,
      case: text,
      patient: text,
      scenario: text,
      model: text,
      status: z.enum(['truncated', 'refused', 'failed']).optional(),
      ...result,
      withheld: z.object(result).optional(),
      latencyMs: number,
      inputTokens: number,
      outputTokens: number,
      cost: number,
      juryCost: number,
    }),
  ),
});

/** The lead's scores file does not say what its cases hold, so it joins only other files of its study. */
function ofScores(file: unknown, study: string, name: string): SavedRun {
  const remedy = 'Give the file that the study’s lead saves with "Download all scores".';
  const { ranked, notLlms, items, matching } = parseInput(scoresSchema, file, name, remedy);
  return {
    name,
    createdAt: '',
    matching,
    board: { scenarios: ranked, notLlms, items },
    cases: new Map(
      items.map(({ case: id, scenario, patient }) => [id, { key: `${study} ${id}`, scenario, patient }]),
    ),
    scoring: new Map(ranked.map(({ id }) => [id, study])),
  };
}

const ofStudy = z.looseObject({ study: text });

/** A results file from the command line, or a scores file from the app. */
export function savedRun(json: string, name: string): SavedRun {
  // A results file is large, and is parsed only once.
  const file = json.includes('"chartjury-scores"') ? ofStudy.safeParse(jsonOrNothing(json)).data : undefined;
  if (!file) return ofResults(parseResults(json, name), name);
  // Refuses a file of a newer version, or a damaged one.
  answersInFile(json, name, file.study);
  return ofScores(file, file.study, name);
}
