import { expect, test } from 'vitest';
import { attachment, chartOf, INDEX, note, patient, record, rendered, shown, visit } from './records.ts';

const DAY = '2020-06-20T09:00:00-04:00';
const inline = (content, contentType) => note(DAY, '', { content: attachment(content, contentType) });
const bodyOf = async (...resources) => (await shown(resources)).split('### Progress note, day -10\n')[1];

const pdf = (page) => `%PDF-1.4
1 0 obj <</Type/Catalog/Pages 2 0 R>> endobj
2 0 obj <</Type/Pages/Kids[3 0 R]/Count 1>> endobj
3 0 obj <</Type/Page/Parent 2 0 R/MediaBox[0 0 600 800]/Contents 4 0 R/Resources<</Font<</F <</Type/Font/Subtype/Type1/BaseFont/Helvetica>>>>>>>> endobj
4 0 obj <</Length ${page.length}>> stream
${page}
endstream endobj
trailer <</Root 1 0 R>>`;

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
    pdf('BT /F 12 Tf 50 700 Td (Quillon is well.) Tj 0 -20 Td (BP 120/80) Tj ET'),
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
  ['a scan', pdf(''), 'application/pdf'],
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
