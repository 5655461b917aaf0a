import type { z } from 'zod';
import type { Matching } from '../../cases/matching/matching.ts';
import { groupBy, unique } from '../../collections.ts';
import { parseInput } from '../../errors.ts';
import { resultsIn } from '../results/results-file.ts';
import { isScoresFile, scoresIn, type ScoresFile } from '../results/scores-file.ts';
import { boardOfRun, isJuryScored, type BoardInput } from './input.ts';
import { rankedResultsSchema, rankedScoresSchema } from './schemas.ts';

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

function ofResults(results: z.infer<typeof rankedResultsSchema>, name: string): SavedRun {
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
      [each.id, JSON.stringify([each.metric, each.scale, isJuryScored(each) && juryOf(each.id)])] as const,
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

/** The lead's scores file does not say what its cases hold, so it joins only other files of its study. */
function ofScores(file: ScoresFile, name: string): SavedRun {
  const { study } = file;
  const remedy = 'Give the file that the study’s lead saves with "Download all scores".';
  const { ranked, notLlms, items, matching } = parseInput(rankedScoresSchema, file, name, remedy);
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

/** A results file from the command line, or a scores file from the app. */
export const savedRun = (json: unknown, name: string): SavedRun =>
  isScoresFile(json)
    ? ofScores(scoresIn(json, name), name)
    : ofResults(resultsIn(rankedResultsSchema, json, name), name);
