import { z } from 'zod';
import { measures } from '../../chart/measures.ts';
import { unique } from '../../collections.ts';
import { analyteSchema, latestMeasurements, TOO_FEW } from '../calculators/analytes.ts';
import type { Builder } from '../references/builder.ts';
import { ranked } from '../references/answers.ts';

/** The first is offered as the answer, and any is accepted. */
const names = z.array(z.string().min(1)).min(1);

const stepSchema = z
  .strictObject({
    names,
    analyte: analyteSchema,
    atLeast: z.number().optional(),
    below: z.number().optional(),
  })
  .refine(({ atLeast, below }) => (atLeast ?? below) !== undefined, 'Give atLeast, below or both');

export const protocolSchema = z.strictObject({
  builder: z.literal('protocol-step'),
  /** Most pressing first. A result at either limit's far side calls for its step. */
  steps: z.array(stepSchema).min(1),
  otherwise: names,
});

function ruleOf({ names: [name], analyte, atLeast, below }: z.infer<typeof stepSchema>): string {
  const { label, unit } = measures[analyte];
  const limits = [
    ...(below === undefined ? [] : [`below ${below} ${unit}`]),
    ...(atLeast === undefined ? [] : [`at least ${atLeast} ${unit}`]),
  ];
  return `- ${name}: ${label} ${limits.join(' or ')}`;
}

/** The first step that the latest results call for. A test that was never done calls for none. */
export const protocolStep: Builder<z.infer<typeof protocolSchema>> = ({ steps, otherwise }, view) => {
  const found = steps.map((step) => ({ step, latest: latestMeasurements(view, step.analyte, 1) }));
  const doubt = found.find(({ latest }) => typeof latest === 'string' && latest !== TOO_FEW)?.latest;
  if (typeof doubt === 'string') return doubt;
  const read = found.flatMap(({ step, latest }) =>
    typeof latest === 'string' ? [] : { ...step, ...latest[0]! },
  );
  if (read.length === 0) return TOO_FEW;
  const due = read.find(
    ({ value, atLeast = Infinity, below = -Infinity }) => value >= atLeast || value < below,
  );
  return {
    reference: ranked([due?.names ?? otherwise], 1),
    evidence: unique(read.map(({ event }) => event)),
    slots: { protocol: [...steps.map(ruleOf), `- ${otherwise[0]}: none of these`].join('\n') },
    cannotOpen: due ? undefined : 'no step of the protocol was called for at first',
  };
};
