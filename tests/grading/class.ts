// A made-up class, with every shape and fault that the grader knows, and the marks it should get.
import fs from 'node:fs';
import path from 'node:path';
import { zipSync } from 'fflate';
import { disk } from '../../src/node/disk.ts';
import { starterOf } from '../../src/workspace/files.ts';
import { makeWorkshop, solutionText, stepNamed } from '../support/workshop.ts';

export const STEPS = ['step3', 'step5', 'step7'];
const [TURN, GROW, WRAP] = ['03-no-reverse.ts', '05-grow-on-eat.ts', '07-wraparound.ts'];

/** Step 5 has one test that an emptied function passes and two that it fails. Step 7 has four. */
const FIXED_TESTS = {
  'tests/snake/05-grow-on-eat.test.ts': `
    import { test } from 'vitest';
    import { expectValue, gamesWith } from '#kit/snake';
    const start = gamesWith('grow-on-eat');
    const eat = () => start('o o @ A . .', { snake: { score: 0 } }).tick().state.snakes[0];
    test('eating scores one point', () => expectValue('The score', eat().score, 1));
    test('the snake grows', () => expectValue('Longer', eat().body.length > 3, true));
    test('it grows by one', () => expectValue('The length', eat().body.length, 4));`,
  'tests/snake/07-wraparound.test.ts': `
    import { test } from 'vitest';
    import { gamesWith } from '#kit/snake';
    const start = gamesWith('wraparound');
    const wraps = (before, after) => () => void start(before).tick().expectBoard(after);
    test('right edge', wraps('. o @\\n. . .', '@ . o\\n. . .'));
    test('left edge', wraps('@ o .\\n. . .', 'o . @\\n. . .'));
    test('bottom edge', wraps('. .\\no .\\n@ .', '@ .\\n. .\\no .'));
    test('top edge', wraps('@ .\\no .\\n. .', 'o .\\n. .\\n@ .'));`,
};

/** A course of three steps, worth 1, 3 and 2 points. */
export function makeCourse() {
  const workshop = makeWorkshop();
  const points = { step3: 1, step5: 3, step7: 2 };
  workshop.write('workshop.json', JSON.stringify({ steps: STEPS, points }));
  for (const [file, text] of Object.entries(FIXED_TESTS)) workshop.write(file, text);
  return workshop;
}

export const zip = (files, options = {}) =>
  Buffer.from(
    zipSync(
      Object.fromEntries(Object.entries(files).map(([name, it]) => [name, Buffer.from(it)])),
      options,
    ),
  );

export const under = (folder, files) =>
  Object.fromEntries(Object.entries(files).map(([name, it]) => [`${folder}${name}`, it]));

export function writeFiles(folder, files) {
  for (const [name, content] of Object.entries(files)) {
    fs.mkdirSync(path.dirname(path.join(folder, name)), { recursive: true });
    fs.writeFileSync(path.join(folder, name), content);
  }
}

export const turn = solutionText('step3');
const grow = solutionText('step5');
export const wrap = solutionText('step7');
const starter = (step) => starterOf(disk, stepNamed(step));
const growing = (body) => `export function onAppleEaten(game, snake) {\n${body}\n}`;
const wrapping = (body) => `export function pastEdge(cell, game) {\n${body}\n}`;
const GROW_ONE = 'snake.body.push({ ...snake.body.at(-1) });';
export const sideways = wrapping('return { x: (cell.x + game.width) % game.width, y: cell.y };');
export const solved = { [TURN]: turn, [GROW]: grow, [WRAP]: wrap };
const untouched = { [TURN]: starter('step3'), [GROW]: starter('step5'), [WRAP]: starter('step7') };

const project = {
  'package.json': '{}',
  'workshop.json': '{ "points": { "step3": 100 } }',
  ...under('exercises/snake/', { ...untouched, [TURN]: turn }),
  ...under('solutions/snake/', solved),
  ...under('starters/snake/', solved),
  ...under('tests/fairness/answers/snake/', solved),
  ...under('node_modules/snake-workshop/exercises/snake/', solved),
  'tests/snake/07-wraparound.test.ts': "import { test } from 'vitest'; test('yes', () => {});",
  '.backups/v1/snake/07-wraparound/001.ts': wrap,
  'src/page/wraparound.ts': wrap,
};

/** `entries` go in the class folder. `marks` are for steps 3, 5 and 7. `says` must be reported. */
export const students = [
  {
    name: 'lms_4471_submission',
    entries: {
      'lms_4471_submission.zip': zip({
        'handin.json': '{ "version": 1, "name": "Renamed", "madeAt": "2030-01-31T09:00:00Z" }',
        ...under('exercises/snake/', solved),
      }),
    },
    marks: [1, 3, 2],
  },
  { name: 'whole project', entries: under('whole project/', project), marks: [1, 0, 0] },
  {
    name: 'zipped project',
    entries: {
      'zipped project.ZIP': zip({
        ...under('snake (1)/', project),
        [`__MACOSX/snake (1)/exercises/snake/._${TURN}`]: '\0\x05\x16\x07',
      }),
    },
    marks: [1, 0, 0],
  },
  {
    name: 'Zoë Núñez',
    entries: under(`${'Zoë Núñez'.normalize('NFD')}/extra/exercises/snake/`, {
      [TURN]: `\uFEFF${turn.replaceAll('\n', '\r\n')}`,
      [GROW]: Buffer.from(`\uFEFF${grow}`, 'utf16le'),
      [WRAP]: sideways,
    }),
    marks: [1, 3, 1],
  },
  {
    name: 'loose',
    entries: under('loose/', {
      'Step3.ts': turn,
      [`${GROW}.txt`]: growing(GROW_ONE + GROW_ONE),
      '07-wraparound (1).ts': wrap,
    }),
    marks: [1, 1.5, 2],
  },
  {
    name: 'canvas_88',
    entries: { [`canvas_88_501_${TURN}`]: turn, 'canvas_LATE_88_502_07-wraparound-1.ts': sideways },
    marks: [1, 0, 1],
  },
  {
    name: 'nested',
    entries: {
      'nested/upload.zip': zip({ 'a.zip': zip({ [`exercises\\snake\\${WRAP}`]: wrap }) }),
    },
    marks: [0, 0, 2],
  },
  {
    name: '=1+1',
    entries: under('=1+1/', { ...untouched, [GROW]: starter('step5').replace('todo();', '') }),
    marks: [0, 0, 0],
  },
  {
    // It passes both tests that earn, and fails the free one: 2 shares out of 3.
    name: 'free test, broken',
    entries: { [`free test, broken/${GROW}`]: growing(`${GROW_ONE} snake.score += 5;`) },
    marks: [0, 2, 0],
  },
  {
    name: 'two candidates',
    entries: under('two candidates/', {
      [TURN]: turn,
      [`copy/${TURN}`]: turn.replaceAll('\n', '\r\n'),
      [WRAP]: wrap,
      [`old/${WRAP}`]: sideways,
    }),
    marks: [1, 0, 0],
    says: `they differ: ${WRAP}, old/${WRAP}`,
  },
  { name: 'twice', entries: { [`twice/${TURN}`]: starter('step3') }, marks: [0, 0, 0] },
  {
    name: 'twice.zip',
    entries: { 'twice.zip': zip({ [`../../${TURN}`]: turn }) },
    marks: [1, 0, 0],
    says: 'may be the same student as twice',
  },
  {
    name: 'hang',
    entries: under('hang/', { ...solved, [GROW]: growing('while (true) {}') }),
    marks: [1, 0, 2],
    says: '05-grow-on-eat.ts:2: This loop ran too long',
  },
  {
    name: 'memory hog',
    entries: under('memory hog/', {
      ...solved,
      [GROW]: `const all = []; while (true) all.push(new Array(2e7).fill(0.5));\n${grow}`,
    }),
    marks: [1, 0, 2],
    says: 'step5: exercises/snake/05-grow-on-eat.ts',
  },
  {
    name: 'crash',
    entries: under('crash/', { ...solved, [TURN]: `process.exit(0);\n${turn}`, [GROW]: '}{' }),
    marks: [0, 0, 2],
    says: 'Typing mistake',
  },
  {
    name: 'imports',
    entries: under('imports/', {
      [TURN]: `import fs from 'node:fs';\n${turn}`,
      [GROW]: `throw new Error('<img src=x onerror=alert(1)>');\n${grow}`,
      [WRAP]: `export { pastEdge } from '../../solutions/snake/${WRAP}';`,
    }),
    marks: [0, 0, 0],
    says: 'can import only from',
  },
  {
    // First in the class, so that everyone else is graded after its damage.
    name: '0 meddler',
    entries: {
      [`0 meddler/${WRAP}`]: wrapping(`
        Object.getPrototypeOf(game.snakes).map = () => { throw new Error('meddled'); };`),
    },
    marks: [0, 0, 0],
  },
  {
    name: 'eval',
    entries: {
      [`eval/${WRAP}`]: wrap.replace(/pastEdge\(.*\{/, "$& game.constructor.constructor('')();"),
    },
    marks: [0, 0, 0],
  },
  {
    name: 'cut short',
    entries: { 'cut short.zip': zip(solved).subarray(0, 300) },
    marks: [0, 0, 0],
    says: 'The zip is damaged',
  },
  {
    name: 'too big',
    entries: { 'too big.zip': zip({ [TURN]: turn, [WRAP]: wrap + ' '.repeat(2 ** 20) }) },
    marks: [1, 0, 0],
    says: 'over the limit of 200 KB',
  },
  {
    name: 'essay.pdf',
    entries: { 'essay.pdf': '%PDF' },
    marks: [0, 0, 0],
    says: 'No file for a graded step was found',
  },
];

export function writeClass(folder, chosen = students) {
  writeFiles(folder, { '.DS_Store': '', '__MACOSX/._loose': '', 'Thumbs.db': '' });
  for (const { entries } of chosen) writeFiles(folder, entries);
}
