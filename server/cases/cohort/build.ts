import type { Timeline } from '../../chart/timeline.ts';
import { unique } from '../../collections.ts';
import { seededRandom } from '../../random.ts';
import type { BuiltCases, CasePlan } from '../build.ts';
import { fitsContext, textPart } from '../case.ts';
import { mainCase } from '../draft.ts';
import { EXAM_ON_CHARTS } from '../matching/ids.ts';
import { SLOT, type Scenario } from '../scenario.ts';
import { summaryQuestion } from './findings.ts';
import { comparisonOptions, reportedOptions, sqlOptions } from './options.ts';
import type { CohortQuestions } from './question.ts';
import { sqlQuestions } from './sql-questions.ts';
import { memberOf, sourcesOf, type Member } from './tables.ts';

/** Stands for a patient's code in what is said of the cohort as a whole. */
export const COHORT = 'the cohort';

export const readsCharts = ({ reference }: Scenario): boolean =>
  reference.builder !== reportedOptions.shape.builder.value;

export const asksOfCohort = ({ id, index }: Scenario): boolean => !index && id !== EXAM_ON_CHARTS;

/** Whether a chart has anything for a question about the cohort. */
export const servesCohort = (timeline: Timeline, scenarios: Scenario[]): boolean =>
  scenarios.some(
    (scenario) =>
      asksOfCohort(scenario) && readsCharts(scenario) && typeof memberOf('', timeline, scenario) !== 'string',
  );

async function questionsOf(scenario: Scenario, members: Member[], seed: number): Promise<CohortQuestions> {
  const { reference, needs } = scenario;
  if (!readsCharts(scenario))
    return {
      members,
      questions: reportedOptions.parse(reference).studies.map((each) => summaryQuestion(each)),
    };
  if (reference.builder === sqlOptions.shape.builder.value)
    return sqlQuestions(sqlOptions.parse(reference), members, needs, seededRandom(seed));
  const { comparisons } = await import('./comparisons.ts');
  return comparisons(comparisonOptions.parse(reference), members, needs);
}

/** The scenarios that have no index time. Asynchronous, because a scenario's own SQL is as untrusted as a model's. */
export async function buildCohortCases(plan: CasePlan): Promise<BuiltCases> {
  const built: BuiltCases = { cases: [], skipped: [], traces: {} };
  for (const scenario of plan.scenarios.filter(asksOfCohort)) {
    const skip = (reason: string, patient = COHORT): void =>
      void built.skipped.push({ scenario: scenario.id, patient, reason });
    const charts = readsCharts(scenario) ? plan.charts : [];
    const everyone = charts.flatMap(({ code, timeline }) => {
      const member = memberOf(code, timeline, scenario);
      if (typeof member !== 'string') return [member];
      skip(member, code);
      return [];
    });
    const { members, questions } = await questionsOf(scenario, everyone, plan.seed);
    const patients = members.map(({ code }) => code);
    const indexTime = members.length > 0 ? Math.max(...members.map(({ view }) => view.index.at)) : null;
    const trace = {
      patient: patients.join(),
      asOf: indexTime === null ? '' : new Date(indexTime).toISOString(),
      sources: unique(members.flatMap(sourcesOf)),
    };
    // A cohort only grows, so its size tells the cases of one build from those of the next.
    const prefix = charts.length > 0 ? `${scenario.id}-of${charts.length}` : scenario.id;

    let count = 0;
    for (const asked of questions) {
      if (typeof asked === 'string') {
        skip(asked);
        continue;
      }
      const { material, slots, reference } = asked;
      const question = scenario.question.replace(SLOT, (_, name: string) => slots[name]!);
      const parts = [
        textPart('instructions', scenario.instructions),
        textPart('chart', material),
        textPart('question', question),
      ];
      const id = `${prefix}-${count + 1}`;
      const made = mainCase(scenario, {
        id,
        patients,
        turns: [{ parts, indexTime }],
        reference,
        omitted: [],
      });
      if (!fitsContext(made, plan.contextTokens)) {
        skip('it does not fit the smallest context among the models and jurors');
        continue;
      }
      count += 1;
      built.cases.push(made);
      built.traces[id] = trace;
    }
  }
  return built;
}
