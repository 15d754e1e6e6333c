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
function statusOf(write, { method = 'POST', path = '/__workshop/write', ...headers } = {}) {
  const { port, origin, host } = new URL(server.url);
  const sent = Object.entries({ origin, host, ...headers }).filter(([, value]) => value);
  const options = { host: '127.0.0.1', port, path, method, headers: Object.fromEntries(sent) };
  return new Promise((resolve, reject) => {
    request(options, (response) => resolve(response.resume().statusCode))
      .on('error', reject)
      .end(method === 'POST' ? JSON.stringify(write) : undefined);
  });
}

const FILE = 'exercises/snake/07-wraparound.ts';
const replacing = (base, file = FILE) => ({
  file,
  content: btoa('// new'),
  base: base && btoa(base),
});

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
])('a write from %s is refused', async (_name, headers) => {
  workshop.write('step7', '// mine');
  expect(await statusOf(replacing('// mine'), headers)).toBe(403);
  expect(workshop.read('step7')).toBe('// mine');
});

test.each([
  'package.json',
  'solutions/snake/07-wraparound.ts',
  'exercises/snake/../../src/a.ts',
  'exercises/../a.ts',
])('%s may not be written', async (file) =>
  expect(await statusOf(replacing(null, file))).toBe(404),
);

test('no file of the project is served', async () => {
  expect(await statusOf(null, { method: 'GET', path: '/package.json' })).toBe(404);
});

test('a write from the page is carried out, unless the file has changed under it', async () => {
  workshop.write('step7', '// mine');
  expect(await statusOf(replacing('// older'))).toBe(409);
  expect(workshop.read('step7')).toBe('// mine');
  expect(await statusOf(replacing('// mine'))).toBe(200);
  expect(workshop.read('step7')).toBe('// new');
});

test('a backup never replaces one that the terminal made', async () => {
  const backup = (number) => `.backups/v1/snake/07-wraparound/00${number}.ts`;
  workshop.write(backup(1), '// mine');
  expect(await statusOf(replacing(null, backup(1)))).toBe(200);
  expect([1, 2].map(backup).map(workshop.read)).toEqual(['// mine', '// new']);
});

test('in a folder with a colon in its name the page is served, and with a # it says to rename it', async () => {
  const [colon, hash] = [makeWorkshop('CS 2026:27'), makeWorkshop('C# course')];
  try {
    const other = await startServer(colon.root);
    const html = await (await fetch(other.url)).text().finally(() => other.stop());
    expect(html).toContain('id="course-block"');
    for (const command of ['start', 'build']) {
      expect(await hash.run([command])).toMatchObject({
        code: 2,
        out: expect.stringContaining('Rename it'),
      });
    }
  } finally {
    await Promise.all([colon.remove(), hash.remove()]);
  }
});

test('a file that is not in UTF-8 is backed up, byte for byte, before the page replaces it', async () => {
  const saved = Buffer.from('// café', 'latin1');
  workshop.write('step3', saved);
  workshop.write('.backups/v1/snake/03-no-reverse/001.ts', '// earlier');
  expect(await statusOf(replacing('// café', 'exercises/snake/03-no-reverse.ts'))).toBe(200);
  expect(workshop.read('step3')).toBe('// new');
  expect(workshop.bytesOf('.backups/v1/snake/03-no-reverse/002.ts')).toEqual(saved);
});
