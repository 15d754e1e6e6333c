import { anyBoard, expectThat, expectValue, forMany, gamesWith } from '#kit/snake';
import { test } from 'vitest';

const start = gamesWith('reset');

const SMALL = { width: 12, height: 9, flags: ['fixed-start', 'grow-on-eat', 'speed-up', 'lives'] };
const AFRESH = 'For the Reset button, return what freshGame gives you.';

function resetButtons(list) {
  const buttons = start().call('buttons', list);
  return buttons.filter((button) => button.label === 'Reset');
}

test('there is one button with the label Reset', () => {
  const tip = 'Mind the capital R.';
  expectValue("The number of buttons labelled 'Reset'", resetButtons([]).length, 1, tip);
});

test('the button sits above the top right corner', () => {
  expectValue("The Reset button's corner", resetButtons([])[0]?.corner, 'top-right');
});

test('the buttons of other steps stay', () => {
  const buttons = start().call('buttons', [{ label: 'Jump', corner: 'top-left' }]);
  expectThat(
    buttons.some((button) => button.label === 'Jump'),
    'The list held a Jump button, and yours has lost it. Add to the list that you are given.',
  );
});

test('Reset brings back a new snake and a score of 0', () => {
  const game = start(SMALL).eatApples(3).click('Reset');
  game.expectValue('The score', game.snake.score, 0, AFRESH);
  game.expectValue('The length of the snake', game.snake.body.length, 3, AFRESH);
  game.expectValue('The head', game.head, { x: 6, y: 4 }, AFRESH);
});

test('Reset forgets the time and the keys that were pressed', () => {
  const game = start(SMALL).tick().press('up').click('Reset');
  game.expectValue('game.timeMs', game.state.timeMs, 0, AFRESH);
  game.expectValue('snake.turns', game.snake.turns, [], AFRESH);
  game.expectThat(game.state.waiting, `The new game should wait for a key. ${AFRESH}`);
});

test('Reset works after the game is lost, and gives the lives back', () => {
  const game = start(SMALL).tick(20).click('Reset');
  game.expectValue('game.status', game.state.status, 'playing', AFRESH);
  game.expectValue('snake.lives', game.snake.lives, 3, AFRESH);
});

test('Reset goes back to the first level', () => {
  const game = start({ flags: ['doors'] })
    .put('door')
    .tick()
    .click('Reset');
  game.expectValue('game.level', game.state.level, 0, AFRESH);
});

test('after ten clicks the game runs at its normal speed', () => {
  const game = start(SMALL).eatApples(3);
  for (let click = 0; click < 10; click++) game.click('Reset');
  game.tick().expectValue('The time that the first tick takes', game.state.timeMs, 140, AFRESH);
});

test('another button does not reset the game', () => {
  const game = start(SMALL).eatApples(2).click('Jump');
  game.expectValue('After a click on Jump, the score', game.snake.score, 2, 'Check the label.');
});

test('any other buttons stay, and only Reset resets any game', () => {
  const labels = ['Jump', 'Help', 'Undo', 'Restart', 'Reset all'];
  forMany((any) => {
    const game = start({ ...anyBoard(any), flags: ['fixed-start'], items: [] });
    const others = labels.slice(0, any.number(0, labels.length));
    const list = game.call(
      'buttons',
      others.map((label) => ({ label, corner: 'top-left' })),
    );
    expectValue(
      'The list of labels',
      list.map(({ label }) => label).sort(),
      [...others, 'Reset'].sort(),
    );
    const score = (game.snake.score = any.number(1, 500));
    const label = any.oneOf(['Reset', ...labels, 'Reset', 'Reset']);
    game
      .click(label)
      .expectValue(
        `After a click on ${label}, the score`,
        game.snake.score,
        label === 'Reset' ? 0 : score,
      );
  }, 8);
});
