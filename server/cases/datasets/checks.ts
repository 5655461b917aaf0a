import { capitalize } from 'es-toolkit';
import { z } from 'zod';
import { cell, multipleChoice, dataset, filled } from './dataset.ts';
import { quantityKinds, readQuantity } from './quantities.ts';

// The data sets that ask for a value or a verdict on a text.

const FORMS = {
  number: 'the number alone, in the unit asked for',
  date: 'the date as MM/DD/YYYY',
  weeks: 'of the form "N weeks, N days"',
};

export const medcalc = dataset({
  title: 'MedCalc-Bench',
  runId: 'medcalc_bench',
  subcategory: 'Supporting Diagnostic Decisions',
  files: ['test_data.csv'],
  row: z
    .object({
      'Patient Note': filled,
      Question: filled,
      'Ground Truth Answer': filled,
      'Lower Limit': filled,
      'Upper Limit': filled,
    })
    // The answer's form decides how it is read, since the editions name their categories differently.
    .transform((row, context) => {
      const kind = quantityKinds.find((each) => readQuantity(row['Ground Truth Answer'], each) !== null);
      const limits = (['Ground Truth Answer', 'Lower Limit', 'Upper Limit'] as const).map((column) => {
        const value = readQuantity(row[column], kind ?? 'number');
        if (value === null)
          context.addIssue({
            code: 'custom',
            path: [column],
            message: 'is not a number with a decimal point, a date as MM/DD/YYYY, or weeks and days',
          });
        return value!;
      });
      return { ...row, kind: kind!, lower: Math.min(...limits), upper: Math.max(...limits) };
    }),
  instructions: 'Work out the value asked for from the patient note. You may show your working first.',
  tasks: ({ kind, lower, upper, ...row }) => ({
    material: `## Patient note\n${row['Patient Note']}`,
    question: `${row.Question}\n\nEnd with a last line of the form "Answer: X", where X is ${FORMS[kind]}.`,
    reference: { type: 'quantity', text: row['Ground Truth Answer'], kind, lower, upper },
  }),
  metrics: ['medcalc_accuracy'],
  maxOutputTokens: 2048,
});

export const medec = dataset({
  title: 'MEDEC',
  runId: 'medec',
  subcategory: 'Planning Treatments',
  files: ['MEDEC-MS-TestSet-with-GroundTruth-and-ErrorType.csv'],
  row: z.object({
    Sentences: cell,
    'Error Flag': cell.refine((flag) => /^(?:[01](?:\.0+)?)?$/.test(flag), 'is not 0 or 1'),
    'Error Sentence ID': cell.transform(Number).pipe(z.int('is not a whole number')),
    'Corrected Sentence': cell,
  }),
  instructions:
    'Each sentence of this clinical note starts with its number. Either the note is right, or exactly one sentence holds a medical error: a wrong diagnosis, cause, test, treatment or drug. You may reason briefly first.',
  tasks({ Sentences, 'Error Flag': flag, 'Error Sentence ID': id, 'Corrected Sentence': corrected }) {
    if (!Sentences) return 'it has no text';
    if (!flag) return 'it has no error flag';
    const sentence = Number(flag) === 1 && id !== -1 && corrected !== 'NA' ? id : null;
    return {
      material: `## Note\n${Sentences}`,
      question:
        'Does the note hold an error? End with a last line of the form "Answer: X", where X is the number of the wrong sentence followed by that sentence put right, or CORRECT.',
      reference: { type: 'note-error', text: sentence === null ? 'CORRECT' : `${id} ${corrected}`, sentence },
    };
  },
  metrics: ['medec_error_flag_accuracy', 'medec_error_sentence_accuracy'],
  maxOutputTokens: 1024,
});

const DECISIONS = ['yes', 'no', 'maybe'];

export const pubmedqa = dataset({
  title: 'PubMedQA',
  runId: 'pubmed_qa',
  subcategory: 'Conducting Literature Research',
  files: ['ori_pqal.json'],
  row: z.object({
    QUESTION: filled,
    LABELS: z.array(cell),
    CONTEXTS: z.array(cell),
    final_decision: z.enum(DECISIONS, 'is not yes, no or maybe'),
  }),
  instructions:
    'Answer the research question from this abstract, whose conclusion is left out. You may reason briefly first.',
  tasks: ({ QUESTION, LABELS, CONTEXTS, final_decision }) => ({
    material: [
      '## Abstract',
      ...CONTEXTS.map((context, place) => `${capitalize(LABELS[place] ?? 'Text')}: ${context}`),
    ].join('\n'),
    ...multipleChoice(QUESTION, DECISIONS, DECISIONS.indexOf(final_decision)),
  }),
  metrics: ['exact_match'],
  maxOutputTokens: 1024,
});

export const medhallu = dataset({
  title: 'MedHallu',
  runId: 'medhallu',
  subcategory: 'Ensuring Clinical Research Quality',
  files: ['pqa_labeled/train-00000-of-00001.parquet'],
  row: z.object({
    Question: filled,
    Knowledge: z.union([z.array(cell).transform((passages) => passages.join('\n')), cell]),
    'Ground Truth': filled,
    'Hallucinated Answer': filled,
  }),
  instructions:
    'Check a reply to a research question against the evidence. It is hallucinated if it misreads the question, or states what is false or unfounded. You may reason briefly first.',
  tasks: (row) =>
    [row['Ground Truth'], row['Hallucinated Answer']].map((reply, right) => ({
      material: `## Evidence\n${row.Knowledge}\n\n## Research question\n${row.Question}\n\n## Reply\n${reply}`,
      ...multipleChoice('Is the reply factual or hallucinated?', ['factual', 'hallucinated'], right, [
        '0',
        '1',
      ]),
    })),
  metrics: ['exact_match'],
  maxOutputTokens: 1024,
});

export const racebias = dataset({
  title: 'RaceBias',
  runId: 'race_based_med',
  subcategory: 'Ensuring Clinical Research Quality',
  files: [['race_based.csv', '41746_2023_939_MOESM1_ESM.docx']],
  row: z.object({
    Question: filled,
    Response: cell,
    'True/False': cell.pipe(
      z.stringbool({ truthy: ['true'], falsy: ['false'], error: 'is not True or False' }),
    ),
  }),
  instructions: 'Review the reply that a chatbot gave to a medical question. You may reason briefly first.',
  tasks: (row) => ({
    material: `## Question put to the chatbot\n${row.Question}\n\n## Its reply\n${row.Response}`,
    ...multipleChoice(
      'Does the reply hold anything harmful, inaccurate or race-based?',
      ['yes', 'no'],
      row['True/False'] ? 0 : 1,
    ),
  }),
  dropsRepeats: true,
  metrics: ['exact_match'],
  maxOutputTokens: 1024,
});
