import type { Case } from '../cases/case.ts';
import { metrics } from '../scoring/metrics.ts';
import { scorers } from '../scoring/scorers.ts';
import { hasAnswer, outputOf, type Item } from './records.ts';

/** An answer that cannot be read is the model's fault and earns the worst score. No answer earns none. */
export async function scoreAgainstReference(item: Item, scored: Case): Promise<void> {
  for (const id of scored.metrics) {
    const [score, { scale, isLowerBetter }] = [scorers[id], metrics[id]];
    item.scores[id] = null;
    if (!score || !scale || !hasAnswer(item)) continue;
    const value = await score(outputOf(item), scored);
    item.scores[id] = value ?? (isLowerBetter ? scale.max : scale.min);
    if (value === null) item.unparsed = true;
  }
}
