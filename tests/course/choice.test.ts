import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { catalogueWith, flaggedIn, ONLY_STEPS } from '../../src/course/catalogue.ts';
import { choose, withFlag } from '../../src/course/choice.ts';
import { rivalPairs, turnOff, turnOn, withNeeds } from '../../src/course/flags.ts';
import { parseSettings } from '../../src/course/settings.ts';
import { hunts } from '../../src/kinds/hunt/hunts.ts';
import { track as snakeTrack } from '../../src/snake/track.ts';

const settings = parseSettings('{ "presets": { "Easy": ["classic", "wraparound"] } }');
const open = (query, solved = []) =>
  choose(query, { catalogue: ONLY_STEPS, settings, solved, home: 'step=0' });
const mine = (choice) => choice.mine.map((step) => step.id);
const INITIAL = ['head-color', 'eat-apple', 'no-reverse', 'fixed-start'];
const FLAGS = flaggedIn(ONLY_STEPS, snakeTrack).map((step) => step.flag);

describe('steps and presets', () => {
  test.each(['7', 'step7', 'Step07', 'step%207', 'wraparound'])('step=%s is step 7', (name) => {
    const choice = open(`step=${name}`);
    expect(choice.flags).toEqual([...INITIAL, 'wraparound']);
    expect(mine(choice)).toEqual(['step7']);
    expect(choice.messages).toEqual([]);
  });

  test('a home that is no longer in the course gives way to the plain game', () => {
    const choice = choose('step=0a', {
      catalogue: ONLY_STEPS,
      settings,
      solved: [],
      home: 'step=0a',
    });
    expect(choice).toMatchObject({
      preset: snakeTrack.basePreset,
      messages: [expect.stringContaining('0a')],
    });
  });

  test('with nothing named, the home page opens', () => {
    expect(open('seed=4').work.id).toBe('step0');
  });

  test('a step plays solved steps as the student wrote them, and borrows the rest', () => {
    expect(mine(open('step=7', ['step1', 'step3', 'step9']))).toEqual(['step1', 'step3', 'step7']);
  });

  test('a preset plays the solutions', () => {
    expect(mine(open('preset=classic', ['step1']))).toEqual([]);
  });

  test('code plays all of the student’s files, or none', () => {
    expect(mine(open('step=2&code=mine'))).toEqual(['step0', 'step1', 'step2']);
    expect(mine(open('step=2&code=solutions', ['step1']))).toEqual([]);
  });

  test('the preset mine is what is solved, the later of two rivals, and what those need', () => {
    const choice = open('preset=mine', ['step5', 'step8', 'step9']);
    expect(choice.flags).toEqual(['eat-apple', 'grow-on-eat', 'tail-cut']);
    expect(mine(choice)).toEqual(['step5', 'step9']);
  });

  test('a preset from workshop.json opens', () => {
    expect(open('preset=easy').flags).toEqual(
      withNeeds(ONLY_STEPS, [...open('preset=classic').flags, 'wraparound']),
    );
  });

  test('a Simon step or flag opens Simon', () => {
    expect(open('step=simon2').flags).toEqual(['keep-score', 'time-outs']);
    expect(open('preset=simon&level=4')).toMatchObject({ board: { level: 4 }, messages: [] });
    expect(open('keep-score').track.name).toBe('simon');
    expect(open('preset=mine&track=simon', ['step1', 'simon1']).flags).toEqual(['keep-score']);
  });
});

describe('flags', () => {
  test.each(['', '=on', '=1', '=TRUE', '=Yes'])(
    'wraparound%s is on, over initial-mode',
    (value) => {
      expect(open(`wraparound${value}`).flags).toEqual([...INITIAL, 'wraparound']);
    },
  );

  test.each(['off', '0', 'False', 'NO'])('head-color=%s is off', (value) => {
    expect(open(`head-color=${value}`).flags).toEqual(INITIAL.slice(1));
  });

  test('a flag brings what it needs, and takes with it what needs it', () => {
    expect(open('preset=first-step&doors').flags).toEqual(['eat-apple', 'walls', 'doors']);
    expect(open('step=16&walls=off').flags).toEqual(INITIAL);
  });

  test('a flag displaces its rival in the preset without complaint', () => {
    const { flags, messages } = open('preset=classic&fixed-start');
    expect([flags.includes('fixed-start'), flags.includes('random-start')]).toEqual([true, false]);
    expect(messages).toEqual([]);
  });

  test.each(['self-kill&tail-cut', 'tail-cut&self-kill'])(
    'of %s, the later step plays',
    (query) => {
      expect(open(query).flags).toEqual([...INITIAL, 'tail-cut']);
      expect(open(query).messages).toEqual([expect.stringMatching(/rivals.*tail-cut plays/)]);
    },
  );

  test('any run of clicks on the checkboxes leaves a URL that means just what they show', () => {
    const starts = fc.constantFrom('step=7', 'preset=arcade', 'seed=3', 'walls&self-kill=off');
    fc.assert(
      fc.property(
        starts,
        fc.array(fc.constantFrom(...FLAGS), { maxLength: 12 }),
        (query, clicks) => {
          for (const flag of clicks) {
            const before = open(query);
            const on = !before.flags.includes(flag);
            query = withFlag(query, before, flag, on);
            expect(open(query).flags).toEqual(
              on
                ? turnOn(ONLY_STEPS, before.flags, flag)
                : turnOff(ONLY_STEPS, before.flags, [flag]),
            );
            expect(open(query).messages).toEqual([]);
            expect(rivalPairs(ONLY_STEPS, open(query).flags)).toEqual([]);
          }
        },
      ),
      { seed: 1, numRuns: 60 },
    );
  });
});

describe('mistakes are named, and the rest still plays', () => {
  test.each([
    ['wraparond', /"wraparond".*wraparound\?/],
    ['walls=of', /walls.*"of".*(on|off)\?/],
    ['preset=clasic', /"clasic".*classic\?/],
    ['preset=constructor', /no preset "constructor"/],
    ['step=99', /"99".*step0 to/],
    ['code=min', /"min".*mine\?/],
    ['width=7', /width.*8 to 200.*nearest, 8/],
    ['height=1e9', /height.*nearest, 200/],
    ['seed=abc', /seed.*"abc"/],
    ['level=4', /level.*0 to 3/],
    ['doors&walls=off', /doors needs walls/],
    ['time-outs', /flag of Simon/],
  ])('%s', (query, message) => {
    const choice = open(`traps&${query}`);
    expect(choice.messages).toEqual([expect.stringMatching(message)]);
    expect(choice.flags).toContain('traps');
  });

  test('walls raises a small board, and says so', () => {
    const { board, messages } = open('walls&width=10&height=30');
    expect([board.numbers.width, board.numbers.height]).toEqual([16, 30]);
    expect(messages).toEqual([expect.stringMatching(/walls needs sides of at least 16/)]);
  });

  test('tracking parameters are ignored', () => {
    expect(open('utm_source=x&fbclid=1&gclid=2&step=3').messages).toEqual([]);
  });
});

test.each([
  ['arcade', /Did you mean preset=arcade\?$/],
  ['arcde', /Did you mean preset=arcade\?$/],
  ['step=arcade', /Did you mean preset=arcade\?$/],
  ['step7', /Did you mean step=7\?$/],
  ['preset=7', /Did you mean step=7\?$/],
  ['preset=wraparound', /Did you mean \?wraparound\?$/],
  ['wrap-around', /Did you mean wraparound\?$/],
  ['self-kill=of', /Did you mean off\?$/],
  ['lives=3', /^lives should be on or off, not "3"\.$/],
  ['preset=banana', /The presets are first-step, .*, mine\.$/],
  ['banana', /The settings are step, preset, /],
  ['step=simon5', /^There is no step "simon5"\. The steps are .* simon0 to simon4\.$/],
  ['preset=simon&width=30', /^width is a setting of Snake, not of Simon\.$/],
  ['preset=simon&mode=player-says', /cannot set mode\. Choose it in Simon's own menus\.$/],
  ['preset=simon&players=3', /cannot set players/],
  ['preset=classic&flag=walls', /write its name alone: &walls$/],
  ['step=-1', /The steps are step0 to /],
  ['code=yours', /^code should be mine or solutions, not "yours"\.$/],
])('?%s gets its likely meaning, or else the choices', (query, message) => {
  expect(open(query).messages).toEqual([expect.stringMatching(message)]);
});

test('a duel is on a board with a middle column, unless the URL gives a width', () => {
  expect(open('preset=duel').board.numbers.width).toBe(21);
  expect(open('preset=duel&width=20').board.numbers.width).toBe(20);
  expect(open('preset=classic').board.numbers.width).toBe(20);
});

test.each(['?', ';', ',', '&amp;'])('%s in place of & is named, and read as &', (sign) => {
  const { preset, board, messages } = open(`?preset=arcade${sign}seed=4`);
  expect([preset, board.seed]).toEqual(['arcade', 4]);
  expect(messages).toEqual([expect.stringContaining('& between its parts')]);
});

test('a hunt that a step lacks is answered with the hunts that there are', () => {
  const known = { catalogue: catalogueWith(hunts), settings, solved: [], home: 'step=0' };
  expect(choose('step=hunt20', known).messages).toEqual([
    expect.stringMatching(/^There is no step "hunt20"\. There are only hunt\d.*hunt7, /),
  ]);
});
