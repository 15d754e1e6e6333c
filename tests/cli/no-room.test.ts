// `ulimit -f` acts as a nearly full disk does: a write is cut short in silence, and the next one fails.
import { execFile, execFileSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { contentsOf, runIn } from '../authoring/support.ts';
import { startServer } from '../support/server.ts';
import { makeWorkshop, solutionText, stepNamed } from '../support/workshop.ts';

/** The words that start Node so that no file of its can pass this many blocks of 512 bytes. */
const withRoom = (blocks: number) => [
  'sh',
  '-c',
  `ulimit -f ${blocks} && exec "$0" "$@"`,
  process.execPath,
];

describe.skipIf(process.platform === 'win32')('with too little room', () => {
  let workshop: ReturnType<typeof makeWorkshop>;
  const WORK = `${solutionText('step7')}// ${'my notes '.repeat(200)}\n`;

  function runCramped(blocks: number, words: string[], root = workshop.root) {
    const [shell, ...args] = [...withRoom(blocks), 'bin/snake-workshop.js', ...words];
    const env = { ...process.env, WORKSHOP_CODE: '', INIT_CWD: root, NO_COLOR: '1' };
    return new Promise<{ code: unknown; stdout: string; stderr: string }>((resolve) => {
      execFile(shell, args, { cwd: root, env }, (error, stdout, stderr) =>
        resolve({ code: error?.code ?? 0, stdout, stderr }),
      );
    });
  }

  /** The command must fail, name the file, and leave every file as it was, with no new one. */
  async function expectNothingLost(blocks: number, words: string[], file: string, root?: string) {
    const before = contentsOf(workshop.scratch);
    const { code, stdout, stderr } = await runCramped(blocks, words, root);
    expect(stderr).toMatch(new RegExp(`^There is no room for .*${file}.*: .*\\.\\n$`, 'm'));
    expect(stdout + stderr).not.toMatch(/EFBIG|^\s+at |Wrote|Send this|is kept/m);
    expect(code).toBe(2);
    expect(contentsOf(workshop.scratch)).toEqual(before);
  }

  beforeAll(() => {
    workshop = makeWorkshop();
    workshop.write('step7', WORK);
    workshop.write('.backups/v1/snake/07-wraparound/001.ts', `${WORK}// earlier\n`);
    workshop.write('.cache/hints-v1/step7', '1');
    workshop.write('dist/index.html', 'the last game');
    workshop.write('dist/workshop.html', 'the last workshop');
  });
  afterAll(() => workshop.remove());

  test.each([
    ['reset step7', 1, '002.ts'],
    ['restore step7', 1, '002.ts'],
    ['starters all', 1, '002.ts'],
    ['hint step7', 0, 'step7'],
    ['hunt step7', 1, 'wraparound'],
    ['invent gold', 1, 'gold'],
    ['new snake gold', 1, 'gold'],
    ['build', 8, 'index.html'],
    ['build mine', 8, 'index.html'],
    ['build workshop', 8, 'workshop.html'],
    ['handout ../course', 8, ''],
    // There is room for every file but the last.
    ['handout ../course', 2000, 'workshop.html'],
    ['init ../copy', 8, 'copy'],
  ])('%s, with a limit of %i, changes nothing', (line, blocks, file) =>
    expectNothingLost(blocks, line.split(' '), file),
  );

  test('a reset that has room for the starter, but not for the backup, changes nothing', () => {
    workshop.write('step8', `// ${'my notes '.repeat(2000)}\n`);
    return expectNothingLost(16, ['reset', 'step8'], '001.ts');
  });

  test('a restore that has no room for the backup leaves the file whole', () => {
    workshop.write('.backups/v1/snake/03-no-reverse/001.ts', WORK);
    return expectNothingLost(1, ['restore', 'step3'], '03-no-reverse.ts');
  });

  test.each([
    ['handin Ada', 'Ada.*zip'],
    ['gradescope', 'autograder.zip'],
  ])('%s keeps the zip that it made before', async (line, file) => {
    expect((await workshop.run(line.split(' '))).code).toBe(0);
    await expectNothingLost(8, line.split(' '), file);
  });

  test('grade keeps the marks and the report that it made before', async () => {
    const exercise = stepNamed('step7').files.exercise;
    workshop.write(`class/Ada/${exercise}`, WORK);
    const words = ['grade', 'class', 'marks', 'step7'];
    expect((await workshop.run(words)).code).toBe(0);
    const marks = workshop.pathOf('marks/');
    const before = contentsOf(marks);
    // A file that would be the same is not written again.
    workshop.write(`class/Bo/${exercise}`, WORK);
    const { code, stderr } = await runCramped(1, words);
    expect(stderr).toMatch(/^There is no room for .*marks/m);
    expect(code).toBe(2);
    expect(contentsOf(marks)).toEqual(before);
  });

  test("gradescope's marking keeps the last results", () => {
    workshop.write('sent/07-wraparound.ts', WORK);
    workshop.write('./results.json', '{}');
    return expectNothingLost(1, ['gradescope', 'mark', 'sent', 'results.json'], 'results.json');
  });

  test("a handout's first command lays out no half of a starter, and the next one mends all", async () => {
    const root = path.join(workshop.scratch, 'course');
    expect((await workshop.run(['handout', root])).code).toBe(0);
    fs.symlinkSync(workshop.pathOf('./node_modules'), path.join(root, 'node_modules'));
    await expectNothingLost(0, ['hint', 'step7'], 'exercises', root);
    expect((await runCramped(1, ['hint', 'step7'], root)).code).toBe(2);

    expect((await runIn(root, ['hint', 'step7'])).code).toBe(0);
    const laidOut = Object.entries(contentsOf(path.join(root, 'exercises')));
    for (const [file, text] of laidOut.filter(([name]) => !name.endsWith('README.md')))
      expect(text).toBe(fs.readFileSync(`${root}/starters/${file.replace(/ts$/, 'txt')}`, 'utf8'));
    fs.rmSync(root, { recursive: true });
  });

  test("the server refuses the page's write, says why, and goes on", async () => {
    const server = await startServer(workshop.root, [], '0', withRoom(8));
    const save = (text: string) =>
      fetch(`${server.url}__workshop/write`, {
        method: 'POST',
        headers: { origin: new URL(server.url).origin },
        body: JSON.stringify({
          file: stepNamed('step7').files.exercise,
          content: Buffer.from(text).toString('base64'),
          base: Buffer.from(WORK).toString('base64'),
        }),
      });
    try {
      const before = contentsOf(workshop.root);
      const refusal = await save(WORK.repeat(4));
      expect(refusal.status).toBe(500);
      expect(await refusal.json()).toMatch(/^There is no room for .*07-wraparound.ts/);
      expect(contentsOf(workshop.root)).toEqual(before);
      expect((await save('// short')).status).toBe(200);
    } finally {
      await server.stop();
    }
  });

  test('a check gives no advice from a cut-off copy of the file', async () => {
    const wrong = solutionText('step7').replace(/\breturn\b/, `/* ${'x'.repeat(9000)} */ void`);
    workshop.write('step7', wrong);
    const roomy = await workshop.run(['test', 'step7']);
    const cramped = await runCramped(8, ['test', 'step7']);
    expect(cramped.code).toBe(1);
    expect(cramped.stdout).toContain('failed');
    expect(roomy.stdout.split('\n')).toEqual(expect.arrayContaining(cramped.stdout.split('\n')));
    expect(fs.readdirSync(workshop.pathOf('.cache/')).join()).not.toContain('types-');
  });

  test('packing fails, and leaves no half of a lock file to be packed', () => {
    const [shell, ...args] = [...withRoom(8), 'bin/prepare.js'];
    expect(() => execFileSync(shell, args, { cwd: workshop.root, stdio: 'pipe' })).toThrow(
      'There is no room for',
    );
    expect(fs.existsSync(workshop.pathOf('.packed/lock'))).toBe(false);
  });
});
