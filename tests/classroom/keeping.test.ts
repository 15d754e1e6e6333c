import fs from 'node:fs';
import { expect, test } from 'vitest';
import { contentsOf } from '../authoring/support.ts';
import { base64 } from '../support/class.ts';
import { BACKUP, FILE, PLACE, useClassFolder } from './support.ts';

const folder = useClassFolder();
const automatic = (count) => `.backups/history-v1/snake/07-wraparound/${count}-typing-a${count}.ts`;

test('the server is killed 20 times under load, and no confirmed save is lost', async () => {
  let server = await folder.start();
  const students = [];
  for (let count = 0; count < 12; count++)
    students.push({ ...(await server.join(`Student ${count}`)), text: null, next: 0, backups: [] });

  for (let kill = 0; kill < 20; kill++) {
    let saves = 0;
    const typing = students.map(async (student) => {
      const page = server.pageOf(student.token);
      for (;;) {
        const text = `// ${student.name}, ${++student.next}\n`.repeat(200);
        const isBackup = student.next % 4 === 0;
        if (!isBackup) student.unconfirmed = text;
        const answer = await page
          .write(isBackup ? BACKUP : FILE, text, student.text)
          .catch(() => {});
        if (!answer) return;
        expect(answer).toEqual({ status: 200, body: {} });
        if (isBackup) student.backups.push(text);
        else student.text = text;
        // The kill comes at another moment each time, with the other students' writes under way.
        if (++saves === 30 + kill * 3) void server.kill();
      }
    });
    await Promise.all(typing);
    await server.kill();
    expect(saves).toBeGreaterThanOrEqual(30 + kill * 3);

    server = await folder.start({ words: [] });
    for (const student of students) {
      const page = server.pageOf(student.token);
      const found = (await page.read(FILE)) ?? null;
      expect([student.text, student.unconfirmed]).toContain(found);
      student.text = found;
      const history = Object.values((await page.call('history', { file: FILE })).body);
      expect(student.backups.filter((it) => !history.includes(base64(it)))).toEqual([]);
    }
  }
  expect(students.every(({ backups }) => backups.length > 5)).toBe(true);
  expect(fs.readdirSync(folder.pathOf(), { recursive: true }).join()).not.toContain('.tmp-');
});

test('starting again keeps the address, the codes, each place and the queue', async () => {
  const first = await folder.start();
  const [ada, bo] = [await first.join('Ada'), await first.join('Bo')];
  await ada.call('sync', { place: PLACE });
  await bo.call('help', { isWanted: true });
  await ada.call('help', { isWanted: true });
  await first.teacher('help', { student: bo.id, helper: 'one', move: 'claim' });
  await first.teacher('joining', { isOpen: false });
  const { body: room } = await first.teacher('room');
  expect(room.queue.map(({ student }) => student)).toEqual([bo.id, ada.id]);
  await expect(folder.start()).rejects.toThrow('being served already');
  await first.kill();

  const second = await folder.start({ words: [] });
  expect([second.teacherUrl, second.classCode]).toEqual([first.teacherUrl, first.classCode]);
  expect((await second.teacher('room')).body).toEqual(room);
  const { token } = (await second.call('resume', { personalCode: ada.personalCode })).body;
  expect((await second.pageOf(token).call('sync')).body.member).toMatchObject({
    work: 'step7',
    help: { ahead: 0, isClaimed: false },
  });
  expect(
    (await second.teacher('help', { student: bo.id, helper: 'two', move: 'claim' })).status,
  ).toBe(409);
});

test('older work never replaces newer, and a write that is sent twice is one write', async () => {
  const ada = await (await folder.start()).join('Ada');
  await ada.write(FILE, 'one');
  const { revision } = (await ada.call('sync')).body;
  await ada.write(FILE, 'two', 'one');
  expect((await ada.write(FILE, 'two', 'one')).body).toEqual({});
  for (const base of ['one', null])
    expect((await ada.write(FILE, 'stale', base)).body).toEqual({ found: base64('two') });
  await ada.write(FILE, null, 'two');
  expect((await ada.write(FILE, 'stale', 'two')).body).toEqual({ found: null });
  expect((await ada.call('sync', { since: revision })).body).toMatchObject({
    files: { [FILE]: null },
    isWhole: false,
  });
});

test('past each limit the refusal names it, and the work is as it was', async () => {
  const server = await folder.start();
  const [ada, bo] = [await server.join('Ada'), await server.join('Bo')];
  const LARGEST = 'x'.repeat(200 * 1024);
  await ada.write(FILE, 'kept');
  expect((await ada.write(FILE, `${LARGEST}x`, 'kept')).body).toContain('limit of 200 KB');
  expect((await ada.write(FILE, LARGEST.repeat(10), 'kept')).body).toContain('limit of 2000 KB');

  const lastOf = async (count, write) => {
    for (let at = 1; at < count; at++) expect((await write(at)).status).toBe(200);
    return (await write(count)).body;
  };
  expect(await lastOf(26, (at) => ada.write(`exercises/own/f${at}.ts`, LARGEST))).toContain(
    '500 files or 5 MB',
  );
  expect(await lastOf(103, () => ada.write(BACKUP, LARGEST))).toContain('10,000 files or 20 MB');
  expect((await ada.write(automatic(1), LARGEST)).status).toBe(200);
  expect((await ada.write(FILE, 'typed on', 'kept')).body).toEqual({});

  const statuses = [];
  while (statuses.length < 5000 && !statuses.includes(429))
    statuses.push(
      ...(await Promise.all(
        Array.from({ length: 50 }, async () => (await bo.call('sync')).status),
      )),
    );
  expect(statuses).toContain(429);
  expect(await ada.read(FILE)).toBe('typed on');
});

test('automatic versions are thinned as everywhere else', async () => {
  const ada = await (await folder.start()).join('Ada');
  for (let count = 1; count <= 30; count++) await ada.write(automatic(count), `version ${count}`);
  const kept = Object.keys((await ada.call('history', { file: FILE })).body);
  expect(kept).toHaveLength(25);
  expect(kept).toEqual(expect.arrayContaining([automatic(1), automatic(30)]));
});

test.skipIf(process.platform === 'win32')(
  'a full disk confirms nothing, and the teacher is told',
  async () => {
    await (await folder.start()).kill();
    const server = await folder.start({
      node: ['sh', '-c', 'ulimit -f 16 && exec "$0" "$@"', process.execPath],
    });
    const ada = await server.join('Ada');
    await ada.write(FILE, 'kept');
    expect(await ada.write(FILE, 'x'.repeat(50_000), 'kept')).toEqual({
      status: 500,
      body: "Your teacher's computer could not store it. Tell your teacher.",
    });
    expect(await ada.read(FILE)).toBe('kept');
    await expect.poll(server.output).toContain('There is no room for');
  },
);

test('a folder that is no class, or is of a later version, is left alone', async () => {
  fs.mkdirSync(folder.pathOf());
  fs.writeFileSync(folder.pathOf('essay.docx'), 'mine');
  await expect(folder.start()).rejects.toThrow(
    'is not a class, and is not empty: it holds essay.docx',
  );
  fs.writeFileSync(folder.pathOf('.class.json'), '{ "version": 2 }');
  const before = contentsOf(folder.pathOf());
  await expect(folder.start()).rejects.toThrow('needs a newer Snake Workshop');
  await expect(folder.start({ words: ['--port', 'abc'] })).rejects.toThrow('is not a port');
  await expect(folder.start({ words: ['--prot', '1'] })).rejects.toThrow('Name a folder');
  expect(contentsOf(folder.pathOf())).toEqual(before);
});

test('a copy that has lost its hidden files keeps its students, who get new codes', async () => {
  const first = await folder.start();
  const ada = await first.join('Ada');
  await ada.write(FILE, 'kept');
  await first.kill();
  for (const file of ['.class.json', `${ada.id}/.keys.json`]) fs.rmSync(folder.pathOf(file));
  fs.writeFileSync(folder.pathOf(ada.id, '.place.json'), '{');
  const second = await folder.start();
  const { token } = (
    await second.call(
      'resume',
      (await second.teacher('code', { student: ada.id, isNew: false })).body,
    )
  ).body;
  expect(await second.pageOf(token).read(FILE)).toBe('kept');
});
