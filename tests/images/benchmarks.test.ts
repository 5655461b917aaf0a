import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { expect, it } from 'vitest';
import { openOnDisk, readCustomBenchmark } from '../../server/cases/benchmarks/custom.ts';
import { readUpload } from '../../server/study/set-up/uploads.ts';
import { greyPng } from './samples.ts';

const url = (grey) => `data:image/png;base64,${greyPng(grey)}`;
const upload = (rows, images = {}) =>
  readUpload(
    'b.yaml',
    Object.entries({
      'b.yaml':
        '{ name: B, prompt_file: p.txt, dataset_file: r.csv, image_columns: scan, metrics: [{ name: exact_match }] }',
      'p.txt': 'Look: {scan} What is it?',
      'r.csv': `scan,correct_answer\n${rows.map((cell) => `"${cell}",x\n`).join('')}`,
      ...images,
    }).map(([name, text]) => ({ name, text })),
  );

it('reads the phantoms with their fields, and no file name', async () => {
  const { cases } = await readCustomBenchmark('examples/phantoms/phantoms-rated.yaml', openOnDisk);
  expect(cases).toHaveLength(12);
  expect(cases[9].turns[0].parts[1].base64).toBe(
    readFileSync('examples/phantoms/images/phantom-10.png', 'base64'),
  );
  expect(cases[9].reference.fields).toEqual({ diagnosis: ['normal'], modality: ['CT'], plane: ['axial'] });
  expect(cases[9].metrics).toEqual(expect.arrayContaining(['field_match', 'plane_accuracy', 'jury_score']));
  expect(JSON.stringify(cases)).not.toContain('.png');
});

it('puts an image where its placeholder stands, and counts those that it refuses', async () => {
  const { cases, skipped } = await upload([url(1), 'a\\2.png', 'data:image/png;base64,AAAA'], {
    'a/2.png': url(2),
  });
  expect(cases.map(({ turns }) => turns[0].parts.map(({ text, base64 }) => text ?? base64))).toEqual(
    [1, 2].map((grey) => ['Look: ', greyPng(grey), ' What is it?\n']),
  );
  expect(skipped).toEqual({ "the row's image is not a PNG or JPEG": 1 });
});

it('takes neither a file on disk nor a namesake for an uploaded image', async () => {
  await expect(upload([resolve('examples/phantoms/images/phantom-01.png')])).rejects.toThrow('Cannot find');
  await expect(upload(['tumour/1.png'], { 'normal/1.png': url(1) })).rejects.toThrow('Cannot find');
  await expect(upload(['tumour/1.png', 'normal/1.png'], { '1.png': url(1) })).rejects.toThrow('could be');
});
