import { groupBy, interleaved, withId } from '../../collections.ts';
import { shuffled, type Random } from '../../random.ts';
import { llmsAmong } from '../run/further.ts';
import { hasAnswer, patientOf, type Item } from '../records.ts';
import { needsJury } from '../run/plan.ts';
import type { Sheet, Study } from '../study.ts';

const MOST_SIDE_BY_SIDE = 4;
/** Strict alternation would tell a rater every second screen's sides from the one before. */
const SIDE_SLACK = 1;

/** Five outputs become three and two, not four and one. */
function evenGroups<T>(values: T[]): T[][] {
  const count = Math.ceil(values.length / MOST_SIDE_BY_SIDE);
  return [...groupBy(values.entries(), ([index]) => index % count).values()].map((group) =>
    group.map(([, value]) => value),
  );
}

/** Puts each model where it has stood least. Among equals the order is random, so no pattern can be learned. */
function placer(random: Random): (items: Item[]) => string[] {
  const stood = new Map<string, number>();
  const times = (item: Item, place: number): number => stood.get(`${place} ${item.model}`) ?? 0;
  return (items) => {
    const unplaced = shuffled(items, random);
    return items.map((_, place) => {
      const fewest = Math.min(...unplaced.map((item) => times(item, place)));
      const [item] = unplaced.splice(
        unplaced.findIndex((each) => times(each, place) <= fewest + SIDE_SLACK),
        1,
      ) as [Item];
      stood.set(`${place} ${item.model}`, times(item, place) + 1);
      return item.id;
    });
  };
}

/** Easy items manufacture agreement, so baselines are rated only where there is nothing else. */
function ratedModels({ models }: Study): string[] {
  const llms = llmsAmong(models);
  return (llms.length > 0 ? llms : models).map(({ id }) => id);
}

function rateableItems(study: Study): Item[] {
  const judged = new Set(study.cases.filter((each) => needsJury(each) && !each.twinOf).map(({ id }) => id));
  const rated = new Set(ratedModels(study));
  return study.items.filter((item) => judged.has(item.case) && rated.has(item.model) && hasAnswer(item));
}

/**
 * The lead is told which model failed, was retried or takes no images, and so would know whose output stands alone
 * on a sheet. Where only one model has answered, there is nothing to tell apart.
 */
export function fewestOutputsForBlindLead(study: Study): number {
  const hasAnswered = (id: string): boolean =>
    study.items.some((item) => item.model === id && hasAnswer(item));
  return Math.min(2, ratedModels(study).filter(hasAnswered).length);
}

/** In random order, one patient after another, so that any first part of the list is a fair sample. */
export function planSheets(study: Study, random: Random): Sheet[] {
  const sheets = [...groupBy(rateableItems(study), (item) => item.case)].flatMap(([caseId, items]) =>
    evenGroups(shuffled(items, random)).map((group) => ({ case: caseId, items: group })),
  );
  const byPatient = groupBy(shuffled(sheets, random), (sheet) => patientOf(withId(study.cases, sheet.case)!));
  const place = placer(random);
  return interleaved(byPatient.values()).map((sheet) => ({ case: sheet.case, items: place(sheet.items) }));
}

/** Screens refer to sheets by position, so once one is offered, later items get sheets of their own. */
export function withNewSheets(study: Study, random: Random): Sheet[] {
  const placed = new Set(study.sheets.flatMap(({ items }) => items));
  const cases = study.cases.filter(({ purpose }) => purpose !== 'probe');
  const items = study.items.filter(({ id }) => !placed.has(id));
  const added = planSheets({ ...study, cases, items }, random);
  // With nothing to add, the sheets stay those of any file that was saved, so that ratings can return to it.
  const isFixed = added.length === 0 || study.raters.some(({ screens }) => screens.length > 0);
  return isFixed ? [...study.sheets, ...added] : planSheets({ ...study, cases }, random);
}
