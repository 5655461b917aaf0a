import { z } from 'zod';
import { currentEntries } from '../../chart/lines/common.ts';
import type { ChartEvent } from '../../chart/timeline.ts';
import { eventsOf } from '../../chart/view.ts';
import { unique } from '../../collections.ts';
import { shuffled, type Random } from '../../random.ts';
import { isOpen } from '../entries.ts';
import type { Builder } from '../references/builder.ts';
import { filterSchema, matching, wordsSchema } from './subjects.ts';
import { listed } from './key-facts.ts';
import { shortName } from './wording.ts';

const problemSchema = filterSchema
  .pick({ exceptNamed: true })
  .extend({ label: z.string().min(1), named: wordsSchema.min(1) });

export const studyFitSchema = z.strictObject({
  builder: z.literal('study-fit'),
  studies: z.array(problemSchema.extend({ outcome: z.string().min(1) })).min(1),
  exclusions: z.array(problemSchema),
  ages: z.array(z.tuple([z.int(), z.int()])).min(2),
  expect: wordsSchema.default([]),
});

type Options = z.infer<typeof studyFitSchema>;
type Problem = z.infer<typeof problemSchema>;

function abstractOf(
  { label, outcome }: Options['studies'][number],
  [youngest, oldest]: [number, number],
  excluded: Problem[],
  random: Random,
): string {
  const between = (least: number, most: number): number => least + Math.floor(random() * (most - least + 1));
  const [perArm, placebo] = [between(15, 30) * 100, between(14, 24)];
  const treated = placebo - between(4, 6);
  const ratio = treated / placebo;
  // Katz's interval for a risk ratio.
  const margin = 1.96 * Math.sqrt((100 / treated + 100 / placebo - 2) / perArm);
  const [low, high] = [-margin, margin].map((step) => (ratio * Math.exp(step)).toFixed(2));
  const exclusions = excluded.map((each) => each.label).join(' or ');
  return [
    'This abstract is made up for testing. The trial and Drug X do not exist.',
    `Methods: We randomised ${2 * perArm} adults aged ${youngest} to ${oldest} with ${label} to Drug X or placebo, double-blind, on top of usual care.${exclusions && ` People with ${exclusions} were excluded.`}`,
    `Results: Over ${between(2, 4)} years, ${outcome} occurred in ${treated}% with Drug X and ${placebo}% with placebo (risk ratio ${ratio.toFixed(2)}, 95% CI ${low} to ${high}). Side effects led ${between(6, 9)}% and ${between(3, 5)}% to stop.`,
    `Conclusion: Drug X lowered the risk of ${outcome} in ${label}.`,
  ].join('\n');
}

/** A made-up trial in one of the patient's problems. Half the time, one criterion would have kept them out. */
export const studyFit: Builder<Options> = (options, view, random) => {
  const age = view.age.years;
  if (age === null) return 'the exact age cannot be shown';
  const entries = currentEntries(eventsOf(view).filter(({ type }) => type === 'Condition'));
  const recorded = (problem: Problem): ChartEvent[] =>
    matching({ ...problem, from: { type: 'Condition' }, exceptCodes: [] }, entries);
  const open = (problem: Problem): ChartEvent | undefined => recorded(problem).find(isOpen);
  const study = shuffled(options.studies, random).find(open);
  if (!study) return 'none of the studied problems was on record';
  const ranges = shuffled(options.ages, random);
  const [inside, outside] = [true, false].map((wanted) =>
    ranges.find(([youngest, oldest]) => (age >= youngest && age <= oldest) === wanted),
  );
  if (!inside || !outside) return 'the age ranges do not fall on both sides of this patient';

  const problem = open(study)!;
  const others = shuffled(options.exclusions, random).filter((each) => !recorded(each).includes(problem));
  const fits = random() < 0.5;
  const barrier = !fits && random() < 0.75 ? others.find(open) : undefined;
  const range = fits || barrier ? inside : outside;
  const unmet = others.filter((each) => recorded(each).length === 0).slice(0, barrier ? 1 : 2);
  const excluded = shuffled([...unmet, ...(barrier ? [barrier] : [])], random);
  const evidence = [problem, ...(barrier ? [open(barrier)!] : [])];
  const verdict = fits
    ? 'As far as the chart shows, the study applies'
    : 'The patient would not have been enrolled, so the study does not apply directly';
  const reasons = [
    `The studied problem is on record: ${problem.name}`,
    `Age ${age} is ${range === inside ? 'within' : 'outside'} ${range.join(' to ')}`,
    ...(barrier ? [`The exclusion for ${barrier.label} is met: ${open(barrier)!.name}`] : []),
    ...unmet.map(({ label }) => `There is no record of ${label}, which is still to be confirmed`),
  ];
  return {
    reference: {
      type: 'text',
      text: [...listed(verdict, reasons), ...listed('A good answer', options.expect)].join('\n\n'),
      keyFacts: unique([String(age), ...evidence.map(shortName)]),
    },
    evidence,
    material: { heading: 'Made-up abstract', text: abstractOf(study, range, excluded, random) },
  };
};
