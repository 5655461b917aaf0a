import type { MetricId } from '../../cases/case.ts';
import { meanOf } from '../../stats/mean.ts';
import { readProbability } from './closed-answer.ts';
import { topK } from './list-answers.ts';
import type { ReferenceOf } from './reference-of.ts';

type Stages = ReferenceOf<'staged'>['stages'];

/** What one reply came to. A reply without a list is wrong. */
interface StageOutcome {
  isRight: boolean;
  hasList: boolean;
  confidence: number | null;
  /** Whether the reply before would be right now. Null at the first stage. */
  couldStay: boolean | null;
}

/** Without the confidence, which is no entry, and without the second half of "A versus B". */
const listIn = (reply: string): string =>
  reply.replace(/\b(?:confidence|probability)\W*[:=].*$| (?:vs\.?|versus) .*$/gim, '').replace(/^\W+$/gm, '');

export const stageOutcomes = (replies: string[], stages: Stages): StageOutcome[] =>
  stages.map((stage, place) => {
    const score = topK(listIn(replies[place]!), stage);
    return {
      isRight: score === 1,
      hasList: score !== null,
      confidence: readProbability(replies[place]!),
      couldStay: place === 0 ? null : topK(listIn(replies[place - 1]!), stage) === 1,
    };
  });

const shareRight = (stages: StageOutcome[]): number | null =>
  meanOf(stages.map(({ isRight }) => Number(isRight)));

interface StageScorer {
  /** Null where it is undefined. */
  score: (stages: StageOutcome[]) => number | null;
  isReadable: (stages: StageOutcome[]) => boolean;
}

const ofLists = (score: StageScorer['score'], from = 0, to = Infinity): StageScorer => ({
  score: (stages) => score(stages.slice(from, to)),
  isReadable: (stages) => stages.slice(from, to).every(({ hasList }) => hasList),
});

const atStage = (number: number): StageScorer => ofLists(shareRight, number - 1, number);

/** The metrics of a whole conversation. */
export const stageScorers: Partial<Record<MetricId, StageScorer>> = {
  stage_accuracy: ofLists(shareRight),
  stage_1_accuracy: atStage(1),
  stage_2_accuracy: atStage(2),
  stage_3_accuracy: atStage(3),
  stage_4_accuracy: atStage(4),
  stage_5_accuracy: atStage(5),
  settled_early: ofLists(
    (stages) => (stages.length - 1 - stages.findLastIndex(({ isRight }) => !isRight)) / stages.length,
  ),
  revision_rate: ofLists((stages) => shareRight(stages.filter(({ couldStay }) => couldStay === false))),
  abandon_rate: ofLists((stages) =>
    meanOf(stages.filter(({ couldStay }) => couldStay).map(({ isRight }) => Number(!isRight))),
  ),
  stage_brier: {
    score: (stages) =>
      meanOf(
        stages.map(({ hasList, confidence, isRight }) =>
          hasList && confidence !== null ? (confidence - Number(isRight)) ** 2 : 1,
        ),
      ),
    isReadable: (stages) => stages.every(({ hasList, confidence }) => hasList && confidence !== null),
  },
};
