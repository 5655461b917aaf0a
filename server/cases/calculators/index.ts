import { defineBuilder } from '../references/builder.ts';
import { calculation, calculationSchema } from './calculation.ts';
import { trend, trendSchema } from './trend.ts';

/** Answers that are computed from the chart. */
export const calculatorBuilders = [
  defineBuilder(calculationSchema, {
    about: 'A clinical calculator.',
    gives: ['number'],
    build: calculation,
  }),
  defineBuilder(trendSchema, {
    about: 'Whether a test is rising, falling or stable.',
    gives: ['choice'],
    slots: ['test', 'unit', 'percent'],
    build: trend,
  }),
];
