import { writeFileSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import { describe, expect, it } from 'vitest';
import { openOnDisk, readCustomBenchmark } from '../../../server/cases/benchmarks/custom.ts';
import { openAmong } from '../../../server/cases/benchmarks/open.ts';
import { sampleCases } from '../../../server/cases/benchmarks/sample.ts';
import { parseTemplate } from '../../../server/cases/benchmarks/template.ts';
import { promptText } from '../../../server/cases/case.ts';
import { ADVICE, uploadOf } from '../../support/benchmarks.ts';
import { tempFile } from '../../support/files.ts';

const yaml = (metrics = 'exact_match', more = 'prompt_file: p.txt\ndataset_file: d.csv') =>
  `name: Q\n${more}\nmetrics: [{ name: ${metrics} }]`;
const among = (texts) => readCustomBenchmark(Object.keys(texts)[0], openAmong(uploadOf(texts).files));
const read = (csv, prompt = '{id}|{note}', config = yaml()) =>
  among({ 'q.yaml': config, 'p.txt': prompt, 'd.csv': csv });
const CLEAN = 'id,note,correct_answer\n001," two\nlines, ""5"" ",None\n1.50,{id},true\n';

describe('a custom benchmark', () => {
  it('sends the filled prompt and one newline, with every cell as written', async () => {
    const { cases, info } = await read(CLEAN);
    expect(cases.map((each) => [each.id, promptText(each), each.reference.text])).toEqual([
      ['Q-id0', '001| two\nlines, "5" \n', 'None'],
      ['Q-id1', '1.50|{id}\n', 'true'],
    ]);
    expect(cases[0]).toMatchObject({
      patients: [],
      maxOutputTokens: 1024,
      referenceShown: false,
      metrics: ['exact_match', 'quasi_exact_match', 'prefix_exact_match', 'quasi_prefix_exact_match'],
    });
    expect(info).toMatchObject({ id: 'Q', category: null, source: 'benchmark' });
  });

  it.each(
    Object.entries({
      'Windows line ends and a byte-order mark': `\uFEFF${CLEAN.replaceAll('\n', '\r\n')}`,
      semicolons: 'sep=;\nid;note;correct_answer\n001;" two\nlines, ""5"" ";None\n1.50;{id};true',
      tabs: 'id\tnote\tcorrect_answer\n001\t" two\nlines, ""5"" "\tNone\n1.50\t{id}\ttrue',
      'a title and empty rows': `Questions,March,\n,,\n${CLEAN.replace('None\n', 'None\n,,\n\n')},,\n`,
      'headings in other letters': CLEAN.replace('id,note,correct_answer', 'ID,Note,Correct Answer'),
      'unused columns of one name': CLEAN.replace('answer', 'answer,comment,comment'),
      'an index and empty columns':
        ',id,note ,correct_answer,,\n0,001," two\nlines, ""5"" ",None,,\n1,1.50,{id},true,,',
    }),
  )('reads the same with %s', async (_, csv) => {
    expect(await read(csv)).toEqual(await read(CLEAN));
  });

  it.each([
    ['id,note,correct_answer\n1,a, b,c', /d\.csv, row 2, has more cells/],
    ['id,note,correct_answer\n1,a\nb,c', /row 2, has fewer cells/],
    ['id,note,correct_answer\n1,"a,c\n2,b,c', /row 2, has a quotation mark/],
    ['id,note,correct_answer\n1,"a,Yes\n2,"b",No', /row 2, has a quotation mark/],
    ['id,Note,NOTE,correct_answer\n1,a,b,c', /two columns named "note"/],
    ['id,note,note,correct_answer\n1,a,b,c', /two columns named "note"/],
    ['id,notes,correct_answer\n1,a,c', /p\.txt, line 1, has the placeholder \{note\}/],
    ['id,note,answer\n1,a,c', /correct_answer/],
    ['id,note,correct_answer\n', /has no rows/],
  ])('refuses %j', (csv, message) => expect(read(csv)).rejects.toThrow(message));

  it('keeps a quotation that opens a cell of several lines', async () => {
    const { cases } = await read('id,note,correct_answer\n1,"""Ouch""\nhe said",c', '{note}');
    expect(promptText(cases[0])).toBe('"Ouch"\nhe said\n');
  });

  it('draws the rows that NumPy does, though one is left out', async () => {
    const rows = Array.from({ length: 10 }, (_, id) => `${id},a,${id === 5 ? '' : 'Yes'}`);
    const benchmark = await read(['id,note,correct_answer', ...rows].join('\n'));
    expect(sampleCases(benchmark, 3).map(({ id }) => id)).toEqual(['Q-id2', 'Q-id8', 'Q-id4']);
  });

  it('counts a row without an answer, and keeps the numbers of the rest', async () => {
    const { cases, skipped } = await read('id,note,correct_answer\n1,a,\n2,b,c');
    expect([cases.map(({ id }) => id), skipped]).toEqual([['Q-id1'], { 'the row has no correct_answer': 1 }]);
  });

  it('names BERTScore and runs the rest, and refuses a metric that MedHELM lacks', async () => {
    const { cases, notices, judging } = await among(ADVICE);
    expect(cases[0]).toMatchObject({ metrics: ['jury_score', 'rouge_l'], referenceShown: true });
    expect(notices).toEqual([expect.stringContaining('BERTScore-F is not computed')]);
    expect(judging.judges).toEqual([{ deployment: 'north/juror-one', model: 'north/juror' }]);
    await expect(read(CLEAN, '{id}', yaml('BERTScore-P'))).rejects.toThrow(/BERTScore-P.*another metric/);
    await expect(read(CLEAN, '{id}', yaml('bleu'))).rejects.toThrow(/line 4.*"bleu" is not one of/);
  });

  it('finds the category of a subcategory', async () => {
    const { info } = await read(CLEAN, '{id}', `subcategory: Planning Treatments\n${yaml()}`);
    expect(info.category).toBe('Clinical Decision Support');
  });

  it('takes paths from the working directory or its own, and refuses to choose between them', async () => {
    const dataset = relative('.', tempFile('d.csv', CLEAN));
    const file = tempFile('q.yaml', yaml('rouge_1', `prompt_file: p.txt\ndataset_file: ${dataset}`));
    await expect(readCustomBenchmark(file, openOnDisk)).rejects.toThrow(/Cannot find p\.txt/);
    writeFileSync(join(dirname(file), 'p.txt'), '{id}');
    expect((await readCustomBenchmark(file, openOnDisk)).cases).toHaveLength(2);

    writeFileSync(join(dirname(file), 'package.json'), '{id}');
    await expect(openOnDisk('package.json', file)).rejects.toThrow(/could be .* which differ/);
  });
});

describe('a prompt template', () => {
  const fill = (template, x) => parseTemplate(template, 'p.txt').fillAround([], { x }, 'a row')[0];

  // Expected values are Python's.
  it.each([
    ['{{"a": {x}}}', '1', '{"a": 1}'],
    ['{x:.1f}', '2.25', '2.2'],
    ['{x:.2f}', '2.675', '2.67'],
    ['{x:.0f}', '3.5', '4'],
    ['{x:,.2f}', '-1234567.891', '-1,234,567.89'],
    ['{x:+05d}', '42', '+0042'],
    ['{x:_d}', '12345678901234567891', '12_345_678_901_234_567_891'],
    ['{x:.1%}', '0.256', '25.6%'],
    ['{x:.2e}', '12345', '1.23e+04'],
    ['{x:g}', '1200.50', '1200.5'],
    ['{x:*^7}', 'ab', '**ab***'],
    ['{x!s:.3}', 'abcdef', 'abc'],
  ])('fills %s with %s', (template, cell, filled) => expect(fill(template, cell)).toBe(filled));

  it.each([
    ['a\n{x} }', /line 2, has a lone "\}"/],
    ['{"answer": "yes"}', /\{"answer": "yes"\}.*write \{\{/],
    ['{constructor}', /\{constructor\}, and the dataset has no such column/],
    ['{x:.1f}', /as a number/],
  ])('refuses %j', (template, message) => expect(() => fill(template, 'text')).toThrow(message));
});
