import { defineBuilder } from '../references/builder.ts';
import { calculation, calculationReads, calculationSchema } from './calculation.ts';
import { criteriaOf, eligibility, eligibilitySchema } from './eligibility.ts';
import { fieldReads, form, formSchema } from './form.ts';
import { typesRead } from './rules.ts';
import { trend, trendSchema } from './trend.ts';
import { breachOf, unmetRules, unmetRulesSchema } from './unmet-rules.ts';
import { windowMean, windowMeanSchema } from './window-mean.ts';

/** Answers that are computed from the chart. */
export const calculatorBuilders = [
  defineBuilder(calculationSchema, {
    about: 'One of the clinical calculators that the chart allows.',
    gives: ['number'],
    slots: ['calculation', 'form'],
    reads: calculationReads,
    build: calculation,
  }),
  defineBuilder(trendSchema, {
    about: 'Whether a test is rising, falling or stable.',
    gives: ['choice'],
    slots: ['test', 'unit', 'percent'],
    build: trend,
  }),
  defineBuilder(windowMeanSchema, {
    about: "The mean of a test's daily means over a window.",
    gives: ['number'],
    slots: ['test', 'unit', 'window'],
    reads: () => ['Observation'],
    build: windowMean,
  }),
  defineBuilder(eligibilitySchema, {
    about: "Whether one of several trials' criteria are met: yes, no or unknown.",
    gives: ['choice'],
    slots: ['trial', 'rules'],
    reads: ({ trials }) => typesRead({ all: trials.flatMap(criteriaOf) }),
    build: eligibility,
  }),
  defineBuilder(unmetRulesSchema, {
    about: 'The rules of a protocol or schedule that apply and are not met.',
    gives: ['set'],
    slots: ['version', 'rules'],
    reads: ({ population, rules }) =>
      typesRead({ all: [...(population ? [population] : []), ...rules.map(breachOf)] }),
    build: unmetRules,
  }),
  defineBuilder(formSchema, {
    about: 'A form of latest values and yes, no or unknown fields.',
    gives: ['fields'],
    slots: ['fields'],
    reads: ({ fields }) => fields.flatMap(fieldReads),
    build: form,
  }),
];
