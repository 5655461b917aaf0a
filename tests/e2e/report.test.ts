import { readFileSync } from 'node:fs';
import { extractText } from 'unpdf';
import { expect, test } from 'vitest';
import { committeeReport } from '../../server/report/committee/index.ts';
import { downloaded, newPage, press, sharedBrowser } from '../support/browser.ts';
import { crowdedScoresheet, firstPageOf, textOf } from '../support/reports.ts';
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
  expect(text).toMatch(/Sandbox data.*north\/alpha-large.*It caught 0 of/);
  expect(ANSWER).toContain('lisinopril');
  expect(text).not.toMatch(/lisinopril|Alvarez/i);

  await press(lead, 'worked example');
  await lead.getByText('Simulated.', { exact: true }).waitFor();
  expect(firstPageOf(await report())).toContain('The data are simulated, and support no approval.');
  await lead.goBack();
  await lead.getByText('They update as ratings arrive').waitFor();
  await server.stop();
  expect(textOf(await report())).toMatch(/Sandbox data.*north\/alpha-large/);
});
