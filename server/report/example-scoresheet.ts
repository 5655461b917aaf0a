import { groupBy, unique } from '../collections.ts';
import { defaultRubric } from '../scoring/rubric.ts';
import { meanOf } from '../stats/mean.ts';
import { exampleRatings } from './example-ratings.ts';
import type { Scoresheet } from './scoresheet.ts';
import { summarise } from './summary.ts';

/** The simulated ratings as a study would hold them. */
export function exampleScoresheet(): Scoresheet {
  const rows = exampleRatings();
  const items = Array.from(
    groupBy(rows, ({ item }) => item),
    ([id, own]) => {
      const { case: caseId = '', patient = '', scenario = '', model = '', rougeL, words } = own[0]!;
      const jury = own.filter(({ role }) => role === 'jury').map(({ score }) => score);
      return {
        id,
        case: caseId,
        patient,
        scenario,
        model,
        rougeL,
        words,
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
  const ratings = Array.from(groupBy(rows, ({ item, rater }) => `${item} ${rater}`).values(), (own) => ({
    ...own[0]!,
    scores: Object.fromEntries(own.map(({ criterion, score }) => [criterion, score])),
  }));
  return {
    study: 'simulated',
    rubric: defaultRubric,
    scenarios: { 'simulated-summary': 'Simulated summary', 'simulated-explanation': 'Simulated explanation' },
    notLlms: [],
    probes: [],
    plan: {
      margin: 0.1,
      ratersPerItem: 3,
      items: unique(rows.filter(({ role }) => role === 'clinician').map(({ item }) => item)).length,
    },
    resolutions: [],
    summary: summarise([...cases.values()], items),
    items: items.map(({ status: _status, scores: _scores, ...labels }) => labels),
    verdicts: ratings
      .filter(({ role }) => role === 'jury')
      .map(({ item, rater, scores }) => ({ item, juror: rater, scores })),
    answers: ratings
      .filter(({ role }) => role === 'clinician')
      .map(({ item, rater, scores }) => ({
        rater,
        screen: item,
        revision: 1,
        startedAt: 0,
        seconds: 0,
        done: true,
        outputs: [{ item, scores }],
      })),
  };
}
