import { z } from 'zod';
import { bulleted, type Builder } from '../references/builder.ts';
import { CONVENTIONS, ruleSchema, worded, type Rule } from './rules.ts';
import { evaluate } from './truth.ts';

const requirementSchema = z.strictObject({
  /** What an answer calls it. */
  name: z.string().min(1),
  /** Whom it applies to. The default is everyone. */
  if: ruleSchema.optional(),
  require: ruleSchema,
});

export const unmetRulesSchema = z.strictObject({
  builder: z.literal('unmet-rules'),
  /** The name and version of the rules, as the question gives them. */
  version: z.string().min(1),
  /** Without this there is no case. */
  population: ruleSchema.optional(),
  rules: z.array(requirementSchema).min(1),
});

export const breachOf = (rule: z.infer<typeof requirementSchema>): Rule => ({
  all: [...(rule.if ? [rule.if] : []), { not: rule.require }],
});

/** The rules that apply and are not met. What is unknown is no breach. */
export const unmetRules: Builder<z.infer<typeof unmetRulesSchema>> = (
  { version, population, rules },
  view,
) => {
  if (population && evaluate(population, view).truth !== 'yes') return 'the rules are not for this patient';
  const findings = rules.map((rule) => ({ name: rule.name, ...evaluate(breachOf(rule), view) }));
  const unclear = findings.find((finding) => finding.unclear)?.unclear;
  if (unclear) return unclear;
  const unmet = findings.filter(({ truth }) => truth === 'yes').map(({ name }) => name);
  const lines = rules.map(
    (rule) =>
      `${rule.name}. ${rule.if ? `Applies if ${worded(rule.if)}. ` : ''}Met if ${worded(rule.require)}.`,
  );
  return {
    reference: {
      type: 'set',
      text: unmet.length > 0 ? ['Answer:', ...unmet].join('\n') : 'Answer: none',
      members: unmet.map((name) => ({ names: [name] })),
    },
    evidence: findings.flatMap(({ evidence }) => evidence),
    slots: { version, rules: `${bulleted(lines)}\n\n${CONVENTIONS}` },
  };
};
