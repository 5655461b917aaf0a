import express from 'express';
import request from 'supertest';
import { expect, test } from 'vitest';
import { isLoopback, listen, onlyHosts } from '../server/listen.ts';

test('a busy port is named, with a remedy', async () => {
  const first = await listen(0, '127.0.0.1');
  await expect(listen(first.port, '127.0.0.1')).rejects.toThrow(
    new RegExp(`^Port ${first.port} .* already in use.*--port`),
  );
  await first.close();
});

test('closing drops a response that is still open', async () => {
  const listener = await listen(0, '127.0.0.1');
  listener.server.on('request', (_request, response) => response.write('never ends'));
  const response = await fetch(`http://127.0.0.1:${listener.port}`);
  await listener.close();
  await expect(response.text()).rejects.toThrow('terminated');
});

test('loopback is told from names that look like it', () => {
  const loopback = ['localhost', '127.0.0.1', '127.8.0.1', '::1', '[::1]'];
  expect([...loopback, '0.0.0.0', '::', '127.0.0.1.example', 'localhost.example'].filter(isLoopback)).toEqual(
    loopback,
  );
});

test.each([
  ['LOCALHOST:4400', 200],
  ['[::1]:4400', 200],
  ['localhost.example', 421],
])('Host %s gets %i, whatever a proxy header says', async (host, status) => {
  const app = express()
    .set('trust proxy', true)
    .use(onlyHosts(['localhost', '::1']), (_request, response) => response.end());
  const listener = await listen(0, '127.0.0.1');
  const response = await request(listener.server.on('request', app))
    .get('/')
    .set({ host, 'x-forwarded-host': 'localhost' });
  await listener.close();
  expect(response.status).toBe(status);
});
