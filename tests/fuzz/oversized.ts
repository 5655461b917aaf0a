import { gzipSync, deflateSync } from 'node:zlib';
import { DOCX, pdfOf, xlsxOf } from './seeds.ts';

const lines = (count: number, line: (place: number) => string) =>
  Array.from({ length: count }, (_, place) => line(place)).join('\n');

const PATIENT = '{"resourceType":"Patient","id":"p"}';
const SUBJECT = '"subject":{"reference":"Patient/p"}';
const noteLines = (attachment: string) =>
  `${PATIENT}\n{"resourceType":"DocumentReference","id":"d","status":"current","date":"2024-01-01T00:00:00Z",${SUBJECT},"content":[{"attachment":{${attachment}}}]}`;
const NESTED = '{"a":'.repeat(50_000) + '0' + '}'.repeat(50_000);
const FAR_CELL = '<row r="1048576"><c r="XFD1048576"><v>1</v></c></row>';

/** Its directory says that the last part unpacks to 4 GB. */
function declaringHuge(zip: Uint8Array) {
  const bytes = Buffer.from(zip);
  const entry = bytes.lastIndexOf('PK\x01\x02');
  // As stored: fflate itself refuses a size that deflate could not reach.
  bytes.writeUInt16LE(0, entry + 10);
  bytes.writeUInt32LE(4e9, entry + 24);
  return bytes;
}

/** By name: the reader, its input, and words from its refusal, warning or result. */
export const OVERSIZED: Record<string, [string, () => string | Uint8Array, string]> = {
  '5,001 patients': [
    'FHIR NDJSON',
    () => lines(5001, (id) => `{"resourceType":"Patient","id":"${id}"}`),
    'over 5000 patients',
  ],
  '200,001 resources': [
    'FHIR NDJSON',
    () => `${PATIENT}\n${lines(200_001, (id) => `{"resourceType":"Condition","id":"${id}",${SUBJECT}}`)}`,
    'over 200000 resources',
  ],
  'a note over 10 MB': ['FHIR NDJSON', () => noteLines(`"data":"${'YWJj'.repeat(3.5e6)}"`), 'over 10 MB'],
  'a gzip line of 4 GB': [
    'FHIR gzip',
    () => Buffer.concat(Array(4000).fill(gzipSync(Buffer.alloc(1e6, 'a')))),
    'is over 200 MB',
  ],
  'a deeply nested resource': [
    'FHIR NDJSON',
    () => `${PATIENT}\n{"resourceType":"Condition","id":"c",${SUBJECT},"code":${NESTED}}`,
    'line 2, holds something not FHIR',
  ],
  'a table cell that spans a billion columns': [
    'note text/html',
    () => '<table><tr><td colspan="1e9" rowspan="1e9">Na</td><td>140</td></tr></table>',
    'Na  140',
  ],
  'a PDF that unpacks to 2 GB': [
    'FHIR NDJSON',
    () => {
      // In RunLengthDecode, these two bytes stand for 128 spaces.
      const runs = Buffer.concat([
        Buffer.from('\x13BT /F 9 Tf (a) Tj ET'),
        Buffer.alloc(32e6, '8120', 'hex'),
      ]);
      const pdf = pdfOf(deflateSync(runs).toString('latin1'), '/Filter[/FlateDecode/RunLengthDecode]');
      return noteLines(`"contentType":"application/pdf","data":"${btoa(pdf)}"`);
    },
    '"unread":"not readable"',
  ],
  '1,000,001 ratings': [
    'rating CSV',
    () => `item,rater,accuracy,clarity,completeness,safety\n${lines(250_001, (item) => `${item},a,1,2,3,4`)}`,
    'more than 1,000,000 ratings',
  ],
  'a file over 200 MB': ['rating CSV', () => Buffer.alloc(200e6 + 1), 'is over 200 MB'],
  'a far cell in ratings': ['rating xlsx', () => xlsxOf(FAR_CELL), 'over 30 million cells'],
  'a far cell in a data set': ['data set xlsx', () => xlsxOf(FAR_CELL), 'over 30 million cells'],
  'a workbook of 4 GB': ['rating xlsx', () => declaringHuge(xlsxOf('')), 'unpacks to over 500 MB'],
  'a document of 4 GB': ['data set docx', () => declaringHuge(DOCX), 'unpacks to over 500 MB'],
  'a billion YAML aliases': [
    'scenario YAML',
    () => `a0: &a0 [x]\n${lines(9, (at) => `a${at + 1}: &a${at + 1} [${`*a${at},`.repeat(10)}]`)}`,
    'expands too far',
  ],
  'deeply nested YAML': ['scenario YAML', () => '- '.repeat(20_000), 'own.yaml'],
  'a deeply nested .conf': ['.conf', () => `entries: ${'['.repeat(50_000)}`, 'nested too deeply'],
  'a deeply nested study': [
    'study file',
    () => `{"format":"chartjury-study","version":1,"study":${NESTED}}`,
    'altered or damaged',
  ],
};
