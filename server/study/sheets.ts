import { groupBy } from '../collections.ts';
import { shuffled, type Random } from '../random.ts';
import { hasAnswer, type Item } from './records.ts';
import { needsJury } from './run.ts';
import type { Sheet, Study } from './study.ts';

const MOST_SIDE_BY_SIDE = 4;

/** Five outputs become three and two, not four and one. */
function evenGroups<T>(values: T[]): T[][] {
  const count = Math.ceil(values.length / MOST_SIDE_BY_SIDE);
  return [...groupBy(values.entries(), ([index]) => index % count).values()].map((group) =>
    group.map(([, value]) => value),
  );
}

function rateableItems({ cases, items, models }: Study): Item[] {
  const judged = new Set(cases.filter(needsJury).map(({ id }) => id));
  // Easy items manufacture agreement, so baselines are rated only where there is nothing else.
  const llms = models.filter(({ isLlm }) => isLlm);
  const rated = new Set((llms.length > 0 ? llms : models).map(({ id }) => id));
  return items.filter((item) => judged.has(item.case) && rated.has(item.model) && hasAnswer(item));
}

/** In random order, one patient after another, so that any first part of the list is a fair sample. */
export function planSheets(study: Study, random: Random): Sheet[] {
  const patientOf = new Map(study.cases.map(({ id, patients }) => [id, patients.join() || id]));
  const sheets = [...groupBy(rateableItems(study), (item) => item.case)].flatMap(([caseId, items]) =>
    evenGroups(shuffled(items, random)).map((group) => ({ case: caseId, items: group.map(({ id }) => id) })),
  );
  const byPatient = groupBy(shuffled(sheets, random), (sheet) => patientOf.get(sheet.case));
  return [...byPatient.values()]
    .flatMap((own) => own.map((sheet, round) => ({ sheet, round })))
    .sort((a, b) => a.round - b.round)
    .map(({ sheet }) => sheet);
}
