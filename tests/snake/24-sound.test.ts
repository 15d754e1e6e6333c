import { alone, expectThat, expectValue, forMany, gamesWith, showCell } from '#kit/snake';
import type { GameEvent } from '#snake';
import { test } from 'vitest';

const start = gamesWith('sound');

/** The notes for an event that is written as 'die' or 'eat apple'. */
function notes(name: string) {
  const [type, kind] = name.split(' ');
  const event = { type, at: { x: 1, y: 1 }, ...(kind && { kind }) } as GameEvent;
  return start({ width: 8, height: 8 }).call('notesFor', event);
}

function pitches(name: string) {
  const hz = notes(name).map((note) => note.hz);
  expectThat(hz.length > 0, `'${name}' should have a sound. Yours returned no notes.`);
  return hz;
}

const shown = (hz: number[]) => `${hz.map(Math.round).join(', ')} Hz`;

const HEARD = ['eat apple', 'turn', 'teleport', 'cut', 'die', 'level', 'win', 'lose'];

test(
  'eating an apple makes a sound',
  alone(
    'notesFor',
    () => {
      const tip = "There is no tune called 'eat apple', so use the one for the type alone, 'eat'.";
      expectThat(
        notes('eat apple').length > 0,
        `Yours returned no notes for eating an apple. ${tip}`,
      );
    },
    { standIns: { hzOf: () => 440 } },
  ),
);

test(
  'every note is a key of the piano',
  alone(
    'hzOf',
    () => {
      for (const hz of HEARD.flatMap(pitches)) {
        const pitch = Math.log2(hz / 440) * 12;
        const isKey = hz > 27 && hz < 4200 && Math.abs(pitch - Math.round(pitch)) < 0.13;
        const isInTune = Math.abs(hz - 440 * 2 ** (Math.round(pitch) / 12)) <= 0.51;
        const tip = 'Pitch 0 is 440 Hz, pitch 7 is 659 Hz and pitch 12 is 880 Hz. Check hzOf.';
        expectThat(isKey && isInTune, `No piano key has ${Math.round(hz * 10) / 10} Hz. ${tip}`);
      }
    },
    {
      through: 'notesFor',
      directly(hzOf) {
        for (const [pitch, hz] of [
          [0, 440],
          [7, 659],
          [12, 880],
          [-24, 110],
        ]) {
          expectValue(`hzOf(${pitch}), rounded,`, Math.round(Number(hzOf(pitch))), hz);
        }
      },
    },
  ),
);

test('the tune for eating rises, and the tune for dying falls', () => {
  const [eat, die] = [pitches('eat apple'), pitches('die')];
  const tip = 'Make one note for each pitch, in order. A higher pitch has more Hz.';
  expectThat(eat[0] < eat[eat.length - 1], `'eat' should rise. Yours is ${shown(eat)}. ${tip}`);
  expectThat(die[0] > die[die.length - 1], `'die' should fall. Yours is ${shown(die)}. ${tip}`);
});

test("each note has its tune's length and wave", () => {
  const all = HEARD.flatMap(notes);
  const lengths = new Set(all.map((note) => note.ms));
  expectThat(lengths.size > 1, 'All your notes are equally long. Give each the ms of its tune.');
  expectThat(
    all.every((note) => note.wave),
    'A note of yours has no wave. Give each the wave of its tune.',
  );
});

test('each type of event sounds different', () => {
  const heard = new Map<string, string>();
  for (const name of HEARD) {
    const sound = shown(pitches(name));
    expectThat(!heard.has(sound), `'${heard.get(sound)}' and '${name}' both play ${sound}.`);
    heard.set(sound, name);
  }
});

test('a booster and a flower have sounds of their own', () => {
  for (const name of ['eat booster', 'eat flower']) {
    const isOwn = shown(pitches(name)) !== shown(pitches('eat apple'));
    expectThat(isOwn, `'${name}' sounds like an apple. Look for the type and kind first.`);
  }
});

test('an eagle is heard when it appears, but a new apple is silent', () => {
  pitches('appear eagle');
  expectValue('The list of notes for an event with no tune', notes('appear apple'), []);
});

test("sound plays only after the player's first key, click or tap", () => {
  const game = start();
  expectValue('Before any key, shouldPlay', game.call('shouldPlay', false, false), false);
  expectValue('After a key, shouldPlay', game.call('shouldPlay', false, true), true);
});

test('a muted game is silent', () => {
  const game = start();
  expectValue('Muted, after a key, shouldPlay', game.call('shouldPlay', true, true), false);
  expectValue('Muted, before any key, shouldPlay', game.call('shouldPlay', true, false), false);
  expectValue('No longer muted, shouldPlay', game.call('shouldPlay', false, true), true);
});

test("wherever it happens, an event of a kind with no tune of its own plays its type's", () => {
  const game = start({ width: 8, height: 8 });
  forMany((any) => {
    const type = any.oneOf(['eat', 'die', 'turn', 'level'] as const);
    const kind = any.oneOf(['acorn', 'quince', 'medlar']);
    const at = { x: any.number(0, 199), y: any.number(0, 199) };
    const [yours, usual] = [
      game.call('notesFor', { type, kind, at }),
      game.call('notesFor', { type, at }),
    ];
    expectThat(
      usual.length > 0,
      `'${type}' at ${showCell(at)} should have a sound. Yours returned no notes.`,
    );
    expectValue(
      `For '${type} ${kind}', the number of notes`,
      yours.length,
      usual.length,
      `Use the tune for '${type}'.`,
    );
  }, 12);
});
