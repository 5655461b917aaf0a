import { z } from 'zod';
import { matchingSchema } from '../../cases/matching/matching.ts';
import { parseInput } from '../../errors.ts';
import { jsonOrNothing } from '../../json.ts';
import { HARMS } from '../../scoring/harm.ts';
import { rubricSchema } from '../../scoring/rubric-shape.ts';
import type { Rubric } from '../../scoring/rubric.ts';
import { withoutJudgePrompt } from '../../study/lifetime.ts';
import { protocolRecordSchema } from '../../study/protocol.ts';
import { boardOfRun } from '../leaderboard/input.ts';
import { savedRun } from '../leaderboard/runs.ts';
import { ratedStudySchema, savedScores } from '../sheets/saved-scores.ts';
import { methodsSchema, withVersions } from '../results/methods.ts';
import { protocolIn, resultsIn, resultsSchema, type Results } from '../results/results-file.ts';
import { figuresSchema } from './saved-figures.ts';
import { isScoresFile } from '../results/scores-file.ts';
import type { Scoresheet } from '../results/scoresheet.ts';

const REMEDY =
  'Give the results of "chartjury run", or the file that a lead saves with "Download all scores".';

const leadsFileSchema = figuresSchema.extend({
  rubric: rubricSchema,
  scenarios: z.record(z.string(), z.string()),
  plan: ratedStudySchema.shape.plan.unwrap(),
  resolutions: z.array(
    z.object({
      item: z.string(),
      scores: z.record(z.string(), z.number()),
      harm: z.enum(HARMS).optional(),
    }),
  ),
  protocol: protocolRecordSchema.optional(),
  matching: matchingSchema.optional(),
  methods: methodsSchema.optional(),
});

/** Benchmarks of one run can have different rubrics, and agreement is on one. */
const shapeOf = ({ scale, criteria }: Rubric): string =>
  JSON.stringify([scale, criteria.map(({ id }) => id)]);

function ofResults(results: Results, name: string): Scoresheet {
  const { scenarios, protocol, matching, spending } = results;
  const board = boardOfRun(results);
  const judged = board.scenarios.find(({ metric }) => metric === 'jury_score');
  const { rubric } = scenarios.find(({ id }) => id === judged?.id) ?? scenarios[0]!;
  const alike = scenarios.filter((each) => shapeOf(each.rubric) === shapeOf(rubric)).map(({ id }) => id);
  const ids = new Set(board.items.filter(({ scenario }) => alike.includes(scenario)).map(({ id }) => id));
  const methods = results.methods ?? {
    data: 'unknown',
    wasStopped: results.stopped !== null,
    models: withVersions(results.models),
    jurors: withVersions(results.jurors),
  };
  return {
    ...parseInput(figuresSchema, results, name, REMEDY),
    study: '',
    rubric: withoutJudgePrompt(rubric),
    scenarios: Object.fromEntries(scenarios.map(({ id, title }) => [id, title])),
    notLlms: board.notLlms,
    // A run plans no ratings, so none is ever still to come.
    plan: { margin: protocolIn(results).current.margin, ratersPerItem: 2, items: 0 },
    protocol,
    matching,
    methods: { ...methods, spending },
    ranked: board.scenarios,
    items: board.items,
    verdicts: results.ratings
      .filter(({ item }) => ids.has(item))
      .map(({ item, rater, scores }) => ({ item, juror: rater, scores })),
    answers: [],
    resolutions: [],
  };
}

/** A results file or a lead's scores file, as the lead's tab would hold it. No output or reason is kept. */
export function scoresheetInFile(text: string, name: string): Scoresheet {
  const json = jsonOrNothing(text);
  if (!isScoresFile(json)) return ofResults(resultsIn(resultsSchema, json, name), name);
  const { board } = savedRun(json, name);
  const { study, items: measured, verdicts, answers } = savedScores(json, name);
  return {
    ...parseInput(leadsFileSchema, json, name, REMEDY),
    study,
    notLlms: board.notLlms,
    ranked: board.scenarios,
    items: board.items.map((item, place) => ({ ...measured[place], ...item })),
    verdicts,
    answers,
  };
}
