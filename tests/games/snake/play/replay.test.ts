import path from 'node:path';
import { afterAll, describe, expect, test } from 'vitest';
import { makeWorkshop } from '../../../support/workshop.ts';

const EXAMPLE = 'tests/games/snake/play/fixtures/example.json';

const workshop = makeWorkshop();
afterAll(workshop.remove);

const replay = (...words) => workshop.run(['replay', ...words], { npm_config_json: '' });
const linesOf = ({ stdout }) =>
  stdout
    .trimEnd()
    .split('\n')
    .map((line) => JSON.parse(line));

function save(name, fields) {
  workshop.write(name, JSON.stringify({ version: 1, ...fields }));
  return name;
}

test('--json prints the end of the game on one line', async () => {
  const result = await replay(EXAMPLE, '--json');
  const body = JSON.parse('[[3, 4], [3, 5], [2, 5]]');
  expect(result.code).toBe(0);
  expect(linesOf(result)).toEqual([
    {
      status: 'playing',
      ticks: 2,
      timeMs: 280,
      level: 0,
      snakes: [{ body, direction: 'up', alive: true, score: 1, applesEaten: 1, lives: 1 }],
      items: [{ kind: 'apple', at: [expect.any(Number), expect.any(Number)] }],
    },
  ]);
});

test('--json counts when npm has kept it, and a path is read from where the user stands', async () => {
  const env = { npm_config_json: 'true', INIT_CWD: path.dirname(workshop.pathOf(EXAMPLE)) };
  expect(linesOf(await workshop.run(['replay', 'example.json'], env))).toMatchObject([
    { ticks: 2 },
  ]);
});

test('without it the last board is drawn, and a lost game is no failure', async () => {
  const snakes = [{ body: JSON.parse('[[1, 0], [0, 0]]') }];
  const file = save('lost.json', { width: 3, height: 2, snakes, items: [], ticks: 9 });
  const { code, stdout } = await replay(file);
  expect(code).toBe(0);
  expect(stdout).toContain('. o @\n. . .\n\nLost after 2 ticks');
  expect(stdout).toContain('The snake left the board.');
});

test('bad files get exit 2 and a message each, and hide no other', async () => {
  workshop.write('huge.json', ' '.repeat(6_000_000));
  const long = save('long.json', { ticks: 1_000_001 });
  const result = await replay('--json', long, 'missing.json', 'src', 'huge.json', EXAMPLE);
  expect(result.code).toBe(2);
  expect(linesOf(result)).toMatchObject([
    { file: long, error: expect.stringContaining('"ticks"') },
    { error: expect.stringContaining('no such file') },
    { error: expect.stringContaining('folder') },
    { error: expect.stringContaining('5 MB') },
    { status: 'playing' },
  ]);
  expect(result.out).toContain('long.json: "ticks" is 1000001');
});

test.each([
  [[], 'Name one or more scenario files'],
  [[EXAMPLE, '--jsno'], 'Did you mean --json?'],
])('wrong use gets exit 2: %j', async (words, message) => {
  expect(await replay(...words)).toMatchObject({ code: 2, out: expect.stringContaining(message) });
});

test('a board that is too small for its flags is raised, with a message', async () => {
  const result = await replay(
    save('small.json', { features: ['walls'], width: 8, ticks: 0 }),
    '--json',
  );
  expect(linesOf(result)).toMatchObject([{ status: 'playing' }]);
  expect(result.out).toContain('the board is 16 by 20');
});

describe("flags in mine play the student's file", () => {
  const snakes = [{ body: [[19, 5]] }];
  const file = save('mine.json', { mine: ['wraparound'], snakes, ticks: 1 });
  const writeStep7 = (code) => workshop.write('step7', `export function pastEdge() {\n${code}\n}`);

  test('an untouched starter gets exit 1, and the next file still plays', async () => {
    const result = await replay(file, EXAMPLE, '--json');
    expect(result.code).toBe(1);
    expect(linesOf(result)).toMatchObject([
      { error: expect.stringMatching(/07-wraparound\.ts:\d+: Write your code here/) },
      { status: 'playing' },
    ]);
  });

  test('its logs are shown, up to a limit, and stay out of the JSON', async () => {
    writeStep7("for (let i = 0; i < 5000; i++) console.log('hello', i); return { x: 7, y: 7 };");
    const result = await replay(file, '--json');
    expect(linesOf(result)).toMatchObject([{ snakes: [{ body: [[7, 7]] }] }]);
    expect(result.out).toContain('hello 199\n… and more');
  });

  test.each([
    ['return );', /07-wraparound\.ts:2: Typing mistake/],
    ['return { x: NaN, y: 0 };', /07-wraparound\.ts:2: pastEdge returned/],
    ['while (true) {}', /07-wraparound\.ts:2: This loop ran too long/],
    ["/(a+)+$/.test('a'.repeat(60) + '!');", /07-wraparound\.ts:2: The code here ran for seconds/],
  ])('%s gets exit 1 and no stack trace', async (code, message) => {
    writeStep7(code);
    const result = await replay(file);
    expect(result).toMatchObject({ code: 1, out: expect.stringMatching(message) });
    expect(result.out).not.toMatch(/^\s+at /m);
  });
});
