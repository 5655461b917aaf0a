import { countBy, maxBy } from 'es-toolkit';
import { namesCriterion, words } from './names.ts';

type Halves = [start: string, end: string];

const JOINT = /[\s_.:|/()[\]–-]+|(?<=[\p{Ll}\d])(?=\p{Lu})/gu;

/** Each cut costs a pass over the heading, so a text that was pasted into one is not cut at all. */
const MOST_CUTS = 100;
const LONGEST_HEADING = 2000;

const cuts = (heading: string): Halves[] =>
  [...heading.matchAll(JOINT)]
    .slice(0, MOST_CUTS)
    .map(({ 0: joint, index }): Halves => [
      heading.slice(0, index),
      heading.slice(index + joint.length).replace(/[)\]]$/, ''),
    ])
    .filter((halves) => halves.every(Boolean));

/**
 * Cuts each heading where its halves recur among the others, so that "Dr Lee clinical accuracy" parts after
 * "Lee". A heading that stands whole, as "accuracy" beside "llm_accuracy", counts as such a half.
 */
export function splitHeadings(headings: string[]): (Halves | undefined)[] {
  const all = headings.map((heading) => (heading.length > LONGEST_HEADING ? [] : cuts(heading)));
  const uses = countBy([...headings, ...all.flat(2)], (half) => `:${words(half)}`);
  const merit = (halves: Halves): number => {
    const recurring = halves.filter((half) => uses[`:${words(half)}`]! > 1);
    const criteria = halves.filter(namesCriterion);
    // Where that leaves a choice, the criterion keeps its longest recurring name.
    const length = recurring.find(namesCriterion)?.length ?? 0;
    return 1000 * recurring.length + (criteria.length === 1 ? length : 0);
  };
  return all.map((options) => maxBy(options, merit));
}
