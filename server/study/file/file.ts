import { omit } from 'es-toolkit';
import { z } from 'zod';
import { EXAM_ON_CHARTS } from '../../cases/matching/ids.ts';
import { HOUR } from '../../chart/time.ts';
import { withId } from '../../collections.ts';
import { badInput, UserError } from '../../errors.ts';
import { pacer } from '../../pacer.ts';
import { studySchema } from './schema.ts';
import { isCleared } from '../image-approval.ts';
import { MOST_HOURS, newInvitation, requireIdle } from '../lifetime.ts';
import { studyIdFor } from '../rating/raters.ts';
import type { Study } from '../study.ts';

const FORMAT = 'chartjury-study';
const VERSION = 1;
/** A larger one could not be opened again. */
const MOST_BYTES = 200e6;
const CHUNK_LENGTH = 2 ** 18;

/** Nearly all of a large study. They are written and checked a record at a time, so that other users do not wait. */
const LONG_LISTS = ['patients', 'pending', 'cases', 'items', 'juryRatings', 'sheets', 'raters'] as const;

const envelopeSchema = z.object({ format: z.literal(FORMAT), version: z.int(), study: z.unknown() });

/** What is added to the study after the first piece is left out, so that the file agrees with itself. */
function* jsonPieces(study: Study): Generator<string> {
  const lists = LONG_LISTS.map((name) => [name, [...study[name]]] as const);
  const rest = omit(study, ['heldBack', ...LONG_LISTS]);
  yield JSON.stringify({ format: FORMAT, version: VERSION, study: rest }).slice(0, -'}}'.length);
  for (const [name, records] of lists) {
    yield `,"${name}":[`;
    for (const [place, record] of records.entries()) yield (place > 0 ? ',' : '') + JSON.stringify(record);
    yield ']';
  }
  yield '}}';
}

/** The JSON that the lead's browser encrypts. It is held outside the heap, which may be nearly full. */
export async function studyFileOf(study: Study): Promise<Buffer[]> {
  requireIdle(study);
  const { runs } = study;
  const pause = pacer();
  const chunks: Buffer[] = [];
  let [text, bytes] = ['', 0];
  for (const piece of jsonPieces(study)) {
    if ((bytes += Buffer.byteLength(piece)) > MOST_BYTES)
      throw new UserError(
        'too-large',
        'This study is over 200 MB, so its file could not be opened again.',
        'Download its scores and its report before it ends.',
      );
    if ((text += piece).length < CHUNK_LENGTH) continue;
    chunks.push(Buffer.from(text));
    text = '';
    await pause();
  }
  // A run changes records in place, and so does expiry.
  requireIdle(study);
  return study.runs === runs ? [...chunks, Buffer.from(text)] : studyFileOf(study);
}

const areDistinct = (list: { id: string }[]): boolean =>
  new Set(list.map(({ id }) => id)).size === list.length;

function hangsTogether(study: Study): boolean {
  const { scenarios, benchmarks = [], cases, pending, rejectedCases = [], exam, items, sheets } = study;
  const codes = new Set(study.patients.map(({ code }) => code));
  return (
    study.id === studyIdFor(study.secret) &&
    // An item that is there twice would count twice. `withId` would also index its list anew on every look-up.
    [scenarios, benchmarks, study.patients, cases, items].every(areDistinct) &&
    [...cases, ...pending, ...rejectedCases].every(
      ({ scenario, patients }) =>
        (withId(scenarios, scenario) || (patients.length === 0 && withId(benchmarks, scenario))) &&
        patients.every((code) => codes.has(code)),
    ) &&
    (!exam ||
      (scenarios.some(({ id }) => id === EXAM_ON_CHARTS) &&
        exam.matches.every(({ item, patient }) => item in exam.items && codes.has(patient)))) &&
    items.every((item) => withId(cases, item.case)) &&
    sheets.every((sheet) => withId(cases, sheet.case) && sheet.items.every((item) => withId(items, item))) &&
    study.raters.every(({ screens }) => screens.every(({ sheet }) => sheet in sheets))
  );
}

const damaged = (): UserError =>
  badInput('This study file has been altered or damaged.', 'Open another copy.');

function checked<T>(schema: z.ZodType<T>, value: unknown): T {
  const { success, data } = schema.safeParse(value);
  if (success) return data;
  throw damaged();
}

async function checkedStudy(content: unknown): Promise<Study> {
  const pause = pacer();
  const fields = checked(z.looseObject({}), content);
  const emptied = Object.fromEntries(LONG_LISTS.map((name) => [name, []]));
  const study: Study = checked(studySchema, { ...fields, ...emptied });
  for (const name of LONG_LISTS) {
    const records: unknown[] = study[name];
    for (const record of checked(z.array(z.unknown()), fields[name])) {
      records.push(checked<unknown>(studySchema.shape[name].element, record));
      await pause();
    }
  }
  for (const each of study.cases) {
    if (!isCleared(study, each)) throw damaged();
    await pause();
  }
  if (!hangsTogether(study)) throw damaged();
  return study;
}

/** The study as it carries on under whoever opened it, for as long again as it was first given. */
export async function studyFromFile(content: unknown, lead: string, now: number): Promise<Study> {
  const envelope = envelopeSchema.safeParse(content).data;
  if (!envelope) throw badInput('This is not a Chartjury study file.', 'Choose the .age file.');
  if (envelope.version > VERSION)
    throw badInput('A newer Chartjury saved this study.', 'Ask your operator to upgrade.');
  const study = await checkedStudy(envelope.study);
  const endsAt = now + Math.min(study.endsAt - study.openedAt, MOST_HOURS * HOUR);
  // The link keeps working, so that a rater who joined after the file was saved can come back.
  const invitation = study.invitation && newInvitation(endsAt, now, study.invitation.secret);
  return { ...study, lead, openedAt: now, endsAt, invitation };
}
