import { add, fail, type Link, type Scene } from './chart.ts';
import { concept, systems } from './codes.ts';
import { addDocument, attachmentOf } from './notes.ts';
import { fill } from './placeholders.ts';
import { addRequest } from './requests.ts';
import { MINUTE, stamp, type WallTime } from './time.ts';

const sections = { radiology: ['LP29684-5', 'Radiology'], cardiology: ['LP29708-2', 'Cardiology'] } as const;

/** Nobody writes a procedure note for these. */
const ROUTINE = ['foot-exam', 'spirometry', 'transfusion', 'radiotherapy'];

const performedAt = ({ start, end }: Scene): WallTime => (start + end) / 2;

interface Study {
  key: string;
  title: string;
  loinc?: string;
  section: keyof typeof sections;
  findings?: string;
  impression: string;
}

function addReport(scene: Scene, { key, title, loinc, section, findings, impression }: Study): Link {
  const { subject, encounter } = scene;
  const code = concept(systems.loinc, loinc, undefined, title);
  const order = addRequest(scene, key, 'imaging', scene.start + 5 * MINUTE, { code, encounter });
  const parts = [title, findings && `Findings: ${findings.trim()}`, `Impression: ${impression.trim()}`];
  return add(scene, key, title, {
    resourceType: 'DiagnosticReport',
    basedOn: [order],
    status: 'final',
    category: [concept(systems.loinc, sections[section][0], sections[section][1])],
    code,
    subject,
    encounter,
    effectiveDateTime: stamp(performedAt(scene)),
    issued: stamp(scene.decided),
    conclusion: fill(scene, impression.trim()),
    presentedForm: [attachmentOf(fill(scene, parts.filter(Boolean).join('\n\n')))],
  });
}

function addProcedureNote(scene: Scene, key: string, name: string, body: string): void {
  addDocument(scene, {
    key: `${key}/note`,
    loinc: '28570-0',
    title: 'Procedure note',
    paragraphs: [`Procedure: ${name}`, body],
    signed: scene.end + 10 * MINUTE,
  });
}

/**
 * The finding goes in a report for a diagnostic study, and in the outcome and a note otherwise.
 * `imaging` with the name of one of the event's studies is its full report.
 */
export function addProcedures(scene: Scene): void {
  const { event, subject, encounter } = scene;
  const { imaging, procedures, procedureNote } = event;
  if (procedureNote && procedures.length === 0) fail(scene, 'a procedureNote needs a procedure');
  if (imaging && !procedures.some(([{ name, section }]) => section && name === imaging.title))
    addReport(scene, {
      ...imaging,
      key: 'imaging',
      section: imaging.cardiology ? 'cardiology' : 'radiology',
    });
  for (const [index, [{ key, snomed, name, report, section }, finding]] of procedures.entries()) {
    const reading = imaging?.title === name ? imaging : { title: name, impression: finding };
    const reportLink = section && addReport(scene, { ...reading, key, loinc: report, section });
    add(scene, key, name, {
      resourceType: 'Procedure',
      status: 'completed',
      code: concept(systems.snomed, snomed, undefined, name),
      subject,
      encounter,
      performedDateTime: stamp(performedAt(scene)),
      recorder: scene.clinician,
      ...(reportLink ? { report: [reportLink] } : { outcome: { text: finding } }),
    });
    if (index === 0 && procedureNote) addProcedureNote(scene, key, name, procedureNote);
    else if (!section && !ROUTINE.includes(key)) addProcedureNote(scene, key, name, `Findings: ${finding}`);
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
