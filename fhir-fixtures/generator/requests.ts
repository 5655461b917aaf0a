import type { CodeableConcept, ServiceRequest } from '@medplum/fhirtypes';
import { add, type Link, type Scene } from './chart.ts';
import { concept, systems } from './codes.ts';
import { stamp, type WallTime } from './time.ts';

const categories = {
  laboratory: ['108252007', 'Laboratory procedure'],
  imaging: ['363679005', 'Imaging'],
  referral: ['3457005', 'Patient referral'],
} as const;

export function addRequest(
  scene: Scene,
  key: string,
  kind: keyof typeof categories,
  authored: WallTime,
  fields: Partial<ServiceRequest> & { code: CodeableConcept },
): Link {
  const [code, display] = categories[kind];
  return add(scene, key, fields.code.text ?? display, {
    resourceType: 'ServiceRequest',
    status: 'completed',
    intent: 'order',
    category: [concept(systems.snomed, code, display)],
    subject: scene.subject,
    authoredOn: stamp(authored),
    requester: scene.clinician,
    ...fields,
  });
}
