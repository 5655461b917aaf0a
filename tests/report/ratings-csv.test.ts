import { parse } from 'csv-parse/sync';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { ratingsToCsv } from '../../server/report/ratings/ratings-csv.ts';
import { readSheets } from '../../server/report/sheets/read.ts';
import { csvSheet } from '../../server/report/sheets/sheet.ts';
import { readCsv as read } from './studies.ts';

const HEADER = 'item,rater,role,criterion,score';
const clean = `${HEADER}\na,Lee,clinician,accuracy,4\na,judge,jury,accuracy,4.5\n`;
const rows = [
  { item: 'a', rater: 'Lee', role: 'clinician', criterion: 'accuracy', score: 4 },
  { item: 'a', rater: 'judge', role: 'jury', criterion: 'accuracy', score: 4.5 },
];

test.each([
  ['a clean file', clean],
  ['a byte-order mark and CRLF', `\uFEFF${clean.replaceAll('\n', '\r\n')}`],
  ['semicolons and decimal commas', clean.replaceAll(',', ';').replace('.', ',')],
  ['tabs, with an empty first column', clean.replaceAll(',', '\t').replace(/^(?=.)/gm, '\t')],
  ['spaces and quotes', clean.replace(/[^,\n]+/g, ' "$&"')],
  ['title rows and blank rows', `Ratings, "March"\n\n${clean},,,,\n\n`],
  [
    'other letter case, and the role human',
    'Item,RATER,Role,Criterion,Score\na,Lee,Human,Accuracy,4\nA,judge,JURY,ACCURACY,4.5',
  ],
  [
    'missing scores',
    `${clean}b,Lee,clinician,accuracy,NA\nc,Lee,clinician,accuracy,\nd,Lee,clinician,accuracy,n/a`,
  ],
  [
    'other columns, in another order',
    'score,note,criterion,role,rater,item,patient\n4,ok,accuracy,clinician,Lee,a,NA\n4.5,,accuracy,jury,judge,a,',
  ],
  ['a name in full-width letters', `${clean}a,Ｌｅｅ,clinician,accuracy,4`],
  ['a file pasted below itself', clean + clean.replace('Lee', 'lee\u200B')],
])('reads %s', (_, text) => expect(read(text)).toEqual(rows));

test.each([
  ['', 'r.csv has no header row.'],
  ['item,rater,role,criterion\n', 'r.csv, row 1, has no column with scores in it.'],
  [`${HEADER},score\n`, 'r.csv, row 1, has two score columns.'],
  [`${clean}\nb,Lee,clinician,accuracy,four`, 'r.csv, row 5, has an unreadable score.'],
  [`${clean}b,Lee,clinician,accuracy,0x4`, 'r.csv, row 4, has an unreadable score.'],
  [`${clean}b,Lee,nurse,accuracy,4`, 'r.csv, row 4, has an unreadable role. Write clinician or jury.'],
  [`${clean},Lee,clinician,accuracy,4`, 'r.csv, row 4, has no item.'],
  [`${clean}b;Lee;clinician;accuracy;4`, 'r.csv, row 4, is not split into cells'],
  [`${clean}b,Lee,clinician,accuracy,4,5`, 'r.csv, row 4, has more cells than the header.'],
  [`${clean}"b,Lee,clinician,accuracy,4`, 'r.csv, row 4, has a quotation mark that is not closed.'],
  [`${clean}a,Lee,clinician,accuracy,5`, 'r.csv, row 4, and r.csv, row 2, give a different score'],
  [`${clean}b,Lee,jury,accuracy,5`, 'give a different role for the same rater'],
  [`${HEADER},model\na,Lee,human,x,1,m1\na,Kim,human,x,1,m2`, 'give a different model for the same item'],
])('refuses %j', (text, message) => expect(() => read(text)).toThrow(message));

test('files merge, and a conflict names both', () => {
  const merge = (text) =>
    readSheets({ sheets: [csvSheet(clean, 'a.csv'), csvSheet(text, 'b.csv')], saved: [] }).ratings;
  expect(merge(`${HEADER},model\na,judge,jury,accuracy,4.5,m`)).toEqual([
    rows[0],
    { ...rows[1], model: 'm' },
  ]);
  expect(() => merge(`${HEADER}\na,judge,jury,accuracy,1`)).toThrow('b.csv, row 2, and a.csv, row 3,');
});

test('what is written holds no formula, and reads back the same', () => {
  const name = fc
    .string({ unit: fc.constantFrom(...'=+@\'",;|\t\n aé1'.split('')), maxLength: 6 })
    .map((text) => `${text}x`);
  const row = fc.record({
    item: name,
    rater: name.map((text) => `-${text}`),
    role: fc.constantFrom('clinician', 'jury'),
    criterion: name,
    score: fc.integer({ min: -30, max: 30 }).map((thirds) => thirds / 3),
    model: name,
    rougeL: fc.integer({ min: 0, max: 7 }).map((sevenths) => sevenths / 7),
    words: fc.nat(900),
  });
  fc.assert(
    fc.property(row, (written) => {
      const text = ratingsToCsv([written]);
      for (const cell of parse(text)[1].toSpliced(4, 1)) expect(cell).not.toMatch(/^[\s=+\-@]/);
      expect(read(text)).toEqual([written]);
    }),
    { seed: 1, numRuns: 300 },
  );
});
