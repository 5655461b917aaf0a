import { pick } from 'es-toolkit';
import { unique } from '../../collections.ts';
import { badInput } from '../../errors.ts';
import { HARMS } from '../../scoring/harm.ts';
import { counted, someOf } from '../plain-words.ts';
import {
  harmRows,
  judgements,
  latestAnswers,
  ratingRows,
  scoresInRows,
  type Scoresheet,
} from '../results/scoresheet.ts';
import type { Choices } from '../sheets/choices.ts';
import type { Opened } from '../sheets/open.ts';
import { readSheets } from '../sheets/read.ts';
import { mergeRatings, sameName } from '../ratings/merge-ratings.ts';
import { isHarmRow, type RatingRow } from '../ratings/rating-row.ts';

/** Gives each name as the results spell it, and refuses the names that they lack. */
function spelledAs(known: [name: string, id: string][], given: string[], what: string, remedy: string) {
  const ids = new Map(known.map(([name, id]) => [sameName(name), id]));
  const strangers = unique(given).filter((name) => !ids.has(sameName(name)));
  if (strangers.length === 0) return (name: string): string => ids.get(sameName(name))!;
  const problem = `The ratings name ${counted(strangers.length, what)} that the results lack: ${someOf(strangers)}.`;
  throw badInput(problem, remedy);
}

const itemsAsIn = ({ items }: Scoresheet, given: string[]) =>
  spelledAs(
    items.map(({ id }) => [id, id]),
    given,
    'item',
    'Give the results that were rated, and name each item by its id there. Twins made by probes are not rated.',
  );

function withSaved(sheet: Scoresheet, saved: Opened['saved']): Scoresheet {
  const foreign = saved.find(({ study }) => study !== sheet.study);
  if (foreign)
    throw badInput(
      `${foreign.fileName} belongs to another study than the results.`,
      'Give that study’s own scores file, which its lead downloads, as the results.',
    );
  const added = saved.flatMap(({ answers }) => answers);
  itemsAsIn(
    sheet,
    judgements(added).counted.map(({ item }) => item),
  );
  return { ...sheet, answers: latestAnswers([...sheet.answers, ...added]) };
}

/** A jury's score without its verdicts is on another rubric than the scoresheet's. */
function requireOneRubric({ ranked, items, verdicts }: Scoresheet, rated: Set<string>): void {
  const judged = new Set(verdicts.map(({ item }) => item));
  const scenarios = new Set(
    items.flatMap(({ id, score, scenario }) =>
      rated.has(id) && score !== undefined && !judged.has(id) ? scenario : [],
    ),
  );
  const other = ranked.find(({ id, metric }) => metric === 'jury_score' && scenarios.has(id));
  if (other)
    throw badInput(
      `${other.title} has another rubric than the first judged scenario of these results.`,
      'Run it alone for a report of its own, or give its ratings to "chartjury agreement".',
    );
}

/**
 * The ratings to which `rows` add something, each with what the scoresheet already holds of it. A row that
 * contradicts the scoresheet is refused.
 */
function newRows(sheet: Scoresheet, rows: RatingRow[]): RatingRow[] {
  const { criteria } = sheet.rubric;
  const itemOf = itemsAsIn(
    sheet,
    rows.map(({ item }) => item),
  );
  const scores = rows.filter((row) => !isHarmRow(row));
  requireOneRubric(sheet, new Set(scores.map(({ item }) => itemOf(item))));
  const criterionOf = spelledAs(
    criteria.flatMap(({ id, label }) => [id, label].map((name): [string, string] => [name, id])),
    scores.map(({ criterion }) => criterion),
    'rubric heading',
    `The rubric has ${criteria.map(({ id }) => id).join(', ')}. Rename the others, or leave them out with --ignore. Give harm in words: ${HARMS.join(', ')}.`,
  );
  const held = [...ratingRows(sheet), ...harmRows(sheet.answers)];
  const merged = mergeRatings([
    ...held.map((row) => ({ row, source: 'The results' })),
    ...rows.map((row) => ({
      row: {
        ...pick(row, ['rater', 'role', 'score', 'model']),
        item: itemOf(row.item),
        criterion: isHarmRow(row) ? row.criterion : criterionOf(row.criterion),
      },
      source: 'A rating sheet',
    })),
  ]);
  const added = merged.slice(held.length);
  const jurors = unique(added.flatMap(({ role, rater }) => (role === 'jury' ? rater : [])));
  if (jurors.length > 0)
    throw badInput(
      `The ratings hold jury scores that the results lack, by ${someOf(jurors)}.`,
      'The report judges the jury that scored the models. Leave those rows out, or say who is a person with --clinician.',
    );
  const keyOf = ({ item, rater }: RatingRow): string => `${item}\0${rater}`;
  const changed = new Set(added.map(keyOf));
  return merged.filter((row) => changed.has(keyOf(row)));
}

/** Nothing is dropped or mixed in: a rating of anything that the results lack is refused. */
export function withRatings(results: Scoresheet, { sheets, saved }: Opened, choices: Choices) {
  const sheet = withSaved(results, saved);
  if (sheets.length === 0) return { scoresheet: sheet, notes: [] };
  const { ratings, harms, preferences, notes } = readSheets(
    { sheets, saved: [] },
    { ...choices, scale: sheet.rubric.scale },
  );
  const { answers } = scoresInRows(newRows(sheet, [...ratings, ...harms]));
  return {
    scoresheet: { ...sheet, answers: [...sheet.answers, ...answers] },
    notes: preferences.length > 0 ? [...notes, 'Preferences are not part of the report.'] : notes,
  };
}
