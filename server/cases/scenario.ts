import { readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { z } from 'zod';
import { needSchema } from '../chart/needs.ts';
import { UserError } from '../errors.ts';
import { paths } from '../paths.ts';
import { readYamlFile, unreadable } from '../user-files.ts';
import { metricIds } from './case.ts';
import { builders, referenceSchema } from './references/index.ts';
import { indexSchema, selectors } from './selectors.ts';

export const SLOT = /\{(\w+)\}/g;

const text = z.string().trim().min(1);

export const scenarioSchema = z
  .strictObject({
    id: z.string().regex(/^[a-z][a-z\d-]*$/, 'Use lower-case letters, digits and hyphens'),
    title: text,
    description: text,
    /** MedHELM's category and subcategory. */
    category: text,
    subcategory: text,
    /** High can change a diagnosis, a drug or urgency. */
    risk: z.enum(['low', 'moderate', 'high']),
    /** What a score on it claims to show. */
    measures: text,
    metric: z.enum(metricIds),
    needs: z.array(needSchema).min(1),
    /** By type, the most entries shown; for Observation, of each test. */
    latest: z.partialRecord(needSchema.shape.type, z.int().positive()).default({}),
    index: indexSchema,
    /** There is a case only where an entry of one of these types was known by the index time. */
    requiresAny: z.array(needSchema.shape.type).min(1).optional(),
    instructions: text,
    question: text,
    reference: referenceSchema,
    referenceShown: z.boolean(),
    maxOutputTokens: z.int().positive(),
  })
  .superRefine(({ needs, index, requiresAny = [], question, reference, metric }, context) => {
    const fault = (field: string, message: string): void =>
      context.addIssue({ code: 'custom', path: [field], message });
    const declared = new Set(needs.map(({ type }) => type));
    const { slots, metrics } = builders[reference.builder];
    const groups = 'groups' in reference ? reference.groups : [];
    for (const type of [
      selectors[index.selector].type,
      ...requiresAny,
      ...groups.map(({ from }) => from.type),
    ])
      if (!declared.has(type)) fault('needs', `Add ${type}, which the index or the reference reads`);
    if (!metrics.includes(metric))
      fault('metric', `${reference.builder} is scored by ${metrics.join(' or ')}`);
    for (const [slot, name] of question.matchAll(SLOT))
      if (!slots.includes(name!)) fault('question', `${reference.builder} does not fill ${slot}`);
  });

export type Scenario = z.infer<typeof scenarioSchema>;

/** Every YAML file below the folder, in the order of their paths. */
export async function loadScenarios(folder = paths.scenarios): Promise<Scenario[]> {
  const names = await readdir(folder, { recursive: true }).catch((error: unknown) => {
    throw unreadable(folder, error);
  });
  const scenarios = new Map<string, Scenario>();
  for (const name of names.filter((each) => /\.ya?ml$/.test(each)).sort()) {
    const file = join(folder, name);
    const scenario = await readYamlFile(file, scenarioSchema, 'See docs/scenarios.md.');
    if (scenarios.has(scenario.id))
      throw new UserError(
        'bad-input',
        `${file} repeats the id ${scenario.id}.`,
        'Give each scenario its own id.',
      );
    scenarios.set(scenario.id, scenario);
  }
  return [...scenarios.values()];
}
