import { requireApproved } from '../models/approval.ts';
import type { Meter } from '../models/chat.ts';
import { jurorFor } from '../scoring/jury.ts';
import type { Rubric } from '../scoring/rubric.ts';
import type { Session } from '../smart/sign-in.ts';
import type { Services } from './services.ts';

/** The only way from a browser's model ids to something that can send text. */
export function approvedModels(
  { catalog }: Services,
  session: Session,
  ids: { models: string[]; jurors: string[]; rubric: Rubric },
  meter?: Meter,
) {
  const candidates = ids.models.map((id) => catalog.candidate(id, meter));
  const jurors = ids.jurors.map((id) => jurorFor(id, catalog, ids.rubric, meter));
  requireApproved([...candidates, ...jurors], session.ehr.providers);
  return { candidates, jurors };
}
