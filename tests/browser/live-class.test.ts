// A served class, at an address that is no secure context, as a laptop's on a school's network is not.
import fs from 'node:fs';
import path from 'node:path';
import axe from 'axe-core';
import { chromium } from 'playwright-core';
import { afterAll, afterEach, beforeAll, describe, expect, test } from 'vitest';
import { startClass } from '../support/class.ts';
import { pastEdge, WRAPS, WRAPS_ONE_WAY } from '../support/step7.ts';
import { makeWorkshop, solutionText, stepNamed } from '../support/workshop.ts';
import { chromiumOptions, launchChromium, launchFirefox } from './support/browsers.ts';
import { controlsInView } from './support/controls.ts';
import { choose, grid, openCourse } from './support/marking.ts';
import { useTeacher } from './support/teacher.ts';
import {
  alerts,
  button,
  click,
  code,
  paste,
  verdict,
  warnsOnClosing,
} from './support/workbench.ts';

/** Each browser is told that this name is loopback, so it asks no name server. */
const NAME = 'laptop.test';
const LAUNCH = {
  Chromium: () => {
    const options = chromiumOptions();
    return chromium.launch({
      ...options,
      args: [...options.args, `--host-resolver-rules=MAP ${NAME} 127.0.0.1`],
    });
  },
  Firefox: () => launchFirefox({ 'network.dns.localDomains': NAME }),
};
const COURSE = { title: 'Monday club', steps: ['step3', 'step7'], points: { step3: 1, step7: 2 } };
const FILE = stepNamed('step7').files.exercise;

const workshop = makeWorkshop();
workshop.write('./workshop.json', JSON.stringify(COURSE));
afterAll(workshop.remove);

const textOf = (page, selector) =>
  expect.poll(async () => (await page.locator(selector).allInnerTexts()).join('\n'));
const saved = (page) => textOf(page, '.saved-line').toContain("Saved on your teacher's computer.");
const tile = (page, name) => page.locator('.tile', { has: page.getByText(name, { exact: true }) });

async function findings(page) {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => window.axe.run());
  return violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
}

function useRoom(launch) {
  let browser;
  const [contexts, errors] = [[], []];
  const room = {
    server: undefined,
    folder: '',
    async start(words?) {
      room.folder ||= fs.mkdtempSync(path.join(workshop.scratch, 'class-'));
      return (room.server = await startClass(room.folder, { root: workshop.root, words }));
    },
    /** Opens an address on a new computer, or in a new tab beside a page. */
    async open(address = room.server.url, beside?) {
      const context =
        beside?.context() ?? (await browser.newContext({ viewport: { width: 1366, height: 650 } }));
      if (!beside)
        contexts.push(context.on('weberror', (error) => errors.push(error.error().message)));
      const page = await context.newPage();
      await page.goto(address.replace('127.0.0.1', NAME));
      return page;
    },
    async join(name, page?) {
      page ??= await room.open(`${room.server.url}?step=7`);
      await page.getByRole('textbox', { name: 'Your name' }).fill(name);
      await page
        .getByRole('textbox', { name: 'Class code' })
        .fill(room.server.classCode.toLowerCase());
      await click(page, 'Join');
      return Object.assign(page, { personalCode: await page.locator('.welcome b').innerText() });
    },
    async resume(personalCode, page?) {
      page ??= await room.open();
      await click(page, 'I have been here before');
      await page.getByRole('textbox', { name: 'Personal code' }).fill(personalCode);
      await click(page, 'Go on');
      await button(page, 'Ask for help').waitFor();
      return page;
    },
    /** What the server's disk has as a student's step 7. */
    onDisk: (name) =>
      expect.poll(async () => {
        const { id } = (await room.server.teacher('room')).body.students.find(
          (it) => it.name === name,
        );
        return fs.promises.readFile(path.join(room.folder, id, FILE), 'utf8').catch(() => '');
      }),
  };
  beforeAll(async () => void (browser = await launch()));
  afterEach(async () => {
    await Promise.all(contexts.splice(0).map((it) => it.close()));
    await room.server.kill();
    room.folder = '';
    expect(errors.splice(0)).toEqual([]);
  });
  afterAll(() => browser?.close());
  return room;
}

describe.each(['Chromium', 'Firefox'])('in %s', (name) => {
  const room = useRoom(LAUNCH[name]);

  test('three students and a teacher have a lesson', { timeout: 240_000 }, async () => {
    await room.start();
    const [ada, sam, namesake] = [
      await room.join('<b>Ada</b>'),
      await room.join('Sam'),
      await room.join('Sam'),
    ];
    expect(await ada.evaluate(() => [isSecureContext, typeof crypto.subtle])).toEqual([
      false,
      'undefined',
    ]);
    await textOf(namesake, '.welcome').toContain('Someone here has your name already');
    // The teacher's view is in the same browser as a student's page.
    const teacher = await room.open(room.server.teacherUrl, ada);
    await textOf(teacher, '.tile .who').toBe('<b>Ada</b>\nSam\nSam (2)');
    expect(await teacher.evaluate(() => location.href)).not.toContain(room.server.key);
    expect(
      await ada.evaluate(() => JSON.stringify([localStorage, sessionStorage, document.cookie])),
    ).not.toContain(room.server.key);

    await ada.bringToFront();
    await paste(ada, pastEdge(WRAPS));
    await verdict(ada).toContain('Passed!');
    for (const page of [sam, namesake]) await paste(page, pastEdge(WRAPS_ONE_WAY));
    await teacher.bringToFront();
    await textOf(teacher, '.failures li').toMatch(/^2 students\s+Step 7\s+\w/);
    await tile(teacher, '<b>Ada</b>').getByRole('img', { name: 'passed' }).waitFor();

    await click(sam, 'Ask for help');
    await textOf(sam, '.help').toContain('You are next.');
    await click(namesake, 'Ask for help');
    await textOf(namesake, '.help').toContain('You are number 2');
    await textOf(teacher, '.queue li .link').toBe('Sam\nSam (2)');
    await button(teacher, 'I will go').first().click();
    await textOf(sam, '.help').toContain('Someone is coming.');
    await click(teacher, 'Done');
    await button(sam, 'Ask for help').waitFor();

    await tile(teacher, 'Sam').click();
    await textOf(teacher, '.code-box').toContain('cell.x % game.width');
    await textOf(teacher, '.code-box .beside').toContain('-1');
    await textOf(teacher, '.work-results').toContain('✗');
    await click(teacher, 'Personal code');
    await textOf(teacher, '.personal-code').toBe(sam.personalCode);
    await teacher.getByRole('dialog').getByRole('button', { name: 'Hide names' }).click();
    await textOf(teacher, 'body').not.toMatch(new RegExp(`\\b(Sam|Ada)\\b|${sam.personalCode}`));
    await click(teacher, 'Close');
    await click(teacher, 'Hide names');

    // Sam changes computer, and the first is left with nothing.
    await sam.evaluate(() => (localStorage['snake-workshop:name'] = 'Sam'));
    await sam.reload();
    await textOf(sam, '.welcome').toContain(sam.personalCode);
    await click(sam, 'Leave');
    await click(sam, 'Leave this computer');
    await button(sam, 'Join').waitFor();
    expect(await sam.evaluate(() => [localStorage.length, sessionStorage.length])).toEqual([0, 0]);
    const elsewhere = await room.resume(sam.personalCode);
    await code(elsewhere).toContain(WRAPS_ONE_WAY);

    await room.server.kill();
    await paste(elsewhere, pastEdge(`${WRAPS} // with no server`));
    await verdict(elsewhere).toContain('Passed!');
    await alerts(elsewhere).toContain('Go on working');
    await alerts(teacher).toContain('out of date');
    expect(await warnsOnClosing(elsewhere)).toBe(true);
    await room.start([]);
    await saved(elsewhere);
    await room.onDisk('Sam').toContain('with no server');
    await alerts(teacher).toBe('');
    await tile(teacher, 'Sam').getByRole('img', { name: 'passed' }).waitFor();
    await click(elsewhere, 'History');
    await textOf(elsewhere, 'dialog').toContain('kept when it passed');

    const out = `${room.folder}-grades`;
    expect(await workshop.run(['grade', room.folder, out])).toMatchObject({ code: 0 });
    expect(
      fs.readFileSync(path.join(out, 'grades.csv'), 'utf8').trim().split(/\r?\n/).slice(1),
    ).toEqual(['<b>Ada</b>,0,2,2', 'Sam,0,2,2', expect.stringMatching(/^Sam \(2\),0,[01]\.\d+,/)]);
  });
});

describe('in Chromium alone', () => {
  const room = useRoom(LAUNCH.Chromium);

  test('work that was typed out of reach gives way to newer work, and is kept', async () => {
    await room.start();
    const first = await room.join('Ada');
    await paste(first, pastEdge('return cell; // at first'));
    await room.onDisk('Ada').toContain('at first');
    await first.context().setOffline(true);
    await paste(first, pastEdge('return cell; // older'));
    await alerts(first).toContain('cannot be reached');
    const second = await room.resume(first.personalCode);
    await paste(second, pastEdge('return cell; // newer'));
    await room.onDisk('Ada').toContain('newer');

    await first.context().setOffline(false);
    await alerts(first).toContain('on two computers');
    await code(first).toContain('newer');
    await room.onDisk('Ada').toContain('newer');
    await click(first, 'Use the other version');
    await code(second).toContain('older');
  });

  test.skipIf(process.platform === 'win32')(
    'a laptop that sleeps is noticed, and caught up with',
    async () => {
      await room.start();
      const ada = await room.join('Ada');
      room.server.signal('SIGSTOP');
      await paste(ada, pastEdge('return cell; // one'));
      await alerts(ada).toContain('cannot be reached');
      await paste(ada, pastEdge('return cell; // two'));
      room.server.signal('SIGCONT');
      await room.onDisk('Ada').toContain('two');
      await saved(ada);
      await alerts(ada).toBe('');
    },
  );

  test("unsent work waits for its own student, and never lands in the next one's files", async () => {
    await room.start();
    const ada = await room.join('Ada');
    await room.server.kill();
    await paste(ada, pastEdge('return cell; // by Ada'));
    await alerts(ada).toContain('cannot be reached');
    await click(ada, 'Ada');
    await click(ada, 'Leave this computer');
    await alerts(ada).toContain('has not reached');
    await ada.close();
    await room.start([]);

    const next = await room.open(`${room.server.url}?step=7`, ada);
    await textOf(next, 'main').toContain('Are you Ada?');
    await click(next, 'No, I am someone else');
    await room.join('Bo', next);
    await code(next).toContain('todo');
    const otherTab = await room.open(room.server.url, next);
    await click(otherTab, 'Yes, go on');
    await click(otherTab, 'Bo');
    await click(otherTab, 'Leave this computer');
    await button(next, 'Join').waitFor();
    await room.resume(ada.personalCode, next);
    await room.onDisk('Ada').toContain('by Ada');
    await room.onDisk('Bo').toBe('');
  });

  test.each(['stays', 'leaves'])(
    "a closed tab's unsent work is sent by another, which %s",
    async (then) => {
      await room.start();
      const first = await room.join('Ada');
      const second = await room.open(first.url(), first);
      await click(second, 'Yes, go on');
      await code(second).toContain('todo');
      await room.server.kill();
      await paste(second, pastEdge('return cell; // in the other tab'));
      await alerts(second).toContain('cannot be reached');
      await second.close();
      if (then === 'leaves') {
        await click(first, 'Leave');
        await click(first, 'Leave this computer');
        await alerts(first).toContain('has not reached');
      }
      await room.start([]);
      await room.onDisk('Ada').toContain('in the other tab');
    },
  );

  test('a tab that comes back later asks whose it is', async () => {
    await room.start();
    const ada = await room.join('Ada');
    const address = ada.url();
    await ada.goto('about:blank');
    await ada.clock.setFixedTime(Date.now() + 60_000);
    await ada.goto(address);
    await textOf(ada, 'main').toContain('Are you Ada?');
  });

  test('a personal code opens the work at a new address, and a new course reaches open pages', async () => {
    await room.start();
    const ada = await room.join('Ada');
    await paste(ada, pastEdge(WRAPS_ONE_WAY));
    await room.onDisk('Ada').toContain(WRAPS_ONE_WAY);
    await room.server.kill();
    await room.start();
    const moved = await room.resume(ada.personalCode, await room.open(undefined, ada));
    await code(moved).toContain(WRAPS_ONE_WAY);
    await room.server.kill();
    workshop.write('./workshop.json', JSON.stringify({ ...COURSE, title: 'Tuesday club' }));
    await room.start([]);
    await moved.getByRole('heading', { name: 'Tuesday club' }).waitFor();
    await code(moved).toContain(WRAPS_ONE_WAY);
  });

  test('the teacher closes joining, renames, removes and brings back', async () => {
    await room.start();
    const [ada, teacher] = [await room.join('xX'), await room.open(room.server.teacherUrl)];
    await click(teacher, 'Close joining');
    await button(teacher, 'Open joining').waitFor();
    const late = await room.open();
    await late.getByLabel('Your name').fill('Late');
    await late.getByLabel('Class code').fill(room.server.classCode);
    await click(late, 'Join');
    await alerts(late).toContain('Joining is closed');
    await late.goto(`${late.url()}teacher`);
    await alerts(late).toContain('Open the whole address');

    await tile(teacher, 'xX').click();
    await click(teacher, 'Rename');
    await teacher.getByLabel('New name').fill('Ada');
    await click(teacher, 'Use this name');
    await button(ada, 'Ada').waitFor();
    await click(teacher, 'Remove');
    await click(teacher, 'Yes, remove');
    await alerts(ada).toContain('taken you out');
    await paste(ada, pastEdge('return cell; // while out'));
    await teacher.getByText('1 removed').click();
    await click(teacher, 'Bring back');
    await room.onDisk('Ada').toContain('while out');
  });

  test('the first screen stays calm, thirty students fit on one, and axe finds nothing', async () => {
    const { join } = await room.start();
    const ada = await room.open();
    await button(ada, 'Join').waitFor();
    expect(await findings(ada)).toEqual([]);
    await room.join('Ada', ada);
    await ada.locator('.warm-up-board').first().waitFor();
    expect((await controlsInView(ada)).length).toBeLessThanOrEqual(12);
    await click(ada, 'Ada');
    expect(await findings(ada)).toEqual([]);

    for (let count = 2; count <= 30; count++) {
      const student = await join(`Student with a very long name indeed ${count}`);
      await student.call('sync', {
        place: {
          work: 'step7',
          status: 'failed',
          passed: 1,
          failure: `test ${count % 4}`,
          solved: 1,
        },
      });
      if (count % 5 === 0) await student.call('help', { isWanted: true });
    }
    const teacher = await room.open(room.server.teacherUrl);
    await expect.poll(() => teacher.locator('.tile').count()).toBe(30);
    expect(await teacher.locator('.failures li').count()).toBe(3);
    expect(await teacher.evaluate(() => document.documentElement.scrollHeight)).toBe(650);
    expect(await findings(teacher)).toEqual([]);
    await click(teacher, 'Invite students');
    await textOf(teacher, 'dialog').toMatch(
      new RegExp(`${NAME}:\\d+\\s+Class code\\s+${room.server.classCode}`),
    );
    expect(await findings(teacher)).toEqual([]);
    await click(teacher, 'Close');
    await tile(teacher, 'Ada').click();
    await teacher.locator('.code-box').waitFor();
    await ada.goto(`${ada.url().split('?')[0]}?step=3`);
    await click(teacher, 'They are now on Step 3');
    await textOf(teacher, '.code-box').toContain('todo');
    expect(await findings(teacher)).toEqual([]);
  });
});

describe("the teacher's own page", () => {
  const [room, teacher] = [useRoom(launchChromium), useTeacher()];

  test('marks the folder of a class as it lies', async () => {
    const { join } = await room.start();
    await (await join('Ada')).write(FILE, solutionText('step7'));
    const bo = await join('Bo');
    const page = await openCourse(await teacher.open(), { ...COURSE, warmUps: false });
    await choose(page, 'Add a folder', room.folder);
    await grid(page).toEqual({ Ada: '2 · 2', Bo: '0 · ·' });
    await bo.write(FILE, solutionText('step7'));
    await choose(page, 'Add a folder', room.folder);
    await textOf(page, 'dialog').toContain('1 student of a served class');
    await click(page, 'Use the new ones');
    await grid(page).toEqual({ Ada: '2 · 2', Bo: '2 · 2' });
  });
});
