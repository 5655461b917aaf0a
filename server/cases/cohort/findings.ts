import type { Result, StudyResults } from './options.ts';
import type { CohortQuestion } from './question.ts';
import { SIGNIFICANT_P, type Findings } from './references.ts';

const isRatio = ({ measure }: Result): boolean => measure !== 'mean difference';

function directionOf(result: Result): Findings['outcomes'][number]['direction'] {
  if (typeof result.p === 'number' && result.p > SIGNIFICANT_P) return 'none';
  return result.estimate > (isRatio(result) ? 1 : 0) ? 'higher' : 'lower';
}

/** "28% lower" restates a ratio of 0.72, and "3 points lower" a difference of -3. */
function figuresOf(result: Result): number[] {
  const { estimate, interval, groups, sizes = [] } = result;
  const restatable = directionOf(result) === 'none' ? [estimate] : [estimate, ...interval];
  return [
    estimate,
    ...interval,
    ...restatable.map((value) => Math.abs(isRatio(result) ? 100 * (value - 1) : value)),
    ...(groups ? [...groups, Math.abs(groups[0] - groups[1])] : []),
    ...sizes,
  ];
}

const withUnit = (value: number, unit = ''): string => `${value}${/^(%|$)/.test(unit) ? '' : ' '}${unit}`;

function effectText({ measure, estimate, unit, interval, p }: Result): string {
  const chance = typeof p === 'number' ? `= ${p}` : p.replace('<', '< ');
  return `${measure} ${withUnit(estimate, unit)}, 95% CI ${interval.join(' to ')}, p ${chance}`;
}

function resultLine(result: Result): string {
  const { names, groups, sizes, unit } = result;
  const each = groups?.map((value, side) => {
    const amount = isRatio(result) ? `${value}%` : `mean ${withUnit(value, unit)}`;
    return sizes ? `${amount} (n = ${sizes[side]})` : amount;
  });
  return `- ${names[0]}: ${each ? `${each.join(' vs ')}; ` : ''}${effectText(result)}`;
}

/** A study's results as a model is shown them, and the findings that its summary is checked against. */
export function summaryQuestion(study: StudyResults, remarks: string[] = []): CohortQuestion {
  const { design, exposed, comparator, sizes, results } = study;
  const slots = { exposed: exposed[0]!, comparator: comparator[0]! };
  const compared = `${slots.exposed} (n = ${sizes[0]}) vs ${slots.comparator} (n = ${sizes[1]})`;
  const sentences = results.map((result) => {
    const direction = directionOf(result);
    const finding =
      direction === 'none'
        ? `There was no significant difference in ${result.names[0]}`
        : `Compared with ${slots.comparator}, ${slots.exposed} had ${direction} ${result.names[0]}`;
    return `${finding} (${effectText(result)}).`;
  });
  return {
    material: [
      `## Study\n${design}\nGroups: ${compared}.\n`,
      '## Results (first group vs second)',
      ...results.map(resultLine),
      ...remarks,
    ].join('\n'),
    slots,
    reference: {
      type: 'findings',
      text: sentences.join('\n'),
      exposed,
      comparator,
      background: [
        design,
        compared,
        `${sizes[0] + sizes[1]} in all`,
        ...results.flatMap(({ names, unit }) => [names[0], unit ?? []].flat()),
        ...remarks,
      ].join('\n'),
      outcomes: results.map((result) => ({
        names: result.names,
        direction: directionOf(result),
        p: result.p,
        estimate: result.estimate,
        interval: result.interval,
        figures: figuresOf(result),
      })),
    },
  };
}
