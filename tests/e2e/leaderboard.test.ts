import { expect, test } from 'vitest';
import { press, sharedBrowser } from '../support/browser.ts';
import { MODELS } from '../support/site.ts';
import { eventually, expectAccessible } from './checks.ts';
import { ANSWER, ledStudy } from './studies.ts';

const browser = sharedBrowser();

test('the lead unblinds, sorts the ranking, and goes by keyboard from a cell to an output and its reasons', async () => {
  const { lead } = await ledStudy(browser(), {
    onSetUp: (page) => page.getByRole('checkbox', { name: /^Kidney/ }).check(),
  });
  await press(lead, /^Results$/);
  await lead.getByRole('tab', { name: 'Models' }).click();
  const ranking = lead.getByRole('table', { name: 'Ranking' });
  await lead.getByRole('heading', { name: 'Results by model are hidden' }).waitFor();
  expect(await ranking.count()).toBe(0);
  await press(lead, 'Unblind and show them');

  const names = async () =>
    (await ranking.locator('tbody td:nth-child(2)').allInnerTexts()).map((name) => name.trim());
  await ranking.getByRole('button', { name: 'Model' }).click();
  expect(await names()).toEqual(MODELS.toSorted());
  await ranking.getByRole('button', { name: 'Model' }).click();
  expect(await names()).toEqual(MODELS.toSorted().toReversed());
  expect(await lead.getByRole('table', { name: /^Cost and quality/ }).innerText()).toContain('unknown');
  await expectAccessible(lead);

  async function openFirstCase(row) {
    const cells = lead
      .getByRole('table', { name: /^Scores of each model/ })
      .getByRole('row', { name: row })
      .first()
      .getByRole('button');
    await cells.first().focus();
    await lead.keyboard.press('ArrowRight');
    await lead.keyboard.press('Enter');
    await lead
      .getByRole('button', { name: /^Open .*P01/ })
      .first()
      .press('Enter');
    const item = lead.getByRole('dialog').filter({ hasText: 'Creatinine is rising' });
    const text = await item.innerText();
    await expectAccessible(lead);
    await lead.keyboard.press('Escape');
    await item.waitFor({ state: 'detached' });
    await lead.getByRole('table', { name: 'Cases' }).waitFor();
    await lead.keyboard.press('Escape');
    await eventually(() => cells.nth(1).evaluate((cell) => cell === document.activeElement)).toBe(true);
    return text;
  }
  expect(await openFirstCase(/Jury score/)).toMatch(/Jury score: \d\.\d\d[^]*Juror /);
  expect(await openFirstCase(/^Kidney/)).toMatch(/Expected answer: \S/);
});

/** Outcomes are fetched when the run has ended. Until then, Results would send the lead back to Run. */
const retry = (lead) =>
  Promise.all([lead.waitForResponse('**/api/outcomes'), press(lead, /^(Retry the missing calls|Carry on)$/)]);

test('a call that fails again alike opens without a reload', async () => {
  const { lead } = await ledStudy(browser(), {
    script: ({ judged, model }) => (judged ? undefined : model === 'beta-small' ? { status: 400 } : ANSWER),
  });
  await press(lead, /^Results$/);
  await press(lead, 'Unblind and show them');
  await press(lead, /^Run$/);
  await retry(lead);
  await press(lead, /^Results$/);
  await lead.getByRole('tab', { name: 'Models' }).click();
  await press(lead, '0 scored');
  await press(lead, /^Open .*P01/);
  await lead.getByText('The call failed, so this case is missing.').waitFor();
});

test('a retry replaces the missing cases on the leaderboard, and in the copy that outlasts a reload', async () => {
  let answers = 0;
  const { lead } = await ledStudy(browser(), {
    script: ({ judged }) => (judged ? undefined : ++answers === 5 ? { status: 400 } : ANSWER),
  });
  const ranking = lead.getByRole('table', { name: 'Ranking' });
  await press(lead, /^Results$/);
  await press(lead, 'Unblind and show them');
  await lead.getByRole('tab', { name: 'Models' }).click();
  expect(await ranking.innerText()).toMatch(/2 scored\s+1 missing/);

  await press(lead, /^Run$/);
  await retry(lead);
  await press(lead, /^Results$/);
  for (const arrive of [async () => {}, () => lead.reload()]) {
    await arrive();
    await lead.getByRole('tab', { name: 'Models' }).click();
    for (const model of [0, 1]) {
      await ranking.getByRole('button', { name: '3 scored' }).nth(model).click();
      await eventually(() => lead.getByRole('button', { name: /^Open .*P01/ }).count()).toBe(3);
      await lead.keyboard.press('Escape');
    }
  }
});
