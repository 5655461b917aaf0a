import { add, between, type Scene } from './chart.ts';
import { concept, systems, usCore } from './codes.ts';
import { addSite } from './people.ts';
import { fill } from './placeholders.ts';
import { MINUTE, stamp } from './time.ts';

const BANNER = '{site}\nPatient: {name}   MRN: {mrn}   DOB: {born}';

const progress = { loinc: '11506-3', title: 'Progress note', before: '', after: '' };

const layouts = {
  visit: { ...progress, after: 'Medications after this visit:\n{medications}' },
  ward: progress,
  call: { loinc: '34748-4', title: 'Telephone encounter note', before: '', after: '' },
  admission: {
    loinc: '34117-2',
    title: 'History and physical note',
    before: `${BANNER}\nAdmitted: {admitted}`,
    after: 'Allergies: {allergies}.',
  },
  discharge: {
    loinc: '18842-5',
    title: 'Discharge summary',
    before: `${BANNER}\nAdmitted: {admitted}   Discharged: {today}`,
    after: 'Discharge medications:\n{medications}\n\nAllergies: {allergies}.',
  },
};

function asHtml(text: string): string {
  const escaped = text.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;');
  const paragraphs = escaped.split('\n\n').map((lines) => `<p>${lines.replaceAll('\n', '<br>')}</p>`);
  return `<html><body>${paragraphs.join('\n')}</body></html>`;
}

export function addNote(scene: Scene): void {
  const { chart, event } = scene;
  if (!event.note) return;
  const { loinc, title, before, after } = layouts[event.kind];
  const parts = [before, event.note.trim(), after, 'Signed: {author}, {specialty}'];
  const text = fill(scene, parts.filter(Boolean).join('\n\n'));
  const content = event.by.notes === 'text/html' ? asHtml(text) : text;
  const covers = event.kind === 'discharge' && chart.stay ? chart.stay.start : scene.start;
  add(scene, 'note', title, {
    resourceType: 'DocumentReference',
    status: 'current',
    docStatus: 'final',
    type: concept(systems.loinc, loinc, title),
    category: [
      concept(usCore('CodeSystem/us-core-documentreference-category'), 'clinical-note', 'Clinical Note'),
    ],
    subject: scene.subject,
    date: stamp(scene.end + between(scene.random, 20, 150) * MINUTE),
    author: [scene.clinician],
    custodian: addSite(chart, event.by.site),
    content: [
      {
        attachment: {
          contentType: `${event.by.notes}; charset=utf-8`,
          data: Buffer.from(content).toString('base64'),
        },
      },
    ],
    context: { encounter: [scene.encounter], period: { start: stamp(covers), end: stamp(scene.end) } },
  });
}
