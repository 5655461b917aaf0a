import { z } from 'zod';
import { shuffled } from '../../random.ts';
import { bulleted, type Builder } from '../references/builder.ts';
import { CONVENTIONS, ruleSchema, worded, type Rule } from './rules.ts';
import { evaluate, type Truth } from './truth.ts';

const trialSchema = z.strictObject({
  name: z.string().min(1),
  include: z.array(ruleSchema).min(1),
  exclude: z.array(ruleSchema).default([]),
});

export const eligibilitySchema = z.strictObject({
  builder: z.literal('eligibility'),
  trials: z.array(trialSchema).min(1),
});

export const criteriaOf = ({ include, exclude }: z.infer<typeof trialSchema>): Rule[] => [
  ...include,
  ...exclude.map((rule) => ({ not: rule })),
];

const ANSWERS: Truth[] = ['yes', 'no', 'unknown'];

/** Draws an answer and then a trial that gives it, the nearest miss first: most patients plainly miss most trials. */
export const eligibility: Builder<z.infer<typeof eligibilitySchema>> = ({ trials }, view, random) => {
  const order = shuffled(ANSWERS, random);
  const screened = shuffled(trials, random).map((trial) => {
    const all = criteriaOf(trial);
    const unmet = all.filter((rule) => evaluate(rule, view).truth !== 'yes').length;
    return { trial, unmet, ...evaluate({ all }, view) };
  });
  const [drawn] = screened
    .filter(({ unclear }) => !unclear)
    .sort((a, b) => order.indexOf(a.truth) - order.indexOf(b.truth) || a.unmet - b.unmet);
  if (!drawn) return screened[0]!.unclear!;
  const { name, include, exclude } = drawn.trial;
  const rules = [
    `Inclusion criteria (all must be true):\n${bulleted(include.map(worded))}`,
    ...(exclude.length > 0
      ? [`Exclusion criteria (all must be false):\n${bulleted(exclude.map(worded))}`]
      : []),
    CONVENTIONS,
  ];
  return {
    reference: { type: 'choice', text: drawn.truth, options: ANSWERS },
    evidence: drawn.evidence,
    slots: { trial: name, rules: rules.join('\n\n') },
  };
};
