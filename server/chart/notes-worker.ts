// A thread of its own, because a long note takes seconds to read and scrub. Started by notes-thread.ts.
import { parentPort } from 'node:worker_threads';
import { noteBody } from './notes/formats.ts';
import type { IdentifierKind } from './scrub/identifiers.ts';
import { namesIntroducedIn } from './scrub/patterns.ts';
import { datelines } from './scrub/placeholders.ts';
import { scrubber, type PatientContext } from './scrub/scrub.ts';
import type { Time } from './time.ts';

const jobs = {
  noteBody: (base64: string, contentType: string | undefined) =>
    noteBody(Buffer.from(base64, 'base64'), contentType),
  namesIntroducedIn,
  scrubNote(known: Map<string, IdentifierKind>, patient: PatientContext, note: string, written: Time) {
    const text = scrubber(known, patient)(note, written);
    return { text, dates: datelines(text) };
  },
};

export type Jobs = typeof jobs;

parentPort!.on('message', async ([job, args]: [keyof Jobs, unknown[]]) =>
  parentPort!.postMessage(await Reflect.apply(jobs[job], undefined, args)),
);
