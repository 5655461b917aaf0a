import { add, type Scene } from './chart.ts';
import { concept, systems } from './codes.ts';
import { stamp } from './time.ts';

const sections = { radiology: ['LP29684-5', 'Radiology'], cardiology: ['LP29708-2', 'Cardiology'] } as const;

/** The finding goes in a report for a diagnostic study, and in the procedure's outcome otherwise. */
export function addProcedures(scene: Scene): void {
  const { subject, encounter } = scene;
  const performed = stamp((scene.start + scene.end) / 2);
  for (const [{ key, snomed, name, report, section }, finding] of scene.event.procedures) {
    const reportLink =
      section &&
      add(scene, key, name, {
        resourceType: 'DiagnosticReport',
        status: 'final',
        category: [concept(systems.loinc, sections[section][0], sections[section][1])],
        code: concept(systems.loinc, report, undefined, name),
        subject,
        encounter,
        effectiveDateTime: performed,
        issued: stamp(scene.decided),
        conclusion: finding,
      });
    add(scene, key, name, {
      resourceType: 'Procedure',
      status: 'completed',
      code: concept(systems.snomed, snomed, undefined, name),
      subject,
      encounter,
      performedDateTime: performed,
      recorder: scene.clinician,
      ...(reportLink ? { report: [reportLink] } : { outcome: { text: finding } }),
    });
  }
}

export function addImmunizations(scene: Scene): void {
  for (const { key, cvx, name } of scene.event.vaccines)
    add(scene, key, name, {
      resourceType: 'Immunization',
      status: 'completed',
      vaccineCode: concept(systems.cvx, cvx, undefined, name),
      patient: scene.subject,
      encounter: scene.encounter,
      occurrenceDateTime: stamp(scene.decided),
      recorded: stamp(scene.end),
      primarySource: true,
    });
}
