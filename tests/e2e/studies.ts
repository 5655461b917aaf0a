import { randomInt } from 'node:crypto';
import { listen } from '../../server/listen.ts';
import { downloadedRatings, heading, newPage, press, runStudy, serve } from '../support/browser.ts';
import { tempFile } from '../support/files.ts';
import { JURORS, MODELS, testProviders } from '../support/site.ts';

/**
 * The app's port, such that the sandbox's next one is free too. They lie below the ports that the system hands out,
 * so no connection takes one before the server starts, or starts again.
 */
export async function freePorts() {
  for (;;) {
    const port = randomInt(20_000, 30_000);
    const probes = await Promise.all(
      [port, port + 1].map((each) => listen(each, '127.0.0.1').catch(() => null)),
    );
    for (const probe of probes) await probe?.close();
    if (!probes.includes(null)) return port;
  }
}

export const configFlag = (config: object) => [
  '--config',
  tempFile('chartjury.yaml', JSON.stringify(config)),
];

export async function choose(app, ids: { Models: string[]; Jury?: string[] }) {
  for (const [name, values] of Object.entries(ids))
    for (const value of values)
      await app.getByRole('region', { name, exact: true }).locator(`input[value="${value}"]`).check();
}

export async function pickPatient(lead, name: string) {
  await lead.getByLabel('find patients by name').fill(name);
  await press(lead, 'Search');
  await lead.getByRole('checkbox', { name }).check();
}

/** Of the starting scenarios, it leaves the pre-visit summary. */
export async function untickOthers(lead) {
  for (const name of [/^Kidney/, /^Lab trend/, /^Explain/])
    await lead.getByRole('checkbox', { name }).uncheck();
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
  const port = await freePorts();
  const start = () => serve(['--port', String(port), ...configFlag({ providers })], env);
  const server = await start();
  const lead = await newPage(browser, options);
  await lead.goto(`http://localhost:${port}/launch.html?iss=${server.url}/fhir&access=user`);
  await press(lead, /Sandbox Internist/);
  for (const name of patients) await pickPatient(lead, name);
  await untickOthers(lead);
  await choose(lead, { Models: models, Jury: JURORS });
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
