import { z } from 'zod';
import type { ChartType } from '../../chart/needs.ts';
import type { ChartView } from '../../chart/view.ts';
import { unique } from '../../collections.ts';
import { shuffled } from '../../random.ts';
import type { Answer, Builder } from '../references/builder.ts';
import { percentTolerance, TOO_FEW } from './analytes.ts';
import { calculators, type Calculator, type CalculatorId } from './calculators.ts';
import { inputsFor } from './inputs.ts';
import { limits, type LimitId } from './limits.ts';
import { isNamed } from './terms.ts';

const calculatorSchema = z.enum(Object.keys(calculators) as CalculatorId[]);

export const calculationSchema = z.strictObject({
  builder: z.literal('calculation'),
  calculators: z.array(calculatorSchema).min(1),
  /** Those of them that few charts allow, which are taken wherever they can be. */
  prefer: z.array(calculatorSchema).default([]),
  /** Limits that the question tells the model to ignore. */
  waive: z.array(z.enum(Object.keys(limits) as LimitId[])).default([]),
  /** Replaces each calculator's own tolerance. */
  tolerancePercent: z.number().nonnegative().optional(),
});

type Options = z.infer<typeof calculationSchema>;

const typesOf = ({ inputs, findings }: Calculator): ChartType[] => [
  ...(inputs.length > 0 ? (['Observation'] as const) : []),
  ...(findings ? [findings.type] : []),
];

export const calculationReads = (options: Options): ChartType[] =>
  unique(options.calculators.flatMap((id) => typesOf(calculators[id])));

/** Problem lists quote them, as in "Atrial fibrillation, CHA2DS2-VASc 4". */
const SCORE_NAMES = ['cha2ds2', 'cha2ds2vasc', 'chads', 'chads2', 'chadsvasc', 'chads2vasc', 'charlson'];

function answerBy(calculator: Calculator, options: Options, view: ChartView): Answer | string {
  const found = inputsFor(calculator, view);
  if (typeof found === 'string') return found;
  for (const id of calculator.limits ?? []) {
    const [holds, otherwise] = limits[id];
    if (!options.waive.includes(id) && !holds(found.inputs, view)) return otherwise;
  }
  // What was read only to check a limit is not sent.
  const sections = view.sections.filter(({ need }) => typesOf(calculator).includes(need.type));
  if (sections.some(({ events }) => events.some((event) => isNamed(event, SCORE_NAMES))))
    return 'the chart already gives a score';

  const { points = 0, evidence = [] } = calculator.findings?.find(view) ?? {};
  const value = Number(calculator.formula(found.inputs, points).toFixed(2));
  const { asked, unit } = calculator;
  const allowed =
    options.tolerancePercent === undefined ? calculator.tolerance : { percent: options.tolerancePercent };
  const tolerance = typeof allowed === 'number' ? allowed : percentTolerance(value, allowed.percent);
  return {
    reference: { type: 'number', text: String(value), value, unit, tolerance },
    evidence: unique([...found.evidence, ...evidence]),
    slots: {
      calculation: asked,
      form:
        calculator.tolerance === 0
          ? 'a whole number'
          : `the number alone, ${unit && `in ${unit}, `}to two decimal places`,
    },
    view: { ...view, sections },
  };
}

/** One of the calculators that the chart allows. */
export const calculation: Builder<Options> = (options, view, random) => {
  let reason: string = TOO_FEW;
  const rank = (id: CalculatorId): number => Number(!options.prefer.includes(id));
  for (const id of shuffled(options.calculators, random).sort((a, b) => rank(a) - rank(b))) {
    const answer = answerBy(calculators[id], options, view);
    if (typeof answer !== 'string') return answer;
    if (answer !== TOO_FEW) reason = answer;
  }
  return reason;
};
