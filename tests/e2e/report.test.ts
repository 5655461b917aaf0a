import { readFileSync } from 'node:fs';
import { extractText } from 'unpdf';
import { expect, test } from 'vitest';
import { committeeReport } from '../../server/report/committee/index.ts';
import { downloaded, newPage, press, sharedBrowser } from '../support/browser.ts';
import { crowdedScoresheet, firstPageOf, textOf } from '../support/reports.ts';
import { tempFile } from '../support/files.ts';
import { MODELS, testSite } from '../support/site.ts';
import { ANSWER, ledStudy } from './studies.ts';

const browser = sharedBrowser();

test('page one fits A4 and Letter at its fullest, and every page is labelled and numbered', async () => {
  const page = await newPage(browser());
  await page.setContent(committeeReport(crowdedScoresheet(), 0));
  for (const format of ['A4', 'Letter']) {
    const { text: pages } = await extractText(new Uint8Array(await page.pdf({ format })));
    expect(pages[0]).toContain('Study lead: signature and date');
    expect(pages[1]).toContain('The win rate is');
    pages.forEach((text, at) => {
      expect(text.replace(/\s/g, '')).toMatch(/SYNTHETICDATA.*NOTANLLM/);
      expect(text).toContain(`Page ${at + 1} of ${pages.length}`);
    });
  }
});

test('a lead downloads the report with a late audit, again without the server, and for the worked example', async () => {
  const { lead, server } = await ledStudy(browser());
  const report = async () =>
    readFileSync(await downloaded(lead, () => press(lead, 'Download committee report')), 'utf8');
  await press(lead, /^Results$/);
  await press(lead, 'Jury audit');
  await press(lead, 'Run the audit');
  await lead
    .getByText(/It caught/)
    .first()
    .waitFor();
  await press(lead, 'Unblind and show them');
  const text = textOf(await report());
  expect(text).toMatch(/Synthetic data.*north\/alpha-large.*It caught 0 of/);
  expect(ANSWER).toContain('lisinopril');
  expect(text).not.toMatch(/lisinopril|Alvarez/i);

  await press(lead, 'worked example');
  await lead.getByText('Simulated.', { exact: true }).waitFor();
  expect(firstPageOf(await report())).toContain('The data are simulated, and support no approval.');
  await lead.goBack();
  await lead.getByText('They update as ratings arrive').waitFor();
  await server.stop();
  expect(textOf(await report())).toMatch(/Synthetic data.*north\/alpha-large/);
});

/** Unmarked charts, in each of which creatinine doubles. */
function risingCharts(count) {
  const resources = Array.from({ length: count }, (_, n) => [
    { resourceType: 'Patient', id: `p${n}`, gender: n % 3 ? 'female' : 'male', birthDate: '1970-03-04' },
    ...[1, 2].map((value) => ({
      resourceType: 'Observation',
      id: `p${n}-${value}`,
      subject: { reference: `Patient/p${n}` },
      status: 'final',
      category: [{ coding: [{ code: 'laboratory' }] }],
      code: { coding: [{ system: 'http://loinc.org', code: '2160-0', display: 'Creatinine' }] },
      effectiveDateTime: `2024-0${value}-01T10:00:00Z`,
      valueQuantity: { value, unit: 'mg/dL' },
    })),
  ]).flat();
  return tempFile('charts.ndjson', resources.map((each) => JSON.stringify(each)).join('\n'));
}

test('a passing decision and its subgroups are on screen, and in the report after the end time', async () => {
  const site = await testSite({
    sandbox: { sources: [risingCharts(36)] },
    script: ({ model }) => `Answer: ${model === 'alpha-large' ? 'rising' : 'falling'}`,
  });
  await site.ranStudy({ scenarios: ['lab-trend'], jurors: [], patients: { ids: site.sandbox.patients } });
  site.studies.all()[0].endsAt = Date.now();
  site.studies.sweep();

  const lead = await newPage(browser());
  await lead.goto(`${site.appUrl}/launch.html?iss=${site.sandbox.iss}&access=user`);
  await press(lead, /Sandbox Internist/);
  await press(lead, 'Continue as lead');
  await lead.getByText('This study has reached its end time').waitFor();
  await press(lead, 'Decision');
  await press(lead, 'Unblind and show them');
  expect(await lead.getByRole('region', { name: 'For a moderate-risk use' }).innerText()).toMatch(
    /alpha-large meets the thresholds.*Severe harm was not measured/s,
  );
  await lead.getByRole('cell', { name: 'Sex: male' }).first().waitFor();
  const html = readFileSync(await downloaded(lead, () => press(lead, 'Download committee report')), 'utf8');
  expect(firstPageOf(html)).toMatch(/36 patients.*meets the thresholds.*severe harm was not tested/);
  expect(textOf(html)).toMatch(new RegExp(`Sandbox data.*Sex: male ${MODELS[0]} 12 1.00`));
});
