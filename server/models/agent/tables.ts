import type { Cell } from '../../cases/cohort/references.ts';
import type { Table } from '../../cases/cohort/tables.ts';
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
  day INTEGER, -- 0 is today and -42 is 42 days ago; NULL where no day is known
  position INTEGER -- 1 is the latest of its name, 2 the one before
);`,
};

const RESULT_SECTIONS = new Set(['Results', 'Lab results', 'Vital signs', 'Social history']);
const NUMBER = String.raw`-?\d+(?:\.\d+)?(?:e[-+]?\d+)?`;
const AMOUNT = new RegExp(String.raw`^(${NUMBER})(?:/(${NUMBER}))?(?: \[.*\])?$`, 's');
/** A value and the time after it, in each form that `dayLabel` has. */
const POINT =
  /(.+?) \((?:(?:about )?day ([-+]?\d+)|decades ago|(?:this|last|next) year|about \d+ years (?:ago|from now))\)(?:, |(?=; |$))/gsy;

/** A name can hold a colon, so the one before a number is preferred. */
function split(line: string): [label: string, rest: string] {
  const head = line.split(/ \((?:about )?day /, 1)[0]!.split(/ \[|; /, 1)[0]!;
  const beforeNumber = head.search(/: [<>=-]*\d[\d./e+-]*$/);
  const at = beforeNumber === -1 ? line.indexOf(': ') : beforeNumber;
  return at === -1 ? [line, ''] : [line.slice(0, at), line.slice(at + 2)];
}

function resultRows({ id, stage, title }: Entry): Cell[][] {
  const [label, rest] = split(title);
  const points = [...rest.matchAll(POINT)];
  // Words have no unit, so a bracket after their name is part of it.
  const isMeasured = /^[<>=-]*\d/.test(points.at(-1)?.[1] ?? '');
  const [, name = label, unit = null] =
    (isMeasured && /^(.+) \(((?:[^()]|\([^()]*\))+)\)$/.exec(label)) || [];
  return points.map(([, shown, day], place) => {
    const [, first, second] = AMOUNT.exec(shown!) ?? [];
    // A titre or a visual acuity is no blood pressure.
    const isPlain = second === undefined || /^mm\W*Hg/i.test(unit ?? '');
    const numbers = [isPlain ? first : undefined, isPlain ? second : undefined, day];
    const cells = numbers.map((text) => (text === undefined ? null : Number(text)));
    return [id, stage, name, unit, shown!, ...cells, points.length - place];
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
    rows: entries.filter(({ section }) => RESULT_SECTIONS.has(section)).flatMap(resultRows),
  },
];
