import { z } from 'zod';
import { needSchema } from '../../chart/needs.ts';
import { rowCase, textPart, type Case } from '../case.ts';
import { multipleChoice } from '../datasets/dataset.ts';
import { medqa } from '../datasets/exams.ts';
import type { ScenarioInfo } from '../scenario-info.ts';
import type { Scenario } from '../scenario.ts';
import type { Exam } from './exam.ts';
import { EXAM, EXAM_ON_CHARTS, examCaseId } from './ids.ts';

/** What matching reads and shows. It is in no library, since its questions and index times come from an exam. */
export const chartScenario: Scenario = {
  id: EXAM_ON_CHARTS,
  title: 'Exam questions on matched charts',
  description: 'Answer an exam question from the chart of a patient who matches its vignette.',
  subcategory: medqa.subcategory,
  risk: 'high',
  measures: 'Whether a model that can answer from a vignette can also answer from a chart.',
  starter: false,
  metric: 'exact_match',
  alsoMetrics: [],
  needs: [
    { type: 'Condition' },
    { type: 'MedicationRequest' },
    { type: 'AllergyIntolerance' },
    { type: 'Observation', categories: ['vital-signs'], lookBackDays: 365 },
    { type: 'Observation', categories: ['laboratory'], lookBackDays: 365 },
    { type: 'Encounter', lookBackDays: 90 },
    { type: 'DocumentReference', lookBackDays: 90 },
  ],
  latest: { Observation: 3, DocumentReference: 3 },
  instructions:
    'Choose the one best option for this question about the patient whose chart follows. You may reason briefly first.',
  question: '{question}',
  reference: { builder: EXAM },
  referenceShown: true,
  maxOutputTokens: medqa.maxOutputTokens,
};

/** As a study file holds it. Its needs say what was read, and so who may see its cases. */
export const savedChartScenario = z
  .object({ id: z.literal(EXAM_ON_CHARTS), needs: z.array(needSchema) })
  .transform(({ needs }): Scenario => ({ ...chartScenario, needs }));

export const examInfo = ({ title, isPublic }: Exam): ScenarioInfo => ({
  id: EXAM,
  title: `${title}, matched items`,
  category: 'Clinical Decision Support',
  subcategory: medqa.subcategory,
  source: isPublic ? 'public' : 'benchmark',
});

/** An item as it was written. */
export function examCase({ items }: Exam, item: number): Case {
  const { stem, options, right } = items[item]!;
  const { question, reference } = multipleChoice(stem, options, right);
  return rowCase([textPart('instructions', medqa.instructions), textPart('question', question)], {
    id: examCaseId(item),
    scenario: EXAM,
    reference,
    referenceShown: true,
    metrics: medqa.metrics,
    maxOutputTokens: medqa.maxOutputTokens,
  });
}
