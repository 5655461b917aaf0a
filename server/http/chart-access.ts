import PQueue from 'p-queue';
import type { Case } from '../cases/case.ts';
import { canReadChart } from '../chart/ehr/access.ts';
import { withId } from '../collections.ts';
import { UserError } from '../errors.ts';
import type { Session } from '../smart/sign-in.ts';
import { requireOpen } from '../study/lifetime.ts';
import type { Study } from '../study/study.ts';

/** How long the EHR's word on who may see a patient is taken to hold. */
const TRUSTED_FOR = 5 * 60_000;
const CHECKS_AT_ONCE = 8;

type Shown = Pick<Case, 'patients' | 'scenario'>;

interface Decision {
  at: number;
  allowed: Promise<boolean>;
  isDenied: boolean;
}

// Keyed by the study itself, so that a decision goes when either the sign-in or the study does.
const decisions = new WeakMap<Session, WeakMap<Study, Map<string, Decision>>>();

function decisionsOf(session: Session, study: Study): Map<string, Decision> {
  if (!decisions.has(session)) decisions.set(session, new WeakMap());
  const byStudy = decisions.get(session)!;
  if (!byStudy.has(study)) byStudy.set(study, new Map());
  return byStudy.get(study)!;
}

function recent(session: Session, study: Study, key: string, now: number): Decision | undefined {
  const decision = decisionsOf(session, study).get(key);
  return decision && now - decision.at < TRUSTED_FOR ? decision : undefined;
}

/** A one-patient launch asks the EHR about no other. */
const isInScope = (session: Session, { patients }: Study, code: string): boolean =>
  session.access === 'user' || withId(patients, session.patient ?? '')?.code === code;

function canSeePatient(session: Session, study: Study, code: string, scenario: string, now: number) {
  const key = `${code} ${scenario}`;
  const earlier = recent(session, study, key, now);
  if (earlier) return earlier.allowed;

  const patient = study.patients.find((each) => each.code === code)!;
  const { needs } = study.scenarios.find(({ id }) => id === scenario)!;
  const chart = { patient: `Patient/${patient.id}`, timeline: patient.timeline };
  const allowed = isInScope(session, study, code)
    ? canReadChart(session.fhir, chart, needs, (type) => session.canRead(type))
    : Promise.resolve(false);
  const decision = { at: now, allowed, isDenied: false };
  decisionsOf(session, study).set(key, decision);
  allowed.then(
    (isAllowed) => (decision.isDenied = !isAllowed),
    () => decisionsOf(session, study).delete(key),
  );
  return allowed;
}

/** Asks the EHR, with this person's own token. The lead is no exception. */
export async function canSeeCase(
  session: Session,
  study: Study,
  shown: Shown,
  now: number,
): Promise<boolean> {
  requireOpen(study);
  if (session.ehr.iss !== study.iss) return false;
  const answers = shown.patients.map((code) => canSeePatient(session, study, code, shown.scenario, now));
  return (await Promise.all(answers)).every(Boolean);
}

/** Without asking. False says only that the EHR has not lately refused. */
export const isKnownDenied = (
  session: Session,
  study: Study,
  { patients, scenario }: Shown,
  now: number,
): boolean =>
  session.ehr.iss !== study.iss ||
  patients.some(
    (code) =>
      !isInScope(session, study, code) || recent(session, study, `${code} ${scenario}`, now)?.isDenied,
  );

export async function requireCase(session: Session, study: Study, shown: Shown, now: number): Promise<void> {
  if (await canSeeCase(session, study, shown, now)) return;
  throw new UserError(
    'forbidden',
    `The EHR does not let this sign-in read the chart of patient ${shown.patients.join(', ')}.`,
    'Launch Chartjury from that patient’s chart, or sign in for all your patients.',
  );
}

/** All that the study holds of these patients. */
export async function requireCharts(
  session: Session,
  study: Study,
  patients: Study['patients'],
  now: number,
  signal: AbortSignal,
): Promise<void> {
  const checks = new PQueue({ concurrency: CHECKS_AT_ONCE });
  const everything = patients.flatMap(({ code }) =>
    study.scenarios.map(({ id }) => () => {
      signal.throwIfAborted();
      return requireCase(session, study, { patients: [code], scenario: id }, now);
    }),
  );
  await checks.addAll(everything).finally(() => checks.clear());
}
