import type { Cell } from '../../cases/cohort/references.ts';
import type { Table } from '../../cases/cohort/tables.ts';
import { groupBy } from '../../collections.ts';
import { textOf, type Entry } from './entries.ts';

export const SCHEMAS = {
  entries: `CREATE TABLE entries ( -- the whole chart: a row for each line, note or report
  id TEXT, stage INTEGER, -- the message that gave it, from 1
  section TEXT, name TEXT, text TEXT
);`,
  results: `CREATE TABLE results ( -- a row for each value of a lab result, vital sign or other observation
  id TEXT, stage INTEGER, name TEXT, unit TEXT,
  shown TEXT, -- as the chart has it, such as '1.4', '<0.01', '130/78' or 'negative'
  value REAL, -- NULL unless it is a plain number; of a blood pressure, the systolic
  diastolic REAL,
  day INTEGER, -- as in the chart: -42 is 42 days before day 0; NULL where no day is known
  position INTEGER -- 1 is the latest of its name, 2 the one before
);`,
};

const RESULT_SECTIONS = new Set(['Results', 'Lab results', 'Vital signs', 'Social history']);
const NUMBER = String.raw`-?\d+(?:\.\d+)?(?:e[-+]?\d+)?`;
const AMOUNT = new RegExp(String.raw`^(${NUMBER})(?:/(${NUMBER}))?(?: \[.*\])?$`, 's');
/** A value and the time after it, in each form that `dayLabel` has. */
const POINT =
  /(.+?) \((?:(?:about )?day ([-+]?\d+)|decades ago|(?:this|last|next) year|about \d+ years (?:ago|from now))\)(?:, |(?=; |$))/gsy;

const numberOf = (text: string | undefined): number | null => (text === undefined ? null : Number(text));

/** A name can hold a colon, so the one before a number is preferred. */
function split(line: string): [label: string, rest: string] {
  const head = line.split(/ \((?:about )?day /, 1)[0]!;
  const beforeNumber = head.search(
    head.endsWith(']') ? /: [<>=-]*\d[\d./e+-]* \[/ : /: [<>=-]*\d[\d./e+-]*$/,
  );
  const at = beforeNumber === -1 ? line.indexOf(': ') : beforeNumber;
  return at === -1 ? [line, ''] : [line.slice(0, at), line.slice(at + 2)];
}

function resultsIn({ id, stage, title }: Entry) {
  const [label, rest] = split(title);
  const points = [...rest.matchAll(POINT)];
  // Words have no unit, so a bracket after their name is part of it.
  const isMeasured = /^[<>=-]*\d/.test(points.at(-1)?.[1] ?? '');
  const [, name = label, unit = null] =
    (isMeasured && /^(.+) \(((?:[^()]|\([^()]*\))+)\)$/.exec(label)) || [];
  return points.map(([, shown, day]) => {
    const [, first, second] = AMOUNT.exec(shown!) ?? [];
    // A titre or a visual acuity is no blood pressure.
    const isPlain = second === undefined || /^mm\W*Hg/i.test(unit ?? '');
    const numbers = isPlain ? [numberOf(first), numberOf(second)] : [null, null];
    const cells: Cell[] = [id, stage, name, unit, shown!, ...numbers];
    return { series: label, day: numberOf(day), cells };
  });
}

/** A series runs oldest first, and a later stage can add to it at either end. */
function resultRows(entries: Entry[]): Cell[][] {
  const results = entries.filter(({ section }) => RESULT_SECTIONS.has(section)).flatMap(resultsIn);
  return [...groupBy(results, ({ series }) => series).values()].flatMap((own) => {
    if (own.every(({ day }) => day !== null)) own.sort((a, b) => a.day! - b.day!);
    return own.map(({ cells, day }, place) => [...cells, day, own.length - place]);
  });
}

export const tablesOf = (entries: Entry[]): Table[] => [
  {
    name: 'entries',
    schema: SCHEMAS.entries,
    rows: entries.map((entry) => {
      const { id, stage, section, title, body } = entry;
      return [id, stage, section, body === undefined ? split(title)[0] : title, textOf(entry)];
    }),
  },
  {
    name: 'results',
    schema: SCHEMAS.results,
    rows: resultRows(entries),
  },
];
