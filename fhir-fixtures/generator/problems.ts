import type { Condition } from '@medplum/fhirtypes';
import { add, fail, type Scene } from './chart.ts';
import { concept, hl7, systems } from './codes.ts';
import { stamp } from './time.ts';

const clinicalStatus = (code: string) => concept(hl7('condition-clinical'), code);

function end(scene: Scene, key: string, status: 'resolved' | 'inactive'): void {
  const { resource } = scene.chart.problems.get(key) ?? fail(scene, `${key} is not an active problem`);
  resource.clinicalStatus = clinicalStatus(status);
  resource.abatementDateTime = stamp(scene.decided);
  scene.chart.problems.delete(key);
}

export function addConditions(scene: Scene): void {
  const { chart, event, subject, encounter } = scene;
  for (const { condition: row, since } of event.diagnose) {
    if (chart.problems.has(row.key)) fail(scene, `${row.key} is already an active problem`);
    for (const [key, earlier] of chart.problems)
      if (row.stageOf && earlier.row.stageOf === row.stageOf) end(scene, key, 'inactive');
    const categories = row.course === 'acute' ? ['encounter-diagnosis'] : ['problem-list-item'];
    // A lasting problem that is found in hospital is also a diagnosis of that stay.
    if (row.course === 'chronic' && chart.stay && !since) categories.push('encounter-diagnosis');
    const resource: Condition = {
      resourceType: 'Condition',
      clinicalStatus: clinicalStatus('active'),
      verificationStatus: concept(hl7('condition-ver-status'), 'confirmed'),
      category: categories.map((category) => concept(hl7('condition-category'), category)),
      code: {
        coding: [
          { system: systems.snomed, code: row.snomed },
          { system: systems.icd10, code: row.icd10 },
        ],
        text: row.name,
      },
      subject,
      encounter,
      onsetDateTime: since ?? stamp(scene.decided),
      recordedDate: stamp(scene.decided),
      recorder: scene.clinician,
    };
    const link = add(scene, row.key, row.name, resource);
    chart.problems.set(row.key, { row, resource, link });
    chart.stay?.diagnosed.push({ row, resource, link });
    if (chart.stay) (chart.stay.encounter.diagnosis ??= []).push({ condition: link });
  }
}

export function resolveConditions(scene: Scene): void {
  for (const key of scene.event.resolve) end(scene, key, 'resolved');
}

export function addAllergies(scene: Scene): void {
  for (const { allergen, severity, reaction } of scene.event.allergies) {
    add(scene, allergen.key, allergen.name, {
      resourceType: 'AllergyIntolerance',
      clinicalStatus: concept(hl7('allergyintolerance-clinical'), 'active'),
      verificationStatus: concept(hl7('allergyintolerance-verification'), 'confirmed'),
      type: allergen.type,
      category: allergen.category && [allergen.category],
      criticality: severity && (severity === 'severe' ? 'high' : 'low'),
      code: concept(systems[allergen.system], allergen.code, allergen.name),
      patient: scene.subject,
      recordedDate: stamp(scene.decided),
      recorder: scene.clinician,
      reaction: reaction ? [{ manifestation: [{ text: reaction }], severity }] : undefined,
    });
    scene.chart.allergies.push(allergen.name + (reaction ? ` (${reaction})` : ''));
  }
}
