import { readFileSync } from 'node:fs';
import { once, uniqBy } from 'es-toolkit';
import { strToU8, zipSync, type Zippable } from 'fflate';
import { chartjury } from '../support/cli.ts';
import { MARK } from './mutators.ts';

export const NOTE = `Mrs. Ann ${MARK}, 91 y/o, of 12 Elm St, Boston MA 02115, seen 3/4/2024 by Dr. Lee. Call 617-555-0100.`;

export const pdfOf = (page: string, filter = '') => `%PDF-1.4
1 0 obj <</Type/Catalog/Pages 2 0 R>> endobj
2 0 obj <</Type/Pages/Kids[3 0 R]/Count 1>> endobj
3 0 obj <</Type/Page/Parent 2 0 R/MediaBox[0 0 600 800]/Contents 4 0 R/Resources<</Font<</F <</Type/Font/Subtype/Type1/BaseFont/Helvetica>>>>>>>> endobj
4 0 obj <</Length ${page.length}${filter}>> stream
${page}
endstream endobj
trailer <</Root 1 0 R>>`;

export const NOTES = {
  'text/html': `<h1>Plan</h1><ul><li>${NOTE}</li></ul><table><tr><td colspan="2">Na</td><td>140</td></tr></table>`,
  'text/rtf': `{\\rtf1\\ansi\\ansicpg1252\\uc1{\\fonttbl{\\f0 Arial;}}${NOTE}\\par caf\\'e9 \\u8805?5{\\v hidden}}`,
  'text/xml': `<ClinicalDocument><effectiveTime value="20240219103000-0500"/><family>Lee</family><section><title>Plan</title><text><list><item>${NOTE}</item></list></text></section></ClinicalDocument>`,
  'application/pdf': pdfOf(`BT /F 9 Tf 9 700 Td (${NOTE}) Tj ET`),
};

const zipOf = (parts: Record<string, string>) =>
  zipSync(Object.fromEntries(Object.entries(parts).map(([name, xml]) => [name, strToU8(xml)])) as Zippable, {
    mtime: '2020-01-01',
  });

export const xlsxOf = (rows: string, before = '') =>
  zipOf({
    'xl/workbook.xml':
      '<workbook xmlns:r="r"><sheets><sheet name="A" sheetId="1" r:id="rId1"/></sheets></workbook>',
    'xl/_rels/workbook.xml.rels':
      '<Relationships><Relationship Id="rId1" Type="http://schemas.openxmlformats.org/officeDocument/2006/relationships/worksheet" Target="worksheets/sheet1.xml"/></Relationships>',
    'xl/worksheets/sheet1.xml': `<worksheet>${before}<sheetData>${rows}</sheetData></worksheet>`,
  });

export const xlsxOfCsv = (csv: string) =>
  xlsxOf(
    csv
      .split('\n')
      .map((line, row) => {
        const cells = line
          .split(',')
          .map((cell, at) => `<c r="${'ABCDEF'[at]}${row + 1}" t="inlineStr"><is><t>${cell}</t></is></c>`);
        return `<row r="${row + 1}">${cells.join('')}</row>`;
      })
      .join(''),
  );

export const DOCX = zipOf({
  'word/document.xml': `<w:document><w:body>${['Run 1: Why?', 'Because.'].map((text) => `<w:p><w:r><w:t>${text}</w:t></w:r></w:p>`).join('')}</w:body></w:document>`,
});

/** One resource of each type in a sample chart. */
export function smallBundle(file: string) {
  const { entry, ...bundle } = JSON.parse(readFileSync(`fhir-fixtures/${file}.json`, 'utf8'));
  const kept = uniqBy(entry, ({ resource }: { resource: { resourceType: string } }) => resource.resourceType);
  return JSON.stringify({ ...bundle, entry: kept });
}

export const savedResults = once(async () => {
  const chart = 'fhir-fixtures/alvarez-rosa.json';
  return (await chartjury(['run', '--fhir', chart, '--scenario', 'pre-visit-summary', '--json'])).stdout;
});
