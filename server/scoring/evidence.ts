import { imagesIn, textOfRole, type Case } from '../cases/case.ts';
import type { Image } from '../images/image.ts';

/** What one turn of a conversation added. */
export interface Stage {
  chart: string;
  question: string;
}

export interface Evidence {
  instructions: string;
  /** Like `question`, of all stages together. */
  chart: string;
  question: string;
  reference: string | null;
  /** Only where the case is a conversation. */
  stages?: Stage[];
  /** Only where it has any. `stage` counts from 0. */
  images?: (Image & { stage: number })[];
}

const stageOf = (part: Pick<Case, 'turns'>): Stage => ({
  chart: textOfRole(part, 'chart'),
  question: textOfRole(part, 'question'),
});

/** All that a juror or a rater is shown of a case. One function serves both, so neither sees more. */
export function evidenceOf(evaluationCase: Case): Evidence {
  const { turns, referenceShown, reference } = evaluationCase;
  const images = turns.flatMap(({ parts }, stage) =>
    imagesIn(parts).map(({ mediaType, base64 }) => ({ mediaType, base64, stage })),
  );
  return {
    instructions: textOfRole(evaluationCase, 'instructions'),
    ...stageOf(evaluationCase),
    reference: referenceShown ? reference.text : null,
    ...(turns.length > 1 && { stages: turns.map((turn) => stageOf({ turns: [turn] })) }),
    ...(images.length > 0 && { images }),
  };
}
