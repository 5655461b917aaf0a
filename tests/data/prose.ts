import { readdirSync, readFileSync } from 'node:fs';
import { parse } from 'csv-parse/sync';
import { dataPath } from '../support/files.ts';

const read = (...path) => readFileSync(dataPath('medhelm', ...path), 'utf8');
const column = (name, ...path) => parse(read(...path), { columns: true, bom: true }).map((row) => row[name]);

export const aciVisits = () =>
  readdirSync(dataPath('medhelm', 'aci_bench'))
    .sort()
    .flatMap((file) => JSON.parse(read('aci_bench', file)).data);

/** Every other text. The rules were written against the `tuning` half only. */
export const halfOf = (texts, half) => texts.filter((_, index) => index % 2 === Number(half === 'held out'));

/** Public clinical prose, by source. */
export const prose = (half) =>
  Object.entries({
    'ACI-Bench': aciVisits().map(({ tgt }) => tgt),
    MedCalc: column('Patient Note', 'medcalc', 'test_data.csv'),
    MEDEC: column('Text', 'medec', 'MEDEC-MS-TestSet-with-GroundTruth-and-ErrorType.csv'),
    MedQA: read('medqa', 'phrases_no_exclude_test.first300.jsonl')
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line).question),
  }).map(([source, texts]) => ({ source, texts: halfOf([...new Set(texts.filter(Boolean))], half) }));
