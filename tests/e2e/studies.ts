import { listen } from '../../server/listen.ts';
import { downloadedRatings, heading, newPage, press, runStudy, serve } from '../support/browser.ts';
import { tempFile } from '../support/files.ts';
import { JURORS, MODELS, testProviders } from '../support/site.ts';

/** The app's port, such that the sandbox's next one is free too. A restart must come back on the same two. */
async function freePorts() {
  for (;;) {
    const first = await listen(0, '127.0.0.1');
    const second = await listen(first.port + 1, '127.0.0.1').catch(() => null);
    await Promise.all([first.close(), second?.close()]);
    if (second) return first.port;
  }
}

export const ANSWER = '**Summary.** Creatinine is rising, and she takes lisinopril 20 mg. She has asthma.';

/** A lead in a tab of their own, with a study of scripted models that has been run on the named patients. */
export async function ledStudy(
  browser,
  { patients = ['Alvarez'], options = {}, models = MODELS, ...given } = {},
) {
  const { providers, env } = await testProviders(
    given.script ?? (({ judged }) => (judged ? undefined : ANSWER)),
  );
  providers.north.models.push(...models.filter((id) => !MODELS.includes(id)).map((id) => id.split('/')[1]));
  const config = tempFile('chartjury.yaml', JSON.stringify({ providers }));
  const port = await freePorts();
  const start = () => serve(['--port', String(port), '--config', config], env);
  const server = await start();
  const lead = await newPage(browser, options);
  await lead.goto(`http://localhost:${port}/launch.html?iss=${server.url}/fhir&access=user`);
  await press(lead, /Sandbox Internist/);
  for (const name of patients) {
    await lead.getByLabel('find patients by name').fill(name);
    await press(lead, 'Search');
    await lead.getByRole('checkbox', { name }).check();
  }
  for (const name of [/^Kidney/, /^Lab trend/, /^Explain/])
    await lead.getByRole('checkbox', { name }).uncheck();
  for (const [card, ids] of [
    ['Models', models],
    ['Jury', JURORS],
  ]) {
    for (const name of ids)
      await lead.getByRole('region', { name: card, exact: true }).getByRole('checkbox', { name }).check();
  }
  await given.onSetUp?.(lead);
  await runStudy(lead);
  await press(lead, 'Raters and files');
  await heading(lead, 'Raters and files');
  return { lead, server, start, link: await lead.getByLabel('Invitation link').inputValue() };
}

export async function clinicianRows(lead) {
  await press(lead, /^Results$/);
  return (await downloadedRatings(lead, lead)).rows.filter(({ role }) => role === 'clinician');
}
