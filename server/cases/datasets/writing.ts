import { z } from 'zod';
import { cell, dataset, filled, written, type Dataset, type Tasks } from './dataset.ts';

// The data sets that a jury scores, with the reference in view.

const judged = { metrics: ['jury_score', 'rouge_l'], maxOutputTokens: 2048 } satisfies Partial<Dataset>;

const sourceAndTarget = z.object({ src: filled, tgt: filled });

export const aciBench = dataset({
  ...judged,
  title: 'ACI-Bench',
  runId: 'aci_bench',
  subcategory: 'Documenting Patient Visits',
  files: [
    'clinicalnlp_taskB_test1_full.json',
    'clef_taskC_test3_full.json',
    'clinicalnlp_taskC_test2_full.json',
  ],
  row: sourceAndTarget,
  instructions: 'You write up visits for a clinician. State only what the conversation supports.',
  tasks: ({ src, tgt }) => ({
    material: `## Conversation\n${src}`,
    question:
      'Write the note of this visit under four headings: HISTORY OF PRESENT ILLNESS, PHYSICAL EXAM, RESULTS, and ASSESSMENT AND PLAN.',
    reference: written(tgt),
  }),
});

export const meddialog = dataset({
  ...judged,
  title: 'MedDialog',
  runId: 'med_dialog',
  subcategory: 'Patient-Provider Messaging',
  files: ['healthcaremagic/test.json', 'icliniq/test.json'],
  row: z.object({ src: cell, tgt: cell }),
  instructions: 'You summarise exchanges between a patient and a doctor.',
  tasks: ({ src, tgt }) =>
    src && tgt
      ? {
          material: `## Exchange\n${src}`,
          question: 'Sum up in one sentence what the patient wants to know.',
          reference: written(tgt),
        }
      : 'it has no exchange or no summary',
  maxOutputTokens: 512,
});

const consumerQuestion = {
  ...judged,
  row: z.object({ Question: cell, Answer: cell }),
  tasks: ({ Question, Answer }: { Question: string; Answer: string }): Tasks =>
    Question && Answer && Answer !== 'n/a'
      ? { question: Question, reference: written(Answer) }
      : 'it has no question or no answer',
};

export const medicationqa = dataset({
  ...consumerQuestion,
  title: 'MedicationQA',
  runId: 'medication_qa',
  subcategory: 'Providing Patient Education Resources',
  files: ['MedInfo2019-QA-Medications.xlsx'],
  instructions:
    'A member of the public asks about a medicine. Answer accurately, briefly and in plain words.',
});

export const mediqa = dataset({
  ...consumerQuestion,
  title: 'MEDIQA',
  runId: 'medi_qa',
  subcategory: 'Enhancing Patient Understanding and Accessibility in Health Communication',
  files: ['MEDIQA2019-Task3-QA-TestSet-wLabels.xml'],
  instructions: 'A member of the public asks a health question. Answer accurately and in plain words.',
});

/** The first of these that has text on its line is the reference. */
const HEADINGS = ['PLAN:', 'SUMMARY:', 'FINDINGS:'];
/** A shorter reference, such as "None.", may stand elsewhere in a note by chance. */
const SHORTEST_LEAK = 20;

/** What leads up to a heading on its line, as in "ASSESSMENT AND PLAN:". Bounded, or a note in capitals takes quadratic time. */
const LEAD = /(?<![A-Za-z])[A-Z][A-Z \u00a0/&-]{0,100}$/;

/** The note ends before the reference, and before any of `alsoCutAt`. */
function heldOutSection(note: string, alsoCutAt: string[]): Tasks {
  // HELM passes over these notes, and its sample depends on which are left.
  if (HEADINGS.some((each) => note.toUpperCase().includes(each) && !note.includes(each)))
    return 'a heading is not in capitals';
  const textAfter = (heading: string): string => note.split(heading)[1]?.split('\n')[0]!.trim() ?? '';
  const heading = HEADINGS.find(textAfter);
  if (!heading) return 'it has no plan, summary or findings';
  const reference = textAfter(heading);
  const before = (mark: string): string => note.split(mark)[0]!;
  const title = `${LEAD.exec(before(heading))?.[0] ?? ''}${heading.slice(0, -1)}`;
  const kept = [heading, ...alsoCutAt].map(before).reduce((a, b) => (b.length < a.length ? b : a));
  // The description at the head of a note often repeats a section.
  const lines = kept.replace(LEAD, '').split('\n');
  const shown = lines.filter((line) => reference.length < SHORTEST_LEAK || !line.includes(reference));
  return {
    material: `## Note so far\n${shown.join('\n').trim()}`,
    question: `Write the ${title} section of this note.`,
    reference: written(reference),
  };
}

const notes = { ...judged, files: 'notes', row: z.object({ note: cell }) } as const;

export const mtsamples = dataset({
  ...notes,
  title: 'MTSamples',
  runId: 'mtsamples_replicate',
  subcategory: 'Planning Treatments',
  instructions: 'You complete a clinical note that breaks off before one of its sections.',
  tasks: ({ note }) => heldOutSection(note, ['PLAN:']),
});

export const mtsamplesProcedures = dataset({
  ...notes,
  title: 'MTSamples Procedures',
  runId: 'mtsamples_procedures',
  subcategory: 'Recording Procedures',
  instructions: 'You complete the note of a procedure, which breaks off before one of its sections.',
  tasks: ({ note }) => heldOutSection(note, HEADINGS),
});
