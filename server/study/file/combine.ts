import { sum, withId } from '../../collections.ts';
import { UserError } from '../../errors.ts';
import { mergeAnswers, recordNotes, signedAnswers } from '../rating/answers.ts';
import { furtherOutcomes } from '../run/further.ts';
import { requireIdle } from '../lifetime.ts';
import { raterWithCode } from '../rating/raters.ts';
import { hasAnswer } from '../records.ts';
import { absorbProtocol } from '../study-protocol.ts';
import type { Study } from '../study.ts';
import { takeInPatients } from './take-in.ts';

const callsSent = ({ ledger }: Study): number => sum(Object.values(ledger.sent).map(({ calls }) => calls));

/** Adds to one copy of a study all that people did in another. Where both resolved an item, `into` stands. */
function absorb(into: Study, from: Study): void {
  for (const other of from.raters) {
    const rater = raterWithCode(into, other.code);
    rater.key ??= other.key;
    rater.unblindedAt ??= other.unblindedAt;
    rater.isRevoked ||= other.isRevoked;
    rater.hasPractised ||= other.hasPractised;
  }
  takeInPatients(into, from);
  absorbProtocol(into, from.protocol);
  mergeAnswers(into, signedAnswers(from));
  for (const { code, screens } of from.raters) {
    for (const { notes } of screens) if (notes) recordNotes(raterWithCode(into, code), notes);
  }
  into.resolutions = { ...from.resolutions, ...into.resolutions };
  // Money that was spent stays spent, under the budget that it was spent under.
  if (from.spending && from.spending.counted > (into.spending?.counted ?? 0))
    into.spending = Object.assign(into.spending ?? {}, from.spending);
  // What was sent stays on record too. The copy that has sent more has the later audit.
  const isLater = callsSent(from) > callsSent(into);
  if (isLater) into.ledger.sent = from.ledger.sent;
  if (from.audit && (!into.audit || (isLater && !into.audit.isRunning))) into.audit = from.audit;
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
