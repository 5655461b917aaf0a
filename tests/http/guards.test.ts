import request from 'supertest';
import { describe, expect, it } from 'vitest';
import { configSchema } from '../../server/config.ts';
import { testSite } from '../support/site.ts';

it('answers a health check under any host name, and nothing else', async () => {
  const site = await testSite();
  const get = (path) => request(site.appUrl).get(path).set('host', 'pod.internal');
  await get('/healthz').expect(200, { status: 'ok' });
  await get('/.well-known/jwks.json').expect(421);
});

it('lets a page load from and talk to this server alone, with nothing inline', async () => {
  const site = await testSite();
  const policy = async () => (await fetch(`${site.appUrl}/healthz`)).headers.get('content-security-policy');
  const first = await policy();
  expect(first.replace(/nonce-[\w-]{22,}/, 'nonce').split(';')).toEqual([
    "default-src 'none'",
    "script-src 'self'",
    "connect-src 'self'",
    "img-src 'self'",
    "style-src 'self' 'nonce'",
    "base-uri 'none'",
    "form-action 'none'",
    `frame-ancestors 'self' ${site.sandbox.url}`,
  ]);
  expect(await policy()).not.toBe(first);
});

it('refuses an upload over 200 MB and any other request over 5 MB, each by its own limit', async () => {
  const lead = await (await testSite()).launch();
  const over = (megabytes) => ({ yamls: [], files: [], file: 'x'.repeat(megabytes * 2 ** 20) });
  await expect(lead.call('myStudies', over(5))).rejects.toThrow(/413 .* limit of 5 MB/);
  expect(await lead.call('checkBenchmarks', over(5))).toEqual([]);
  await expect(lead.call('openStudy', over(5))).rejects.toThrow('not a Chartjury study file');
  for (const name of ['checkBenchmarks', 'openStudy'])
    await expect(lead.call(name, over(200))).rejects.toThrow(/413 .* limit of 200 MB/);
  expect(await lead.call('myStudies')).toEqual([]);
}, 120_000);

describe('rate limits', () => {
  async function limited(config = {}) {
    const site = await testSite({ config: { launchesPerMinute: 2, ...config } });
    const send = (name, from) =>
      request(site.appUrl)
        .post(`/api/${name}`)
        .set('x-forwarded-for', from)
        .send({ iss: site.sandbox.iss, invitation: 'old' });
    return { site, send };
  }

  it('count launches and invitations together, whatever address a client claims, and spare those signed in', async () => {
    const { site, send } = await limited();
    const lead = await site.launch();
    await send('beginInvited', '192.0.2.1').expect(404);
    const refused = await send('beginLaunch', '192.0.2.2').expect(429);
    expect(refused.body.problem).toBe('Too many sign-ins came from your network.');
    expect(refused.headers['retry-after']).toMatch(/^\d+$/);
    expect(await lead.call('myStudies')).toEqual([]);
  });

  it('count each client of a trusted proxy apart, by the address that the proxy added', async () => {
    const { send } = await limited({ trustedProxies: ['127.0.0.0/8'] });
    await send('beginLaunch', '192.0.2.1').expect(200);
    await send('beginLaunch', '192.0.2.1').expect(200);
    await send('beginLaunch', '192.0.2.9, 192.0.2.1').expect(429);
    await send('beginLaunch', '192.0.2.2').expect(200);
  });

  it('count pasted invitations by person', async () => {
    const site = await testSite();
    const [one, other] = [await site.signIn(), await site.signIn('hospitalist')];
    const paste = async (tab) => (await tab.send('acceptInvitation', { invitation: 'old' })).status;
    const statuses = await Promise.all(Array.from({ length: 31 }, () => paste(one)));
    expect(statuses.filter((status) => status === 429)).toHaveLength(1);
    expect(await paste(other)).toBe(404);
  });

  it.each(['proxy.example', '0.0.0.0/0'])('refuse %s as a proxy', (proxy) => {
    expect(configSchema.safeParse({ trustedProxies: [proxy] }).success).toBe(false);
  });
});
