import { defineBuilder } from '../references/builder.ts';
import { impression, impressionSchema } from './impression.ts';
import { keyFacts, keyFactsSchema, typesOf } from './key-facts.ts';
import { laterDocument, laterDocumentSchema } from './later-document.ts';
import { messageReply, messageReplySchema } from './message-reply.ts';
import { newResults, newResultsSchema } from './new-results.ts';
import { outdatedNote, outdatedNoteSchema } from './outdated-note.ts';
import { studyFit, studyFitSchema } from './study-fit.ts';
import { drawnTask, drawnTaskSchema } from './tasks.ts';

const subjectSlots = ['subject', 'shortName', 'began'];

/** References for open-ended writing. */
export const writingBuilders = [
  defineBuilder(keyFactsSchema, {
    about: 'The facts that a good answer holds, in groups, perhaps around one subject such as a procedure.',
    gives: ['text'],
    slots: subjectSlots,
    reads: typesOf,
    build: keyFacts,
  }),
  defineBuilder(newResultsSchema, {
    about: 'The results of the index day, each against its range and the one before.',
    gives: ['text'],
    slots: ['results'],
    build: newResults,
  }),
  defineBuilder(laterDocumentSchema, {
    about: 'The note, section or care plan that was written next, held out, and perhaps key facts.',
    gives: ['text'],
    slots: subjectSlots,
    reads: (options) => [options.document.type, ...typesOf(options)],
    build: laterDocument,
  }),
  defineBuilder(impressionSchema, {
    about: "A report's closing section, held out of its text, its conclusion and the rest of the chart.",
    gives: ['text'],
    slots: ['subject'],
    reads: ({ about }) => [about.from.type],
    build: impression,
  }),
  defineBuilder(outdatedNoteSchema, {
    about: 'An older note to bring up to date. What it names that has ended since must not be carried over.',
    gives: ['text'],
    slots: ['written'],
    reads: (options) => [
      'DocumentReference',
      ...options.ending.map(({ from }) => from.type),
      ...typesOf(options),
    ],
    build: outdatedNote,
  }),
  defineBuilder(drawnTaskSchema, {
    about: 'One instruction, drawn from those of a list that the chart can answer, with its key facts.',
    gives: ['text'],
    slots: ['task'],
    reads: ({ tasks }) => tasks.flatMap(typesOf),
    build: drawnTask,
  }),
  defineBuilder(messageReplySchema, {
    about: "A patient's message and the care team's later reply, or a made-up message where there is none.",
    gives: ['text'],
    reads: (options) => ['Communication', ...[options, ...options.otherwise].flatMap(typesOf)],
    build: messageReply,
  }),
  defineBuilder(studyFitSchema, {
    about: "A made-up abstract on one of the patient's problems, whose criteria they meet half the time.",
    gives: ['text'],
    reads: () => ['Condition'],
    build: studyFit,
  }),
];
