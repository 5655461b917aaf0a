import type { Communication } from '@medplum/fhirtypes';
import { add, fail, type Scene } from './chart.ts';
import { concept, hl7 } from './codes.ts';
import { fill } from './placeholders.ts';
import { stamp } from './time.ts';

/** A portal message from the patient, and the clinician's reply. */
export function addMessages(scene: Scene): void {
  const { event, subject, clinician } = scene;
  if (!event.message) {
    if (event.kind === 'message' || event.reply) fail(scene, 'a message is needed');
    return;
  }
  const send = (key: string, words: string, fields: Partial<Communication>) =>
    add(scene, key, 'Portal message', {
      resourceType: 'Communication',
      status: 'completed',
      category: [concept(hl7('communication-category'), 'notification', undefined, 'Portal message')],
      subject,
      ...fields,
      payload: [{ contentString: fill(scene, words.trim()) }],
    });
  const question = send('message', event.message, {
    sent: stamp(scene.start),
    sender: subject,
    recipient: [clinician],
  });
  if (event.reply)
    send('reply', event.reply, {
      inResponseTo: [question],
      sent: stamp(scene.end),
      sender: clinician,
      recipient: [subject],
    });
}
