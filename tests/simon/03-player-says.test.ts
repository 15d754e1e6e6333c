import { alone, COLORS, forMany, gamesWith, type Play } from '#kit/simon';
import { test } from 'vitest';

const start = gamesWith('player-says');

/** Repeats the sequence and adds a signal, until the sequence is this long. */
function growTo(game: Play, length: number) {
  for (let next = game.state.sequence.length + 1; next <= length; next++) {
    game.repeat().expectPhase('player', 'The player has yet to add a signal.');
    game.press(COLORS[next % 4]);
    game.expectValue('The length of the sequence', game.state.sequence.length, next);
  }
  return game;
}

function expectWord(game: Play, word: string, words: string) {
  return game.expectThat(
    game.status.trim().toLowerCase().startsWith(word),
    `turnText should return '${words}' now. Yours returned '${game.status}'`,
  );
}

test("after repeating Simon's signal, it is still the player's turn", () => {
  const game = start().repeat();
  game.expectPhase('player', 'Simon gives only the first signal.');
  const tip = 'Repeating adds nothing: only a press past the end does.';
  game.expectValue('The length of the sequence', game.state.sequence.length, 1, tip);
});

test(
  'a wrong pad loses',
  alone('isRightPress', () => {
    const game = start().watch();
    game.press(game.wrongPad).expectPhase('lost', 'Only game.sequence[game.position] is right.');
  }),
);

test(
  'the next press adds its color, whichever it is',
  alone('afterRightPress', () => {
    for (const color of COLORS) {
      const game = start().watch();
      const first = game.due;
      game.press(first, color).expectPhase('player', 'After the sequence, any color is right.');
      game.expectValue('game.sequence', game.state.sequence, [first, color]);
    }
  }),
);

test('the next round starts from the first signal', () => {
  const game = growTo(start(), 2);
  game.expectValue('game.position', game.state.position, 0, 'Set it back after adding a signal.');
});

test('a wrong pad loses at any place in a longer sequence', () => {
  for (const place of [0, 1, 2, 3]) {
    const game = growTo(start(), 4);
    game.press(...game.state.sequence.slice(0, place));
    game.press(game.wrongPad).expectPhase('lost', 'Only game.sequence[game.position] is right.');
  }
});

test.each([
  [1, 8],
  [2, 14],
])('level %i is won by adding signal number %i', (level, goal) => {
  const game = growTo(start({ level }), goal - 1);
  game.expectPhase('player', `This level's game.goal is ${goal}.`);
  growTo(game, goal).expectPhase('won', 'The sequence is now game.goal signals long.');
});

test('the score and the time-outs keep working', () => {
  const game = growTo(start({ flags: ['keep-score', 'time-outs'] }), 3);
  game.expectValue('game.score', game.state.score, 3, 'Leave the score to updateScore.');
  game.repeat().wait(4999).expectPhase('player');
  game.wait(2).expectPhase('lost');
});

test(
  'the words say when to repeat and when to add',
  alone('turnText', () => {
    const game = start().watch();
    for (const color of COLORS) {
      for (const signal of game.state.sequence) {
        expectWord(game, 'repeat', 'Repeat the sequence.').press(signal);
      }
      expectWord(game, 'add', 'Add a signal.').press(color);
    }
  }),
);

test('a sequence of any length is won at the goal, or lost by a wrong pad anywhere', () => {
  forMany((any) => {
    const [level, isWon] = any.oneOf([
      [3, true],
      [2, false],
      [4, false],
    ] as const);
    const game = start({ level, seed: any.number(1, 1000) });
    const { goal } = game.state;
    growTo(game, isWon ? goal - 1 : any.number(2, goal - 1));
    const { sequence } = game.state;
    for (const color of sequence.slice(0, isWon ? goal : any.number(0, sequence.length - 1))) {
      expectWord(game, 'repeat', 'Repeat the sequence.').press(color);
    }
    if (isWon) expectWord(game, 'add', 'Add a signal.');
    game.press(isWon ? any.oneOf(COLORS) : game.wrongPad).expectPhase(isWon ? 'won' : 'lost');
  }, 3);
});
