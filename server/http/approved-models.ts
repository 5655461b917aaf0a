import { requireApproved } from '../models/approval.ts';
import { jurorFor } from '../scoring/jury.ts';
import type { Session } from '../smart/sign-in.ts';
import type { Services } from './services.ts';

/** The only way from a browser's model ids to something that can send text. */
export function approvedModels(
  { catalog }: Services,
  session: Session,
  ids: { models: string[]; jurors: string[] },
) {
  const candidates = ids.models.map((id) => catalog.candidate(id));
  const jurors = ids.jurors.map((id) => jurorFor(id, catalog));
  requireApproved([...candidates, ...jurors], session.ehr.providers);
  return { candidates, jurors };
}
