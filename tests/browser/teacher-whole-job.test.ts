// A teacher's whole job with nothing but a browser: from a course to a gradebook's upload.
import fs from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { describe, expect, test } from 'vitest';
import { solved, turn, wrap } from '../grading/class.ts';
import { launchChromium, launchFirefox } from './support/browsers.ts';
import {
  addHandins,
  choose,
  fileOf,
  grid,
  handin,
  markByHand,
  marked,
  sheetFrom,
  showTab,
  textIn,
} from './support/marking.ts';
import { useTeacher } from './support/teacher.ts';
import { click, downloadBy, goToStep, handIn, paste, verdict } from './support/workbench.ts';

const GRADEBOOK = [
  'Student,ID,SIS User ID,SIS Login ID,Section,Essay (41),Snake (42)',
  '    Points Possible,,,,,10.00,70.00',
  '"Núñez, Zoë",1,,zn,A,9,',
  '"Lovelace, Ada",2,,al,A,8,',
  '"Hopper, Grace",3,,gh,A,7,',
  '"Lee, Tim",4,,tl,A,6,',
].join('\n');

describe.each([
  ['Chromium', launchChromium],
  ['Firefox', launchFirefox],
])('in %s, with the network off', (_name, launch) => {
  const teacher = useTeacher(launch);

  test('a course is made, solved, handed in, marked, reloaded and uploaded', async () => {
    const page = await teacher.open({ offline: true });
    await page.getByRole('button', { name: 'Three hours' }).click();
    await page.getByRole('textbox', { name: 'Course title' }).fill('Year 9 Snake');
    const workshop = path.join(teacher.scratch, 'workshop.html');
    fs.writeFileSync(workshop, (await downloadBy(page, 'Download workshop')).bytes);

    const student = await page.context().newPage();
    await student.goto(`${pathToFileURL(workshop).href}?step=3`);
    await student.getByText('Year 9 Snake').first().waitFor();
    await paste(student, turn);
    await verdict(student).toContain('Passed');
    await goToStep(student, /Wrap around/);
    await paste(student, wrap);
    await verdict(student).toContain('Passed');
    const work = await handIn(student, 'Zoë Núñez');
    await student.close();

    await page.bringToFront();
    await showTab(page, 'Marking');
    await addHandins(
      page,
      fileOf(work.name, work.bytes),
      handin('Ada Lovelace', solved),
      fileOf('Grace Hopper.zip', 'not a zip'),
    );
    await grid(page).toEqual({
      'Ada Lovelace': '4 0 – – 1 – 1 2',
      'Grace Hopper': '0 0 – – – – – –',
      'Zoë Núñez': '3 0 · · 1 · · 2',
    });
    await click(page, 'Class list');
    await choose(page, 'Add a gradebook', fileOf('gradebook.csv', GRADEBOOK));
    await click(page, 'Snake');
    await textIn(page, '.to-settle').toContain('Nothing has come from Lee, Tim.');
    await markByHand(page, 'Zoë', 'step5', '0.5', 'A good plan on paper.');
    await grid(page).toMatchObject({ 'Núñez, Zoë': '3.5 0 · · 1 · 0.5* 2' });

    await page.reload();
    await marked(page);
    const [, , ...rows] = await sheetFrom(page, 'Download for Canvas');
    expect(rows.map((cells) => [cells[0], cells.at(-1)])).toEqual([
      ['Núñez, Zoë', '35'],
      ['Lovelace, Ada', '40'],
      ['Hopper, Grace', '0'],
      ['Lee, Tim', ''],
    ]);
  }, 300_000);
});
