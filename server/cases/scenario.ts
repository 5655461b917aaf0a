import { z } from 'zod';
import { needSchema } from '../chart/needs.ts';
import { stagesSchema } from './evolving/stage.ts';
import { metricIds, metricReferences, type MetricId } from './metric-ids.ts';
import { builderFor, builders, builderOptionsSchema } from './builders.ts';
import { RISKS } from './scenario-info.ts';
import { indexSchema } from './selectors.ts';

export const SLOT = /\{(\w+)\}/g;

const text = z.string().trim().min(1);

export const scenarioSchema = z
  .strictObject({
    id: z.string().regex(/^[a-z][a-z\d-]*$/, 'Use lower-case letters, digits and hyphens'),
    title: text,
    description: text,
    /** One of the taxonomy's. */
    subcategory: text,
    /** High can change a diagnosis, a drug or urgency. */
    risk: z.enum(RISKS),
    /** What a score on it claims to show. */
    measures: text,
    /** Whether a first study begins with it. */
    starter: z.boolean().default(false),
    metric: z.enum(metricIds),
    /** Reported beside the main one. */
    alsoMetrics: z.array(z.enum(metricIds)).default([]),
    needs: z.array(needSchema).default([]),
    /** By type, the most entries shown; for Observation, of each test. */
    latest: z.partialRecord(needSchema.shape.type, z.int().positive()).default({}),
    /** A question about the cohort has none. */
    index: indexSchema.optional(),
    /** There is a case only where an entry of one of these types was known by the index time. */
    requiresAny: z.array(needSchema.shape.type).min(1).optional(),
    instructions: text,
    question: text,
    /** Reveals the chart step by step, in one conversation. */
    stages: stagesSchema.optional(),
    reference: builderOptionsSchema,
    referenceShown: z.boolean(),
    maxOutputTokens: z.int().positive(),
  })
  .superRefine(
    ({ needs, index, requiresAny = [], question, stages, reference, metric, alsoMetrics }, context) => {
      const fault = (field: string, message: string): void =>
        context.addIssue({ code: 'custom', path: [field], message });
      const declared = new Set(needs.map(({ type }) => type));
      const { slots = [], reads, build, inStages, ...entry } = builderFor(reference);
      const gives = stages ? ['staged'] : entry.gives;
      if (stages && !inStages) {
        const able = builders.filter((each) => each.inStages).map(({ schema }) => schema.shape.builder.value);
        fault('stages', `${reference.builder} cannot be asked in stages; take one of ${able.join(', ')}`);
      }
      for (const { type } of stages?.flatMap(({ reveals }) => reveals) ?? [])
        if (!needs.some((need) => need.type === type && !need.hidden))
          fault('needs', `Add ${type}, which a stage reveals`);
      if (stages?.some(({ inHospital }) => inHospital) && !declared.has('Encounter'))
        fault('needs', 'Add Encounter, which tells whether the patient is in hospital');
      if (build && !index) fault('index', 'Say when the question is asked');
      for (const type of [...(index ? [index.of.type] : []), ...requiresAny, ...(reads?.(reference) ?? [])])
        if (!declared.has(type)) fault('needs', `Add ${type}, which the index or the reference reads`);
      function canScore(id: MetricId): boolean {
        if (Number(/^stage_(\d)/.exec(id)?.[1]) > (stages?.length ?? 0)) return false;
        const scorable: readonly string[] | null = metricReferences[id];
        return !scorable || gives.some((type) => scorable.includes(type));
      }
      for (const id of [metric, ...alsoMetrics]) {
        if (!canScore(id))
          fault(
            id === metric ? 'metric' : 'alsoMetrics',
            `${id} cannot score what ${reference.builder} gives; take one of ${metricIds.filter(canScore).join(', ')}`,
          );
      }
      const asked = [question, ...(stages ?? []).flatMap((stage) => [stage.opening, stage.question])].join(
        '\n',
      );
      for (const [slot, name] of asked.matchAll(SLOT))
        if (!slots.includes(name!))
          fault(
            'question',
            `${reference.builder} does not fill ${slot}; its slots are: ${slots.join(', ') || 'none'}`,
          );
    },
  );

export type Scenario = z.infer<typeof scenarioSchema>;
