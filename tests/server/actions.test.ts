import { request } from 'node:http';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { startServer } from '../support/server.ts';
import { makeWorkshop } from '../support/workshop.ts';

const workshop = makeWorkshop();
let server;
beforeAll(async () => {
  server = await startServer(workshop.root);
});
afterAll(async () => {
  await server.stop();
  await workshop.remove();
});

/** The status of a request to the server under test, as its own page would send it. */
function statusOf(path, { method = 'POST', ...headers } = {}) {
  const { port, origin, host } = new URL(server.url);
  const sent = Object.entries({ origin, host, ...headers }).filter(([, value]) => value);
  const options = { host: '127.0.0.1', port, path, method, headers: Object.fromEntries(sent) };
  return new Promise((resolve, reject) => {
    request(options, (response) => resolve(response.resume().statusCode))
      .on('error', reject)
      .end();
  });
}

test('the page is served', async () => {
  expect(await (await fetch(server.url)).text()).toContain('<title>Snake Workshop</title>');
});

test.each([
  ['another site', { origin: 'https://example.com' }],
  ['another port', { origin: 'http://localhost:1' }],
  ['a file', { origin: 'null' }],
  ['no origin', { origin: '' }],
  ['a name that only points here', { origin: 'http://example.com:80', host: 'example.com:80' }],
  ['a link or an image', { method: 'GET' }],
])('a reset from %s is refused', async (_name, headers) => {
  workshop.write('step7', '// mine');
  expect(await statusOf('/__workshop/reset/step7', headers)).toBe(403);
  expect(workshop.read('step7')).toBe('// mine');
});

test.each([
  '/__workshop/reset/exercises/snake/07-wraparound.ts',
  '/__workshop/diff/..%2Fpackage.json',
  '/__workshop/constructor/step7',
  '/__open-in-editor?file=package.json',
])('%s is not found', async (path) => {
  expect(await statusOf(path)).toBe(404);
});

test('a reset from the page itself is carried out', async () => {
  workshop.write('step7', '// mine');
  expect(await statusOf('/__workshop/reset/step7')).toBe(200);
  expect(workshop.read('step7')).toContain('todo();');
});
