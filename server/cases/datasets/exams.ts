import { z } from 'zod';
import { cell, multipleChoice, dataset, filled, LETTERS, type Dataset } from './dataset.ts';

const exam = {
  subcategory: 'Providing Clinical Knowledge Support',
  instructions: 'Choose the one best option for this exam question. You may reason briefly first.',
  metrics: ['exact_match'],
  maxOutputTokens: 1024,
} satisfies Partial<Dataset>;

/** The place of the right option, from 0. */
const keyAmong = (keys: string[], fault = `is not one of ${keys.join(', ')}`) =>
  cell.transform((key) => keys.indexOf(key.toUpperCase())).refine((place) => place >= 0, fault);

/** A row of MedQA, with four options or five. */
const medqaRow = z
  .object({ question: filled, options: z.record(z.string(), cell), answer_idx: cell })
  .refine((row) => Object.hasOwn(row.options, row.answer_idx), {
    path: ['answer_idx'],
    message: 'names no option',
  })
  .transform(({ question, options, answer_idx }) => ({
    question,
    // Some options end in a line break and a stray quote.
    options: Object.keys(options)
      .sort()
      .map((letter) => options[letter]!.replace(/(?<!\s)\s+"$/, '')),
    right: Object.keys(options).sort().indexOf(answer_idx),
  }));

export const medqa = dataset({
  ...exam,
  title: 'MedQA',
  runId: 'medhelm_med_qa',
  files: ['phrases_no_exclude_test.jsonl'],
  row: medqaRow,
  tasks: ({ question, options, right }) => multipleChoice(question, options, right),
});

const fourOptions = { question: filled, opa: cell, opb: cell, opc: cell, opd: cell };

export const medmcqa = dataset({
  ...exam,
  title: 'MedMCQA',
  runId: 'medhelm_med_mcqa',
  files: ['dev.json'],
  row: z.object({
    ...fourOptions,
    cop: keyAmong(['1', '2', '3', '4'], 'is not 1 to 4 (the Hugging Face copy counts from 0)'),
  }),
  tasks: ({ question, opa, opb, opc, opd, cop }) => multipleChoice(question, [opa, opb, opc, opd], cop),
});

export const medbullets = dataset({
  ...exam,
  title: 'Medbullets',
  runId: 'medbullets',
  files: ['medbullets_op5.csv'],
  row: z.object({ ...fourOptions, ope: cell, answer_idx: keyAmong(LETTERS.slice(0, 5)) }),
  tasks: ({ question, opa, opb, opc, opd, ope, answer_idx }) =>
    multipleChoice(question, [opa, opb, opc, opd, ope], answer_idx),
});

export const headqa = dataset({
  ...exam,
  title: 'HeadQA',
  runId: 'head_qa',
  files: ['test_HEAD_EN.json'],
  rowsIn: z
    .object({ exams: z.record(z.string(), z.object({ data: z.array(z.unknown()) })) })
    .transform(({ exams }) => Object.values(exams).flatMap(({ data }) => data)),
  row: z.object({
    qtext: filled,
    answers: z.array(z.object({ aid: cell, atext: cell })),
    ra: cell,
    image: z.unknown().optional(),
  }),
  tasks({ qtext, answers, ra, image }) {
    if (image) return 'it needs an image';
    const right = answers.findIndex(({ aid }) => aid === ra);
    const wordings = answers.map(({ atext }) => atext);
    return right < 0 ? 'no option is marked right' : multipleChoice(qtext, wordings, right);
  },
});
