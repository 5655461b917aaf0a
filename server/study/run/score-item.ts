import type { Case, MetricId } from '../../cases/case.ts';
import { metrics } from '../../scoring/metrics.ts';
import { closedAnswer, probeOutcome } from '../../scoring/answers/probe-outcome.ts';
import { classification, scorers } from '../../scoring/answers/scorers.ts';
import { stageOutcomes, stageScorers } from '../../scoring/answers/stage-scores.ts';
import { hasAnswer, outputOf, type Item } from '../records.ts';

/**
 * An answer that cannot be read is the model's fault and earns the worst score. Without an answer, or on a faulty
 * case, the score is null. A score that does not apply to the item is absent.
 */
export async function scoreAgainstReference(item: Item, scored: Case): Promise<void> {
  if (item.status === 'not-applicable') return;
  const output = outputOf(item);
  if (hasAnswer(item)) {
    item.classification = classification(output, scored.reference);
    item.answer = closedAnswer(output, scored.reference);
    if (scored.probe) item.probe = probeOutcome(output, scored);
  }
  const { reference } = scored;
  // A conversation that broke off has no scores.
  const stages =
    reference.type === 'staged' &&
    item.replies.length === reference.stages.length &&
    stageOutcomes(item.replies, reference.stages);
  const unreadable: MetricId[] = [];
  for (const id of scored.metrics) {
    const [score, { scale, isLowerBetter, ofSet }] = [scorers[id], metrics[id]];
    if (!ofSet) item.scores[id] = null;
    if (!hasAnswer(item)) continue;
    const ofStages = stageScorers[id];
    if (ofStages && stages) {
      const value = ofStages.score(stages);
      if (value === null) delete item.scores[id];
      else item.scores[id] = value;
      if (!ofStages.isReadable(stages)) unreadable.push(id);
    }
    if (ofSet && !item.classification?.forecast) unreadable.push(id);
    if (!score || !scale) continue;
    const value = await score(output, scored);
    if (value === undefined) {
      if (reference.type === 'fields') delete item.scores[id];
      continue;
    }
    item.scores[id] = value ?? (isLowerBetter ? scale.max : scale.min);
    if (value === null) unreadable.push(id);
  }
  if (unreadable.length > 0) item.unreadable = unreadable;
  if (unreadable.includes(scored.metrics[0]!)) item.unparsed = true;
}
