import { generateKeyPairSync } from 'node:crypto';
import { writeFileSync } from 'node:fs';
import { request } from 'node:http';
import { dirname, join } from 'node:path';
import { describe, expect, it, onTestFinished } from 'vitest';
import { loadConfig } from '../../server/config.ts';
import { startSite } from '../../server/http/site.ts';
import { listen } from '../../server/listen.ts';
import { chartjury } from '../support/cli.ts';
import { tempFile } from '../support/files.ts';
import { testSite } from '../support/site.ts';

describe('serve', () => {
  it('prints one URL, and stops when interrupted', async () => {
    const { code, stdout } = await chartjury(['serve', '--port', '0'], { signal: AbortSignal.abort() });
    expect(code).toBe(0);
    expect(stdout).toMatch(/^Chartjury is running\. Open http:\/\/127\.0\.0\.1:\d+\n$/);
  });

  it('names a busy port and the remedy', async () => {
    const busy = await listen(0, '127.0.0.1');
    onTestFinished(() => busy.close());
    const { code, stderr } = await chartjury(['serve', '--port', String(busy.port)]);
    expect(code).toBe(2);
    expect(stderr).toMatch(new RegExp(`Port ${busy.port} .* in use.*--port`));
  });

  it('leaves the passwordless sandbox off behind a public address', async () => {
    const config = tempFile('chartjury.yaml', 'publicUrl: https://chartjury.example');
    const { stdout } = await chartjury(['serve', '--port', '0', '--config', config], {
      signal: AbortSignal.abort(),
    });
    expect(stdout).toContain('Open https://chartjury.example');
  });

  it('publishes the public half of a key that lies beside the configuration', async () => {
    const { privateKey, publicKey } = generateKeyPairSync('ec', { namedCurve: 'P-384' });
    const key = tempFile('key.pem', privateKey.export({ type: 'pkcs8', format: 'pem' }));
    const file = join(dirname(key), 'chartjury.yaml');
    writeFileSync(file, 'ehrs: [{ iss: "https://ehr.example/fhir", clientId: a, privateKeyFile: key.pem }]');
    const site = await startSite({
      port: 0,
      host: '127.0.0.1',
      config: await loadConfig(file),
      env: {},
      reportFault() {},
    });
    onTestFinished(() => site.close());
    const { keys } = await (await fetch(`${site.appUrl}/.well-known/jwks.json`)).json();
    expect(keys).toMatchObject([publicKey.export({ format: 'jwk' })]);
    expect(keys[0]).not.toHaveProperty('d');
  });

  it.each([
    ['ehrs: [{ iss: "https://ehr.example/fhir" }]', 'ehrs[0].clientId'],
    ['ehrs: [{ iss: "https://ehr.example/fhir", clientId: a, providers: [gone] }]', 'provider "gone"'],
    ['providers:\n\tlocal: 1', 'line 2'],
    ['providers: { my server: { kind: openai } }', 'use only letters, digits, _, . and - in the name'],
  ])('explains the configuration %j', async (yaml, cause) => {
    const { code, stderr } = await chartjury(['serve', '--port', '0', '--config', tempFile('c.yaml', yaml)]);
    expect(code).toBe(2);
    expect(stderr).toContain(cause);
  });
});

describe('the app’s HTTP edge', () => {
  it('may be framed by its EHR alone, sets no cookie and is never cached', async () => {
    const { appUrl, sandbox } = await testSite();
    const { headers } = await fetch(`${appUrl}/api/site`, {
      method: 'POST',
      headers: { 'content-type': 'application/json' },
      body: '{}',
    });
    expect(headers.get('content-security-policy')).toMatch(
      new RegExp(`frame-ancestors 'self' ${sandbox.url}$`),
    );
    expect(['cache-control', 'set-cookie', 'x-frame-options'].map((name) => headers.get(name))).toEqual([
      'no-store',
      null,
      null,
    ]);
  });

  it('refuses a foreign Host', async () => {
    const { appUrl } = await testSite();
    const status = await new Promise((resolve) => {
      request(appUrl, { headers: { host: 'elsewhere.example' } }, (reply) =>
        resolve(reply.resume().statusCode),
      ).end();
    });
    expect(status).toBe(421);
  });

  it('does not repeat a broken body in its error', async () => {
    const { appUrl } = await testSite();
    const response = await fetch(`${appUrl}/api/site`, {
      method: 'POST',
      headers: { 'content-type': 'application/json' },
      body: '{"note": Alvarez',
    });
    expect(response.status).toBe(400);
    expect(await response.text()).not.toContain('Alvarez');
  });
});
