import fs from 'node:fs';
import http from 'node:http';
import { expect, test } from 'vitest';
import { telltales, quotesAny } from '../../src/authoring/quotes.ts';
import { ROUTES } from '../../src/classroom/routes.ts';
import { contentsOf } from '../authoring/support.ts';
import { base64 } from '../support/class.ts';
import { textsIn } from '../support/page.ts';
import { solutionText } from '../support/workshop.ts';
import { BACKUP, FILE, PLACE, useClassFolder } from './support.ts';

const folder = useClassFolder();
const ALL = Object.keys(ROUTES);
const routesOf = (who) => ALL.filter((it) => it.startsWith(`${who}/`));

/** One request that every route would take, and that names `victim` in every way that it can. */
const aimedAt = (victim) => ({
  student: victim.id,
  id: victim.id,
  name: victim.name,
  classCode: 'BBBBBBB',
  personalCode: victim.name,
  file: FILE,
  content: base64('changed'),
  base: base64('private work'),
  place: PLACE,
  isWanted: true,
  isOpen: false,
  isRemoved: true,
  isNew: true,
  helper: 'me',
  move: 'done',
});

async function classWithVictim() {
  const server = await folder.start();
  const ada = await server.join('Ada');
  await ada.write(FILE, 'private work');
  await ada.write(BACKUP, 'private work');
  await ada.call('help', { isWanted: true });
  return { server, ada };
}

test('the request that is tried below is one that each route takes from whoever may call it', async () => {
  const { server, ada } = await classWithVictim();
  const bo = await server.join('Bo');
  expect(ALL).toEqual(['join', 'resume', ...routesOf('student'), ...routesOf('teacher')]);
  for (const route of ALL.slice(2)) {
    const token = route.startsWith('student') ? bo.token : server.key;
    expect((await server.call(route, aimedAt(ada), token)).status, route).toBe(200);
  }
});

test('every route refuses nobody, a removed student, and one who has left', async () => {
  const { server, ada } = await classWithVictim();
  const [removed, left, renewed] = [
    await server.join('Bo'),
    await server.join('Cy'),
    await server.join('Di'),
  ];
  await server.teacher('remove', { student: removed.id, isRemoved: true });
  await left.call('leave');
  await server.teacher('code', { student: renewed.id, isNew: true });
  const before = contentsOf(folder.pathOf());

  const guessed = [
    '',
    'undefined',
    ada.id,
    ada.personalCode,
    server.classCode,
    server.key.slice(0, -1),
  ];
  for (const token of [...guessed, removed.token, left.token, renewed.token]) {
    for (const route of ALL) {
      const { status, body } = await server.call(route, aimedAt(ada), token);
      const isRemoved = token === removed.token && route.startsWith('student');
      expect([route, status, typeof body]).toEqual([route, isRemoved ? 403 : 401, 'string']);
    }
  }
  expect((await server.call('resume', { personalCode: removed.personalCode })).status).toBe(403);
  expect((await server.call('resume', { personalCode: renewed.personalCode })).status).toBe(401);
  expect(contentsOf(folder.pathOf())).toEqual(before);
});

test("another student is refused the teacher's routes, and reaches only their own files by their own", async () => {
  const { server, ada } = await classWithVictim();
  const namesake = await server.join('ada');
  const before = contentsOf(folder.pathOf(ada.id));
  const said = [];
  for (const route of ALL) {
    const { status, body } = await server.call(route, aimedAt(ada), namesake.token);
    expect(status, route).toBe(route.startsWith('student') ? 200 : 401);
    said.push(JSON.stringify(body));
  }
  for (const secret of [base64('private work'), ada.id, ada.personalCode, ada.token, server.key])
    expect(said.join()).not.toContain(secret);
  expect(namesake.name).toBe('ada (2)');
  expect(contentsOf(folder.pathOf(ada.id))).toEqual(before);
  for (const route of routesOf('student'))
    expect((await server.call(route, aimedAt(ada), server.key)).status).toBe(401);
});

test('no path and no name leads out of a student’s work', async () => {
  const { server, ada } = await classWithVictim();
  const bo = await server.join('../../<b>CON</b>\u202E\n/x');
  expect(bo.name).toBe('../../<b>CON</b> /x');
  const before = contentsOf(folder.pathOf('..'));
  const paths = [
    `../${ada.id}/${FILE}`,
    `exercises/../../${ada.id}/${FILE}`,
    `/${FILE}`,
    FILE.replace('/', '\\'),
  ];
  for (const file of [
    ...paths,
    `${FILE}\n`,
    `${FILE}:x`,
    'student.json',
    '.keys.json',
    '../.class.json',
    'workshop.json',
  ]) {
    expect((await bo.write(file, 'x')).status, file).toBe(400);
    expect((await bo.call('history', { file })).status, file).toBe(400);
  }
  expect((await server.teacher('files', { student: '..' })).status).toBe(404);
  for (const address of [
    '.class.json',
    `${ada.id}/${FILE}`,
    'solutions/snake/07-wraparound.ts',
    'api/teacher/room',
    '%',
  ])
    expect((await fetch(server.url + address)).status, address).toBeOneOf([400, 404]);
  expect(contentsOf(folder.pathOf('..'))).toEqual(before);
  expect(fs.readdirSync(folder.pathOf()).sort()).toEqual(
    ['.class.json', '.drafts', '.gitignore', ada.id, bo.id].sort(),
  );
});

test('the pages hold no key, code, student or readable solution', async () => {
  const { server } = await classWithVictim();
  for (const address of ['', 'teacher']) {
    const response = await fetch(server.url + address);
    expect(response.headers.get('Content-Security-Policy')).toContain("frame-ancestors 'none'");
    const texts = textsIn(await response.text());
    const pieces = telltales(solutionText('step16'));
    expect(
      texts.filter((it) => it.includes(server.key) || it.includes(`"${server.classCode}"`)),
    ).toEqual([]);
    expect(texts.some((it) => quotesAny(it, pieces))).toBe(false);
    expect(texts.some((it) => it.includes('### Hint 3'))).toBe(false);
  }
});

test("another site's page cannot call it, and a proxy's can", async () => {
  const server = await folder.start();
  const { host, port } = new URL(server.url);
  const send = (headers, method = 'POST') =>
    new Promise((resolve) => {
      const all = { 'Content-Type': 'application/json', ...headers };
      http
        .request({ host: '127.0.0.1', port, path: '/api/join', method, headers: all }, (response) =>
          resolve([response.resume().statusCode, response.headers['access-control-allow-origin']]),
        )
        .end(
          method === 'POST'
            ? JSON.stringify({ name: 'Ada', classCode: server.classCode })
            : undefined,
        );
    });
  const REFUSED = [403, undefined];
  expect(await send({ Origin: 'http://other.example' })).toEqual(REFUSED);
  expect(await send({ Origin: 'http://other.example' }, 'OPTIONS')).toEqual(REFUSED);
  expect(await send({ Origin: 'null' })).toEqual(REFUSED);
  expect(await send({ Origin: 'http://127.0.0.1:1' })).toEqual(REFUSED);
  const rebound = `other.example:${port}`;
  expect(
    await send({ Host: rebound, Origin: `http://${rebound}`, 'X-Forwarded-Host': host }),
  ).toEqual(REFUSED);
  expect(await send({ 'Content-Type': 'text/plain' })).toEqual([400, undefined]);
  expect((await server.teacher('room')).body.students).toEqual([]);

  const TAKEN = [200, undefined];
  expect(
    await send({ Host: `laptop.local:${port}`, Origin: `http://laptop.local:${port}` }),
  ).toEqual(TAKEN);
  expect(
    await send({ Origin: 'https://snake.example', 'X-Forwarded-Host': 'snake.example' }),
  ).toEqual(TAKEN);
});

test('codes are read as people type them, and closing the class shuts out only new students', async () => {
  const { server, ada } = await classWithVictim();
  const typed = ` ${server.classCode.toLowerCase().replace(/.../, '$& ')} `;
  expect((await server.call('join', { name: 'Bo', classCode: typed })).status).toBe(200);
  expect((await server.call('join', { name: ' \u200B ', classCode: typed })).body).toContain(
    'Type a name',
  );
  expect((await server.call('join', { name: 'x'.repeat(101), classCode: typed })).body).toContain(
    'limit of 100',
  );
  await server.teacher('joining', { isOpen: false });
  expect((await server.call('join', { name: 'Cy', classCode: typed })).body).toContain(
    'Joining is closed',
  );
  const { body } = await server.call('resume', {
    personalCode: ada.personalCode.toLowerCase().replaceAll('-', ''),
  });
  expect(await server.pageOf(body.token).read(FILE)).toBe('private work');
  const inWrongBox = await server.call('join', { name: 'Ada', classCode: ada.personalCode });
  expect(await server.pageOf(inWrongBox.body.token).read(FILE)).toBe('private work');
});
