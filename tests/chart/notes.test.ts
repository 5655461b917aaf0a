import { expect, test, vi } from 'vitest';
import { pdfOf } from '../fuzz/seeds.ts';
import { attachment, chartOf, INDEX, note, patient, record, rendered, shown, visit } from './records.ts';

const DAY = '2020-06-20T09:00:00-04:00';
const inline = (content, contentType) => note(DAY, '', { content: attachment(content, contentType) });
const bodyOf = async (...resources) => (await shown(resources)).split('### Progress note, day -10\n')[1];

const cda = (header, body) =>
  `<?xml version="1.0"?><ClinicalDocument xmlns="urn:hl7-org:v3"><title>Summary</title>${header}<component>${body}</component></ClinicalDocument>`;
const SECTION = `<structuredBody><component><section><code code="1"/><title>Plan</title>
  <text><paragraph>lives with ingrid</paragraph><list><item>Aspirin <content revised="delete">325</content><content>81</content> mg</item></list>
  <table><tbody><tr><td>Na</td><td/><td>140</td></tr></tbody></table></text>
  <entry><act><text>Coded twin</text></act></entry></section></component></structuredBody>`;
const GUARDIAN = '<guardian><name><given>Ingrid</given></name></guardian>';

test.each([
  ['text/plain; charset=ISO-8859-1', Buffer.from('Zoë takes 5 µg', 'latin1'), '[name] takes 5 µg'],
  ['Text/Plain;charset="utf-16le"', Buffer.from('38 °C', 'utf16le'), '38 °C'],
  [
    'text/rtf',
    String.raw`{\rtf1\ansi\ansicpg1252{\fonttbl{\f0 Arial;}}{\*\generator Word;}{\header Ward 4}Zo\'eb has {\b no}\~pain{\v hidden}, K \u8805?5\par Na\cell 140\cell\row}`,
    '[name] has no pain, K ≥5\nNa  140',
  ],
  [
    'application/pdf',
    pdfOf('BT /F 12 Tf 50 700 Td (Quillon is well.) Tj 0 -20 Td (BP 120/80) Tj ET'),
    '[name] is well.\nBP 120/80',
  ],
  ['application/xml', cda(GUARDIAN, SECTION), 'Plan\nlives with [name]\n- Aspirin 81 mg\nNa  140'],
  [
    'text/xml',
    cda(
      '',
      `<nonXMLBody><text mediaType="text/plain" representation="B64">${btoa('Doing well.')}</text></nonXMLBody>`,
    ),
    'Doing well.',
  ],
])('%s is read, inline or from a Binary', async (contentType, content, expected) => {
  const binary = { resourceType: 'Binary', id: 'b', ...attachment(content, contentType)[0].attachment };
  const linked = note(DAY, '', {
    content: [{ attachment: { contentType, url: 'https://ehr.example/Binary/b' } }],
  });
  expect(await bodyOf(inline(content, contentType))).toBe(expected);
  expect(await bodyOf(linked, binary)).toBe(expected);
});

test.each([
  ['a scan', pdfOf(''), 'application/pdf'],
  ['XML that is no CDA', '<note>Hello</note>', 'text/xml'],
  ['bytes that are not in their charset', Buffer.from('Zoë', 'latin1'), 'text/plain'],
  ['an image', 'GIF89a', 'image/gif'],
])('%s is said to be not available', async (_, content, contentType) => {
  expect(await bodyOf(inline(content, contentType))).toBe('Text not available.');
});

test('a note over 10 MB is not read, and says so', async () => {
  expect(await bodyOf(inline('a'.repeat(10 * 2 ** 20 + 1)))).toBe('Text not available: it is over 10 MB.');
});

test.each([
  ['restricted', '<confidentialityCode code="R"/>'],
  ['made after the index time', '<effectiveTime value="20200630120100-0400"/>'],
])('a CDA document whose header says that it is %s is left out', async (_, header) => {
  expect(await shown([inline(cda(header, SECTION), 'text/xml')])).toContain('## Notes\nNone recorded.');
});

test("a note that is also filed as a report is shown once, and neither before its visit's end", async () => {
  const needs = [{ type: 'DiagnosticReport' }, { type: 'DocumentReference' }];
  const stay = visit(DAY, '2020-06-25T09:00:00-04:00');
  const twins = [
    note(DAY, 'Stormy course.', { context: { period: stay.period } }),
    record('DiagnosticReport', {
      code: { text: 'History and physical note' },
      issued: DAY,
      encounter: { reference: `Encounter/${stay.id}` },
      presentedForm: [attachment('Stormy course.')[0].attachment],
    }),
  ];
  const chart = await chartOf([patient(), stay, ...twins], needs);
  expect(rendered(chart, INDEX, needs).match(/Stormy/g)).toHaveLength(1);
  expect(rendered(chart, INDEX, needs.slice(0, 1))).toContain('Stormy');
  expect(rendered(chart, '2020-06-24T09:00:00Z', needs)).not.toContain('Stormy');
});

test('a note headed with a later day than it was filed under is not known before that day', async () => {
  const { timeline } = await chartOf([
    patient(),
    note('2015-03-01T10:00:00Z', '2019-06-20\nWritten later.'),
    note('2015-04-01T10:00:00Z', '2015-04-01\nReturn on 2019-06-20.'),
  ]);
  expect(timeline.events.map(({ known }) => new Date(known.at).toISOString())).toEqual([
    '2019-06-21T11:59:59.999Z',
    '2015-04-01T10:00:00.000Z',
  ]);
});

test('RTF with a broken escape or binary data is read, and prints nothing', async () => {
  const warn = vi.spyOn(console, 'warn');
  const rtf = String.raw`{\rtf1 The patient\'s well.{\pict\bin4 }}{x} No pain.}`;
  expect(await bodyOf(inline(rtf, 'text/rtf'))).toBe("The patient's well. No pain.");
  expect(warn).not.toHaveBeenCalled();
});

test("a note loses LOINC's properties, and keeps a clinician's own brackets", async () => {
  const kept = 'CT [Mass in left upper lobe]. Pain [Score 7 of 10]. Echo [Volume overload].';
  expect(await bodyOf(inline(`Sodium [Moles/volume] 140. ${kept}`))).toBe(`Sodium 140. ${kept}`);
});

test('a long note is scrubbed, dated and searched for names as a short one is', async () => {
  const filler = 'Doing well.\n'.repeat(5000);
  const resources = [
    note(DAY, `${filler}Quillon saw Dr. Oyelaran on 2020-06-19.\nAddendum 2020-06-25: benign.`),
    note('2020-06-21T09:00:00-04:00', 'Oyelaran agrees.'),
  ];
  const text = await shown(resources);
  expect(text).toContain(`${filler}[name] saw Dr. [name] on day -11.\nAddendum day -5: benign.`);
  expect(text).toContain('[name] agrees.');
  expect(await shown(resources, '2020-06-23T00:00:00Z')).not.toContain('benign');
});
