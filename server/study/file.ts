import { omit } from 'es-toolkit';
import { z } from 'zod';
import { EXAM_ON_CHARTS } from '../cases/matching/ids.ts';
import { HOUR } from '../chart/time.ts';
import { withId } from '../collections.ts';
import { UserError } from '../errors.ts';
import { mergeAnswers, recordNotes, signedAnswers } from './answers.ts';
import { studySchema } from './file-schema.ts';
import { isCleared } from './image-approval.ts';
import { MOST_HOURS, newInvitation, requireIdle } from './lifetime.ts';
import { absorbProtocol } from './protocol.ts';
import { raterWithCode, studyIdFor } from './raters.ts';
import { furtherOutcomes } from './further.ts';
import { hasAnswer } from './records.ts';
import type { Study } from './study.ts';

const FORMAT = 'chartjury-study';
const VERSION = 1;

const envelopeSchema = z.object({ format: z.literal(FORMAT), version: z.int(), study: z.unknown() });

/** What the lead's browser encrypts. */
export const studyFileOf = (study: Study) => ({
  format: FORMAT,
  version: VERSION,
  study: omit(study, ['heldBack']),
});

function hangsTogether({
  id,
  secret,
  scenarios,
  benchmarks = [],
  patients,
  cases,
  pending,
  exam,
  rejectedCases = [],
  items,
  sheets,
  raters,
}: Study): boolean {
  const [codes, caseIds, itemIds] = [
    patients.map(({ code }) => code),
    cases.map((c) => c.id),
    items.map((i) => i.id),
  ].map((ids) => new Set(ids)) as [Set<string>, Set<string>, Set<string>];
  return (
    id === studyIdFor(secret) &&
    [...cases, ...pending, ...rejectedCases].every(
      (each) =>
        (scenarios.some((known) => known.id === each.scenario) ||
          (each.patients.length === 0 && benchmarks.some((known) => known.id === each.scenario))) &&
        each.patients.every((code) => codes.has(code)),
    ) &&
    (!exam || scenarios.some((known) => known.id === EXAM_ON_CHARTS)) &&
    (exam?.matches ?? []).every(({ item, patient }) => item in exam!.items && codes.has(patient)) &&
    items.every((item) => caseIds.has(item.case)) &&
    sheets.every((sheet) => caseIds.has(sheet.case) && sheet.items.every((item) => itemIds.has(item))) &&
    raters.every(({ screens }) => screens.every(({ sheet }) => sheet in sheets))
  );
}

/** The study as it carries on under whoever opened it, for as long again as it was first given. */
export function studyFromFile(content: unknown, lead: string, now: number): Study {
  const envelope = envelopeSchema.safeParse(content).data;
  if (!envelope)
    throw new UserError('bad-input', 'This is not a Chartjury study file.', 'Choose the .age file.');
  if (envelope.version > VERSION) {
    throw new UserError('bad-input', 'A newer Chartjury saved this study.', 'Ask your operator to upgrade.');
  }
  const study = studySchema.safeParse(envelope.study).data;
  if (!study || !hangsTogether(study) || !study.cases.every((each) => isCleared(study, each))) {
    throw new UserError('bad-input', 'This study file has been altered or damaged.', 'Open another copy.');
  }
  const endsAt = now + Math.min(study.endsAt - study.openedAt, MOST_HOURS * HOUR);
  // The link keeps working, so that a rater who joined after the file was saved can come back.
  const invitation = study.invitation && newInvitation(endsAt, now, study.invitation.secret);
  return { ...study, lead, openedAt: now, endsAt, invitation };
}

/** Adds to one copy of a study all that people did in another. Where both resolved an item, `into` stands. */
function absorb(into: Study, from: Study): void {
  for (const other of from.raters) {
    const rater = raterWithCode(into, other.code);
    rater.key ??= other.key;
    rater.unblindedAt ??= other.unblindedAt;
    rater.isRevoked ||= other.isRevoked;
    rater.hasPractised ||= other.hasPractised;
  }
  absorbProtocol(into, from.protocol);
  mergeAnswers(into, signedAnswers(from));
  for (const { code, screens } of from.raters) {
    for (const { notes } of screens) if (notes) recordNotes(raterWithCode(into, code), notes);
  }
  into.resolutions = { ...from.resolutions, ...into.resolutions };
  // Money that was spent stays spent, under the budget that it was spent under.
  if (from.spending && from.spending.counted > (into.spending?.counted ?? 0))
    into.spending = Object.assign(into.spending ?? {}, from.spending);
  into.saves += 1;
}

/** One study from a file and the copy that the server already holds, with nothing lost of either. */
export function combined(live: Study, opened: Study): Study {
  // A retry replaces items that have no answer, and adds verdicts.
  const verdicts = ({ items, juryRatings }: Study): number =>
    [...juryRatings, ...furtherOutcomes(items)].filter(({ failure }) => !failure).length;
  const holdsAll = (one: Study, other: Study): boolean =>
    other.items.filter(hasAnswer).every(({ id }) => withId(one.items, id)) &&
    verdicts(one) >= verdicts(other);
  if (live.phase !== 'expired' && holdsAll(live, opened)) {
    absorb(live, opened);
    return live;
  }
  if (!holdsAll(opened, live)) {
    throw new UserError(
      'conflict',
      'The server holds outputs of this study that the file lacks.',
      'Open a later file, or download the scores and end the study first.',
    );
  }
  if (live.phase !== 'expired') {
    requireIdle(live);
    opened.invitation = live.invitation;
  }
  absorb(opened, live);
  for (const [item, { note, ...decided }] of Object.entries(live.resolutions)) {
    opened.resolutions[item] = { ...decided, note: note || opened.resolutions[item]!.note };
  }
  return opened;
}
