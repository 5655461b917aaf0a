import { useState } from 'react';
import type { Answer } from '../../server/study/answer.ts';
import { personalValue } from '../tab.ts';

const BATCH_SECONDS = 15 * 60;
const SCREENS = { first: 10, fewest: 3, most: 30 };

/** As many screens as this rater's own pace fits into a quarter of an hour. */
function nextBatch(finished: Answer[]) {
  const pace = finished.map(({ seconds }) => seconds).sort((a, b) => a - b)[finished.length >> 1];
  const fits = finished.length < SCREENS.fewest ? SCREENS.first : Math.round(BATCH_SECONDS / pace!);
  return { after: finished.length, size: Math.min(SCREENS.most, Math.max(SCREENS.fewest, fits)) };
}

/** Kept in the tab, so that a reload does not start the count again. */
export function useBatch(key: string, finished: Answer[]) {
  const kept = personalValue<ReturnType<typeof nextBatch>>(`batch.${key}`);
  function begin() {
    const batch = nextBatch(finished);
    kept.write(batch);
    return batch;
  }
  const [{ after, size }, setBatch] = useState(() => kept.read() ?? begin());
  return { after, size, beginNext: () => setBatch(begin()) };
}
