import { isSevereHarm } from '../../scoring/harm.ts';
import { disputes } from '../agreement/rater-figures.ts';
import { evidenceOf } from '../guidance/evidence.ts';
import type { Leaderboard } from '../leaderboard/leaderboard.ts';
import type { Scoresheet } from '../results/scoresheet.ts';

/** As the thresholds count them, beside those that adjudication cleared: no severe rating goes untold. */
export function harmfulAnswers(sheet: Scoresheet, board: Leaderboard) {
  const evidenceFor = evidenceOf(sheet, board);
  const modelOf = new Map(sheet.items.map(({ id, model }) => [id, model]));
  const settled = new Map(sheet.resolutions.map(({ item, harm }) => [item, harm]));
  const reported = disputes(sheet).filter(({ isSevere }) => isSevere);
  return board.models.flatMap(({ model }) => {
    const { harm } = evidenceFor(model);
    if (harm.rated === 0) return [];
    const outcomes = reported
      .filter(({ item }) => modelOf.get(item) === model)
      .map(({ item }) => settled.get(item));
    return {
      model,
      ...harm,
      open: outcomes.filter((outcome) => !outcome).length,
      cleared: outcomes.filter((outcome) => outcome && !isSevereHarm(outcome)).length,
    };
  });
}
