import { add, between, type Scene } from './chart.ts';
import { concept, hl7, systems } from './codes.ts';
import { endedStay } from './encounters.ts';
import { addSite } from './people.ts';
import { DAY, stamp } from './time.ts';

/** Names by ICD-10-CM code: what was found or treated this time, and then the other active problems. */
function diagnoses(scene: Scene): Map<string, string> {
  const { chart, event } = scene;
  const found = (endedStay(scene)?.diagnosed ?? [])
    .filter(({ resource }) => resource.clinicalStatus?.coding?.[0]?.code !== 'inactive')
    .map(({ row }) => row)
    .sort((a, b) => Number(b.course === 'acute') - Number(a.course === 'acute'));
  const addressed = [
    ...event.diagnose.map(({ condition }) => condition.key),
    ...event.start.map(({ reason }) => reason),
  ];
  const active = [...addressed, ...chart.problems.keys()].flatMap(
    (key) => chart.problems.get(key)?.row ?? [],
  );
  return new Map([
    ...event.billed,
    ...[...found, ...active].map(({ icd10, name }) => [icd10, name] as const),
  ]);
}

export function addClaim(scene: Scene): void {
  const { chart, event, encounter, end } = scene;
  const stay = endedStay(scene);
  if (!encounter || (event.kind !== 'visit' && !stay)) return;
  const [type, typeName] = stay ? ['institutional', 'Institutional'] : ['professional', 'Professional'];
  const diagnosis = Array.from(diagnoses(scene), ([code, name], index) => ({
    sequence: index + 1,
    diagnosisCodeableConcept: concept(systems.icd10, code, undefined, name),
  }));
  add(scene, 'claim', 'Claim', {
    resourceType: 'Claim',
    status: 'active',
    type: concept(hl7('claim-type'), type, typeName),
    use: 'claim',
    patient: scene.subject,
    billablePeriod: { start: stamp(stay?.start ?? scene.start), end: stamp(end) },
    created: stamp(end + between(scene.random, 3, 6) * DAY),
    provider: addSite(chart, event.by.site),
    priority: concept(hl7('processpriority'), 'normal'),
    diagnosis: diagnosis.length > 0 ? diagnosis : undefined,
    insurance: [{ sequence: 1, focal: true, coverage: { display: 'Quillfield Health Plan' } }],
    item: [{ sequence: 1, productOrService: { text: encounter.display }, encounter: [encounter] }],
  });
}
