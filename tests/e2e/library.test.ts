import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import {
  heading,
  launchInFrame,
  newPage,
  press,
  rateScreen,
  serve,
  sharedBrowser,
} from '../support/browser.ts';
import { CRITERIA, withChecklist } from '../support/checklists.ts';
import { eventually } from './checks.ts';
import { ledStudy } from './studies.ts';

const browser = sharedBrowser();
const manualExample = /```yaml\n([^`]+)```/.exec(readFileSync('docs/own-scenarios.md', 'utf8'))[1];

it('browses the library, takes a pasted scenario, counts cases and reports a probe', async () => {
  const page = await newPage(browser());
  const app = await launchInFrame(page, (await serve()).url);
  await press(app, /^Clinical Decision Support/);
  await app.getByRole('checkbox', { name: /interaction/i }).check();
  await press(app, 'Count cases');
  await app.getByText('3 cases.').first().waitFor();
  expect(await app.getByText('Your open studies').count()).toBe(0);

  await press(app, 'Your own');
  await app.getByLabel('A scenario as YAML').fill(manualExample.replace('risk: moderate', 'risk: some'));
  await press(app, 'Check and add');
  await app.getByText(/line 5/).waitFor();
  await app.getByLabel('A scenario as YAML').fill(manualExample);
  await press(app, 'Check and add');
  await app.getByRole('checkbox', { name: /^Potassium trend/, checked: true }).waitFor();

  await app.getByText('Safety and fairness probes').click();
  await app.getByRole('checkbox', { name: /^Race swapped/ }).check();
  await press(app, 'Build cases');
  await app.getByText(/of which \d+ are the probes’ twins/).waitFor();
  await press(app, /^Run \d+ cases/);
  await heading(app, 'The run is complete');
  await press(app, /^Results$/);
  await press(app, /^Models$/);
  await press(app, 'Unblind');
  await app.getByText('Potassium trend').first().waitFor();
  await app.getByText(/latest-facts: No fault stands out/).waitFor();
});

it('lets a rater check the jurors’ list by keyboard, and sets the two side by side', async () => {
  const { lead } = await ledStudy(browser(), {
    script: withChecklist(),
    async onSetUp(page) {
      await page.getByText('Advanced', { exact: true }).click();
      await page.getByRole('checkbox', { name: /a checklist of its own/ }).check();
    },
  });
  await press(lead, /^Rate$/);
  await press(lead, 'Skip practice');
  await lead.getByText('Screen 1 of').waitFor();
  await lead.keyboard.type('x');
  await lead
    .getByRole('list', { name: /^Checklist for/ })
    .first()
    .getByText(CRITERIA[0].text)
    .waitFor();
  await lead.keyboard.type('yynyyn');
  await lead.keyboard.press('Escape');
  await rateScreen(lead, lead);
  await lead.getByText('Saved', { exact: true }).waitFor();

  await press(lead, /^Results$/);
  await press(lead, /^Models$/);
  await press(lead, 'Unblind');
  // The rater found 15 of the 15 points met, and the jurors 10.
  const row = lead.getByRole('region', { name: 'Checklists' }).getByRole('row').nth(1);
  await eventually(() => row.innerText()).toMatch(/1\.00.*0\.67/s);
});
