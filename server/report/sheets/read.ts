import { partition } from 'es-toolkit';
import { unique } from '../../collections.ts';
import { badInput } from '../../errors.ts';
import type { Preference } from '../agreement/preferences.ts';
import type { AgreementOptions } from '../agreement/types.ts';
import { counted } from '../plain-words.ts';
import { mergeRatings, sameName, type Sourced, type SourcedRow } from '../ratings/merge-ratings.ts';
import { isHarmRow, PLAIN_COLUMNS, type RatingRow } from '../ratings/rating-row.ts';
import type { Choices } from './choices.ts';
import { checkLayout, describeLayout, layOut, listed, type Layout } from './layout.ts';
import type { Opened } from './open.ts';
import { mergePreferences, preferencesIn } from './preference-rows.ts';
import { ratingsIn, type Unsettled } from './ratings.ts';
import { settleRoles } from './roles.ts';
import { savedStudies } from './saved-scores.ts';
import { checkScale } from './scale.ts';

/** Two people do not give this many scores, all alike. */
const COPY_FROM = 20;

export interface Reading {
  ratings: RatingRow[];
  /** Clinicians' levels of harm, as rows of `HARM_CRITERION`. */
  harms: RatingRow[];
  preferences: Preference[];
  raters: { name: string; role: RatingRow['role'] }[];
  /** All that the files hold, kept or not. */
  scenarios: string[];
  /** The verdict's rule and the plan, where the files are those of one saved study. */
  options?: Partial<AgreementOptions>;
  /** How the files were understood. */
  notes: string[];
  /** Every sheet has the plain layout, which leaves nothing to interpret. */
  isPlain: boolean;
}

export function readSheets(
  { sheets, saved }: Opened,
  choices: Choices = {},
  layouts: Layout[] = layOut(sheets, choices),
): Reading {
  const headings = layouts.flatMap(({ columns }) => columns.map(({ heading }) => heading));
  checkNames(
    'column',
    choices.columns?.map(([heading]) => heading),
    headings,
  );
  checkNames(
    'sheet',
    choices.skippedSheets,
    layouts.flatMap(({ tab, source }) => [tab ?? source, source]),
  );
  const ofKind = (kind: Layout['kind']): Layout[] => layouts.filter((layout) => layout.kind === kind);
  for (const layout of layouts) if (layout.kind !== 'skipped') checkLayout(layout);

  const rated = ofKind('ratings');
  const isAlone = unique(rated.map(({ source }) => source)).length === 1;
  const tables = new Map(rated.map((layout) => [layout, ratingsIn(layout, isAlone)]));
  checkCopies(tables);
  const studies = savedStudies(saved);
  const written = [...tables.values()].flatMap(({ ratings }) => ratings);
  const scores = written.concat(studies.flatMap(({ ratings }) => ratings));
  const preferred = ofKind('preferences').flatMap(preferencesIn);
  const rows = [...scores, ...preferred].map(({ row }) => row);
  if (rows.length === 0)
    throw badInput(
      `There are no scores in ${unique([...sheets, ...saved].map(({ fileName }) => fileName)).join(' or ')}.`,
      'Add a row for each rating.',
    );

  const raters = settleRoles(rows, choices.roles);
  const scenarios = unique(rows.flatMap(({ scenario }) => scenario ?? [])).sort();
  checkNames(
    'rater',
    choices.roles?.map(([name]) => name),
    raters.map(({ name }) => name),
  );
  checkNames('scenario', choices.only, scenarios);
  const only = choices.only && new Set(choices.only.map(sameName));
  const isKept = ({ scenario }: { scenario?: string }): boolean =>
    only?.has(sameName(scenario ?? '')) ?? true;

  const scale = choices.scale ?? studies.find((study) => study.scale)?.scale;
  const [writtenScores, allScores] = [onScale(written), onScale(scores)];
  const scaleNote = writtenScores.length > 0 && checkScale(writtenScores, allScores, scale);
  const merged = mergeRatings(scores as SourcedRow[]);
  const [levels, numbers] = partition(merged, isHarmRow);
  const ratings = numbers.filter(isKept);
  const harms = levels.filter((row) => row.role === 'clinician' && isKept(row));
  const keptCases = new Set(ratings.map((row) => row.case));
  const byClinicians = preferred.filter(({ row }) => row.role === 'clinician');
  const preferences = mergePreferences(byClinicians.filter(({ row }) => isKept(row))).concat(
    studies.flatMap((study) => study.preferences.filter((choice) => !only || keptCases.has(choice.case))),
  );

  const named = (role: RatingRow['role']): string =>
    listed(raters.flatMap((rater) => (rater.role === role ? rater.name : [])).sort(), 20) || 'none';
  const notes = [
    ...layouts.map((layout) => [describeLayout(layout), ...(tables.get(layout)?.notes ?? [])].join(' ')),
    ...studies.map(({ source }) => `${source}: the scores of a Chartjury study.`),
    `Clinicians: ${named('clinician')}. Jury: ${named('jury')}.` +
      (raters.some(({ isGuessed }) => isGuessed)
        ? ' Roles go by the names, and can be changed (--jury, --clinician).'
        : ''),
    scaleNote,
    numbers.length < allScores.length &&
      `${counted(allScores.length - numbers.length, 'repeated rating')} counted once.`,
    byClinicians.length < preferred.length &&
      `Left out: ${counted(preferred.length - byClinicians.length, 'preference')} of the jury’s.`,
    only && `Only these scenarios count: ${listed(choices.only!)}.`,
    ratings.length > 0 &&
      `${counted(ratings.length, 'score')} of ${counted(unique(ratings.map(({ item }) => item)).length, 'item')}, for ${listed(unique(ratings.map(({ criterion }) => criterion)))}.`,
    levels.length > 0 &&
      `${counted(harms.length, 'rating')} of harm by clinicians. Harm counts in the committee report, and in no agreement figure.`,
    preferences.length > 0 && `${counted(preferences.length, 'preference')} between two models.`,
  ];
  return {
    ratings,
    harms,
    preferences,
    raters,
    scenarios,
    options: studies.length === 1 && written.length === 0 ? studies[0]!.options : undefined,
    notes: notes.filter((note) => typeof note === 'string'),
    isPlain: layouts.every(({ header }) => PLAIN_COLUMNS.every((column) => header.includes(column))),
  };
}

/** Of rows whose roles are settled, those that are no level of harm. */
const onScale = (rows: Sourced<Unsettled<RatingRow>>[]) =>
  rows.filter(({ row }) => !isHarmRow(row)) as SourcedRow[];

/** A mistyped name would otherwise change nothing, in silence. */
function checkNames(what: string, given: string[] = [], known: string[]): void {
  const names = new Set(known.map(sameName));
  const unknown = given.find((name) => !names.has(sameName(name)));
  if (unknown !== undefined)
    throw badInput(
      `There is no ${what} called ${unknown}.`,
      known.length > 0 ? `Choose from ${listed(unique(known), 30)}.` : `The files have no ${what}s.`,
    );
}

/** "lee.csv" and "lee (1).csv" would be two raters who agree perfectly. */
function checkCopies(tables: Map<Layout, ReturnType<typeof ratingsIn>>): void {
  const seen = new Map<string, Layout>();
  for (const [layout, { ratings, sheetIsRater }] of tables) {
    // Two people may well see no harm in any answer.
    if (!sheetIsRater || onScale(ratings).length < COPY_FROM) continue;
    const content = JSON.stringify(ratings.map(({ row }) => [row.item, row.criterion, row.score]));
    const twin = seen.get(content);
    if (twin && twin.rater !== layout.rater)
      throw badInput(
        `${layout.source} and ${twin.source} hold the very same scores, and neither names its rater.`,
        'Leave out the copy, or give both a rater column.',
      );
    seen.set(content, layout);
  }
}
