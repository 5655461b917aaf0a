import type { Answer } from './answer.ts';

type Revised = Pick<Answer, 'done' | 'revision'>;

/**
 * Orders two answers for one screen; the greater stands. A screen never becomes unfinished again, so an
 * unfinished answer after a finished one comes from a stale tab and must not erase it.
 */
export const byStanding = (a: Revised, b: Revised): number =>
  Number(a.done) - Number(b.done) || a.revision - b.revision;
