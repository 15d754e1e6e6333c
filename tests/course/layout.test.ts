import fs from 'node:fs';
import { afterAll, expect, test } from 'vitest';
import { tracks } from '../../src/course/tracks.ts';
import { inProject, readText } from '../../src/node/project.ts';
import { contentsOf, typeIn } from '../authoring/support.ts';
import { makeWorkshop } from '../support/workshop.ts';

const workshop = makeWorkshop();
afterAll(workshop.remove);

const DICE = {
  'src/dice/index.ts': "export { todo } from '../rules/fault.ts';\n",
  'src/dice/track.ts': `import * as module from './index.ts';
    export const track = { name: 'dice', title: 'Dice', prefix: 'dice', module, presets: { dice: ['doubles'] },
      basePreset: 'dice', finishedPreset: 'dice', levels: [1, 1], reference: [] };`,
  'src/dice/kit/index.ts': `import { stepOfFlag } from '../../course/catalogue.ts';
    import { codeForTestOf } from '../../kit/code-under-test.ts';
    export { expectValue } from '../../kit/assertions.ts';
    const step = stepOfFlag('doubles');
    export const score = (...dice) => codeForTestOf(step)(step).code.score(...dice);`,
  'features/dice/01-doubles/feature.ts': `export const feature = { flag: 'doubles', title: 'Doubles',
    rule: 'A double scores twice.', hooks: ['score'], preset: [], points: 1, minutes: 5 };`,
  'features/dice/01-doubles/lesson.md': 'A double scores twice.\n',
  'solutions/dice/01-doubles.ts':
    '// Doubles\n\nexport function score(a, b) {\n  // >>> return the score.\n  return a === b ? 4 * a : a + b;\n  // <<<\n}\n',
  'tests/dice/01-doubles.test.ts': `import { test } from 'vitest';
    import { expectValue, score } from '#kit/dice';
    test('a double', () => expectValue('The score', score(2, 2), 8));`,
};

test('a third game needs new files only', async () => {
  for (const [file, text] of Object.entries(DICE)) {
    expect(fs.existsSync(workshop.pathOf(file))).toBe(false);
    workshop.write(file, text);
  }
  await workshop.run(['starters', 'dice1']);
  expect((await workshop.run(['test', 'dice1'])).out).toContain('This step is not started.');
  workshop.write('exercises/dice/01-doubles.ts', 'export const score = (a, b) => a + b;');
  expect((await workshop.run(['test', 'dice1'])).out).toContain(
    'The score should be 8. Yours is 4.',
  );
  workshop.write('exercises/dice/01-doubles.ts', DICE['solutions/dice/01-doubles.ts']);
  expect(await workshop.run(['test', 'dice1'])).toMatchObject({
    code: 0,
    out: expect.stringContaining('1 passed'),
  });
});

// `npm run lint` installs the linter. CI has run that by now, but a student's `npm test` may not have.
const hasLinter = fs.existsSync(inProject('node_modules/oxlint'));

test.runIf(hasLinter)('the linter refuses each wrong import, and no right one', async () => {
  const wrong = {
    'src/snake/a.ts': "export * from '../simon/state.ts';",
    'src/snake/b.ts': "export * from '#simon';",
    'src/snake/c.ts': "export * from '../course/flags.ts';",
    'src/snake/d.ts': "export * from '../../solutions/snake/07-wraparound.ts';",
    'src/snake/play/e.ts': "export * from '../page/controls.ts';",
    'src/page/f.ts': "export * from 'node:fs';",
    'src/checker/g.ts': "export const later = () => import('fs');",
    'src/workspace/h.ts': "export type { ServeOptions } from '../server/serve.ts';",
    'src/cli/i.ts': "export * from '../snake/cells.ts';",
    'src/ui/j.ts': "export const all = import.meta.glob('../*/page/index.tsx');",
    'src/base/k.ts': "import type { L } from './l.ts';\nexport type K = L[];",
    'src/base/l.ts': "import type { K } from './k.ts';\nexport interface L { k: K }",
  };
  const right = { 'src/simon/page/z.ts': "export * from '../../base/text.ts';" };
  for (const [file, text] of Object.entries({ ...wrong, ...right })) workshop.write(file, text);
  const { code, out } = await typeIn(workshop.root, 'npx oxlint --format unix src');
  const refused = [...out.matchAll(/^(\S+?):\d+:\d+: .*(folders|no-cycle)/gm)].map(
    ([, file]) => file,
  );
  expect([code, [...new Set(refused)].sort()]).toEqual([1, Object.keys(wrong).sort()]);
});

test('outside their folders, no code names a game, beyond the choice of the default', () => {
  const names = new RegExp(
    String.raw`\b(${tracks.map(({ name }) => name).join('|')})(?![ -]workshop|-course)`,
    'i',
  );
  const files = ['src', 'bin'].flatMap((top) =>
    Object.keys(contentsOf(inProject(top))).map((file) => `${top}/${file}`),
  );
  const shared = files.filter(
    (file) => !tracks.some(({ name }) => file.startsWith(`src/${name}/`)),
  );
  expect(shared.filter((file) => names.test(readText(file)))).toEqual(['src/course/tracks.ts']);
});
