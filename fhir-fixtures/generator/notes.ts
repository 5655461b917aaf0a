import type { Attachment } from '@medplum/fhirtypes';
import { add, between, type Scene } from './chart.ts';
import { concept, systems, usCore } from './codes.ts';
import { endedStay } from './encounters.ts';
import { addSite } from './people.ts';
import { fill } from './placeholders.ts';
import { MINUTE, stamp, type WallTime } from './time.ts';

const BANNER = '{site}\nPatient: {name}   MRN: {mrn}   DOB: {born}';

const progress = { loinc: '11506-3', title: 'Progress note', before: '', after: '' };
const summary = { loinc: '18842-5', title: 'Discharge summary' };

const layouts = {
  visit: { ...progress, after: 'Medications after this visit:\n{medications}' },
  ward: progress,
  message: progress,
  call: { loinc: '34748-4', title: 'Telephone encounter note', before: '', after: '' },
  admission: {
    loinc: '34117-2',
    title: 'History and physical note',
    before: `${BANNER}\nAdmitted: {admitted}`,
    after: 'Allergies: {allergies}.',
  },
  discharge: {
    ...summary,
    before: `${BANNER}\nAdmitted: {admitted}   Discharged: {today}`,
    after: 'Discharge medications:\n{medications}\n\nAllergies: {allergies}.',
  },
  death: { ...summary, before: `${BANNER}\nAdmitted: {admitted}   Died: {today}`, after: '' },
};

function asHtml(text: string): string {
  const escaped = text.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;');
  const paragraphs = escaped.split('\n\n').map((lines) => `<p>${lines.replaceAll('\n', '<br>')}</p>`);
  return `<html><body>${paragraphs.join('\n')}</body></html>`;
}

export const attachmentOf = (text: string, type = 'text/plain'): Attachment => ({
  contentType: `${type}; charset=utf-8`,
  data: Buffer.from(type === 'text/html' ? asHtml(text) : text).toString('base64'),
});

interface Document {
  key: string;
  loinc: string;
  title: string;
  paragraphs: string[];
  signed: WallTime;
  covers?: [WallTime, WallTime];
}

export function addDocument(scene: Scene, document: Document): void {
  const { chart, event, encounter } = scene;
  const { key, loinc, title, paragraphs, signed, covers: [from, to] = [scene.start, scene.end] } = document;
  const parts = [...paragraphs.map((paragraph) => paragraph.trim()), 'Signed: {author}, {specialty}'];
  const text = fill(scene, parts.filter(Boolean).join('\n\n'));
  add(scene, key, title, {
    resourceType: 'DocumentReference',
    status: 'current',
    docStatus: 'final',
    type: concept(systems.loinc, loinc, title),
    category: [
      concept(usCore('CodeSystem/us-core-documentreference-category'), 'clinical-note', 'Clinical Note'),
    ],
    subject: scene.subject,
    date: stamp(signed),
    author: [scene.clinician],
    custodian: addSite(chart, event.by.site),
    content: [{ attachment: attachmentOf(text, event.by.notes) }],
    context: { encounter: encounter && [encounter], period: { start: stamp(from), end: stamp(to) } },
  });
}

export function addNote(scene: Scene): void {
  const { event, start, end } = scene;
  if (!event.note) return;
  const stay = endedStay(scene);
  const { loinc, title, before, after } = event.kind === 'death' && !stay ? progress : layouts[event.kind];
  addDocument(scene, {
    key: 'note',
    loinc,
    title,
    paragraphs: [before, event.note, after],
    signed: end + between(scene.random, 20, 150) * MINUTE,
    covers: [stay?.start ?? start, end],
  });
}
