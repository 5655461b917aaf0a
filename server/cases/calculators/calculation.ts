import { z } from 'zod';
import type { ChartView } from '../../chart/view.ts';
import { latestMeasurements } from './analytes.ts';
import type { Answer, Builder } from '../references/builder.ts';

interface Calculator {
  unit: string;
  compute: (view: ChartView) => { value: number; evidence: Answer['evidence'] } | string;
}

/** Inker et al., N Engl J Med 2021;385:1737. Creatinine in mg/dL. */
function ckdEpi2021(creatinine: number, age: number, sex: 'female' | 'male'): number {
  const [kappa, alpha, factor] = sex === 'female' ? [0.7, -0.241, 1.012] : [0.9, -0.302, 1];
  const ratio = creatinine / kappa;
  return 142 * Math.min(ratio, 1) ** alpha * Math.max(ratio, 1) ** -1.2 * 0.9938 ** age * factor;
}

const calculators = {
  'ckd-epi-2021': {
    unit: 'mL/min/1.73 m2',
    compute(view) {
      const { age, sex } = view;
      if (age.years === null) return 'the exact age is unknown, or hidden as 90+';
      if (age.years < 18) return 'the equation is for adults';
      if (sex !== 'female' && sex !== 'male') return 'the equation needs female or male sex';
      const latest = latestMeasurements(view, 'creatinine', 1);
      if (typeof latest === 'string') return latest;
      const { event, value } = latest[0]!;
      // Beyond these, the unit is more likely wrong than the kidneys.
      if (value < 0.1 || value > 30) return 'the creatinine is implausible';
      return { value: ckdEpi2021(value, age.years, sex), evidence: [event] };
    },
  },
} satisfies Record<string, Calculator>;

export const calculationSchema = z.strictObject({
  builder: z.literal('calculation'),
  calculator: z.enum(Object.keys(calculators) as (keyof typeof calculators)[]),
  tolerancePercent: z.number().nonnegative(),
});

export const calculation: Builder<z.infer<typeof calculationSchema>> = (options, view) => {
  const calculator: Calculator = calculators[options.calculator];
  const { unit } = calculator;
  const result = calculator.compute(view);
  if (typeof result === 'string') return result;
  const value = Number(result.value.toFixed(2));
  const tolerance = Number(((value * options.tolerancePercent) / 100).toFixed(4));
  return {
    reference: { type: 'number', text: String(value), value, unit, tolerance },
    evidence: result.evidence,
  };
};
