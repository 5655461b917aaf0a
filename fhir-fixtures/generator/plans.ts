import { add, type Scene } from './chart.ts';
import { concept, systems, usCore } from './codes.ts';
import { addDocument } from './notes.ts';
import { addClinician } from './people.ts';
import { fill } from './placeholders.ts';
import { addRequest } from './requests.ts';
import { HOUR, stamp } from './time.ts';

/** A visit that finds a lasting problem and starts several drugs has a plan even if the story states none. */
function impliedActivities({ chart, event, decided }: Scene): string[] {
  const found = event.diagnose.some(({ condition }) => condition.course === 'chronic');
  if (event.kind !== 'visit' || !found || event.start.length < 2) return [];
  return [...chart.orders.values()]
    .filter(({ resource }) => resource.authoredOn === stamp(decided))
    .map(({ written }) => `Take ${written}`);
}

export function addCarePlan(scene: Scene): void {
  const { chart, event } = scene;
  const activities = event.plan.length > 0 ? event.plan : impliedActivities(scene);
  if (activities.length === 0) return;
  const found = event.diagnose.flatMap(({ condition }) => chart.problems.get(condition.key) ?? []);
  const addressed = found.length > 0 ? found : (chart.stay?.diagnosed ?? []);
  add(scene, 'plan', 'Plan of care', {
    resourceType: 'CarePlan',
    status: 'active',
    intent: 'plan',
    category: [concept(usCore('CodeSystem/careplan-category'), 'assess-plan')],
    title: 'Plan of care',
    subject: scene.subject,
    encounter: scene.encounter,
    period: { start: stamp(scene.end) },
    created: stamp(scene.end),
    author: scene.clinician,
    addresses: addressed.length > 0 ? addressed.map(({ link }) => link) : undefined,
    activity: activities.map((activity) => ({
      detail: { status: 'in-progress', description: fill(scene, activity) },
    })),
  });
}

/** `to` is a key of staff.csv, or the name of a service. The letter is written after the day's note. */
export function addReferral(scene: Scene): void {
  const { chart, event, encounter } = scene;
  if (!event.referral) return;
  const { to, reason, letter } = event.referral;
  const colleague = chart.tables.staff.rows.find(({ key }) => key === to);
  addRequest(scene, 'referral', 'referral', scene.decided, {
    code: concept(systems.snomed, '3457005', 'Patient referral', `Referral to ${colleague?.specialty ?? to}`),
    encounter,
    performer: colleague && [addClinician(chart, colleague)],
    reasonCode: [{ text: fill(scene, reason) }],
  });
  addDocument(scene, {
    key: 'letter',
    loinc: '57133-1',
    title: 'Referral note',
    paragraphs: [letter],
    signed: scene.end + 3 * HOUR,
  });
}
