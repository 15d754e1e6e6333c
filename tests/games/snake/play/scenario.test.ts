import fs from 'node:fs';
import { describe, expect, test } from 'vitest';
import { InputError } from '../../../../src/base/input-error.ts';
import { ONLY_STEPS } from '../../../../src/course/catalogue.ts';
import { readSavedGame } from '../../../../src/course/saved-games.ts';
import { readText } from '../../../../src/node/project.ts';
import { framesOf, playScenario, recording, toPair } from '../../../../src/snake/play/playback.ts';
import { snakeRules } from '../../../../src/snake/play/rules.ts';
import { flagsOf } from '../../../../src/snake/play/scenario-setup.ts';

const EXAMPLE = readText('tests/games/snake/play/fixtures/example.json');

const open = (content) => readSavedGame(ONLY_STEPS, Buffer.from(content)).scenario;
const openWith = (fields) => open(JSON.stringify({ version: 1, ticks: 1, ...fields }));
const play = (scenario) =>
  playScenario(scenario, snakeRules(ONLY_STEPS, flagsOf(ONLY_STEPS, scenario)));
const bodiesOf = (game) => game.snakes.map(({ body }) => body.map(toPair).join(' '));

// People keep these files. Never edit the fixture: a new version gets one of its own.
test('a version 1 file that uses every field opens, and plays as it always has', () => {
  const bytes = fs.readFileSync(new URL('fixtures/version-1.json', import.meta.url));
  const game = play(open(bytes));
  expect(game).toMatchObject({ status: 'playing', ticks: 3, timeMs: 420, applesInLevel: 4 });
  expect(bodiesOf(game)).toEqual(['8,4 8,3 7,3', '8,5 8,6']);
  expect(game.snakes).toMatchObject([
    { direction: 'down', score: 14, applesEaten: 3, lives: 2 },
    { direction: 'up', score: 0, applesEaten: 1, lives: 3 },
  ]);
});

test('a seed still draws the same cells, or saved games would play differently', () => {
  expect(play(open(EXAMPLE)).items).toMatchObject([{ kind: 'apple', at: { x: 3, y: 0 } }]);
});

test('every scenario in the manual opens', () => {
  const examples = readText('docs/scenarios.md').match(/^\{\s+"version".*?(?=```)/gms);
  expect(examples.map((text) => readSavedGame(ONLY_STEPS, Buffer.from(text)).track)).toEqual([
    'snake',
    'simon',
  ]);
  expect(play(open(examples[0])).ticks).toBe(2);
});

describe('playing', () => {
  test('only version and ticks are needed, and the game does not wait for a key', () => {
    const game = play(openWith({ ticks: 3 }));
    expect(game).toMatchObject({ width: 20, height: 20, level: 0, timeMs: 420 });
    expect(game.snakes[0].body[0].x).toBe(8);
  });

  test('keys are pressed before their tick, in the order of the list within one tick', () => {
    const keys = [
      { tick: 2, direction: 'left' },
      { tick: 1, direction: 'up' },
      { tick: 1, direction: 'down' },
    ];
    const game = play(openWith({ snakes: [{ body: [[5, 5]] }], keys, ticks: 2 }));
    expect(bodiesOf(game)).toEqual(['4,6']);
  });

  test('it goes on after a lost life, and stops with the game', () => {
    const game = play(openWith({ features: ['lives', 'fixed-start'], ticks: 1000 }));
    expect(game).toMatchObject({ status: 'lost', ticks: 30 });
  });

  test('an empty list of items leaves the board bare, whatever the flags would add', () => {
    expect(play(openWith({ features: ['walls', 'traps', 'portals'], items: [] })).items).toEqual(
      [],
    );
  });

  test('an item that is listed twice is there once', () => {
    const wall = { kind: 'wall', at: [0, 0] };
    expect(play(openWith({ items: [wall, wall] })).items).toHaveLength(1);
  });

  test('apples eaten count within the level', () => {
    const snakes = [{ body: [[9, 9]], applesEaten: 27 }];
    const game = play(openWith({ features: ['doors'], level: 1, snakes }));
    expect(game.items.map(({ kind }) => kind)).toContain('door');
  });

  test('frames stay as they were while later ones are played', () => {
    const scenario = open(EXAMPLE);
    const frames = [...framesOf(scenario, snakeRules(ONLY_STEPS, flagsOf(ONLY_STEPS, scenario)))];
    expect(frames.flatMap(bodiesOf)).toEqual(['2,5 1,5', '3,5 2,5 2,5', '3,4 3,5 2,5']);
  });

  test('a recording opens even if the keys of an absent player 2 were pressed', () => {
    const saved = recording(
      ONLY_STEPS,
      { version: 1 },
      [{ tick: 1, player: 2, direction: 'up' }],
      1,
    );
    expect(open(JSON.stringify(saved)).keys).toEqual([]);
  });
});

test.each([
  ['a BOM', Buffer.from(`\uFEFF${EXAMPLE}`)],
  ['CRLF', Buffer.from(EXAMPLE.replaceAll('\n', '\r\n'))],
  ['UTF-16', Buffer.from(`\uFEFF${EXAMPLE}`, 'utf16le')],
  ['capitals and spaces in its names', Buffer.from(EXAMPLE.replace('"right"', '" Right "'))],
  ['spaces up to exactly 5 MB', Buffer.from(EXAMPLE.padEnd(5 * 1024 * 1024))],
])('a file with %s reads like a clean one', (_what, bytes) => {
  expect(open(bytes)).toEqual(open(EXAMPLE));
});

describe('a bad file is refused', () => {
  const snake = { body: [[1, 1]] };
  const apple = { kind: 'apple', at: [1, 1] };
  const key = { tick: 1, direction: 'up' };

  test.each([
    [{ version: undefined }, '"version" is missing'],
    [{ version: 2, novelty: 1 }, /"version" is 2.*newer/],
    [{ ticks: undefined }, '"ticks" is missing'],
    [{ ticks: null }, '"ticks" is null'],
    [{ ticks: 1_000_001 }, /"ticks".*0 to 1000000/],
    [{ ticks: '2' }, /"ticks".*without quotes/],
    [{ ticks: 1.5 }, '"ticks" is 1.5'],
    [{ featurs: [] }, /"featurs".*"features"/],
    [{ features: ['wrap-around'] }, /"features\[0\]".*"wraparound"/],
    [{ features: 'walls' }, /"features".*a list/],
    [{ features: ['self-kill', 'tail-cut'] }, /"features".*rivals/],
    [{ features: ['self-kill'], mine: ['tail-cut'] }, /"mine".*rivals/],
    [{ remarks: '' }, /"remarks".*The fields here are version, track, features/],
    [{ version: '1' }, /"version".*without quotes/],
    [{ seed: -1 }, '"seed"'],
    [{ level: 4 }, '"level"'],
    [{ width: 7 }, /"width".*"snakes"/],
    [{ height: 201 }, '"height"'],
    [{ snakes: [] }, '"snakes"'],
    [{ snakes: [snake, snake, snake] }, '"snakes"'],
    [{ snakes: [{ body: [] }] }, '"snakes[0].body"'],
    [{ snakes: [{ body: Array(40_001).fill([0, 0]) }] }, /"snakes\[0\].body".*40000/],
    [{ snakes: [{ body: [[20, 0]] }] }, /"snakes\[0\].body\[0\]".*off the 20 by 20/],
    [{ snakes: [{ body: [{ x: 1, y: 1 }] }] }, /"snakes\[0\].body\[0\]".*\[2, 5\]/],
    [{ snakes: [{ ...snake, direction: 'north' }] }, /"snakes\[0\].direction".*up, down/],
    [{ snakes: [{ ...snake, lives: 0 }] }, '"snakes[0].lives"'],
    [{ items: [{ ...apple, kind: 'pear' }] }, '"items[0].kind"'],
    [{ items: [{ ...apple, at: [1, 1, 1] }] }, /"items\[0\].at" is \[1, 1, 1\]/],
    [{ items: [apple, { ...apple, kind: 'wall' }] }, /"items\[1\].at".*apple/],
    [{ puts: [{ ...apple, tick: 1, at: [0, 20] }] }, '"puts[0].at"'],
    [{ keys: [{ ...key, tick: 0 }] }, '"keys[0].tick"'],
    [{ keys: [key, { ...key, player: 2 }] }, /"keys\[1\].player".*one snake/],
    [{ lastKeys: [{ direction: 'up', player: 2 }] }, '"lastKeys[0].player"'],
  ])('naming the field, case %$', (fields, message) => {
    expect(() => openWith(fields)).toThrow(InputError);
    expect(() => openWith(fields)).toThrow(message);
  });

  test.each([
    ['nothing', ' \n', 'empty'],
    ['a list', '[]', 'one JSON object'],
    ['a comma too many', '{ "version": 1,\n  "ticks": 1, }', 'line 2: Delete the comma'],
    ['a comma too few', '{ "it\'s": 1\n  "ticks": 1 }', /line 2: Expected/],
    ['a comment', '{ "version": 1,\n  // Two will do.\n  "ticks": 2 }', /line 2: .*comments/],
    ['the fence from a bug report', '```json\n{}\n```', /line 1: Delete the lines/],
    ['curly quotes', '{ “version”: 1, “ticks”: 1 }', 'straight quotes'],
    ['a byte over 5 MB', EXAMPLE.padEnd(5 * 1024 * 1024 + 1), '5 MB'],
  ])('when it holds %s', (_what, text, message) => {
    expect(() => open(text)).toThrow(message);
  });
});

test.each([
  ['{"format":"snake-workshop-high-scores","version":1,"scores":[]}', 'It holds high scores.'],
  ['PK\u0003\u0004', 'It is a zip'],
  ['{"version":1,"track":"tetris"}', 'one of snake, simon'],
  ['{"version":1,"ticks":1,"keys":[{"tick":1}]}', '"keys[0].direction" is missing'],
  ['{"version":1,"ticks":1,"lastKeys":[{"direction":"up","button":"Reset"}]}', 'Keep one'],
])('%s is refused for what it is', (text, message) => {
  expect(() => open(text)).toThrow(message);
});
