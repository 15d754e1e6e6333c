import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { fileWith } from '../../src/course/answers.ts';
import { steps } from '../../src/course/catalogue.ts';
import { answersOf } from '../../src/node/answers.ts';
import { disk } from '../../src/node/disk.ts';
import { createRunner } from '../../src/node/runner.ts';
import { bundle } from '../../src/server/bundle.ts';
import { starterOf } from '../../src/workspace/files.ts';
import { FAILING, PASSING } from '../sandbox/cases.ts';
import { pastEdge } from '../support/step7.ts';
import { solutionText, stepNamed } from '../support/workshop.ts';
import { launchChromium, launchFirefox } from './support/browsers.ts';

const runner = createRunner();
afterAll(() => runner.close());

/** Gives a function that checks a file in Node and in this browser's Worker, and compares the verdicts. */
function besideNode(launch) {
  let browser;
  let page;

  beforeAll(async () => {
    browser = await launch();
    page = await browser.newPage();
    await page.addScriptTag({
      content: (await bundle('tests/browser/support/runner-in-page.ts')).script,
    });
    await page.evaluate(
      (script) => window.startRunner(script),
      (await bundle('src/browser/checker-worker.ts')).script,
    );
  });
  afterAll(() => browser?.close());

  return async (step, text) => {
    const [inNode, inWorker] = await Promise.all([
      runner.check(step, { text }),
      page.evaluate(([flag, file]) => window.check(flag, file), [step.flag, text]),
    ]);
    expect(JSON.parse(inWorker), text).toEqual(JSON.parse(JSON.stringify(inNode)));
    return inNode;
  };
}

describe('Chromium', () => {
  const expectSameVerdict = besideNode(launchChromium);

  test.each(steps)('$id: its solution, starter and fairness answers', async (step) => {
    const solution = solutionText(step.id);
    const { wrong, right } = answersOf(step);
    expect((await expectSameVerdict(step, solution)).status).toBe('passed');
    await expectSameVerdict(step, starterOf(disk, step));
    for (const answer of [...wrong, ...right])
      await expectSameVerdict(step, fileWith(step, solution, answer));
  });

  test("the sandbox's own cases", async () => {
    for (const text of [...Object.values(PASSING), ...Object.values(FAILING).map(([it]) => it)]) {
      await expectSameVerdict(stepNamed('step7'), text);
    }
  });

  test('a runaway regex is stopped at its line, and a new Worker goes on', async () => {
    const text = pastEdge(`\n/(a+)+$/.test('${'a'.repeat(60)}!');`);
    expect((await expectSameVerdict(stepNamed('step7'), text)).fault).toMatchObject({ line: 3 });
    await expectSameVerdict(stepNamed('step7'), solutionText('step7'));
  });

  test('a file sees the same built-in names', async () => {
    const text = pastEdge(`
    const iterator = Object.getPrototypeOf(Object.getPrototypeOf([].values()));
    const owners = Object.getOwnPropertyNames(globalThis).sort().map((name) => {
      try { return globalThis[name]; } catch { return undefined; }
    });
    const names = [iterator, Date.prototype, ...owners.flatMap((it) => [it, it?.prototype])]
      .filter((it) => Object(it) === it)
      .flatMap((it) => Object.getOwnPropertyNames(it).filter((name) => name !== 'constructor').sort());
    while (names.length > 0) console.log(names.splice(0, 60).join(' '));`);
    const { tests } = await expectSameVerdict(stepNamed('step7'), text);
    expect(tests[0].log.join(' ')).toContain('groupBy');
  });
});

describe('Firefox, whose own sort is another', () => {
  const expectSameVerdict = besideNode(launchFirefox);

  test('a comparison that contradicts itself', async () => {
    const text = solutionText('step22').replace(
      'b.points - a.points',
      'a.points < b.points ? 1 : 0',
    );
    const { tests } = await expectSameVerdict(stepNamed('step22'), text);
    expect(tests.filter((it) => it.failure)).toHaveLength(3);
  });

  test.each(Object.keys(PASSING).filter((name) => /comparison|nothing extra/.test(name)))(
    '%s',
    async (name) => {
      expect((await expectSameVerdict(stepNamed('step7'), PASSING[name])).status).toBe('passed');
    },
  );
});
