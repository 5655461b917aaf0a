import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { downloaded, press, serve, sharedBrowser } from '../support/browser.ts';
import { ledStudy } from './studies.ts';

const browser = sharedBrowser();

test('SIGTERM tells the lead, who saves the study, and a second signal ends the wait', async () => {
  const { lead, server } = await ledStudy(browser());
  await press(lead, /^Results$/);
  const stopped = server.stop('SIGTERM');
  await lead.getByRole('alert').getByText('The server shuts down in').waitFor();
  await press(lead, 'Save the study now');
  for (const label of [/^Passphrase/, 'The same again'])
    await lead.getByLabel(label).fill('a passphrase for tests');
  const file = await downloaded(lead, () => press(lead, 'Save study'));
  expect(readFileSync(file, 'utf8')).toContain('BEGIN AGE ENCRYPTED FILE');
  server.child.kill('SIGTERM');
  expect(await stopped).toBe(143);
});

test('SIGTERM does not wait where there is no study', async () => {
  const server = await serve(['--no-sandbox']);
  expect(await server.stop('SIGTERM')).toBe(0);
  expect(server.output()).not.toContain('Stopping in');
});
