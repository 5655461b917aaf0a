import type { Case } from '../cases/case.ts';
import { canReadChart } from '../chart/access.ts';
import { UserError } from '../errors.ts';
import type { Session } from '../smart/sign-in.ts';
import type { Study } from '../study/study.ts';

/** How long the EHR's word on who may see a patient is taken to hold. */
const TRUSTED_FOR = 5 * 60_000;

const decisions = new WeakMap<Session, Map<string, { at: number; allowed: Promise<boolean> }>>();

function canSeePatient(session: Session, study: Study, code: string, scenario: string, now: number) {
  const known = decisions.get(session) ?? new Map<string, { at: number; allowed: Promise<boolean> }>();
  decisions.set(session, known);
  const key = `${study.id} ${code} ${scenario}`;
  const earlier = known.get(key);
  if (earlier && now - earlier.at < TRUSTED_FOR) return earlier.allowed;

  const patient = study.patients.find((each) => each.code === code)!;
  const { needs } = study.scenarios.find(({ id }) => id === scenario)!;
  const chart = { patient: `Patient/${patient.id}`, timeline: patient.timeline };
  const allowed = canReadChart(session.fhir, chart, needs, (type) => session.canRead(type));
  known.set(key, { at: now, allowed });
  allowed.catch(() => known.delete(key));
  return allowed;
}

/** Asks the EHR, with this person's own token. The lead is no exception. */
export async function canSeeCase(session: Session, study: Study, shown: Case, now: number): Promise<boolean> {
  if (session.ehr.iss !== study.iss) return false;
  const answers = shown.patients.map((code) => canSeePatient(session, study, code, shown.scenario, now));
  return (await Promise.all(answers)).every(Boolean);
}

export async function requireCase(session: Session, study: Study, shown: Case, now: number): Promise<void> {
  if (await canSeeCase(session, study, shown, now)) return;
  throw new UserError(
    'forbidden',
    'The EHR does not let this sign-in read the chart behind this case.',
    'Launch Chartjury from that patient’s chart.',
  );
}
