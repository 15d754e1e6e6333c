// A student's whole path with nothing but a browser.
import { unzipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { onlyMarks } from '../authoring/support.ts';
import { pastEdge, WRAPS, WRAPS_ONE_WAY } from '../support/step7.ts';
import { countOfSteps, solutionText } from '../support/workshop.ts';
import { launchChromium, launchFirefox } from './support/browsers.ts';
import { useSite } from './support/site.ts';
import {
  alerts,
  click,
  code,
  game,
  goToStep,
  handIn,
  openWork,
  paste,
  report,
  typeAtTodo,
  verdict,
} from './support/workbench.ts';

describe.each([
  ['Chromium', launchChromium],
  ['Firefox', launchFirefox],
])('in %s, from disk', (_name, launch) => {
  const site = useSite('file', launch);
  const { workshop } = site;

  test('steps are solved, kept, handed in, graded and opened again, with no network', async () => {
    const asked = [];
    const page = await site.open('?step=1', { offline: true }, async (context) => {
      context.on('request', (request) => asked.push(request.url()));
    });
    await typeAtTodo(page, "return index === 0 ? 'red' : bodyColor;");
    await verdict(page).toContain('Passed!');
    await goToStep(page, /Wrap around/);
    await paste(page, pastEdge(WRAPS_ONE_WAY));
    await verdict(page).toContain('The head should be at (4, 1). Yours is at (-1, 1)');
    await page.getByRole('link', { name: 'Simon' }).click();
    await goToStep(page, /Keep the score/);
    await paste(page, solutionText('simon1'));
    await verdict(page).toContain('Passed!');

    await page.reload();
    await verdict(page).toContain('Passed!');
    const zip = await handIn(page, 'Zoë Student');
    expect(zip.name).toBe('Zoë Student.zip');
    expect(asked.filter((url) => !/^(file|blob|data):/.test(url))).toEqual([]);

    await workshop.run(['handin', 'From Node']);
    const namesIn = (bytes) => Object.keys(unzipSync(bytes));
    expect(namesIn(zip.bytes)).toEqual(namesIn(workshop.bytesOf('From Node.zip')));

    workshop.write(`class/${zip.name}`, zip.bytes);
    await workshop.run(['grade', 'class']);
    const marks = onlyMarks(workshop.pathOf('grades/grades.csv'));
    for (const [name, text] of [
      ['step1', solutionText('step1')],
      ['step7', pastEdge(WRAPS_ONE_WAY)],
      ['simon1', solutionText('simon1')],
    ]) {
      workshop.write(name, text);
    }
    await workshop.run(['handin', 'Zoë Student']);
    workshop.write(`class/${zip.name}`, workshop.bytesOf(zip.name));
    await workshop.run(['grade', 'class']);
    expect(marks).toEqual(onlyMarks(workshop.pathOf('grades/grades.csv')));
    expect(marks).toMatchObject({ step1: '1', step2: '0', simon1: '20' });

    const fresh = await site.open('?step=7', { offline: true });
    await verdict(fresh).toContain('Not started');
    await openWork(fresh, zip.bytes);
    await report(fresh).toContain(
      'Opened the work of Zoë Student on 3 steps: step1, step7, simon1.',
    );
    await verdict(fresh).toContain('Yours is at (-1, 1)');
    await fresh.getByText(`1 of ${countOfSteps('snake')} done`).waitFor();
  });

  test('TypeScript and a runtime error each name their line', async () => {
    const page = await site.open('?step=7');
    await paste(page, pastEdge(`const word: string = 1;\nreturn cell.a.b;`));
    await verdict(page).toMatch(/Line 3: In pastEdge[^]*line 3: cell has no a/);
    await paste(page, pastEdge(`const word: string = 1;\n${WRAPS}`));
    await verdict(page).toContain('TypeScript, line 2: A piece of text is needed here');
  });

  test('a regex that runs away only in live play is stopped at its line', async () => {
    const page = await site.open('?step=7&width=23&seed=1');
    await paste(
      page,
      pastEdge(`if (game.width === 23) /(a+)+$/.test('a'.repeat(60) + '!');\n${WRAPS}`),
    );
    await verdict(page).toContain('Passed!');
    await page.keyboard.press('ControlOrMeta+Enter');
    await page.keyboard.press('ArrowRight');
    await alerts(page).toContain('07-wraparound.ts, line 2');
    await page.locator('.fault .link').click();
    await page.keyboard.type('// ');
    await code(page).toContain('// if (game.width');
    await game(page).toContain('Press an arrow key to start');
    await click(page, 'Single step');
    await alerts(page).toBe('');
  });
});
